// A PDF's pages, as the pictures that the studio draws of them, and the choice of paper and ink.

import { dialog, iconButton } from "./actions.js";
import { fill, h, labelled, select, tick } from "./dom.js";
import { post } from "./outbox.js";
import { about, askWithProgress } from "./server.js";

const THUMBNAIL = 220;
const ENLARGED = 1000;

function picture(file, index, width, attributes) {
  const [wide, high] = file.pages[index].map(Math.round);
  const src = `documents/${file.number}/${index}?width=${Math.round(width * Math.min(devicePixelRatio, 2))}`;
  return h("img", { ...attributes, width: wide, height: high, src });
}

/** A page that opens large. */
function page(file, index, name, image) {
  return h("button.sheet", { type: "button", title: "Look closer", onclick: () => enlarge(file, index, name) }, image);
}

const described = (file, index, name) => (file.pages.length > 1 ? `${name}, page ${index + 1}` : name);

/** Pages as wide as their holder. The old ones stay until the first new one can be shown. */
export async function showPages(holder, file, name) {
  const width = holder.clientWidth || Math.min(innerWidth, 700);
  const images = file.pages.map((_, at) => picture(file, at, width, { loading: at ? "lazy" : "eager", alt: described(file, at, name) }));
  await images[0].decode().catch(() => {});
  fill(holder, images.map((image, at) => page(file, at, name, image)));
}

export function thumbnails(file, name) {
  const width = file.pages.length > 2 ? THUMBNAIL : 3 * THUMBNAIL;
  const one = (_, at) => {
    const image = picture(file, at, file.pages[at][0] > file.pages[at][1] ? 2 * width : width, { loading: "lazy", alt: described(file, at, name) });
    return h("li", page(file, at, name, image), h("span", { "aria-hidden": "true" }, String(at + 1)));
  };
  const shape = file.pages.length <= 2 ? "few" : file.pages.every(([wide, high]) => wide > high) ? "wide" : "tall";
  return h(`ol.thumbnails.${shape}`, file.pages.map(one));
}

function enlarge(file, index, name) {
  const [holder, number] = [h("div.enlarged", { tabindex: 0, role: "group", "aria-label": "The page" }), h("span", { role: "status" })];
  const turn = (by) => {
    index = (index + by + file.pages.length) % file.pages.length;
    number.textContent = `Page ${index + 1} of ${file.pages.length}`;
    fill(holder, picture(file, index, ENLARGED, { alt: described(file, index, name) })).scrollTop = 0;
  };
  const turning = h("div.turning", iconButton("back", "Previous page", () => turn(-1)), number, iconButton("next", "Next page", () => turn(1)));
  turn(0);
  dialog(name, [file.pages.length > 1 && turning, holder], { kind: "wide" }).addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && file.pages.length > 1 && event.target !== holder) turn(by);
  });
}

/** `long` asks the studio for pages, and `working` is shown meanwhile. */
export function progressBar() {
  const bar = h("progress", { "aria-label": "Making the pages" });
  const working = h("div.working", { hidden: true }, h("span", "Making the pages…"), bar);
  function long(route, body) {
    working.hidden = false;
    return askWithProgress(route, body, bar).finally(() => (working.hidden = true));
  }
  return { working, long };
}

/** For sheets and books. A game night has its own. */
export const printing = { paper: about.paper, mono: false, large_print: false, duplex: "short-edge" };

/** The last paper that was chosen, on any screen, is the folder's. */
function remember(paper) {
  printing.paper = paper;
  post({ id: "paper", route: "rules/paper", label: "the choice of paper", pause: 0, body: () => ({ paper }) });
}

/** For booklets to fold. */
export function flipping(settings, changed) {
  const onchange = ({ target }) => changed({ duplex: target.checked ? "long-edge" : "short-edge" });
  return tick("Flip booklets on the long edge", settings.duplex === "long-edge", { id: "duplex", onchange }, "If every second side comes out upside down");
}

/** `changed` is given the one setting that has. A game night has no large print, since each player chooses that. */
export function paperAndInk(settings, changed) {
  const papers = [["letter", "US Letter"], ["a4", "A4"]];
  return h(
    "div.paper",
    labelled("Paper", select(papers, settings.paper, { id: "paper", onchange: ({ target }) => (remember(target.value), changed({ paper: target.value })) })),
    tick("Black and white", settings.mono, { id: "mono", onchange: (event) => changed({ mono: event.target.checked }) }),
    "large_print" in settings && tick("Large print", settings.large_print, { id: "large-print", onchange: (event) => changed({ large_print: event.target.checked }) }),
  );
}
