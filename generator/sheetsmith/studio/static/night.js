// One game night, in four steps. Each step is given the night, and has an `element` and `show()`.

import { button, tell } from "./actions.js";
import { campaign } from "./campaign.js";
import { titleOf, whoIn } from "./characters.js";
import { counted, h, icon, link, same, update } from "./dom.js";
import { change, post, waiting } from "./outbox.js";
import { players } from "./players.js";
import { print } from "./print.js";
import { go, readdress, redraw } from "./router.js";
import { undoButton } from "./saving.js";
import { ask, gameOf } from "./server.js";
import { tables } from "./tables.js";

const STEPS = { players: ["Players", players], tables: ["Tables", tables], print: ["Print", print], campaign: ["After the game", campaign] };

export async function night(file, step = "players") {
  const [state, name] = [await ask("nights/open", { file }), Object.hasOwn(STEPS, step) ? step : "players"];
  // A roster that is opened as a night becomes a folder.
  if (state.file !== file) readdress(link("night", state.file, name));
  return new Night(state, name);
}

class Night {
  area = "nights";
  dropText = "Drop a spreadsheet, or sheets that players sent back";
  heading = h("h1", { dir: "auto" });
  waiting = h("div");
  steps = h("nav.steps", { "aria-label": "Steps" });

  constructor(state, step) {
    Object.assign(this, { state, file: state.file, night: state.file, stepName: step });
    this.step = STEPS[step][1](this);
    const remove = button("Delete this night", () => this.remove(), { kind: "quiet", icon: "remove" });
    const named = h("div", h("a.back", { href: "#/nights" }, icon("back"), "Game nights"), this.heading);
    this.element = h("div.page.night", h("div.title", named, this.steps), this.waiting, this.step.element, step === "players" && h("div.buttons", remove));
    this.show(state);
  }

  get subject() {
    return { screen: "night", name: this.file };
  }

  get title() {
    return this.state.settings.title || titleOf(this.file);
  }

  /** The one that all its players have, if they do. */
  get game() {
    const games = new Set(Object.values(this.state.characters).map((it) => it.game));
    const typed = this.state.rows.at(-1)?.[this.state.columns.findIndex((it) => it.isGame)];
    return games.size === 1 ? [...games][0] : games.size ? undefined : typed;
  }

  /** How many unfinished characters could be completed. */
  get canBeFilled() {
    return Object.values(this.state.characters).filter((it) => it.state === "unfinished" && gameOf(it.game).hasPregens).length;
  }

  /** The rows that have a mistake, each by its player or else its number. */
  get toMend() {
    const { problems, characters, header } = this.state;
    const rows = new Set(problems.filter((it) => it.severity === "error" && it.row > header).map((it) => it.row));
    for (const [row, it] of Object.entries(characters)) if (it.state === "broken") rows.add(Number(row));
    return [...rows].map((row) => whoIn(this.state, row) || `row ${row + 1}`);
  }

  fillButton(after) {
    const fillIn = async () => (tell("Filled in what was missing.", (await this.change("fill")).said, undoButton()), after?.());
    return this.canBeFilled > 0 && button(`Fill in ${this.canBeFilled} unfinished`, fillIn, { icon: "die", id: "fill" });
  }

  place = () => this.step.place?.();
  shown = (isNew, place) => this.step.shown?.(place);

  get dropPicture() {
    return this.step.dropPicture;
  }

  /** One click marks a row's player as away, or as back. */
  awayButton(row) {
    const [{ away }, name] = [this.state.characters[row], whoIn(this.state, row)];
    const toggle = () => this.change("away", { row, wanted: !away });
    return button([away ? "Mark back" : "Mark away", h("span.unseen", ` ${name}`)], toggle, { kind: "quiet", id: `away-${row}` });
  }

  showWaiting(names) {
    const setAside = (name) => button(`Set aside ${name.split("/").at(-1)}`, () => this.setAside(name));
    const text = `${counted(names.length, "file waits", "files wait")} in this night’s inbox. The Print step takes in what it can, and says why the rest has to wait.`;
    return names.length > 0 && h("div.aside.waiting", h("p", text), h("div.buttons", names.map(setAside)));
  }

  async setAside(name) {
    await this.change("set-aside", { name });
    await redraw();
    tell("It is kept in this night’s folder, under returned.", [], undoButton());
  }

  isStale = async () => !same(await ask("nights/open", { file: this.file }), { ...this.state, said: [], document: undefined });

  show(state) {
    this.state = state;
    this.heading.textContent = this.title;
    const people = Object.values(state.characters);
    const away = people.filter((it) => it.away).length;
    const broken = this.toMend.length;
    const notes = { players: broken ? `${broken} to mend` : counted(people.length - away, "player"), tables: counted(state.tables.length, "table"), print: "The whole kit", campaign: "Level up" };
    if (!broken && away) notes.players += `, ${away} away`;
    update(this.waiting, state.waiting, (names) => this.showWaiting(names));
    update(this.steps, notes, () =>
      Object.entries(STEPS).map(([step, [name]], at) =>
        h("a", { href: link("night", this.file, step), "aria-current": step === this.stepName && "step" }, h("span.number", String(at + 1)), h("span", h("b", name), " ", h("small", notes[step]))),
      ),
    );
    this.step.show();
  }

  /** `row` is a row's number, if the change is to one. */
  async change(route, body = {}, files = []) {
    const cells = this.state.rows[body.row];
    const state = await change(`nights/${route}`, { ...body, cells, file: this.file }, files);
    this.show(state);
    return state;
  }

  /** Typing goes through the outbox. An answer is not shown while later typing waits, as it would take that back. */
  typed(route, body, { id = crypto.randomUUID(), label, pause, after }) {
    const job = waiting().find((it) => it.id === id) ?? { id, route: `nights/${route}`, label, pause };
    job.body = () => ({ ...body, file: this.file });
    job.saved = (state) => waiting().some((it) => !it.refusal) || (this.show(state), after?.());
    post(job);
  }

  async remove() {
    await change("nights/delete", { file: this.file });
    go("#/nights");
    tell(`Deleted ${this.title}.`, [], undoButton());
  }
}
