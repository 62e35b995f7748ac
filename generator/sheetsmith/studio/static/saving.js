// The header: whether all is saved, what to do when it is not, and undo.

import { attempt, button, tell } from "./actions.js";
import { fill, h, link, update } from "./dom.js";
import { change, discard, events, retry, state, waiting } from "./outbox.js";
import { current, go, redraw } from "./router.js";
import { ask, oneAtATime } from "./server.js";

const [status, unsaved, steps] = ["saving", "unsaved", "history"].map((id) => document.getElementById(id));

/** For each kind of job, the body that would save it over what the file has now. */
const OVER_THE_FILE = {
  "characters/save": async (body) => ({ ...body, seen: [(await ask("characters/open", body)).values] }),
  "rules/save": async (body) => ({ ...body, seen: [(await ask("rules/open", body)).values] }),
  "style/save": async (body) => ({ ...body, seen: [(await ask("style/open", body)).values] }),
  "nights/cell": async (body) => ({ ...body, cells: (await ask("nights/open", body)).rows[body.row] ?? [] }),
};

export async function undo(redo = false) {
  const { label } = await change("undo", { redo });
  await redraw();
  // The change may have been the making of what was shown.
  if (current.instead) go(current.instead);
  tell(`${redo ? "Redone" : "Undone"}: ${label}.`);
}

/** For a message about the last change. It goes as soon as another change may have been made, here or elsewhere. */
export function undoButton() {
  const element = button("Undo", () => undo(), { icon: "undo" });
  events.addEventListener("edit", () => element.remove(), { once: true });
  addEventListener("blur", () => element.remove(), { once: true });
  return element;
}

function showSaving() {
  const jobs = waiting();
  const refused = jobs.filter((job) => job.refusal);
  const cannot = jobs.length > 0 && (state.stopped || refused.length > 0);
  status.className = cannot ? "cannot" : jobs.length ? "saving" : "saved";
  status.textContent = cannot ? "Not saved" : jobs.length ? "Saving…" : "Saved";
  const shown = [cannot && state.stopped, state.backedUp, refused.map((job) => [job.id, job.refusal.message])];
  update(unsaved, shown, () => (cannot && state.stopped ? stopped() : refused.map(refusal)));
  if (!jobs.length) showSteps();
}

function stopped() {
  const meanwhile = state.backedUp ? "This browser keeps your changes until then." : "Keep this page open, and copy what you typed.";
  return h("div", h("p", h("b", "Cannot save: the studio is not running. "), `Start Sheetsmith again. ${meanwhile}`));
}

function refusal(job) {
  const isConflict = job.refusal.status === 409;
  const settle = (route, bodyFor) => async () => {
    const answer = route && (await ask(route, await bodyFor(job.body())));
    discard(job);
    tell("");
    if (route === "characters/copy") go(link("character", answer.file, answer.number));
    else await redraw();
  };
  const canReplace = isConflict && job.route in OVER_THE_FILE;
  const warning = canReplace && " Replacing it drops every change made since, which Undo can bring back.";
  return h(
    "div",
    h("p", h("b", `Cannot save ${job.label}. `), job.refusal.message, warning),
    !isConflict && button("Try again", () => retry(job)),
    job.route === "characters/save" && button("Keep mine as a copy", settle("characters/copy", (body) => body)),
    canReplace && button("Replace it with mine", settle(job.route, OVER_THE_FILE[job.route])),
    button("Discard mine", settle()),
  );
}

const [undoing, redoing] = ["Undo", "Redo"].map((text) =>
  button(h("span", text), () => undo(text === "Redo"), { kind: "quiet", icon: text.toLowerCase() }),
);

export const showSteps = oneAtATime(async () => {
  const labels = await attempt(() => ask("history"), () => {});
  for (const [element, verb, label] of labels ? [[undoing, "Undo", labels.undo], [redoing, "Redo", labels.redo]] : []) {
    element.setAttribute("aria-disabled", String(!label));
    element.title = label ? `${verb}: ${label}` : `Nothing to ${verb.toLowerCase()}`;
  }
});

export function startSaving() {
  fill(steps, undoing, redoing);
  events.addEventListener("change", showSaving);
  showSaving();
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    // While one types, these keys are the browser's.
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (event.target.closest("input[type=text], textarea, dialog")) return;
    event.preventDefault();
    attempt(() => undo(key === "y" || event.shiftKey));
  });
}
