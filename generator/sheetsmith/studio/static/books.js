// The choice of what to print of some rules, with its pages and its download.

import { attempt, button, download, tell } from "./actions.js";
import { counted, fill, h, problemList, update } from "./dom.js";
import { flush } from "./outbox.js";
import { flipping, paperAndInk, printing, progressBar, thumbnails } from "./pages.js";
import { oneAtATime } from "./server.js";

export const PIECES = [
  { id: "handout", book: "handout", name: "Handout", about: "The rules at a glance" },
  { id: "pages", book: "booklet", name: "Booklet", about: "To read, page by page" },
  { id: "saddle", book: "booklet", name: "Booklet to fold", about: "To print and staple", isFolded: true },
  { id: "zine", book: "zine", name: "Zine", about: "One sheet, eight pages", isFolded: true },
  { id: "blank", name: "Blank sheet", about: "To fill in by hand" },
];
const FULL_SIZE = "Large print takes full-size sheets, so there is nothing to fold.";

let chosen = "pages";

/** The `route` is asked for a piece, with `body`. Its answer may have `problems` in place of its `document`. */
export function bookPreview(title, pieces, { route, body, showProblems, focusProblem, notPrinted, more, hasFiles }) {
  const [facts, pages] = [h("div.facts", { role: "status" }), h("div")];
  const { working, long } = progressBar();
  const setPrinting = (changed) => (Object.assign(printing, changed), preview());
  const flip = flipping(printing, setPrinting);
  const pieceOf = (id) => pieces.find((it) => it.id === id);
  let made = null;
  chosen = (pieceOf(chosen) ?? pieceOf("pages") ?? pieces[0]).id;

  const preview = oneAtATime(async () => {
    if (printing.large_print && pieceOf(chosen).isFolded) chosen = pieceOf("pages")?.id ?? "blank";
    for (const it of pieces) {
      const state = { checked: it.id === chosen, disabled: printing.large_print && it.isFolded };
      Object.assign(element.querySelector(`#piece-${it.id}`), state);
    }
    const piece = pieceOf(chosen);
    pages.classList.add("stale");
    flip.hidden = piece.id !== "saddle";
    const make = () => long(route, { ...body, piece: piece.id, ...printing });
    made = await attempt(make, (problems) => fill(facts, problemList(problems, true)));
    pages.hidden = !made?.document;
    showProblems?.(made?.problems ?? []);
    if (pages.hidden) return made && fill(facts, problemList([{ message: notPrinted, severity: "warning" }]));
    const length = h("b", `${counted(made.document.pages.length, "page")}. `);
    const advice = printing.large_print ? FULL_SIZE : made.advice;
    fill(facts, h("p", length, advice), problemList(made.warnings, hasFiles));
    update(pages, made.document, (file) => thumbnails(file, `${title} ${piece.name.toLowerCase()}`));
    pages.classList.remove("stale");
  });

  async function save() {
    await flush();
    await preview();
    if (made?.document) return download(made.document);
    tell("This cannot be made. Mend what is marked first.");
    focusProblem?.();
  }

  function choice({ id, name, about }) {
    const onchange = () => ((chosen = id), preview());
    const radio = h("input", { type: "radio", name: "piece", id: `piece-${id}`, checked: id === chosen, onchange });
    return h("label", radio, h("b", name), h("small", about));
  }

  const downloads = h("div.buttons", button("Download", save, { kind: "main", icon: "download" }), more);
  const element = h(
    "section.shown",
    h("fieldset.pieces", h("legend.unseen", "What to print"), pieces.map(choice)),
    h("div.title", paperAndInk(printing, setPrinting), flip, downloads),
    facts,
    working,
    pages,
  );
  return { element, preview, isMade: () => Boolean(made?.document) };
}
