// A night's first step: who plays, with each mistake in its cell.

import { attempt, button, tell } from "./actions.js";
import { waysToAdd } from "./adding.js";
import { nameOf, stateChip, whoIn } from "./characters.js";
import { counted, h, icon, link, problemList, tick, update } from "./dom.js";
import { Grid } from "./grid.js";
import { undoButton } from "./saving.js";
import { about, gameOf } from "./server.js";

export function players(night) {
  const [verdict, general, current] = [h("div.buttons"), h("div"), h("div.current-row")];
  const grid = new Grid({ typed, pasted, moved: showCurrent });

  function typed(row, column, text) {
    const cells = night.state.rows[row];
    const label = `“${text}” in row ${row + 1}`;
    night.typed("cell", { row, column, text, cells, header: night.state.rows[night.state.header][column] }, { label, pause: 0 });
    night.state.rows[row] = Object.assign(Array.from({ length: Math.max(cells.length, column + 1) }, (_, at) => cells[at] ?? ""), { [column]: text });
  }

  function pasted(columns, text) {
    const game = night.state.characters[grid.row]?.game ?? night.game ?? about.games[0].id;
    attempt(async () => (await night.change("paste", { row: grid.row, columns, text, game }), tell("Pasted.", [], undoButton())));
  }

  function showCurrent() {
    const { row, column, state } = grid;
    const [who, kind] = [state.characters[row], state.columns[column]];
    const choices = row === state.header ? [] : (kind?.choices ?? kind?.choicesIn?.map((at) => state.rows[row][at]).filter(Boolean) ?? []);
    const untold = [...grid.problemsAt(row, -1), ...(column < 0 ? [] : grid.problemsAt(row, column).filter((it) => it.severity === "missing"))];
    const choose = (text) => button(text, () => (grid.put(text), grid.moveTo(row, column)), { kind: "choice" });
    const others = grid.columns.filter((at) => at >= 0 && at !== column && grid.problemsAt(row, at).length > 0);
    const toCell = (at) => button(state.rows[state.header][at] || state.columns[at].letter, () => grid.moveTo(row, at), { kind: "choice" });
    update(current, [row, column, who, choices, untold, others, state.header], () => [
      h(
        "div.buttons",
        h("b", { dir: "auto" }, row === state.header ? "The headers" : who ? nameOf(who) : `Row ${row + 1}`),
        who && stateChip(who),
        who && h("a.button.quiet", { href: link("character", night.state.roster, who.key) }, icon("pen"), "Open the sheet"),
        who && gameOf(who.game).hasPregens && button("Reroll", () => act("reroll", `Rerolled ${nameOf(who)}.`), { kind: "quiet", icon: "die", id: "reroll" }),
        who && night.awayButton(row),
        who && tick("Large print", who.largePrint, { id: "large-print", onchange: setLargePrint }),
        row !== state.header && button("Remove", () => act("remove-row", `Removed ${who ? whoIn(state, row) : `row ${row + 1}`}.`), { kind: "quiet", icon: "remove", id: "remove-row" }),
      ),
      problemList(untold),
      choices.length > 0 && h("div.buttons", h("span.hint", "Choose:"), choices.map(choose)),
      !choices.length && others.length > 0 && h("div.buttons", h("span.hint", "Needs a look:"), others.map(toCell)),
      !choices.length && !untold.length && !others.length && h("p.hint", "Click a cell to change it, or paste a list of names. The keys work as in a spreadsheet."),
    ]);
  }

  function setLargePrint({ target }) {
    attempt(() => night.change("large-print", { row: grid.row, wanted: target.checked }));
  }

  async function act(route, text) {
    await night.change(route, { row: grid.row });
    tell(text, [], undoButton());
  }

  function toNextMistake() {
    const cells = night.state.problems.filter((it) => it.severity === "error" && "row" in it).map((it) => [it.row, grid.columnOf(it)]);
    cells.sort(([row, column], [otherRow, otherColumn]) => row - otherRow || column - otherColumn);
    const next = cells.find(([row, column]) => row > grid.row || (row === grid.row && column > grid.column)) ?? cells[0];
    if (next) grid.moveTo(...next);
  }

  function show() {
    const { state } = night;
    const errors = state.problems.filter((it) => it.severity === "error").length;
    update(verdict, [errors, night.canBeFilled], () => [
      errors > 0 && button(`${counted(errors, "mistake")}: go to the next`, toNextMistake, { kind: "alarm", id: "next-mistake" }),
      night.fillButton(),
      h(`a.button.${errors ? "plain" : "main"}`, { href: link("night", night.file, "tables"), id: "onward" }, "Seat them", icon("next")),
    ]);
    update(general, state.problems.filter((it) => !("row" in it) || it.row < state.header), problemList);
    grid.show(state);
  }

  night.editLastRow = () => {
    const { rows, header } = night.state;
    grid.moveTo(rows.length - 1, Math.max(rows[header].indexOf("Player"), 0));
    grid.edit();
  };
  const element = h("div.players", h("div.title", h("div.buttons", waysToAdd(night, false)), verdict), general, h("div.roster", grid.element, current));
  function shown(place) {
    // A night that was begun by typing has only its one empty row.
    if (night.state.rows.length === 2 && !night.state.characters[1]) night.editLastRow();
    else if (place) grid.returnTo(place);
  }
  return { element, show, shown, place: () => grid.place() };
}
