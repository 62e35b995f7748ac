// Typing that is on its way to the folder. The browser keeps a copy of each job until the studio has saved it.
//
// A job has an `id`, a `route`, a `body()`, a `label` and perhaps `saved(answer, body)`. Sending one twice does no harm.

import { about, ask, oneAtATime, Refusal } from "./server.js";

const PREFIX = `sheetsmith ${about.folderId} `;
export const PAUSE = 350;
const RETRY = 1500;

const tab = crypto.randomUUID();
const jobs = new Map();
const changes = new Set();
let timer;

/** "edit" comes before each change, "change" when the jobs do, and "adopted" when a closed page's job is saved. */
export const events = new EventTarget();
export const state = { stopped: false, backedUp: true };
export const waiting = () => [...jobs.values()];

/** Add a job, or mark that it has more to save. */
export function post(job) {
  events.dispatchEvent(new Event("edit"));
  job.edits = (job.edits ?? 0) + 1;
  jobs.set(job.id, job);
  changed();
  sendAfter(job.pause ?? PAUSE);
}

export function discard(job) {
  jobs.delete(job.id);
  changed();
}

/** `prefer` settles a clash: "mine" or "theirs". */
export function retry(job, prefer = "") {
  Object.assign(job, { refusal: null, prefer });
  return send();
}

/** For an action that must find all typing in the files. */
export async function flush() {
  await send();
  if (jobs.size) throw new Refusal([{ message: "Some changes are not saved yet. See the top of the page." }]);
}

/** Ask for a change to the folder, after all that was typed before it. */
export async function change(route, body, files) {
  events.dispatchEvent(new Event("edit"));
  const answer = flush().then(() => ask(route, body, files));
  changes.add(answer);
  try {
    return await answer;
  } finally {
    changes.delete(answer);
    changed();
  }
}

/** For a screen that is about to read the files. The answer to a change goes only to the screen that asked for it. */
export const finishChanges = () => Promise.allSettled(changes).then(send);

export const send = oneAtATime(async () => {
  clearTimeout(timer);
  for (const job of waiting().filter((it) => !it.refusal)) {
    const edits = job.edits;
    try {
      const body = job.body();
      job.sending?.(body);
      backUp();
      const answer = await ask(job.route, { ...body, prefer: job.prefer });
      [state.stopped, job.prefer] = [false, ""];
      if (job.edits === edits) jobs.delete(job.id);
      job.saved?.(answer, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      state.stopped = error.status === 0;
      if (state.stopped) return sendAfter(RETRY);
      job.refusal = error;
    } finally {
      changed();
    }
  }
});

function sendAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(send, milliseconds);
}

function changed() {
  backUp();
  events.dispatchEvent(new Event("change"));
}

function backUp() {
  const copies = waiting().map(({ id, route, label, page, body }) => ({ id, route, label, page, body: body() }));
  try {
    if (copies.length) localStorage.setItem(PREFIX + tab, JSON.stringify(copies));
    else localStorage.removeItem(PREFIX + tab);
    state.backedUp = true;
  } catch {
    state.backedUp = false;
  }
}

/** Take over what other pages left, each as soon as it is closed. A page holds a lock for as long as it is open. */
export async function adoptLeftovers() {
  try {
    navigator.locks.request(PREFIX + tab, () => new Promise(() => {})).catch(() => {});
    const left = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + tab);
    await Promise.all(left.map((key) => navigator.locks.request(key, () => adopt(key))));
  } catch {
    state.backedUp = false;
  }
}

async function adopt(key) {
  for (const { body, ...job } of JSON.parse(localStorage.getItem(key) ?? "[]")) {
    const saved = (answer) => events.dispatchEvent(new CustomEvent("adopted", { detail: { job, answer } }));
    post({ ...job, body: () => body, saved });
  }
  localStorage.removeItem(key);
  await send();
}

addEventListener("beforeunload", (event) => jobs.size && !state.backedUp && event.preventDefault());
