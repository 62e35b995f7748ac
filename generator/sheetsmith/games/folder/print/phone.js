// Any game from a folder, on a character's page. Every outcome, derived value, bound and fault is in phone.py's tables.
// `choices` has `which` roll a tap makes, and the answer to each ask, each by its place.

const FUDGE = ["−", "", "+"];
const MOST_CHIPS = 8;

const idOf = (path) => path.join(".");
const under = (holder, step) => (holder && Object.hasOwn(holder, step) ? holder[step] : undefined);
const held = (seat, path) => path.reduce(under, seat.character);
const rollOf = (seat) => seat.own.rolls[seat.choices.which ?? 0];
const answerTo = (seat, ask) => seat.choices[ask.id] ?? ask.usual;
const fieldsOf = (section) => section.fields ?? [section.list, ...section.items.flatMap((it) => it.fields)];
const minus = (text) => String(text).replace(/^-(?=\d)/, "−");

/** What a table gives for the character and the choices as they are now. */
function lookUp(seat, table) {
  const [first, least, tables] = seat.own.nodes[table];
  if (!tables) return first;
  const ask = typeof first === "string" && rollOf(seat).asks.find((it) => it.id === first);
  return lookUp(seat, tables[(ask ? answerTo(seat, ask) : Number(held(seat, first) ?? 0)) - least]);
}

function put(seat, { path, empty }, value) {
  const holder = held(seat, path.slice(0, -1));
  if (value === empty) delete holder[path.at(-1)];
  else holder[path.at(-1)] = value;
}

function fieldValue(seat, field) {
  if ("shows" in field) return lookUp(seat, field.shows) ?? "?";
  return held(seat, field.path) ?? { text: "", tick: false, list: [] }[field.kind] ?? 0;
}

/** Bounds that cannot be worked out let nothing move. */
function boundsOf(seat, field) {
  const [low, high] = lookUp(seat, field.bounds) ?? Array(2).fill(countOf(seat, field));
  return [low ?? -seat.tables.largest, high ?? seat.tables.largest];
}

const countOf = (seat, field) => (field.kind === "list" ? fieldValue(seat, field).length : fieldValue(seat, field));

// Rolling.

function oddsOf(seat, { odds }) {
  const told = (name, at) => odds[at] && seat.text("chance", { name, percent: odds[at] }).replaceAll(" ", "\u00a0");
  return rollOf(seat).outcomes.map(told).filter(Boolean).join(" · ");
}

function readDice(seat, [at, value], thrown) {
  const { dice, outcomes } = seat.own.throws[at];
  const { each, plus, hit, seen, falls } = seat.own.dice[dice];
  const faces = each.map(([name, first], die) => (name === "dF" ? thrown[die] - 2 : thrown[die] * first));
  const sorted = [...faces].sort((one, other) => one - other);
  const fall = {
    dice: sorted,
    total: faces.reduce((sum, it) => sum + it, plus),
    high: sorted.at(-1) ?? 0,
    low: sorted[0] ?? 0,
    hits: faces.filter((it) => it >= hit).length,
  };
  const outcome = outcomes.charCodeAt(falls.indexOf(seen.map((it) => fall[it]).join(" "))) - "0".charCodeAt(0);
  const answer = (ask) => ["answer", { label: ask.label, answer: minus(ask.options[answerTo(seat, ask)]) }];
  return {
    dice: each.map(([name], die) => [name, name === "dF" ? FUDGE[faces[die] + 1] : number(faces[die])]),
    verdict: ["outcome", { name: rollOf(seat).outcomes[outcome] }],
    means: ["odds", { odds: oddsOf(seat, seat.own.throws[at]) }],
    steps: [
      ...rollOf(seat).asks.map(answer),
      ...(value ? [["value", { value: minus(value) }]] : []),
      ...seen.map((it) => [`fall.${it}`, { ...fall, dice: sorted.map(number).join(", "), hit }]),
    ],
  };
}

function roll(seat, option, way) {
  const die = ([name], at) => {
    const label = seat.say("die", { number: at + 1, name });
    const faces = ["minus", "blank", "plus"].map((it, face) => ({ value: face + 1, label: seat.say(`face.${it}`) }));
    return name === "dF" ? { label, faces } : { label, sides: Number(name.slice(1)) };
  };
  const { each } = seat.own.dice[seat.own.throws[way[0]].dice];
  const { label } = rollOf(seat);
  const title = option.label === label ? label : seat.text("roll with", { roll: label, name: option.label });
  seat.throwDice(title, each.map(die), (thrown) => readDice(seat, way, thrown));
}

/** `shows` is the value as the character has it. */
function rollButton(seat, option, shows, hint) {
  const [way, at] = [lookUp(seat, option.throw), rollOf(seat).options.indexOf(option)];
  if (!way) return plainValue(seat, shows ?? "", option.label, [hint, seat.say("no roll")]);
  const [thrown, value] = [seat.own.throws[way[0]], minus(way[1])];
  const badge = shows ?? (value || seat.own.dice[thrown.dice].text);
  const lines = [hint, value && value !== badge && seat.say("counts as", { value }), oddsOf(seat, thrown)];
  return seat.rollButton(`roll-${at}`, badge, option.label, lines, () => roll(seat, option, way));
}

/** One of some texts, by its place. */
function chooser(seat, id, label, texts, now) {
  const choose = (at) => seat.choose({ [id]: at });
  if (texts.length > MOST_CHIPS) {
    const to = (key, at) => [seat.say(key), at in texts && (() => choose(at))];
    const stepper = seat.stepper(label, minus(texts[now]), to("previous", now - 1), to("next", now + 1));
    for (const it of stepper.querySelectorAll("button")) it.dataset.id = `${id}-${it.dataset.id}`;
    return stepper;
  }
  const chip = (text, at) => {
    const attributes = { type: "radio", name: `${seat.given.number} ${id}`, "data-id": `${id}-${at}` };
    const input = h("input", { ...attributes, checked: at === now, onchange: () => choose(at) });
    return h("label.tick", {}, input, h("span", { dir: "auto" }, minus(text)));
  };
  return h("fieldset", {}, h("legend", {}, label), h("div.ticks", {}, texts.map(chip)));
}

function rolling(seat) {
  const [{ rolls }, { label, asks, options }] = [seat.own, rollOf(seat)];
  const card = (option) => h("li.card", {}, h("div.row", {}, rollButton(seat, option)));
  const [labels, others] = [rolls.map((it) => it.label), options.filter((it) => !it.path)];
  return seat.section(
    rolls.length > 1 ? seat.say("rolls") : label,
    rolls.length > 1 && chooser(seat, "which", seat.text("which"), labels, seat.choices.which ?? 0),
    seat.diceChoice(),
    asks.map((ask) => chooser(seat, ask.id, ask.label, ask.options, answerTo(seat, ask))),
    h("p.hint", {}, seat.say("tap")),
    others.length > 0 && h("ul.cards", {}, others.map(card)),
  );
}

// The character. A field's `spoken` name says whose it is, if it is an item's.

const wordsOf = (seat, name, lines) => h("span.words", {}, h("b", { dir: "auto" }, name), seat.lines(lines));

function plainValue(seat, value, name, lines) {
  return h("span.shown", {}, value !== "" && h("span.value", {}, value), wordsOf(seat, name, lines));
}

function boxes(seat, field, spoken) {
  const [value, [low, high]] = [fieldValue(seat, field), boundsOf(seat, field)];
  const box = (_, at) => {
    const ticked = (isNow) => seat.change(() => put(seat, field, Math.max(low, Math.min(high, at + Number(isNow)))));
    const name = seat.text("box", { name: spoken, number: at + 1 });
    return lockedUnless(field, seat.tick(`${idOf(field.path)}-${at + 1}`, "", at < value, ticked, name));
  };
  return h("div.boxes", {}, Array.from({ length: Math.max(high, value) }, box));
}

function tick(seat, field, label, spoken) {
  const ticked = (isNow) => seat.change(() => put(seat, field, isNow));
  return lockedUnless(field, seat.tick(idOf(field.path), label, fieldValue(seat, field), ticked, spoken));
}

function lockedUnless({ canChange }, control) {
  control.querySelector("input").disabled = !canChange;
  return control;
}

/** Buttons for one less and one more. Between them may go the number, to tap and type another. */
function nudges(seat, field, spoken, hasNumber) {
  const [value, [low, high], id] = [fieldValue(seat, field), boundsOf(seat, field), idOf(field.path)];
  const set = (to) => {
    put(seat, field, Math.max(low, Math.min(high, to)));
    return seat.say("now", { name: spoken, value: fieldValue(seat, field) });
  };
  const button = (key, text, onclick, how) => {
    const made = seat.button(`${id}-${key}`, text, onclick, how);
    made.setAttribute("aria-label", seat.text(key, { name: spoken, value }));
    return made;
  };
  const type = () => {
    const input = h("input", { name: "to", type: "number", min: low, max: high, value, required: true });
    const take = (typed) => seat.change(() => set(Number(typed.get("to"))));
    seat.ask(spoken, h("div.entry", {}, h("label.typed", {}, seat.say("new value"), input)), seat.say("done"), take);
    input.select();
  };
  return h(
    "div.nudges",
    {},
    button("less", "−", () => seat.change(() => set(value - 1)), { disabled: value <= low }),
    hasNumber && button("amount", number(value), type, { kind: "amount" }),
    button("more", "+", () => seat.change(() => set(value + 1)), { disabled: value >= high }),
  );
}

const optionAt = (seat, { path }) => rollOf(seat)?.options.find((it) => it.path && idOf(it.path) === idOf(path));

function fieldRow(seat, field, spoken = field.label) {
  const { kind, label, hint, canChange } = field;
  const [value, option] = [fieldValue(seat, field), optionAt(seat, field)];
  const shows = kind === "tick" ? seat.text(value ? "yes" : "no") : minus(value);
  const isShort = kind !== "text" && kind !== "choice" && shows.length <= 5;
  const control =
    (kind === "track" && boxes(seat, field, spoken)) ||
    (kind === "number" && canChange && nudges(seat, field, spoken, !option));
  if (option) {
    const button = isShort ? rollButton(seat, option, shows, hint) : rollButton(seat, option, "•", shows);
    return h("div.row", {}, button, control || (kind === "tick" && tick(seat, field, "", spoken)));
  }
  if (kind === "tick") return tick(seat, field, wordsOf(seat, label, [hint]));
  if (kind === "text" && canChange) {
    return seat.textBox(idOf(field.path), label, value, (text) => put(seat, field, text), field);
  }
  if (control) return h("div.row", {}, wordsOf(seat, label, [hint]), control);
  if (isShort && shows) return h("div.row", {}, plainValue(seat, shows, label, [hint]));
  return h("div.row", {}, h("span.words", {}, seat.lines([label]), h("b", { dir: "auto" }, shows || "…")));
}

/** Its name is on the first value that it is rolled with. Its ticks, and whatever cannot change, go beside that. */
function itemCard(seat, { name, fields }) {
  const spoken = (it) => seat.text("part", { name, label: it.label });
  const rolled = fields.find((it) => optionAt(seat, it));
  const ticks = fields.filter((it) => it.kind === "tick" && it !== rolled);
  const rest = fields.filter((it) => it !== rolled && !ticks.includes(it));
  const rows = rest.filter((it) => it.canChange || it.kind === "track" || optionAt(seat, it));
  const told = (it) => seat.text("answer", { label: it.label, answer: minus(fieldValue(seat, it)) });
  const facts = rest.filter((it) => !rows.includes(it) && fieldValue(seat, it) !== "").map(told).join(" · ");
  const head = rolled ? fieldRow(seat, { ...rolled, hint: facts }, spoken(rolled)) : h("div.row", {});
  if (!rolled) head.append(wordsOf(seat, name, [facts]));
  head.append(...ticks.map((it) => tick(seat, it, it.label, spoken(it))));
  return h("li.card", {}, head, rows.map((it) => fieldRow(seat, it, spoken(it))));
}

function drawSection(seat, { title, fields, items, list }) {
  const cards = items?.map((it) => itemCard(seat, it)) ?? fields.map((it) => h("li.card", {}, fieldRow(seat, it)));
  return seat.section(title, list?.hint && h("p.hint", {}, list.hint), h("ul.cards", {}, cards));
}

/** One change may break a rule until another is made, so none is refused. */
function faults(seat) {
  const outOfRange = (field) => {
    const [value, [low, high]] = [countOf(seat, field), boundsOf(seat, field)];
    const key = (value < low && "too low") || (value > high && "too high");
    return key && seat.text(key, { name: field.label, value, low, high });
  };
  const ranges = seat.own.sections.flatMap(fieldsOf).filter((it) => "bounds" in it).map(outOfRange);
  const found = [...ranges, ...seat.own.faults.map((it) => lookUp(seat, it))].filter(Boolean);
  return found.length > 0 && h("div.notice.faults", { role: "alert" }, found.map((it) => h("p", { dir: "auto" }, it)));
}

/** What is rolled comes first, since it is tapped most. */
function drawSheet(seat) {
  const { sections, rolls } = seat.own;
  const rolled = rolls.flatMap((it) => it.options).map((it) => it.path?.[0]);
  const first = sections.filter((section) => fieldsOf(section).some((it) => rolled.includes(it.path[0])));
  const drawn = [...new Set([...first, ...sections])].map((it) => drawSection(seat, it));
  const typed = (text) => put(seat, { path: ["notes"], empty: "" }, text);
  const how = { rows: 4, maxlength: seat.tables.longestNotes };
  const notes = seat.textBox("notes", seat.say("notes hint"), seat.character.notes ?? "", typed, how);
  return [faults(seat), rolls.length > 0 && rolling(seat), drawn, seat.section(seat.say("notes"), notes)];
}

/** Nothing changes a roll once the dice are down. */
function drawRoll() {}
