// The header: whether all is saved, what to do when it is not, and undo.

import { attempt, button, tell } from "./actions.js";
import { fill, h, link, update } from "./dom.js";
import { change, discard, events, flush, retry, state, waiting } from "./outbox.js";
import { current, go, redraw, subject } from "./router.js";
import { ask, oneAtATime } from "./server.js";

const [status, unsaved, steps] = ["saving", "unsaved", "history"].map((id) => document.getElementById(id));

/** `about()` gives a screen's subject, or nothing for the last change to anything. */
async function undo(redo, about = subject) {
  // Saving may give a character another address.
  await flush();
  const { label } = await change("undo", { ...about(), redo });
  await redraw();
  // The change may have been the making of what was shown.
  if (current.instead) go(current.instead);
  tell(`${redo ? "Redone" : "Undone"}: ${label}.`);
}

/** For a message about the last change. It goes as soon as another change may have been made, here or elsewhere. */
export function undoButton() {
  const element = button("Undo", () => undo(false, () => ({})), { icon: "undo" });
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

/** The answer to a clash goes with the job's latest values, so all that was typed meanwhile is saved too. */
function refusal(job) {
  const { isAClash, status, message } = job.refusal;
  const giveUp = async (asACopy) => {
    const copy = asACopy && (await ask("characters/copy", job.body()));
    discard(job);
    tell("");
    await (copy ? go(link("character", copy.file, copy.key)) : redraw());
  };
  return h(
    "div",
    h("p", h("b", `Cannot save ${job.label}. `), message, isAClash && " All other changes are kept, whichever you choose."),
    status !== 409 && button("Try again", () => retry(job)),
    isAClash && [button("Replace it with mine", () => retry(job, "mine")), button("Keep the other", () => retry(job, "theirs"))],
    job.route === "characters/save" && button("Keep mine as a copy", () => giveUp(true)),
    !isAClash && button("Discard mine", () => giveUp(false)),
  );
}

const [undoing, redoing] = ["Undo", "Redo"].map((text) =>
  button(h("span", text), () => undo(text === "Redo"), { kind: "quiet", icon: text.toLowerCase() }),
);

export const showSteps = oneAtATime(async () => {
  const labels = await attempt(() => ask("history", subject()), () => {});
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
