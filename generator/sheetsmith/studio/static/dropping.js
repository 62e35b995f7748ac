// Files that are dropped or chosen, on any screen. Each goes to what it belongs to.

import { button, dialog, tell } from "./actions.js";
import { isSpreadsheet, titleOf } from "./characters.js";
import { counted, h, link } from "./dom.js";
import { matchColumns } from "./matching.js";
import { change } from "./outbox.js";
import { current, go, redraw } from "./router.js";
import { undoButton } from "./saving.js";
import { ask, Refusal } from "./server.js";

const isPicture = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** A screen may have `dropPicture(files)`. Its `night` is the one that newcomers join, or "" for a new one. */
export async function take(files) {
  const screen = current;
  if (files.every(isPicture)) {
    return screen.dropPicture ? screen.dropPicture(files) : tell("Drop a picture on a character for a portrait, or on a night’s Print step for a logo.");
  }
  if (files.some(isSpreadsheet)) {
    if (files.length > 1) throw new Refusal([{ message: "Bring in a spreadsheet by itself, and other files after it." }]);
    return bringIn(screen.night, files);
  }
  const { nights, characters, problems } = await change("drop", { night: screen.night ?? "", inNights: "night" in screen }, files);
  const [first] = characters;
  const address = nights.length ? link("night", nights[0]) : first && link("character", first.file, first.key);
  const isOne = nights.length + characters.length === 1;
  const isShown = nights.length ? nights[0] === screen.night : address === location.hash;
  if (isOne && screen.isAList) go(address);
  else await redraw();
  const open = isOne && !screen.isAList && !isShown && h("a.button.plain", { href: address }, "Open it");
  tell(characters.length ? `Brought in ${counted(characters.length, "character")}.` : "", problems, open, undoButton());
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
