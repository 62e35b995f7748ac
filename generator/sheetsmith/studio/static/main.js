// Starts the page.

import { character, newCharacter } from "./character.js";
import { characters } from "./characters.js";
import { fill, h, link } from "./dom.js";
import { take } from "./dropping.js";
import { night } from "./night.js";
import { nights } from "./nights.js";
import { adoptLeftovers, events } from "./outbox.js";
import { readdress, refresh, startRouter } from "./router.js";
import { rulebook, rulebooks } from "./rulebooks.js";
import { rules } from "./rules.js";
import { showSteps, startSaving } from "./saving.js";
import { about } from "./server.js";
import { style } from "./style.js";

const WAIT_FOR_LEFTOVERS = 1000;

// A page that is still open from the studio's last start moves to the new address.
const starts = new BroadcastChannel(`sheetsmith ${about.folderId}`);
starts.onmessage = ({ data }) => data !== location.pathname && location.replace(location.origin + data + location.hash);
starts.postMessage(location.pathname);

events.addEventListener("adopted", ({ detail: { job, answer } }) => {
  const isShown = job.route === "characters/save" && job.page === location.hash;
  if (isShown) readdress(link("character", answer.file, answer.key));
  setTimeout(refresh);
});
for (const event of ["focus", "screen"]) addEventListener(event, showSteps);

fill(document.getElementById("folder"), "Your work is saved as files in ", h("b", about.folder));
startSaving();
await Promise.race([adoptLeftovers(), new Promise((done) => setTimeout(done, WAIT_FOR_LEFTOVERS))]);
const screens = { "": characters, new: newCharacter, character, nights, night, rules, style, rulebooks, rulebook };
await startRouter(screens, take);
