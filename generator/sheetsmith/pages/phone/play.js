// What every game's page does: keep a character's changes, take dice, show a roll step by step, and save a file.
// Words and tables come from the page's data. A game's script draws its part through a Seat.
"use strict";

const DATA = JSON.parse(document.getElementById("data").textContent);
const UNDO_STEPS = 30;

/** An element, from a tag and its classes, such as "p.note". A string among its children is only ever text. */
function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element[key] = value;
    else if (value !== false && value !== undefined) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((it) => it || it === 0));
  return element;
}

const copy = (value) => JSON.parse(JSON.stringify(value));
const number = (value) => String(value).replace("-", "−");
const signed = (value) => (value > 0 ? `+${value}` : number(value));

/** The same text for two characters that differ only in the order of their keys, or in what is empty. */
function canonical(value) {
  if (value === null || typeof value !== "object") return value === null ? "" : JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, it]) => [Array.isArray(value) ? "" : key, canonical(it)]);
  const texts = pairs.filter(([, text]) => text).map((pair) => pair.join(":"));
  return texts.length ? `(${Array.isArray(value) ? texts : texts.sort()})` : "";
}

function rollDie(sides) {
  const fair = 2 ** 32 - (2 ** 32 % sides);
  const [drawn] = crypto.getRandomValues(new Uint32Array(1));
  return drawn < fair ? (drawn % sides) + 1 : rollDie(sides);
}

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/** A private window or a mail program may refuse even a look at storage. Then this gives undefined. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Whether a value could be stored. */
const store = (key, value) => withStorage((storage) => (storage.setItem(key, JSON.stringify(value)), true));
const forget = (key) => withStorage((storage) => storage.removeItem(key));

/** What a page keeps of a character. `saved` is the last version that it was made from or asked to download. */
function freshRecord({ character, carried }) {
  return { state: { character, choices: {}, roll: null }, undo: [], saved: canonical(character), carried };
}

function storedRecord(key) {
  const record = withStorage((storage) => JSON.parse(storage.getItem(key)));
  return record?.state?.character && record.state.choices && record.undo && record.carried?.saves ? record : null;
}

/** A page cannot see whether a download succeeded, so this only chooses words. Nothing is let go on the strength of it. */
const wasOffered = (record) => canonical(record.state.character) === record.saved;

function fileText({ state, carried }, picture) {
  const kept = (_, value) => (Array.isArray(value) ? value.filter((it) => it !== null) : value);
  return `${JSON.stringify({ ...state.character, [DATA.key]: { ...carried, picture } }, kept, 2)}\n`;
}

/** One character in play. A game's script reads `character`, `choices` and `roll`, and alters them within `change`. */
class Seat {
  constructor(given, script) {
    const { words, tables, dice } = DATA.games[given.game];
    Object.assign(this, { given, script, tables, own: given.own, art: dice, words });
    this.article = document.getElementById(`character-${given.number}`);
    this.heading = this.article.querySelector("h1") ? "h2" : "h3";
    // Each version of a character has a record of its own, so a new page neither shows nor replaces an old one's.
    this.prefix = `sheetsmith:${given.who}:`;
    this.key = this.prefix + given.version;
    this.record = storedRecord(this.key) ?? copy(freshRecord(given));
    this.remembers = store(this.prefix, null);
    forget(this.prefix);
    this.layOut();
    this.draw();
    addEventListener("storage", ({ key }) => key?.startsWith(this.prefix) && this.catchUp());
  }

  get character() {
    return this.record.state.character;
  }

  /** Whether a record holds nothing that this page could not give again. */
  isAsMade(record = this.record) {
    return canonical(record.state.character) === canonical(this.given.character);
  }

  /** What is set for the next roll. */
  get choices() {
    return this.record.state.choices;
  }

  /** The roll that is showing: `title`, `dice` as [name, number], `verdict`, `means`, `steps`, and the game's own. */
  get roll() {
    return this.record.state.roll;
  }

  set roll(roll) {
    this.record.state.roll = roll;
  }

  /** A sentence as nodes, in which each value keeps its direction to itself. */
  say(key, values = {}) {
    const shown = (value) => h("bdi", {}, typeof value === "number" ? number(value) : value);
    return this.words[key].split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? shown(values[piece]) : piece));
  }

  text(key, values) {
    return h("span", {}, this.say(key, values)).textContent;
  }

  /** Do something that Undo can take back. `alter` may give a sentence to announce. */
  change(alter) {
    this.beginStep();
    this.settle(alter());
  }

  choose(choices) {
    Object.assign(this.choices, choices);
    this.settle();
  }

  /** Make a table's changes, each a path and its value. A discarded item is null until saved, so none moves. */
  apply(changes) {
    for (const [path, value] of changes) {
      const holder = path.slice(0, -1).reduce((it, step) => (it[step] ??= {}), this.character);
      if (value === false) delete holder[path.at(-1)];
      else holder[path.at(-1)] = value;
    }
  }

  /** Add a move to the history. The words "did." and its name tell of it, with its first argument as `what`. */
  recordMove(move, ...args) {
    this.character.history = [...(this.character.history ?? []), args.length ? { move, args } : { move }];
  }

  /** Roll some dice, or ask what real ones show. Each has a `label`, and `sides` or else `faces` to pick from. */
  throwDice(title, dice, read) {
    this.opener = document.activeElement.dataset.id;
    if (!this.record.realDice) {
      const thrown = dice.map(({ sides, faces }) => (faces ? faces[rollDie(faces.length) - 1].value : rollDie(sides)));
      return this.change(() => void (this.roll = { title, ...read(thrown) }));
    }
    const inputs = h("div.entry", {}, dice.map((die, at) => this.dieInput(die, at)));
    this.ask(title, [h("p", {}, this.say("type")), inputs], this.say("read"), (typed) => {
      const thrown = dice.map(({ faces }, at) => (faces ? typed.get(at) : Number(typed.get(at))));
      this.change(() => void (this.roll = { title, ...read(thrown) }));
      this.title.focus();
    });
  }

  /** Show a form, whose FormData goes to `take` when the button with this `label` is pressed. */
  ask(title, fields, label, take) {
    this.opener = document.activeElement.dataset.id;
    const onsubmit = (event) => (event.preventDefault(), take(new FormData(event.target)));
    const cancel = this.button("cancel", this.say("cancel"), () => this.dialog.close());
    const buttons = h("div.pair", {}, cancel, h("button.main", {}, label));
    fill(this.title, title);
    for (const part of [this.thrown, this.verdict, this.steps]) fill(part);
    fill(this.offers, h("form", { onsubmit }, fields, buttons));
    this.dialog.showModal();
    this.offers.querySelector("input, .main").focus();
  }

  dieInput({ label, sides, faces }, name) {
    if (!faces) {
      const input = h("input", { name, type: "number", inputmode: "numeric", min: 1, max: sides, required: true });
      return h("label.typed", {}, label, input);
    }
    const face = ({ value, label, note }) =>
      h("label.tick", {}, h("input", { name, value, type: "radio", required: true }), label, h("small", {}, note));
    return h("fieldset", {}, h("legend", {}, label), h("div.ticks", {}, faces.map(face)));
  }

  // The pieces that a game's script draws with. An `id` lets the focus find a control again after each drawing.

  section(title, ...children) {
    return [h(`${this.heading}.title`, {}, title), children];
  }

  button(id, label, onclick, { kind = "plain", note, disabled = false } = {}) {
    const attributes = { type: "button", "data-id": id, onclick, disabled };
    return h(`button.${kind}`, attributes, label, note && h("small", {}, note));
  }

  /** A value to tap, with its name and some lines beneath. */
  rollButton(id, value, name, lines, onclick) {
    const words = h("span.words", {}, h("b", { dir: "auto" }, name), this.lines(lines));
    return this.button(id, [h("span.value", {}, value), words], onclick, { kind: "rollable" });
  }

  lines(lines) {
    return lines.filter(Boolean).map((line) => h("small", { dir: "auto" }, line));
  }

  tick(id, label, checked, ticked, spoken) {
    const onchange = ({ target }) => ticked(target.checked);
    const attributes = { type: "checkbox", "data-id": id, checked: Boolean(checked), "aria-label": spoken, onchange };
    return h("label.tick", {}, h("input", attributes), h("span", {}, label));
  }

  /** A box to type in. The sheet is not drawn again meanwhile, or the tap that ends the typing would be lost. */
  textBox(id, label, text, typed, { rows = 1, maxlength, hint }) {
    let isBegun = false;
    const oninput = ({ target }) => {
      if (!isBegun) this.beginStep();
      isBegun = true;
      typed(target.value);
      this.remembers = store(this.key, this.record);
      this.drawKeeping();
    };
    const attributes = { "data-id": id, dir: "auto", maxlength, oninput };
    const box = rows > 1 ? h("textarea", { ...attributes, rows }, text) : h("input", { ...attributes, value: text });
    return h("label.written", {}, label, this.lines([hint]), box);
  }

  /** A number between two buttons. Each of `less` and `more` is a label and what it does, or null at the limit. */
  stepper(label, shown, less, more) {
    const step = (id, [text, go]) => this.button(id, text, go, { disabled: !go });
    const middle = h("span", {}, h("small", {}, label), h("b", {}, shown));
    return h("div.stepper", { role: "group", "aria-label": label }, step("less", less), middle, step("more", more));
  }

  /** One of the game's dice, perhaps with another number on it. */
  die(name, shows) {
    const die = h("span.die", {});
    die.innerHTML = this.art[name];
    if (shows !== undefined) die.querySelector("text").textContent = shows;
    return die;
  }

  diceChoice() {
    const way = (key, isReal) => {
      const onchange = () => ((this.record.realDice = isReal), this.settle());
      const checked = Boolean(this.record.realDice) === isReal;
      const input = h("input", { type: "radio", name: `dice-${this.given.number}`, "data-id": key, checked, onchange });
      return h("label.tick", {}, input, h("span", {}, this.say(key)));
    };
    const ways = [way("page’s dice", false), way("real dice", true)];
    return h("div.ticks", { role: "radiogroup", "aria-label": this.text("dice") }, ways);
  }

  // What follows is the page's own.

  layOut() {
    const id = `roll-${this.given.number}`;
    this.title = h("h2", { id, tabindex: -1, dir: "auto" });
    [this.thrown, this.verdict, this.steps] = [h("div.thrown", {}), h("p.verdict", {}), h("ol.steps", {})];
    [this.sheet, this.offers, this.status] = [h("div", {}), h("div.offers", {}), h("p", { role: "status" })];
    const told = h("div", { id: `${id}-told`, "aria-live": "polite" }, this.verdict, this.steps);
    const named = { "aria-labelledby": id, "aria-describedby": told.id, onclose: () => this.closed() };
    this.dialog = h("dialog", named, this.title, this.thrown, told, this.offers);
    this.kept = h("div", {});
    this.undoButton = this.button("undo", this.say("undo"), () => this.undo());
    this.bar = h("div.bar", {}, this.status, this.undoButton);
    fill(this.article.querySelector(".values"), this.sheet, this.bar, this.dialog).className = "play";
  }

  beginStep() {
    this.record.undo = [...this.record.undo, copy(this.record.state)].slice(-UNDO_STEPS);
  }

  settle(said) {
    this.remembers = store(this.key, this.record);
    fill(this.status, said);
    this.draw();
  }

  /** Another tab has this character open too. */
  catchUp() {
    this.record = storedRecord(this.key) ?? this.record;
    this.draw();
  }

  undo() {
    this.record.state = this.record.undo.pop();
    this.settle(this.say("undone"));
  }

  closed() {
    // The event comes late, and by then the next roll may be showing.
    if (this.dialog.open) return;
    if (this.roll) {
      this.roll = null;
      this.settle();
    }
    this.focusOn(this.opener);
  }

  draw() {
    const focused = this.article.contains(document.activeElement) && document.activeElement.dataset.id;
    fill(this.sheet, this.otherPages(), this.script.drawSheet(this), this.kept);
    this.drawKeeping();
    if (this.roll) this.drawRoll();
    else if (this.dialog.open) this.dialog.close();
    if (focused && !this.focusOn(focused) && this.dialog.open) this.title.focus();
  }

  drawKeeping() {
    fill(this.kept, this.keeping());
    this.undoButton.disabled = !this.record.undo.length;
    this.bar.classList.toggle("in-use", !this.undoButton.disabled);
  }

  focusOn(id) {
    const controls = (this.dialog.open ? this.dialog : this.article).querySelectorAll("[data-id]:enabled");
    const found = [...controls].find((it) => it.dataset.id === id);
    found?.focus({ preventScroll: true });
    return found;
  }

  drawRoll() {
    const { title, dice, verdict, means, steps } = this.roll;
    if (!this.dialog.open || !this.steps.children.length) {
      fill(this.title, title);
      fill(this.thrown, dice.map((die) => this.die(...die)));
      fill(this.steps);
    }
    fill(this.verdict, h("strong", {}, this.say(...[verdict].flat())), " ", h("span", {}, this.say(...means)));
    // Steps that are showing stay, so that a screen reader says only the new ones.
    const shown = [...this.steps.children];
    shown.slice(steps.length).forEach((it) => it.remove());
    const step = (words, at) => h("li", { style: `--turn: ${at}` }, this.say(...words));
    this.steps.append(...steps.slice(shown.length).map(step));
    const { disabled } = this.undoButton;
    const undo = this.button("undo-roll", this.say("undo"), () => this.undo(), { disabled });
    const done = this.button("done", this.say("done"), () => this.dialog.close(), { kind: "main" });
    fill(this.offers, this.script.drawRoll(this), h("div.pair", {}, undo, done));
    if (!this.dialog.open) this.dialog.showModal();
  }

  keeping() {
    const isUnchanged = this.isAsMade();
    const unsaved = this.remembers ? "remembered" : "forgetful";
    const standing = isUnchanged ? "unchanged" : wasOffered(this.record) ? "in a file" : unsaved;
    const startAgain = () => {
      this.record.state = copy(freshRecord(this.given).state);
      return this.say("started again", this.given);
    };
    const buttons = [
      this.button("again", this.say("start again"), () => this.change(startAgain), { disabled: isUnchanged }),
      this.button("save", this.say("save"), () => this.settle(this.save(this.record)), { kind: "main" }),
    ];
    const warning = !this.remembers && standing !== unsaved && h("p.hint", {}, this.say(unsaved));
    const hint = h("p.hint", {}, this.say(standing));
    const asText = standing === "in a file" && this.asText();
    return this.section(this.say("keep"), this.newMoves(), hint, warning, h("div.pair", {}, buttons), asText);
  }

  /** The way out of a browser that downloads nothing, such as one inside a chat app. */
  asText() {
    const onfocus = ({ target }) => target.select();
    const text = h("textarea", { readonly: true, rows: 4, onfocus }, fileText(this.record));
    return h("details", {}, h("summary", {}, this.say("no file")), h("label.written", {}, this.say("copy"), text));
  }

  /** The moves that the page's own History is too old to have. */
  newMoves() {
    const steps = (this.character.history ?? []).slice(this.given.character.history?.length ?? 0);
    const told = steps.filter(({ move }) => `did.${move}` in this.words);
    const item = ({ move, args }) => h("li", {}, this.say(`did.${move}`, { what: args?.[0] }));
    return told.length > 0 && [h("p.hint", {}, this.say("since")), h("ol.steps.moves", {}, told.map(item))];
  }

  /** A notice for each other version of the character whose changes are not in this page, until the player discards it. */
  otherPages() {
    const keys = withStorage(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix) && key !== this.key).map((key) => {
      const record = storedRecord(key);
      if (!record || this.isAsMade(record) || this.isSpent(record)) return null;
      const save = () => {
        const said = this.save(record);
        store(key, record);
        this.settle(said);
      };
      const discard = () => {
        if (confirm(this.text("discard sure"))) forget(key);
        this.draw();
      };
      const buttons = [
        this.button(`discard ${key}`, this.say("discard other"), discard),
        this.button(`save ${key}`, this.say("save other"), save, { kind: "main" }),
      ];
      return h("div.notice", {}, h("p", {}, this.say("other page", this.given)), h("div.pair", {}, buttons));
    });
  }

  /** Whether another page's record has no play in it, or only what is in a file that this page was made from. */
  isSpent(record) {
    return wasOffered(record) && (!record.lastFile || this.given.carried.saves.includes(record.lastFile));
  }

  /** Ask the browser to download a record's character, and give the sentence that says so. */
  save(record) {
    const picture = this.article.querySelector(".portrait")?.src.split(",")[1];
    const bytes = new TextEncoder().encode(fileText(record, picture));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
    h("a", { href, download: this.given.file }).click();
    // By this a kit can tell that the next file follows from this one.
    record.lastFile = crc32(bytes);
    record.carried.saves.push(record.lastFile);
    record.saved = canonical(record.state.character);
    return this.say("saved", this.given);
  }
}

/** `games` has a function for each game of the page, which gives its script. */
function start(games) {
  const scripts = games.map((load) => load());
  const seats = DATA.seats.map((given) => new Seat(given, scripts[given.game]));
  addEventListener("beforeunload", (event) => {
    if (seats.some((seat) => !seat.remembers && !seat.isAsMade())) event.preventDefault();
  });
}
