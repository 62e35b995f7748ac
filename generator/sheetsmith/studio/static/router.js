// Which screen is shown, by the part of the address after "#".
//
// A screen is an async function of the address's other parts. It gives its `element`, `title`, `area` and `game`, and
// perhaps `isStale()`, to tell whether the files have changed, and what dropping.js asks of it. Its `subject` is what
// Undo acts on there. Without one, that is its area, for its game. When a screen is drawn again, `shown(isNew, place)`
// is given what the old one's `place()` gave.

import { attempt } from "./actions.js";
import { fill, h, keepingFocus, problemList } from "./dom.js";
import { finishChanges, waiting } from "./outbox.js";
import { learnGames, Refusal } from "./server.js";

const DROP_TEXT = "Drop sheets, characters, a spreadsheet, a rulebook or a game";
const LISTS = new Map([["night", ["#/nights", "game nights"]], ["rulebook", ["#/rulebooks", "rulebooks"]]]);

const main = document.querySelector("main");
let screens = {};
let turn = 0;

export let current = null;

export const subject = () => current?.subject ?? { screen: current?.area ?? "nothing", name: current?.game };

export const go = (address) => (location.hash === address ? redraw() : (location.hash = address));

/** The screen that is shown has a new address. */
export const readdress = (address) => history.replaceState(null, "", address);

async function screenAtAddress() {
  await finishChanges();
  if (current) await learnGames();
  const [name, ...parts] = location.hash.slice(2).split("/").map(decoded);
  let screen;
  await attempt(
    async () => (screen = await (Object.hasOwn(screens, name) ? screens[name] : screens[""])(...parts)),
    (problems) => (screen = gone(name, problems)),
  );
  return screen;
}

export async function redraw(isNew = false) {
  const mine = ++turn;
  // What is typed into a screen that is being left would be lost with it.
  main.inert ||= isNew;
  const screen = await screenAtAddress().finally(() => (main.inert &&= mine !== turn));
  if (mine !== turn) return;
  const [isFirst, scrolled, place] = [!current, scrollY, !isNew && current?.place?.()];
  current = screen;
  document.title = `${screen.title} – Sheetsmith`;
  document.body.dataset.game = screen.game ?? "";
  for (const it of document.querySelectorAll("[data-area]")) it.ariaCurrent = it.dataset.area === screen.area ? "page" : null;
  keepingFocus(() => fill(main, screen.element));
  if (!isFirst && (isNew || document.activeElement === document.body)) main.focus({ preventScroll: true });
  scrollTo(0, isNew ? 0 : scrolled);
  screen.shown?.(isNew, place);
  dispatchEvent(new Event("screen"));
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function gone(name, problems) {
  const title = "This cannot be shown";
  const [instead, place] = LISTS.get(name) ?? ["#/", "characters"];
  const back = h("a.button.main", { href: instead }, `Back to the ${place}`);
  return { title, instead, element: h("div.page.short", h("h1", title), problemList(problems, true), back), isStale: () => true };
}

/** Another tab or program may have changed the files. */
export async function refresh() {
  const [screen, before] = [current, turn];
  const isIdle = () => !waiting().length && !document.querySelector("dialog, .busy") && turn === before;
  const isStale = async () => (await learnGames()) || screen?.isStale?.();
  if (isIdle() && (await attempt(isStale, () => {})) && isIdle()) await redraw();
}

export function startRouter(all, take) {
  screens = all;
  addEventListener("hashchange", () => {
    for (const it of document.querySelectorAll("dialog")) it.close();
    redraw(true);
  });
  addEventListener("focus", refresh);
  acceptDrops(take);
  return redraw(true);
}

/** A file may be dropped anywhere. Left to itself, the browser would open it in place of this page. */
function acceptDrops(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const mark = (isOver) => (document.body.dataset.drop = isOver ? (current?.dropText ?? DROP_TEXT) : "");
  addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), mark(true)));
  addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    attempt(async () => take(await filesOf(event.dataTransfer)));
  });
}

/** A folder gives its files, each with its `path`. The browser empties a drop at the first `await`. */
async function filesOf({ items }) {
  const dropped = [...items].filter((it) => it.kind === "file").map((it) => [it.webkitGetAsEntry(), it.getAsFile()]);
  try {
    return (await Promise.all(dropped.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : file)))).flat();
  } catch {
    throw new Refusal([{ message: "Something in that folder cannot be read. Choose the files in it instead." }]);
  }
}

/** Of a hidden folder, or a website's thousands of packages, only the name is given. */
async function filesIn(entry) {
  const placed = (file, name = "") => Object.assign(file, { path: entry.fullPath.slice(1) + name });
  if (entry.isFile) return placed(await new Promise((done, fail) => entry.file(done, fail)));
  if (/^\.|^node_modules$/.test(entry.name)) return placed(new File([], ".empty"), "/.empty");
  const [reader, entries] = [entry.createReader(), []];
  const next = () => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  return (await Promise.all(entries.map(filesIn))).flat();
}
