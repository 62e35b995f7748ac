// The first screen: the folder's characters, or an invitation to begin.

import { button, fileButton, tell } from "./actions.js";
import { emblem, h, icon, link, problemList, same, unseen, update } from "./dom.js";
import { take } from "./dropping.js";
import { change } from "./outbox.js";
import { redraw } from "./router.js";
import { about, ask, gameOf } from "./server.js";

const SHOWN_OF_A_FILE = 12;
const SEARCH_FROM = 9;
const WHAT_TO_DROP =
  "Drop a spreadsheet, a filled-in sheet, a character file, rules in Markdown or a game’s folder on this page.";
const STATES = { unfinished: "Unfinished", broken: "Breaks a rule" };

let showsDeleted = false;

export const isSpreadsheet = (file) => /\.(csv|tsv|xlsx|ods|zip)$/i.test(file.name);

export const stateChip = (it) => it.state in STATES && h(`span.chip.${it.state}`, STATES[it.state]);

export const nameOf = (it) => it.name || it.concept || (it.player ? `${it.player}’s character` : "No name yet");

/** What to call a roster's row. One whose game is unknown has no character, but may name its player. */
export function whoIn({ characters, rows, header }, row) {
  const it = characters[row];
  return it ? it.player || nameOf(it) : rows[row]?.[rows[header].indexOf("Player")];
}

export const titleOf = (file) => file.replace(/\.(csv|tsv|xlsx|ods|ya?ml|json|pdf)$/i, "").replace(/[-_]+/g, " ").replace(/^./, (it) => it.toUpperCase());

export async function characters() {
  const listing = await ask("characters/list");
  const count = listing.files.reduce((sum, file) => sum + file.characters.length, 0);
  const unread = [...listing.problems, ...listing.files.flatMap((file) => file.problems)];
  const trouble = unread.length > 0 && h("section.trouble", h("h2", "Some files need attention"), problemList(unread, true));
  const waiting = listing.files.filter((file) => file.kind === "spreadsheet" && !file.characters.length);
  const found = waiting.length > 0 && h("p.hint", `${waiting.map((it) => it.name).join(", ")} can be brought in under `, h("a", { href: "#/nights" }, "Game night"), ".");
  return {
    title: "Characters",
    area: "characters",
    element: h("div.page", count ? shelves(listing.files, count) : welcome(), found, trouble, deleted(listing.deleted)),
    isStale: async () => !same(await ask("characters/list"), listing),
    isAList: true,
  };
}

function welcome() {
  const first = (game) =>
    h(
      "a.invite.framed",
      { href: link("new", game.id), "data-game": game.id },
      h("div", h("h2", game.title), h("span.scenery")),
      h("span.divider"),
      h("span.button.main", icon("add"), "Make a character"),
    );
  return [
    h("div.welcome", h("h1", "Let’s get a game on the table"), h("p", "Make a character, and watch the sheet fill in as you type.")),
    h("div.invites", about.games.map(first)),
    h(
      "div.others",
      h("div", h("h2", "A whole group to seat?"), h("p", "Start from a spreadsheet or ready-made characters, and print all that the tables need."), h("a.button.plain", { href: "#/nights" }, icon("people"), "Prepare a game night")),
      h(
        "div",
        h("h2", "Have files already?"),
        h("p", WHAT_TO_DROP),
        fileButton("Choose files", `${about.suffixes},.md`, take),
      ),
    ),
  ];
}

function shelves(files, count) {
  const holder = h("div");
  const opened = new Set();
  const search = h("input", { type: "search", id: "search", placeholder: "Find a name or player", "aria-label": "Find a character", oninput: () => show() });
  const own = files.filter((file) => file.characters.length === 1 && file.kind === "characters");
  const groups = [{ characters: own.flatMap((it) => it.characters) }, ...files.filter((it) => !own.includes(it))];

  function shelf(group) {
    const wanted = search.value.trim().toLowerCase();
    const found = group.characters.filter((it) => `${it.name} ${it.concept} ${it.player}`.toLowerCase().includes(wanted));
    const shown = group.name && !opened.has(group.name) ? found.slice(0, SHOWN_OF_A_FILE) : found;
    const all = h("button.plain", { type: "button", onclick: () => (opened.add(group.name), show()) }, `Show all ${found.length}`);
    const heading = group.name && h("div.heading", h("h2", { dir: "auto" }, group.title || titleOf(group.night || group.name)), group.kind === "night" ? h("a", { href: link("night", group.night) }, "Open this game night") : h("span.hint", group.name));
    return found.length > 0 && h("section.shelf", heading, h("ul.cards", shown.map(card)), shown.length < found.length && all);
  }

  function show() {
    update(holder, [search.value, opened.size], () => {
      const sections = groups.map(shelf).filter(Boolean);
      return sections.length ? sections : h("p.hint", { role: "status" }, "Nobody here matches that.");
    });
  }

  show();
  const make = (game) => h("a.button.main", { href: link("new", game.id), "data-game": game.id }, icon("add"), `New ${game.title} character`);
  const tools = h("div.buttons", count >= SEARCH_FROM && search, about.games.map(make), fileButton("Bring in files", about.suffixes.join(), take));
  return [h("div.title", h("h1", "Characters"), tools), holder];
}

function deleted(all) {
  async function restore(it) {
    const { file, key } = await change("characters/restore", { keptAs: it.keptAs });
    await redraw();
    tell(`Restored ${nameOf(it)}, in ${file}.`, [], h("a.button.plain", { href: link("character", file, key) }, "Open it"));
  }

  const line = (it) => {
    const when = new Date(it.when * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const below = [it.player && `Played by ${it.player}`, `Deleted from ${it.file} on ${when}`].filter(Boolean).join(". ");
    const words = h("span", h("b", { dir: "auto" }, nameOf(it)), h("small", below));
    return h("li", { "data-game": it.game }, emblem(it.game), words, button(["Restore", unseen(` ${nameOf(it)}`)], () => restore(it), { icon: "undo" }));
  };
  const attributes = { open: showsDeleted, ontoggle: ({ target }) => (showsDeleted = target.open) };
  return all.length > 0 && h("details.deleted", attributes, h("summary", `Deleted (${all.length})`), h("ul", all.map(line)));
}

function card(it) {
  const address = `characters/portrait?${new URLSearchParams({ file: it.file, key: it.key })}`;
  const face = it.hasPicture ? h("img.face", { src: address, alt: "", loading: "lazy" }) : emblem(it.game);
  const below = [gameOf(it.game)?.title, it.player && `played by ${it.player}`].filter(Boolean).join(", ");
  const words = h("span", h("b", { dir: "auto" }, nameOf(it)), it.name && h("span", { dir: "auto" }, it.concept), h("small", below), stateChip(it), it.away && h("span.chip", "Away"));
  return h("li", h("a.card.framed", { href: link("character", it.file, it.key), "data-game": it.game }, face, words));
}
