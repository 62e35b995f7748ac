// One character: its form, with the sheet, the odds and the level-ups beside it.

import { attempt, button, download, fileButton, tell } from "./actions.js";
import { nameOf } from "./characters.js";
import { counted, emblem, h, icon, link, problemList, same, update } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { movesPane, oddsPane } from "./moves.js";
import { change, flush } from "./outbox.js";
import { paperAndInk, printing, showPages } from "./pages.js";
import { go, readdress } from "./router.js";
import { undoButton } from "./saving.js";
import { ask, gameOf, oneAtATime } from "./server.js";

const PANES = { form: "Edit", sheet: "Sheet", odds: "Odds", moves: "Level up" };
const narrow = matchMedia("(max-width: 899px)");

export const newCharacter = async (game) => new Editor({ file: "", key: "" }, await ask("characters/open", { game }));

export async function character(file, key = "", pane = "form") {
  const [opened, asked] = [await ask("characters/open", { file, key }), link("character", file, key)];
  if (opened.key !== key && location.hash === asked) readdress(link("character", file, opened.key));
  return new Editor({ file, key: opened.key }, opened, Object.hasOwn(PANES, pane) ? pane : "form");
}

class Editor {
  area = "characters";
  dropText = "Drop a picture for the portrait, or a sheet that came back";
  heading = h("h1", { dir: "auto" });
  verdict = h("div.verdict");
  portrait = h("div.portrait");
  sheet = h("div.sheets");
  panes = { odds: h("div.panel.framed"), moves: h("div.panel.framed") };

  constructor(address, opened, pane = "form") {
    Object.assign(this, { address, opened, firstPane: pane, game: opened.game, title: opened.values.name || "New character" });
    const label = `this ${gameOf(this.game).title} character`;
    this.draft = new Draft("characters/save", label, opened.values, () => this.where(), (answer) => this.saved(answer));
    this.form = this.draft.form = new Form(opened.form.filter((it) => it.key !== "portrait"), this.draft.values, {
      changed: (path) => this.changed(path.join(".")),
      suggest: async (path) => (await ask("characters/suggest", { ...this.asked(), path })).text,
      readOnly: !opened.canBeEdited,
    });
    // A new character's file is called after it, once its name is whole.
    this.form.element.addEventListener("change", ({ target }) => target.id === "field-name" && setTimeout(() => this.draft.changed("name")));
    this.element = this.layout();
    this.heading.textContent = this.title;
    this.showPane(pane);
    this.showPortrait();
  }

  shown() {
    narrow.onchange = () => this.showPane(this.element.dataset.pane);
    this.check();
  }

  get subject() {
    return { screen: "character", name: this.address.file, key: this.address.key };
  }

  where = () => ({ ...this.address, game: this.game, named: this.lastField !== "name" || document.activeElement?.id !== "field-name" });

  asked = () => ({ ...this.where(), values: this.draft.values, asSaved: !this.opened.canBeEdited });

  isStale = async () => this.address.file && !same((await ask("characters/open", this.address)).values, this.draft.seen[0]);

  changed(field) {
    this.lastField = field;
    this.draft.changed(field);
    this.check();
  }

  saved({ file, key, taken }) {
    this.address = { file, key };
    if (this.element.isConnected && this.draft.page === location.hash) readdress((this.draft.page = link("character", file, key)));
    if (taken.length) this.showPortrait(), this.check();
  }

  /** Put other values in the whole form. */
  replace(values) {
    for (const key of Object.keys(this.draft.values)) delete this.draft.values[key];
    Object.assign(this.draft.values, values);
    this.form.draw();
    this.changed("");
  }

  check = oneAtATime(() =>
    attempt(async () => {
      const checked = (this.checked = await ask("characters/check", { ...this.asked(), ...printing }));
      const isBlank = !this.address.file && !this.draft.edits;
      this.heading.textContent = checked.name || checked.concept || checked.player ? nameOf(checked) : "New character";
      this.form.showProblems(isBlank ? [] : checked.problems);
      this.form.showImplied(checked.implied);
      this.showVerdict(checked, isBlank);
      update(this.panes.odds, checked.odds, oddsPane);
      update(this.panes.moves, [checked.moves, checked.state], () => movesPane(checked, this));
      if (checked.sheet) await showPages(this.sheet, checked.sheet, "The character’s sheet");
      else this.sheet.replaceChildren(h("p.hint", "There is no sheet until what is marked is mended."));
    }, (problems) => update(this.verdict, problems, problemList)),
  );

  showVerdict({ state, problems }, isBlank) {
    const errors = problems.filter((it) => it.severity === "error").length;
    const canFill = this.opened.canBeEdited && gameOf(this.game).hasPregens;
    const fillIn = button(isBlank ? "Roll a whole character" : "Fill in the rest", () => this.fillIn(), { icon: "die", id: "fill" });
    const toMend = () => (this.showPane("form"), this.form.focusProblem());
    update(this.verdict, [state, errors, isBlank], () =>
      errors
        ? button(`${counted(errors, "mistake")} to mend`, toMend, { kind: "alarm", id: "mend" })
        : state === "ready"
          ? h("span.chip.ready", "Ready to play")
          : [!isBlank && h("span.chip.unfinished", "Unfinished"), canFill && fillIn],
    );
  }

  async fillIn() {
    this.replace((await ask("characters/fill", this.asked())).values);
    this.form.element.querySelector("input")?.focus({ preventScroll: true });
  }

  page = async (markdown) => (await ask("characters/page", { ...this.asked(), ...printing, markdown })).document;

  /** `make` gives another file than the sheet. */
  async download(make = () => this.checked.sheet) {
    await this.check();
    if (this.checked?.state !== "broken" && this.checked?.sheet) return download(await make());
    tell(`This sheet ${this.checked?.state === "broken" ? "would break a rule" : "cannot be made"}. Mend what is marked first.`);
    this.showPane("form");
    this.form.focusProblem();
  }

  async copy() {
    const { file, key } = await change("characters/copy", this.asked());
    go(link("character", file, key));
    tell(`This is the copy, saved as ${file}.`);
  }

  async remove() {
    await flush();
    if (this.address.file) await change("characters/delete", this.asked());
    go("#/");
    if (this.address.file) tell(`Deleted ${this.heading.textContent}.`, [], undoButton());
  }

  async dropPicture(files) {
    if (!this.opened.canBeEdited) return tell("Make a copy of this character first.");
    await flush();
    const answer = await change("characters/save", { ...this.draft.body(), joins: "" }, files.slice(0, 1));
    this.draft.saved(answer);
    this.draft.values.portrait = answer.values.portrait;
    this.showPortrait();
    await this.check();
  }

  showPortrait() {
    const path = this.draft.values.portrait;
    const remove = () => {
      this.draft.values.portrait = "";
      this.showPortrait();
      this.changed("");
    };
    const src = `characters/portrait?${new URLSearchParams({ ...this.address, path })}`;
    update(this.portrait, [path], () => [
      path && h("img", { src, alt: "The portrait", onerror: ({ target }) => target.remove() }),
      fileButton(path ? "Change the portrait" : "Add a portrait", "image/*", (files) => this.dropPicture(files), { icon: "picture", multiple: false, id: "portrait" }),
      path ? button("Remove it", remove, { kind: "quiet" }) : h("span.hint.with-a-mouse", "or drop a picture on this page"),
    ]);
  }

  showPane(pane) {
    this.element.dataset.pane = pane;
    const pressed = pane === "form" && !narrow.matches ? "sheet" : pane;
    for (const it of this.element.querySelectorAll(".switch button")) it.ariaPressed = String(it.dataset.pane === pressed);
  }

  layout() {
    const { canBeEdited, night, problems = [] } = this.opened;
    const tab = ([pane, text]) => h("button", { type: "button", "data-pane": pane, onclick: () => this.showPane(pane) }, text);
    const back = night ? [link("night", night, this.firstPane === "moves" ? "campaign" : "players"), "Game night"] : ["#/", "Characters"];
    const kept = h("div.aside", h("p", `This character is in ${this.address.file}, which the studio leaves as it is.`), button("Edit a copy", () => this.copy(), { kind: "main", icon: "copy" }));
    const setPrinting = (changed) => (Object.assign(printing, changed), this.check());
    const saveAs = (text, markdown) => button(text, () => this.download(() => this.page(markdown)), { kind: "quiet", icon: "download" });
    const forScreens = h("div.buttons.for-screens", saveAs("A page for a phone", false), saveAs("Markdown", true));
    return h(
      "div.page.editor",
      h(
        "div.title",
        h("div.named", emblem(this.game), h("div", h("a.back", { href: back[0] }, icon("back"), back[1]), this.heading)),
        h("div.buttons", this.verdict, button("Download the sheet", () => this.download(), { kind: "main", icon: "download" })),
      ),
      h("div.switch", { role: "group", "aria-label": "What to show" }, Object.entries(PANES).map(tab)),
      h(
        "div.editing",
        !canBeEdited && kept,
        problemList(problems, true),
        h("div.panel.framed", canBeEdited && this.portrait, this.form.element),
        canBeEdited && h("div.buttons", button("Make a copy", () => this.copy(), { kind: "quiet", icon: "copy" }), button("Delete", () => this.remove(), { kind: "quiet", icon: "remove" })),
      ),
      h(
        "div.beside",
        h("section", { "data-pane": "sheet" }, forScreens, this.sheet, paperAndInk(printing, setPrinting)),
        Object.entries(this.panes).map(([pane, it]) => h("section", { "data-pane": pane }, it)),
      ),
    );
  }
}
