// A night's last step: the end of a game, who is owed a level-up, and each character's history.

import { attempt, button, dialog, fileButton, tell } from "./actions.js";
import { nameOf, stateChip } from "./characters.js";
import { counted, emblem, h, icon, labelled, link, select, update } from "./dom.js";
import { take } from "./dropping.js";
import { finishChanges } from "./outbox.js";
import { undoButton } from "./saving.js";
import { about, ask, oneAtATime } from "./server.js";

export function campaign(night) {
  const [tools, cards] = [h("div.buttons"), h("ul.tables.campaign")];
  let standings = {};

  const rows = () => Object.keys(night.state.characters).filter((row) => row in standings).map(Number);
  const playing = () => rows().filter((row) => standings[row].picks && !night.state.characters[row].away);
  const who = (row) => night.state.characters[row].player || nameOf(night.state.characters[row]);

  async function endGame() {
    // Someone may have been marked away, or back, a moment ago.
    await finishChanges().then(show);
    const [all, asked] = [playing(), playing().filter((row) => standings[row].picks.length)];
    const pick = (row, attributes) => select(standings[row].picks.map((it) => [it, it]), null, attributes);
    const each = asked.map((row) => labelled(who(row), pick(row, { name: `pick-${row}` })));
    const setAll = ({ target }) => each.forEach((it) => (it.control.value = target.value));
    const body = [
      h("p", `This is for the ${counted(all.length, "player")} who ${all.length === 1 ? "is" : "are"} not away. Bring in their sheets first. A level-up that was earned stays owed.`),
      asked.length > 0 && h("fieldset.group", h("legend", standings[asked[0]].question), h("div.picks", asked.length > 1 && labelled("Everyone", pick(asked[0], { onchange: setAll })), each)),
    ];
    const submit = async (form) => {
      const { said } = await night.change("end-game", { rows: all, picks: all.map((row) => form.get(`pick-${row}`) ?? "") });
      tell(`The game is ended for ${counted(all.length, "player")}.`, said, undoButton());
    };
    dialog("End the game", body, { action: "End it for everyone", submit });
  }

  function card(row) {
    const [it, { standing, owed, history }] = [night.state.characters[row], standings[row]];
    const step = ({ move, story }) => h("li", h("span", { dir: "auto" }, move, story && h("small", story)));
    return h(
      `li.framed${it.away ? ".away" : ""}`,
      { "data-game": it.game },
      h("div.named", emblem(it.game), h("div", h("h2", { dir: "auto" }, nameOf(it)), h("small", { dir: "auto" }, it.player && `played by ${it.player}`))),
      h("p.buttons", owed > 0 ? h("span.chip.ready", `Owed ${counted(owed, "level-up")}`) : standing, stateChip(it), it.away && h("span.chip", "Away")),
      history.length > 0 && h("details", h("summary", `History: ${counted(history.length, "move")}`), h("ol", history.map(step))),
      h("div.buttons", h("a.button.quiet", { href: link("character", night.state.roster, it.key, "moves") }, icon("pen"), "Level up", h("span.unseen", ` ${nameOf(it)}`)), night.awayButton(row)),
    );
  }

  const show = oneAtATime(() =>
    attempt(async () => {
      standings = (await ask("nights/campaign", { file: night.file })).characters;
      update(tools, playing().length, (count) => [
        fileButton("Bring in returned sheets", about.suffixes.join(), take),
        count > 0 && button("End the game", endGame, { kind: "main", id: "end-game" }),
      ]);
      update(cards, [standings, night.state.characters], () => rows().map(card));
    }),
  );

  const lead = h("p.lead", "Bring in what the players saved, end the game, and level up. Then print again for next week.");
  return { element: h("div", h("div.title", lead, tools), cards), show };
}
