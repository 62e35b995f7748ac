// A game's rules to print, and the folder's house rules for it.

import { attempt, button, download } from "./actions.js";
import { counted, emblem, fill, h, link, problemList, same, update } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { flush } from "./outbox.js";
import { flipping, paperAndInk, printing, thumbnails } from "./pages.js";
import { about, ask, gameOf, oneAtATime } from "./server.js";

const PIECES = [
  { id: "handout", book: "handout", name: "Handout", about: "The rules at a glance" },
  { id: "pages", book: "booklet", name: "Booklet", about: "To read, page by page" },
  { id: "saddle", book: "booklet", name: "Booklet to fold", about: "To print and staple", isFolded: true },
  { id: "zine", book: "zine", name: "Zine", about: "One sheet, eight pages", isFolded: true },
  { id: "blank", name: "Blank sheet", about: "To fill in by hand" },
];
const FULL_SIZE = "Large print takes full-size sheets, so there is nothing to fold.";

let chosen = "pages";

/** Links to the same screen for each game. */
export function gameSwitch(screen, id) {
  const gameLink = (it) => h("a", { href: link(screen, it.id), "data-game": it.id, "aria-current": it.id === id && "page" }, emblem(it.id), it.title);
  return h("nav.switch", { "aria-label": "Games" }, about.games.map(gameLink));
}

export async function rules(id = about.games[0].id) {
  const opened = await ask("rules/open", { game: id });
  const game = gameOf(id) ?? about.games[0];
  const pieces = PIECES.filter((it) => !it.book || game.books.includes(it.book));
  const [facts, pages] = [h("div.facts", { role: "status" }), h("div")];
  const setPrinting = (changed) => (Object.assign(printing, changed), preview());
  const flip = flipping(printing, setPrinting);
  let made = null;
  if (!pieces.some((it) => it.id === chosen)) chosen = pieces[0].id;

  const preview = oneAtATime(async () => {
    if (printing.large_print && pieces.find((it) => it.id === chosen).isFolded) chosen = pieces.find((it) => it.id === "pages")?.id ?? "blank";
    for (const it of pieces) Object.assign(element.querySelector(`#piece-${it.id}`), { checked: it.id === chosen, disabled: printing.large_print && it.isFolded });
    const piece = pieces.find((it) => it.id === chosen);
    pages.classList.add("stale");
    flip.hidden = piece.id !== "saddle";
    made = await attempt(() => ask("rules/preview", { game: id, piece: piece.id, values: draft.values, ...printing }), (problems) => fill(facts, problemList(problems, true)));
    if (!made) return;
    form.showProblems(made.problems);
    const byTheBook = made.problems.some((it) => it.severity === "error") && "The house rules are left out until their mistakes are mended.";
    fill(facts, h("p", h("b", `${counted(made.document.pages.length, "page")}. `), printing.large_print ? FULL_SIZE : made.advice), byTheBook && problemList([{ message: byTheBook, severity: "warning" }]), problemList(made.warnings));
    update(pages, made.document, (file) => thumbnails(file, `${game.title} ${piece.name.toLowerCase()}`));
    pages.classList.remove("stale");
  });
  const draft = new Draft("rules/save", `the house rules of ${game.title}`, opened.values, () => ({ game: id }), preview);
  const form = new Form(opened.form, draft.values, { changed: (path) => draft.changed(path.join(".")) });

  const radio = (it) => h("input", { type: "radio", name: "piece", id: `piece-${it.id}`, checked: it.id === chosen, onchange: () => ((chosen = it.id), preview()) });
  const save = async () => (await flush(), await preview(), made && download(made.document));
  const element = h(
    "div.page",
    h("div.title", h("h1", `${game.title} rules`), gameSwitch("rules", id)),
    h(
      "div.columns.rules",
      h(
        "section.shown",
        h("fieldset.pieces", h("legend.unseen", "What to print"), pieces.map((it) => h("label", radio(it), h("b", it.name), h("small", it.about)))),
        h("div.title", paperAndInk(printing, setPrinting), flip, button("Download", save, { kind: "main", icon: "download" })),
        facts,
        pages,
      ),
      h("section.panel.framed", h("h2", "House rules"), h("p.hint", `They hold for every ${game.title} character, sheet and book in this folder.`), problemList(opened.problems, true), form.element),
    ),
  );
  const isStale = async () => !same((await ask("rules/open", { game: id })).values, draft.seen[0]);
  return { title: `${game.title} rules`, area: "rules", game: id, element, shown: preview, isStale };
}
