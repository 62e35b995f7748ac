// Requests to the studio, and what it said of itself at the start.

const STOPPED = "The studio is not running. Start Sheetsmith again, and this page will carry on.";

/** `status` is 0 if the studio did not answer. A refusal that `isAClash` is settled by sending again with `prefer`. */
export class Refusal extends Error {
  constructor(problems, status = 422, isAClash = false) {
    super(problems[0]?.message);
    Object.assign(this, { problems, status, isAClash });
  }
}

export async function ask(route, body = {}, files = []) {
  let request = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  if (files.length) {
    if (files.reduce((size, file) => size + file.size, 0) > about.largestUpload) {
      throw new Refusal([{ message: `That is more than ${about.largestUpload >> 20} MB. Choose less at a time.` }]);
    }
    request = { body: new FormData() };
    request.body.append("json", JSON.stringify(body));
    for (const file of files) request.body.append("files", await contentsOf(file), file.name);
  }
  let response, answer;
  try {
    response = await fetch(route, { method: "POST", ...request });
    answer = await response.json();
  } catch {
    response = null;
  }
  // A studio that was started again has another key.
  if (!response || response.status === 403) throw new Refusal([{ message: STOPPED }], 0);
  if (!response.ok) throw new Refusal(answer.problems, response.status, answer.isAClash);
  return answer;
}

async function contentsOf(file) {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Refusal([{ message: `"${file.name}" cannot be read. Check that it is still there.` }]);
  }
}

/** For long work, which moves a <progress> while it lasts. */
export async function askWithProgress(route, body, bar) {
  const task = crypto.randomUUID();
  const show = ({ share }) => share && (bar.value = share);
  const timer = setInterval(() => ask("progress", { task }).then(show, () => {}), 250);
  bar.removeAttribute("value");
  try {
    return await ask(route, { ...body, task });
  } finally {
    clearInterval(timer);
  }
}

/** A function that does its work once at a time. Calls in the meantime lead to one more run. */
export function oneAtATime(work) {
  let running = null;
  let again = false;
  async function run() {
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}

export const about = await ask("start");

/** Games may be added to the folder, changed or taken out of it at any time. Gives whether any was. */
export async function learnGames() {
  const { games } = await ask("start").catch(() => about);
  if (JSON.stringify(games) === JSON.stringify(about.games)) return false;
  about.games = games;
  document.getElementById("looks").href = `games.css?${crypto.randomUUID()}`;
  return true;
}

/** A night may play its own copy of a game that the folder does not have. */
export const gameOf = (id) =>
  about.games.find((game) => game.id === id) ?? (id ? { id, title: id, themes: [], books: [] } : undefined);
