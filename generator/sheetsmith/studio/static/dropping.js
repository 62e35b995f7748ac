// Files that are dropped or chosen, on any screen. Each goes to what it belongs to.

import { button, dialog, tell } from "./actions.js";
import { isSpreadsheet, titleOf } from "./characters.js";
import { counted, h, link } from "./dom.js";
import { matchColumns } from "./matching.js";
import { change } from "./outbox.js";
import { current, go, redraw } from "./router.js";
import { undoButton } from "./saving.js";
import { about, ask, gameOf, Refusal } from "./server.js";

const WHERE_PICTURES_GO =
  "Drop a picture on a character for a portrait, on a night’s Print step for a logo, or on house rules or a rulebook.";

const isPicture = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
const isMarkdown = (file) => /\.(md|markdown)(\.j2)?$/i.test(file.name);
const pathOf = (file) => file.path || file.webkitRelativePath || file.name;

/** Nothing hidden or built in a folder is sent, but a sign of .obsidian. Of a book or game, only what it uses is. */
function worthSending(files) {
  const shown = files.filter((it) => !/\/(\.|node_modules\/|_site\/)/.test(pathOf(it)));
  if (!shown.some((it) => isMarkdown(it) || it.name === about.gameFile)) return shown;
  const endings = [...about.bookEndings, about.gameFile];
  const isUsed = (it) => pathOf(it) === it.name || endings.some((end) => it.name.toLowerCase().endsWith(end));
  const vault = files.map(pathOf).find((it) => /^([^/]+\/)?\.obsidian\//.test(it));
  return [...shown.filter(isUsed), ...(vault ? [Object.assign(new File([], ".empty"), { path: vault })] : [])];
}

/**
 * A screen may have `dropPicture(files)`. Its `night` is the one that newcomers join, or "" for a new one, and its
 * `rulebook` takes all but characters.
 */
export async function take(given) {
  const [screen, files] = [current, worthSending(given)];
  if (!files.length) return tell("There are no files in that.");
  if (files.every(isPicture) && !screen.rulebook) {
    return screen.dropPicture ? screen.dropPicture(files) : tell(WHERE_PICTURES_GO);
  }
  if (files.some(isSpreadsheet)) {
    if (files.length > 1) throw new Refusal([{ message: "Bring in a spreadsheet by itself, and other files after it." }]);
    return bringIn(screen.night, files);
  }
  const where = { night: screen.night ?? "", inNights: "night" in screen, rulebook: screen.rulebook ?? "" };
  const send = (answer) => change("drop", { ...where, paths: files.map(pathOf), ...answer }, files);
  const taken = await send();
  if (taken.games) return showGames(taken);
  if (taken.known) return askIfNewer(taken.known, send);
  if (taken.rulebook) return showBook(taken);
  const { nights, characters, problems } = taken;
  const [first] = characters;
  const address = nights.length ? link("night", nights[0]) : first && link("character", first.file, first.key);
  const isOne = nights.length + characters.length === 1;
  const isShown = nights.length ? nights[0] === screen.night : address === location.hash;
  if (isOne && screen.isAList) go(address);
  else await redraw();
  const open = isOne && !screen.isAList && !isShown && h("a.button.plain", { href: address }, "Open it");
  tell(characters.length ? `Brought in ${counted(characters.length, "character")}.` : "", problems, open, undoButton());
}

async function showGames({ games, problems, isChanged }) {
  await redraw();
  const [game] = games.map(gameOf);
  const ready = games.length > 1 ? `${counted(games.length, "game")} are ready.` : `${game?.title} is ready to play.`;
  const said = game ? ready : "The game is saved, but it cannot be played yet. Mend this, and drop it again.";
  const make = game && h("a.button.plain", { href: link("new", game.id) }, "Make a character");
  tell(isChanged ? said : "There is nothing new in that.", problems, make, isChanged && undoButton());
}

async function showBook({ rulebook, problems, isChanged }) {
  await go(link("rulebook", rulebook));
  tell(isChanged ? "The rulebook is saved." : "There is nothing new in that.", problems, isChanged && undoButton());
}

/** Two games may each have a rules.md. */
function askIfNewer(name, send) {
  const into = async (answer) => showBook(await send(answer));
  const another = button("Begin another rulebook", () => (asking.close(), into({ isAnother: true })));
  const body = h("p", h("b", { dir: "auto" }, titleOf(name)), " has files with these names. An update can be undone.");
  const answers = { action: "Update that rulebook", submit: () => into({ rulebook: name }), other: another };
  const asking = dialog("Is this a newer copy?", body, answers);
}

/** A spreadsheet, or with `source` one that is in the folder. One that a night knows is offered to that night. */
export async function bringIn(night, files, source = "") {
  const into = async (file) => {
    const match = (choices) => ask("nights/match", { ...choices, file, source }, files);
    const takeRows = async (more) => {
      const state = await change("nights/bring-in-rows", { ...more, file, source }, files);
      if (state.file === current.night) await redraw();
      else go(link("night", state.file));
      tell("", state.said);
    };
    const matching = await match({});
    return matching.columns ? matchColumns(source || files[0].name, matching, match, takeRows) : takeRows({});
  };
  const known = night ? "" : (await ask("nights/of-rows", { source }, files)).file;
  if (!known) return into(night ?? "");
  const another = button("Begin another night", () => (asking.close(), into("")));
  const body = h("p", h("b", { dir: "auto" }, titleOf(known)), " has some of these players already. Updating it keeps their seats, and all that they have gained.");
  const asking = dialog("Is this a newer list?", body, { action: "Update that night", submit: () => into(known), other: another });
}
