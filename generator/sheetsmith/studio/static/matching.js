// A spreadsheet's columns, each with a guess at what it holds.

import { attempt, dialog } from "./actions.js";
import { fill, h, labelled, select, tick } from "./dom.js";
import { about } from "./server.js";

/** `match(game)` guesses again, and `take(choices)` brings the rows in. */
export function matchColumns(name, matching, match, take) {
  const list = h("ul.matching");

  function show() {
    const [ignore, identity] = matching.unread;
    const unread = { [ignore]: "Leave it out", [identity]: "Only to tell people apart" };
    const option = (meanings) => [JSON.stringify(meanings), unread[meanings[0]] ?? meanings.join(" or ")];
    const row = ({ question, meanings, samples }, at) => {
      const options = new Map([[ignore], [identity], meanings, ...matching.headers.map((it) => [it])].map(option));
      const mark = () => item.classList.toggle("unread", JSON.parse(choice.value)[0] in unread);
      const choice = select([...options], JSON.stringify(meanings), { name: "column", id: `column-${at}`, onchange: mark });
      const item = h("li", h("div", h("label", { for: choice.id, dir: "auto" }, question), h("small", samples)), choice);
      mark();
      return item;
    };
    fill(list, matching.columns.map(row));
  }

  function submit(form) {
    const meanings = form.getAll("column").map((it) => JSON.parse(it));
    const columns = Object.fromEntries(matching.columns.map((it, at) => [it.question, meanings[at].length > 1 ? meanings[at] : meanings[at][0]]));
    return take({ map: { game: matching.game, columns }, latest: form.has("latest") });
  }

  const onchange = ({ target }) => attempt(async () => ((matching = await match(target.value)), show()));
  const game = labelled("Game, where a row names none", select(about.games.map((it) => [it.id, it.title]), matching.game, { onchange }));
  const intro = h("p", `These are our guesses for ${name}. Change any that is wrong. What is left out is not kept.`);
  show();
  const latest = tick("If someone answered twice, keep their later answer", true, { name: "latest" });
  dialog("What is in each column?", [intro, h("div.paper", game, latest), list], { action: "Bring in the players", submit, kind: "wide" });
}
