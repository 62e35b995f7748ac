// Bigfoot on a character's page. Every value, outcome and consequence is looked up in the tables of phone.py.
// A `use` is a Strength's place in its list, or "struggle" or "undefined". A table refuses with the key of some words.

const QUESTIONS = ["stressed", "trick", "struggle"];
const isRefusal = (entry) => typeof entry === "string";

function trickOf(seat, use) {
  return seat.character.tricks[seat.own.strengths[use]?.trick];
}

/** The tables' entry for a use, as the character now is. */
function entryOf(seat, use) {
  if (typeof use === "string") return seat.own[use];
  const [stressed, used] = [seat.character.strengths[use].stressed, trickOf(seat, use)?.used];
  return seat.own.strengths[use].states[stressed ? 1 : 0][used ? 1 : 0];
}

function nameOf(seat, use) {
  if (use === "undefined") return seat.text("undefined");
  return (use === "struggle" ? seat.character.struggle : seat.character.strengths[use]).name;
}

/** Those that are not discarded, each with its place and its entry. */
function treasuresOf(seat) {
  const held = (it, at) => (it ? [{ ...it, at, entry: seat.own.treasures[at][it.used ? 1 : 0] }] : []);
  return (seat.character.treasures ?? []).flatMap(held);
}

function shiftedValue(seat, value) {
  return seat.tables.shifted[value][seat.tables.shifts.indexOf(seat.choices.shift ?? 0)];
}

function isStressedOut(seat) {
  return seat.own.stressedOut[seat.character.strengths.filter((it) => it.stressed).length];
}

function setOutcome(seat, roll, outcome) {
  const title = seat.tables.outcomes[outcome];
  return Object.assign(roll, { outcome, verdict: title, means: [`means.${title}`] });
}

function readDice(seat, use, [one, two]) {
  const [entry, name, shift] = [entryOf(seat, use), nameOf(seat, use), seat.choices.shift ?? 0];
  const kind = typeof use === "string" ? use : seat.character.strengths[use].stressed ? "stressed" : "strength";
  const value = shiftedValue(seat, entry.value);
  const outcome = seat.tables.throws[value][one - 1][two - 1];
  const title = seat.tables.outcomes[outcome];
  const steps = [
    [`value.${kind}`, { name, value: entry.value }],
    shift && [value === entry.value + shift ? "shifted" : "limited", { shift: signed(shift), value }],
    ["thrown", { one, two }],
    [`read.${title}`, { one, two, product: one * two, value, outcome: seat.text(title) }],
  ];
  seat.apply(entry.changes);
  seat.choices.shift = 0;
  return setOutcome(seat, { use, dice: [[one], [two]], steps: steps.filter(Boolean), boosts: [] }, outcome);
}

function rollButton(seat, use, note) {
  const [value, name] = [entryOf(seat, use).value, nameOf(seat, use)];
  const dice = ["die 1", "die 2"].map((key) => ({ label: seat.say(key), sides: seat.tables.sides }));
  const chance = seat.say("chance", { percent: seat.tables.chances[shiftedValue(seat, value)] });
  const roll = () => seat.throwDice(name, dice, (thrown) => readDice(seat, use, thrown));
  return seat.rollButton(`roll-${use}`, value, name, [...note, chance], roll);
}

function takeStress(seat, at) {
  seat.apply(seat.own.strengths[at].stress);
  return [["took stress", { name: nameOf(seat, at) }], ...(isStressedOut(seat) ? [["stressed out"]] : [])];
}

/** A box that is ticked and rubbed out as on paper. */
function box(seat, path, label, checked, spoken) {
  return seat.tick(path.join("-"), label, checked, (value) => seat.change(() => seat.apply([[path, value]])), spoken);
}

function usedRow(seat, key, at, title, lines) {
  const { name, used } = seat.character[key][at];
  const words = h("span.words", {}, title, seat.lines(lines));
  const tick = box(seat, [key, at, "used"], seat.say("used"), used, seat.text("used label", { name }));
  return h("div.row", {}, words, tick);
}

function strengthCard(seat, { name, note, value, stressed }, at) {
  const ticked = (isNow) =>
    seat.change(() => {
      if (isNow) return takeStress(seat, at).map((words) => [seat.say(...words), " "]);
      return seat.apply([[["strengths", at, "stressed"], false]]);
    });
  const tick = seat.tick(`stress-${at}`, seat.say("stressed"), stressed, ticked, seat.text("stressed label", { name }));
  const trick = trickOf(seat, at);
  return h(
    `li.card${stressed ? ".spent" : ""}`,
    {},
    h("div.row", {}, rollButton(seat, at, [note, stressed && seat.say("recorded", { value })]), tick),
    trick && usedRow(seat, "tricks", seat.own.strengths[at].trick, seat.say("trick", trick), [trick.kind]),
  );
}

function shiftStepper(seat) {
  const { shifts } = seat.tables;
  const at = shifts.indexOf(seat.choices.shift ?? 0);
  const step = (key, to) => [seat.say(key), to in shifts && (() => seat.choose({ shift: shifts[to] }))];
  return seat.stepper(seat.text("shift"), signed(shifts[at]), step("harder", at - 1), step("easier", at + 1));
}

function scenes(seat) {
  const scene = (key, changes) => {
    const go = () => seat.change(() => (seat.apply(changes), seat.say(`${key} done`)));
    return seat.button(key, seat.say(key), go, { note: seat.say(`${key} note`) });
  };
  const readied = [...seat.own.newScene, ...treasuresOf(seat).flatMap((it) => it.entry.newScene)];
  return h("div.pair", {}, scene("new scene", readied), scene("heal", seat.own.heal));
}

function drawSheet(seat) {
  const { strengths, struggle, questions = {} } = seat.character;
  const plainCard = (use, note) => h("li.card", {}, h("div.row", {}, rollButton(seat, use, note)));
  const treasureCard = ({ at, name, action, permanent }) => {
    const lines = [action, seat.say(permanent ? "permanent" : "once")];
    return h("li.card", {}, usedRow(seat, "treasures", at, h("b", { dir: "auto" }, name), lines));
  };
  const question = (key) => box(seat, ["questions", key], seat.say(`question.${key}`), questions[key]);
  const treasures = treasuresOf(seat).map(treasureCard);
  return [
    seat.section(
      seat.say("strengths"),
      shiftStepper(seat),
      h("p.hint", {}, seat.say("tap")),
      isStressedOut(seat) && h("p.notice", {}, seat.say("stressed out")),
      h(
        "ul.cards",
        {},
        strengths.map((strength, at) => strengthCard(seat, strength, at)),
        plainCard("struggle", [seat.say("struggle"), struggle.note]),
        plainCard("undefined", [seat.say("undefined note")]),
      ),
      seat.diceChoice(),
    ),
    treasures.length > 0 && seat.section(seat.say("treasures"), h("ul.cards", {}, treasures)),
    seat.section(seat.say("scenes"), scenes(seat)),
    seat.section(
      seat.say("questions"),
      h("div.ticks.stacked", {}, QUESTIONS.map(question)),
      QUESTIONS.every((key) => questions[key])
        ? h("p.notice", {}, seat.say("level-up"))
        : h("p.hint", {}, seat.say("no level-up"), " ", seat.say("level-ups", { count: seat.own.levelUps })),
    ),
  ];
}

/** Each Trick, Treasure and Push for the roll: where it leads and what it `changes`, or else its `refusal`. */
function boostsOf(seat) {
  const { use, boosts, outcome } = seat.roll;
  const [entry, steps] = [entryOf(seat, use), seat.tables.steps[[...boosts].sort().join("+")]];
  const treasure = ({ at, name, action, entry }) => ({ boost: "Treasure", at, name, action, changes: entry.use });
  return [
    { boost: "Trick", name: trickOf(seat, use)?.name, changes: entry.Trick },
    { boost: "Push", name: nameOf(seat, use), changes: entry.Push },
    ...treasuresOf(seat).map(treasure),
  ].map((it) => {
    const to = steps[it.boost][outcome];
    return { ...it, to, refusal: [to, it.changes].find(isRefusal) };
  });
}

function offer(seat, { boost, at = "", name, action, changes, to }) {
  const values = { name, action, outcome: seat.text(seat.tables.outcomes[to]) };
  const take = () => {
    seat.apply(changes);
    seat.roll.boosts.push(boost);
    seat.roll.steps.push([`took.${boost}`, values]);
    if (boost === "Push" && isStressedOut(seat)) seat.roll.steps.push(["stressed out"]);
    setOutcome(seat, seat.roll, to);
  };
  const note = seat.say(action ? "action" : `cost.${boost}`, values);
  return seat.button(`boost-${boost}${at}`, seat.say(`offer.${boost}`, values), () => seat.change(take), { note });
}

function stressOffers(seat) {
  const take = (at) => () => {
    seat.roll.steps.push(...takeStress(seat, at));
    seat.roll.isOver = true;
  };
  const choice = (it, at) => seat.button(`deal-${at}`, seat.say("take stress", it), () => seat.change(take(at)));
  const choices = seat.character.strengths.flatMap((it, at) => (it.stressed ? [] : choice(it, at)));
  const question = [h("summary", {}, seat.say("deal")), h("p.hint", {}, seat.say("deal note"))];
  return choices.length > 0 && h("details", {}, question, choices);
}

function drawRoll(seat) {
  if (seat.roll.isOver) return [];
  const boosts = boostsOf(seat);
  const offers = boosts.filter((it) => !it.refusal).map((it) => offer(seat, it));
  const reasons = new Map(boosts.filter((it) => it.refusal).map((it) => [seat.text(it.refusal, it), it]));
  return [
    offers.length > 0 && [h("h3", {}, seat.say("step up")), offers],
    [...reasons.values()].map((it) => h("p.hint.why-not", {}, seat.say(it.refusal, it))),
    seat.roll.outcome === seat.tables.stressOn && stressOffers(seat),
  ];
}
