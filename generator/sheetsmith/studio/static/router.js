// Which screen is shown, by the part of the address after "#".
//
// A screen is an async function of the address's other parts. It gives its `element`, `title`, `area` and `game`, and
// perhaps `isStale()`, to tell whether the files have changed, and what dropping.js asks of it. Its `subject` is what
// Undo acts on there. Without one, that is its area, for its game.

import { attempt } from "./actions.js";
import { fill, h, keepingFocus, problemList } from "./dom.js";
import { finishChanges, waiting } from "./outbox.js";

const main = document.querySelector("main");
let screens = {};
let turn = 0;

export let current = null;

export const subject = () => current?.subject ?? { screen: current?.area ?? "nothing", name: current?.game };

export const go = (address) => (location.hash === address ? redraw() : (location.hash = address));

/** The screen that is shown has a new address. */
export const readdress = (address) => history.replaceState(null, "", address);

export async function redraw(isNew = false) {
  const mine = ++turn;
  await finishChanges();
  const [name, ...parts] = location.hash.slice(2).split("/").map(decoded);
  let screen;
  await attempt(
    async () => (screen = await (Object.hasOwn(screens, name) ? screens[name] : screens[""])(...parts)),
    (problems) => (screen = gone(name, problems)),
  );
  if (mine !== turn) return;
  const [isFirst, scrolled] = [!current, scrollY];
  current = screen;
  document.title = `${screen.title} – Sheetsmith`;
  document.body.dataset.game = screen.game ?? "";
  for (const it of document.querySelectorAll("[data-area]")) it.ariaCurrent = it.dataset.area === screen.area ? "page" : null;
  keepingFocus(() => fill(main, screen.element));
  if (!isFirst && (isNew || document.activeElement === document.body)) main.focus({ preventScroll: true });
  scrollTo(0, isNew ? 0 : scrolled);
  screen.shown?.(isNew);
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
  const [instead, place] = name === "night" ? ["#/nights", "game nights"] : ["#/", "characters"];
  const back = h("a.button.main", { href: instead }, `Back to the ${place}`);
  return { title, instead, element: h("div.page.short", h("h1", title), problemList(problems, true), back), isStale: () => true };
}

/** Another tab or program may have changed the files. */
export async function refresh() {
  const [screen, before] = [current, turn];
  const isIdle = () => !waiting().length && !document.querySelector("dialog, .busy") && turn === before;
  if (isIdle() && (await attempt(async () => screen?.isStale?.(), () => {})) && isIdle()) await redraw();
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
  const mark = (isOver) => (document.body.dataset.drop = isOver ? (current?.dropText ?? "Drop sheets, characters or a spreadsheet") : "");
  addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), mark(true)));
  addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    attempt(() => take([...event.dataTransfer.files]));
  });
}
