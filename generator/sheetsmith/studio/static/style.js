// A game's style: its form, with the pages that it changes beside it.

import { attempt, button, tell } from "./actions.js";
import { h, problemList, same, update } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { change, flush } from "./outbox.js";
import { printing, showPages, thumbnails } from "./pages.js";
import { redraw } from "./router.js";
import { fileProblems, gameSwitch } from "./rules.js";
import { undoButton } from "./saving.js";
import { about, ask, gameOf, oneAtATime } from "./server.js";

const PIECES = [
  { id: "blank", name: "Sheet" },
  { id: "handout", book: "handout", name: "Handout" },
  { id: "pages", book: "booklet", name: "Booklet" },
];
const LEFT_OUT = { message: "Nothing is printed in this style until the mistakes marked in its form are mended.", severity: "warning" };
const BY_HAND = "Mend this by hand, under “templates” in your folder. Or choose Start again, which sets style.yaml aside.";
const narrow = matchMedia("(max-width: 899px)");

let chosen = "blank";

export async function style(id = about.games[0].id) {
  const opened = await ask("style/open", { game: id });
  const game = gameOf(id) ?? about.games[0];
  const pieces = PIECES.filter((it) => !it.book || game.books.includes(it.book));
  const [ofTheFile, facts, pages] = [h("div", { role: "status" }), h("div", { role: "status" }), h("div.sheets")];
  if (!pieces.some((it) => it.id === chosen)) chosen = pieces[0].id;

  const preview = oneAtATime(async () => {
    const piece = pieces.find((it) => it.id === chosen);
    pages.classList.add("stale");
    const made = await attempt(() => ask("style/preview", { game: id, piece: piece.id, paper: printing.paper }), (problems) => update(facts, problems, problemList));
    if (made) {
      form.showProblems(made.problems.filter((it) => it.at));
      update(ofTheFile, made.problems.filter((it) => !it.at), (found) => fileProblems(found, BY_HAND));
      update(facts, made.problems.some((it) => it.severity === "error") ? [LEFT_OUT] : made.warnings, (found) => problemList(found, true));
      const name = `${game.title} ${piece.name.toLowerCase()}`;
      if (made.document?.pages.length > 2) update(pages, made.document, (file) => thumbnails(file, name));
      else if (made.document) await showPages(pages, made.document, name);
    }
    // The last pages stay while a word is half typed, but never under another piece's name.
    if (made?.document) pages.dataset.piece = piece.id;
    pages.hidden = pages.dataset.piece !== piece.id;
    pages.classList.remove("stale");
  });

  async function upload(path, files) {
    await flush();
    const answer = await change("style/save", { ...draft.body(), joins: "", field: path.join(".") }, files.slice(0, 1));
    draft.saved(answer);
    return path.reduce((holder, step) => holder[step], answer.values);
  }

  async function startAgain() {
    const { file } = await change("style/set-aside", { game: id });
    await redraw();
    tell(file ? `The style is set aside, as ${file}.` : "There is no style to set aside.", [], file && undoButton());
  }

  function showPane(pane) {
    element.dataset.pane = pane;
    const pressed = pane === "form" && narrow.matches ? pane : chosen;
    for (const it of element.querySelectorAll(".switch button")) it.ariaPressed = String(it.dataset.pane === pressed);
  }

  function choose(pane) {
    const isNew = pane !== "form" && pane !== chosen;
    if (isNew) chosen = pane;
    showPane(pane);
    if (isNew) preview();
  }

  const draft = new Draft("style/save", `the style of ${game.title}`, opened.values, () => ({ game: id }), preview);
  const form = (draft.form = new Form(opened.form, draft.values, { changed: (path) => draft.changed(path.join(".")), upload, readOnly: !opened.canBeEdited }));
  const tab = (it) => h("button", { type: "button", "data-pane": it.id, onclick: () => choose(it.id) }, it.name);
  const hint = `It holds for every ${game.title} sheet, book and kit in this folder. What you leave empty stays as the game has it. A term with two boxes needs both.`;
  const element = h(
    "div.page.editor.style",
    h("div.title", h("h1", `${game.title} style`), gameSwitch("style", id)),
    h("div.switch", { role: "group", "aria-label": "What to show" }, [{ id: "form", name: "Edit" }, ...pieces].map(tab)),
    h(
      "div.editing",
      h("div.panel.framed", h("p.hint", hint), ofTheFile, opened.canBeEdited && form.element),
      h("div.buttons", button("Start again", startAgain, { kind: "quiet", icon: "remove", id: "start-again" })),
    ),
    h("div.beside", facts, pages),
  );

  function shown() {
    narrow.onchange = () => showPane(element.dataset.pane);
    preview();
  }

  /** A picture, font or template may have changed too, and only the pages would show it. */
  async function isStale() {
    const now = await ask("style/open", { game: id });
    const hasChanged = now.canBeEdited !== opened.canBeEdited || !same(now.values, draft.seen[0]);
    if (!hasChanged) preview();
    return hasChanged;
  }

  showPane("form");
  return { title: `${game.title} style`, area: "style", game: id, element, shown, isStale };
}
