// A night's second step: who sits where.

import { attempt, button, dialog, iconButton, tell } from "./actions.js";
import { stateChip, whoIn } from "./characters.js";
import { counted, emblem, h, icon, labelled, link, problemList, select, update } from "./dom.js";
import { undoButton } from "./saving.js";
import { gameOf } from "./server.js";

const SEAT = "application/x-sheetsmith-seat";

export function tables(night) {
  const [cards, notes] = [h("ul.tables"), h("div")];
  const seats = h("input.short", { type: "number", id: "seats", min: 1, value: night.state.settings.seats ?? 6, required: true });

  const who = (row) => whoIn(night.state, row);

  async function move(row, table) {
    const name = who(row);
    const state = await night.change("move", { row, table });
    tell(`Moved ${name} to ${state.tables.find((it) => it.rows.includes(row)).title}.`, [], undoButton());
  }

  function askWhere(row) {
    const others = night.state.tables.filter((it) => !it.rows.includes(row) && it.game === night.state.characters[row].game);
    const options = [...others.map((it) => [it.name, `${it.title} (${counted(it.rows.length, "player")})`]), ["", "A new table"]];
    const body = labelled("To", select(options, null, { name: "table" }));
    const submit = (form) => move(row, form.get("table"));
    dialog(`Move ${who(row)}`, body, { action: "Move", submit }).addEventListener("close", () => document.getElementById(`move-${row}`)?.focus());
  }

  /** What makes a table take a seat of its own game that is dragged to it. Until the drop, only types can be read. */
  const receiving = (table) => ({
    ondragover: (event) => event.dataTransfer.types.includes(table.game ? `${SEAT}-${table.game}` : SEAT) && (event.preventDefault(), event.currentTarget.classList.add("over")),
    ondragleave: (event) => event.currentTarget.classList.remove("over"),
    ondrop: (event) => {
      event.currentTarget.classList.remove("over");
      if (!event.dataTransfer.types.includes(SEAT)) return;
      event.preventDefault();
      const row = Number(event.dataTransfer.getData(SEAT));
      if (!table.rows.includes(row)) attempt(() => move(row, table.name));
    },
  });

  function seat(row) {
    const it = night.state.characters[row];
    const words = h("span", h("b", { dir: "auto" }, who(row)), h("small", { dir: "auto" }, it.player ? it.name || it.concept : it.name && it.concept), stateChip(it), it.away && h("span.chip", "Away"));
    const ondragstart = (event) => [SEAT, `${SEAT}-${it.game}`].forEach((type) => event.dataTransfer.setData(type, row));
    return h(it.away ? "li.away" : "li", { draggable: "true", ondragstart }, words, night.awayButton(row), iconButton("move", `Move ${who(row)}`, () => askWhere(row), { id: `move-${row}` }));
  }

  function card(table) {
    const away = table.rows.filter((row) => night.state.characters[row].away).length;
    const facts = [gameOf(table.game).title, counted(table.rows.length - away, "player"), away && `${away} away`].filter(Boolean).join(", ");
    const heading = h("div.named", emblem(table.game), h("div", h("h2", { dir: "auto" }, table.title), h("small", facts)));
    return h("li.framed", { "data-game": table.game, ...receiving(table) }, heading, h("ul", table.rows.map(seat)));
  }

  async function reseat() {
    if (!seats.reportValidity()) return;
    const state = await night.change("deal-tables", { seats: Number(seats.value) });
    tell(`Everyone is seated, at ${counted(state.tables.length, "table")}.`, [], undoButton());
  }

  function show() {
    const { tables, characters, seating } = night.state;
    const spare = h("li.spare", receiving({ name: "", rows: [] }), tables.length ? "Drag someone here to start a new table" : "Nobody is playing yet. Add some players first.");
    update(cards, [tables, characters], () => [tables.map(card), spare]);
    update(notes, seating, problemList);
  }

  const onward = h("a.button.main", { href: link("night", night.file, "print") }, "On to printing", icon("next"));
  const dealing = h("div.buttons", h("label.inline", "Most at a table", seats), button("Seat everyone afresh", reseat, { icon: "people" }));
  return { element: h("div", h("div.title", dealing, onward), notes, cards), show };
}
