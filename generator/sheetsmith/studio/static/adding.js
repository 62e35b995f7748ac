// The ways to add players to a night. One with no `file` yet begins with the first of them.

import { button, dialog, fileButton, tell } from "./actions.js";
import { nameOf } from "./characters.js";
import { fill, h, icon, labelled, link, options, select, tick } from "./dom.js";
import { take } from "./dropping.js";
import { change } from "./outbox.js";
import { go } from "./router.js";
import { about, ask, gameOf, Refusal } from "./server.js";

/** Make a change, and show the night as it then is. */
async function add(night, route, body) {
  const state = await change(route, { ...body, file: night.file });
  if (night.show) night.show(state);
  else go(link("night", state.file));
  tell("", state.said);
  return state;
}

export function waysToAdd(night, isLarge) {
  const accept = about.suffixes.join();
  const hasPregens = about.games.some((game) => game.hasPregens);
  const ways = [
    ["upload", "From a spreadsheet", "A sign-up form’s export, your own list, or sheets that players sent back. Drop it anywhere here.", fileButton(isLarge ? "Choose files" : "Bring in files", accept, take, { kind: isLarge ? "main" : "plain" })],
    hasPregens && ["die", "Ready-made characters", "No time? Deal a party, and reroll any that you don’t like.", button("Deal characters", () => deal(night), { icon: "die" })],
    ["people", "Your own characters", "Seat some that are in this folder already.", button("Pick characters", () => pick(night), { icon: "people" })],
    ["pen", "Type them in", "A player’s name is enough. The rest can be filled in for you.", button("Add a row", () => addRow(night), { icon: "add" })],
  ].filter(Boolean);
  if (!isLarge) return ways.map((way) => way[3]);
  return h("ul.ways", ways.map(([name, title, text, control]) => h("li", icon(name), h("h3", title), h("p", text), control)));
}

const gameChoice = (games, night, attributes) =>
  labelled("Game", select(games.map((it) => [it.id, it.title]), night.game, { name: "game", ...attributes }));

function deal(night) {
  const games = about.games.filter((game) => game.hasPregens);
  const themesOf = (game) => [["", "A mixture"], ...game.themes.map((it) => [it, it[0].toUpperCase() + it.slice(1)])];
  const theme = select(themesOf(gameOf(night.game) ?? games[0]), night.state?.settings.theme[0], { name: "theme" });
  const onchange = ({ target }) => fill(theme, options(themesOf(gameOf(target.value)), theme.value));
  const count = h("input", { type: "number", name: "count", value: night.file ? 1 : 4, min: 1, required: true });
  dialog("Deal ready-made characters", h("div.singles", gameChoice(games, night, { onchange }), labelled("How many", count), labelled("Theme", theme)), {
    action: "Deal",
    submit: (form) => add(night, "nights/pregens", { ...Object.fromEntries(form), count: Number(form.get("count")) }),
  });
}

async function pick(night) {
  const files = (await ask("characters/list")).files.filter((file) => file.night !== night.file || !night.file);
  const one = (file) => (it) =>
    tick(nameOf(it), false, { name: "character", value: JSON.stringify([it.file, it.key]) }, `${gameOf(it.game).title}, in ${file.name}`);
  const ticks = files.flatMap((file) => file.characters.map(one(file)));
  if (!ticks.length) return tell("There are no other characters in this folder yet. Make one under Characters.");
  dialog("Pick characters", [h("p.hint", "The game night gets a copy of each."), h("div.ticks", ticks)], {
    action: "Add them",
    submit: (form) => {
      if (!form.has("character")) throw new Refusal([{ message: "Tick at least one." }]);
      const picked = form.getAll("character").map((it) => JSON.parse(it));
      return add(night, "nights/add-characters", { files: picked.map(([file]) => file), keys: picked.map(([, key]) => key) });
    },
  });
}

async function addRow(night) {
  const withGame = async (game) => {
    await add(night, "nights/add-row", { game });
    setTimeout(() => night.editLastRow?.());
  };
  if (night.game || about.games.length === 1) return withGame(night.game || about.games[0].id);
  dialog("Add a row", gameChoice(about.games, night), { action: "Add", submit: (form) => withGame(form.get("game")) });
}
