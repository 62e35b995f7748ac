// A game's rules to print, and the folder's house rules for it.

import { button, tell } from "./actions.js";
import { bookPreview, PIECES } from "./books.js";
import { emblem, h, link, problemList, same, update } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { change, flush } from "./outbox.js";
import { redraw } from "./router.js";
import { undoButton } from "./saving.js";
import { about, ask, gameOf } from "./server.js";

const NOT_PRINTED = "Nothing is printed until the mistakes marked in the house rules are mended.";
const BY_HAND = "Mend this by hand, in your folder. Or choose Start again, which goes back to the book.";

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
  const ofTheFile = h("div", { role: "status" });
  const books = bookPreview(game.title, PIECES.filter((it) => !it.book || game.books.includes(it.book)), {
    route: "rules/preview",
    body: { game: id },
    showProblems(problems) {
      form.showProblems(problems.filter((it) => it.at));
      update(ofTheFile, problems.filter((it) => !it.at), (found) => fileProblems(found, BY_HAND));
    },
    focusProblem: () => form.focusProblem(),
    notPrinted: NOT_PRINTED,
  });
  const { preview } = books;
  const draft = new Draft("rules/save", `the house rules of ${game.title}`, opened.values, () => ({ game: id }), preview);
  const changed = (path) => draft.changed(path.join("."));
  const form = new Form(opened.form, draft.values, { changed, upload: (_, files) => addPictures(files) });
  let hasCursor = false;
  draft.form = form;
  form.element.addEventListener("focusin", ({ target }) => (hasCursor ||= target.id === "field-text"));

  /** They go at the cursor, or at the end of a text that has not had one. Typing waits, since it would move that. */
  async function addPictures(files) {
    await flush();
    const box = form.element.querySelector("#field-text");
    const at = hasCursor ? box.selectionEnd : box.value.length;
    const values = { ...draft.values, text: box.value };
    // The studio counts letters, where a browser counts an emoji twice.
    const body = { ...draft.body(), values, cursor: [...box.value.slice(0, at)].length };
    box.readOnly = true;
    const answer = await change("rules/add-pictures", body, files).finally(() => (box.readOnly = false));
    box.setRangeText(answer.added, at, at, "end");
    box.focus();
    draft.values.text = box.value;
    draft.saved(answer);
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
      books.element,
      h("section.panel.framed", h("h2", "House rules"), h("p.hint", `They hold for every ${game.title} character, sheet and book in this folder.`), ofTheFile, opened.canBeEdited && form.element, again),
    ),
  );

  /** A mistake that the form has no field for may have been made or mended, and only the preview would show it. */
  async function isStale() {
    const now = await ask("rules/open", { game: id });
    const hasChanged = now.canBeEdited !== opened.canBeEdited || !same(now.values, draft.seen[0]);
    if (!hasChanged && !books.isMade()) preview();
    return hasChanged;
  }

  const dropPicture = opened.canBeEdited && addPictures;
  return { title: `${game.title} rules`, area: "rules", game: id, element, shown: preview, isStale, dropPicture };
}
