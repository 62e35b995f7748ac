// A game's rules to print, and the folder's house rules for it.

import { attempt, button, download, tell } from "./actions.js";
import { counted, emblem, fill, h, link, problemList, same, update } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { change, flush } from "./outbox.js";
import { flipping, paperAndInk, printing, thumbnails } from "./pages.js";
import { redraw } from "./router.js";
import { undoButton } from "./saving.js";
import { about, ask, gameOf, oneAtATime } from "./server.js";

const PIECES = [
  { id: "handout", book: "handout", name: "Handout", about: "The rules at a glance" },
  { id: "pages", book: "booklet", name: "Booklet", about: "To read, page by page" },
  { id: "saddle", book: "booklet", name: "Booklet to fold", about: "To print and staple", isFolded: true },
  { id: "zine", book: "zine", name: "Zine", about: "One sheet, eight pages", isFolded: true },
  { id: "blank", name: "Blank sheet", about: "To fill in by hand" },
];
const FULL_SIZE = "Large print takes full-size sheets, so there is nothing to fold.";
const NOT_PRINTED = { message: "Nothing is printed until the mistakes marked in the house rules are mended.", severity: "warning" };

let chosen = "pages";

/** Links to the same screen for each game. */
export function gameSwitch(screen, id) {
  const gameLink = (it) => h("a", { href: link(screen, it.id), "data-game": it.id, "aria-current": it.id === id && "page" }, emblem(it.id), it.title);
  return h("nav.switch", { "aria-label": "Games" }, about.games.map(gameLink));
}

/** Problems that no field of a form can mend. `advice` says what can. */
export function fileProblems(problems, advice) {
  const isStuck = problems.some((it) => it.severity === "error");
  return [problemList(problems, true), isStuck && h("div.aside", h("p", advice), button("Check again", () => redraw(), { id: "check" }))];
}

export async function rules(id = about.games[0].id) {
  const opened = await ask("rules/open", { game: id });
  const game = gameOf(id) ?? about.games[0];
  const pieces = PIECES.filter((it) => !it.book || game.books.includes(it.book));
  const [ofTheFile, facts, pages] = [h("div", { role: "status" }), h("div.facts", { role: "status" }), h("div")];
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
    made = await attempt(() => ask("rules/preview", { game: id, piece: piece.id, ...printing }), (problems) => fill(facts, problemList(problems, true)));
    pages.hidden = !made?.document;
    const problems = made?.problems ?? [];
    form.showProblems(problems.filter((it) => it.at));
    update(ofTheFile, problems.filter((it) => !it.at), (found) => fileProblems(found, "Mend this by hand, in your folder. Or choose Start again, which goes back to the book."));
    if (pages.hidden) return made && fill(facts, problemList([NOT_PRINTED]));
    fill(facts, h("p", h("b", `${counted(made.document.pages.length, "page")}. `), printing.large_print ? FULL_SIZE : made.advice), problemList(made.warnings));
    update(pages, made.document, (file) => thumbnails(file, `${game.title} ${piece.name.toLowerCase()}`));
    pages.classList.remove("stale");
  });
  const draft = new Draft("rules/save", `the house rules of ${game.title}`, opened.values, () => ({ game: id }), preview);
  const form = (draft.form = new Form(opened.form, draft.values, { changed: (path) => draft.changed(path.join(".")) }));

  const radio = (it) => h("input", { type: "radio", name: "piece", id: `piece-${it.id}`, checked: it.id === chosen, onchange: () => ((chosen = it.id), preview()) });

  async function save() {
    await flush();
    await preview();
    if (made?.document) return download(made.document);
    tell("This cannot be made. Mend what is marked first.");
    form.focusProblem();
  }

  async function startAgain() {
    const { removed } = await change("rules/remove", { game: id });
    await redraw();
    tell(removed ? "The house rules are removed." : "There are no house rules to remove.", [], removed && undoButton());
  }

  const again = h("div.buttons.again", button("Start again", startAgain, { kind: "quiet", icon: "remove", id: "start-again" }));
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
      h("section.panel.framed", h("h2", "House rules"), h("p.hint", `They hold for every ${game.title} character, sheet and book in this folder.`), ofTheFile, opened.canBeEdited && form.element, again),
    ),
  );

  /** A mistake that the form has no field for may have been made or mended, and only the preview would show it. */
  async function isStale() {
    const now = await ask("rules/open", { game: id });
    const hasChanged = now.canBeEdited !== opened.canBeEdited || !same(now.values, draft.seen[0]);
    if (!hasChanged && !made?.document) preview();
    return hasChanged;
  }

  return { title: `${game.title} rules`, area: "rules", game: id, element, shown: preview, isStale };
}
