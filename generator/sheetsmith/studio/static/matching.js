// A spreadsheet's columns, each with a guess at what it holds.

import { attempt, dialog } from "./actions.js";
import { fill, h, labelled, problemList, select, tick } from "./dom.js";
import { about } from "./server.js";

/** `match(choices)` guesses again, and `take(choices)` brings the rows in. */
export async function matchColumns(name, matching, match, take) {
  const [list, warning] = [h("ul.matching"), h("div", { role: "status" })];
  const [ignore, identity, coming] = matching.unread;
  const meanings = () => [...list.querySelectorAll("select")].map((it) => JSON.parse(it.value));

  function warn() {
    const message = "No column is the Player. If one has the names of the people who play, choose Player beside it.";
    fill(warning, !meanings().flat().includes("Player") && problemList([{ message, severity: "warning" }]));
  }

  function show() {
    const unread = { [ignore]: "Leave it out", [identity]: "Only to tell people apart", [coming]: "Whether they are coming" };
    const option = (meanings) => [JSON.stringify(meanings), unread[meanings[0]] ?? meanings.join(" or ")];
    const row = ({ question, meanings, samples }, at) => {
      const options = new Map([[ignore], [identity], [coming], meanings, ...matching.headers.map((it) => [it])].map(option));
      const mark = () => item.classList.toggle("unread", JSON.parse(choice.value)[0] in unread);
      const choice = select([...options], JSON.stringify(meanings), { id: `column-${at}`, onchange: mark });
      const item = h("li", h("div", h("label", { for: choice.id, dir: "auto" }, question), h("small", samples)), choice);
      mark();
      return item;
    };
    fill(list, matching.columns.map(row));
    warn();
  }

  function submit(form) {
    const columns = Object.fromEntries(meanings().map((it, at) => [matching.columns[at].question, it.length > 1 ? it : it[0]]));
    return take({ map: { game: matching.game, columns }, latest: form.has("latest"), headless: form.has("headless") });
  }

  async function guessAgain() {
    matching = await match({ game: game.control.value, headless: headless.control.checked });
    show();
  }

  const onchange = () => attempt(guessAgain);
  const headless = tick("The first row is a player, and not headers", matching.lacks_headers, { name: "headless", onchange });
  list.addEventListener("change", warn);
  const game = labelled("Game, where a row names none", select(about.games.map((it) => [it.id, it.title]), matching.game, { onchange, autofocus: true }));
  const intro = h("p", `These are our guesses for ${name}. Change any that is wrong. What is left out is not kept.`);
  show();
  if (headless.control.checked) await guessAgain();
  const latest = tick("If someone answered twice, keep their later answer", true, { name: "latest" });
  dialog("What is in each column?", [intro, h("div.paper", game, latest, headless), warning, list], { action: "Bring in the players", submit, kind: "wide" });
}
