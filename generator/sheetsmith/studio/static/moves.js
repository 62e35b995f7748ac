// A character's odds, and its level-ups. The studio asks each move's questions, and this shows them.

import { button, dialog, tell } from "./actions.js";
import { fill, h, labelled, problemList } from "./dom.js";
import { send, waiting } from "./outbox.js";
import { undoButton } from "./saving.js";
import { ask } from "./server.js";

export function oddsPane(tables) {
  return [h("h2", "Odds"), tables.map(table), !tables.length && h("p", "This game gives none.")];
}

function table({ title, head, rows }) {
  const row = ([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((it) => h("td", it)));
  const top = h("tr", head.map((it) => h("th", { scope: "col" }, it)));
  const element = h("table.figures", title && h("caption", title), h("thead", top), h("tbody", rows.map(row)));
  return h("div.scrolls", { tabindex: 0, role: "group", "aria-label": title || "Odds" }, element);
}

/** What a move does. Its lines of figures, set in columns by spaces, become a table. */
function detail(text) {
  const lines = Map.groupBy(text.split("\n").filter(Boolean), (line) => /\S {2,}\S/.test(line.trim()));
  const [head, ...rows] = (lines.get(true) ?? []).map((line) => line.trim().split(/ {2,}/));
  return [(lines.get(false) ?? []).map((line) => h("p.hint", line)), head && table({ head, rows })];
}

const choice = (label, about, work) => h("li", button(label, work, { icon: "next" }), detail(about));

export function movesPane({ moves, state }, editor) {
  const why = state === "ready" ? "No level-up is open to this character now." : "Finish the character first, and the level-ups that the rules allow appear here.";
  if (!editor.opened.canBeEdited) return [h("h2", "Level up"), h("p", "Edit a copy of this character to level it up.")];
  const list = h("ul.moves", moves.map(([label, about], at) => choice(label, about, () => makeMove(editor, at, label))));
  return [h("h2", "Level up"), moves.length ? list : h("p", why)];
}

async function makeMove(editor, move, label) {
  const body = h("div.asking");
  let answers = [];
  let asking = null;

  async function next(...answer) {
    const { said, prompt, values } = await ask("characters/move", { ...editor.asked(), move, answers: [...answers, ...answer] });
    answers = [...answers, ...answer];
    if (!prompt) {
      asking?.close();
      if (values) editor.replace(values);
      await send();
      if (waiting().includes(editor.draft)) return tell("", [{ message: `Not saved yet: ${label}. See the top of the page.`, severity: "warning" }]);
      return tell([values && `Done: ${label}.`, ...said].filter(Boolean).join(" "), [], values && undoButton());
    }
    const notes = problemList(said.map((message) => ({ message, severity: "note" })));
    const text = h("input", { type: "text", name: "answer", autocomplete: "off", dir: "auto" });
    const choices = prompt.choices && h("ul.moves", prompt.choices.map(([it, name, about]) => choice(name, about, () => next(it))));
    const hint = prompt.ifEmpty && h("p.hint", `Leave it empty to ${prompt.ifEmpty}.`);
    fill(body, notes, choices ? [h("h3", prompt.question), choices] : [labelled(prompt.question, text), hint]);
    asking ??= dialog(label, body, { action: "Next", game: editor.game, submit: (form) => next(form.get("answer") ?? "").then(() => false) });
    asking.querySelector("button.main").hidden = Boolean(choices);
    body.querySelector("input, button").focus();
  }

  await next();
}
