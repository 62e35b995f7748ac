// The folder's game nights, and the ways to begin one.

import { button } from "./actions.js";
import { waysToAdd } from "./adding.js";
import { titleOf } from "./characters.js";
import { counted, emblem, h, link, same } from "./dom.js";
import { bringIn } from "./dropping.js";
import { ask } from "./server.js";

const NEW = { file: "" };

export async function nights() {
  const listing = await ask("characters/list");
  const [own, others] = ["night", "spreadsheet"].map((kind) => listing.files.filter((file) => file.kind === kind));
  const offer = (file) => button(`Bring in ${file.name}`, () => bringIn("", [], file.name), { icon: "upload" });
  const element = h(
    "div.page",
    h("div.title", h("div", h("h1", "Game night"), h("p.lead", "Gather the players, seat them, and print all that the tables need."))),
    own.length > 0 && h("section.shelf", h("ul.cards", own.map(card))),
    h("section.shelf", h("div.heading", h("h2", own.length ? "Begin another" : "Who is playing?")), waysToAdd(NEW, true)),
    others.length > 0 && h("section.shelf", h("div.heading", h("h2", "Spreadsheets in your folder")), h("div.buttons", others.map(offer))),
  );
  return {
    title: "Game night",
    area: "nights",
    element,
    isStale: async () => !same(await ask("characters/list"), listing),
    dropText: "Drop a spreadsheet or sheets to begin a game night",
    night: "",
    isAList: true,
  };
}

function card({ night: name, title, characters }) {
  const game = characters[0]?.game;
  const broken = characters.filter((it) => it.state === "broken").length;
  const words = h("span", h("b", { dir: "auto" }, title || titleOf(name)), h("span", counted(characters.length, "player")), h("small", name), broken > 0 && h("span.chip.broken", `${broken} to mend`));
  return h("li", h("a.card.framed", { href: link("night", name), "data-game": game }, game && emblem(game), words));
}
