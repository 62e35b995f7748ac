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

/** The tables' entry for a Treasure, with its changes moved to its own place in the list. */
function treasureEntry(seat, { permanent, used }, at) {
  const moved = ([path, value]) => [path[0] === "treasures" ? [path[0], at, ...path.slice(2)] : path, value];
  const entry = Object.entries(seat.tables.treasures[permanent ? 1 : 0][used ? 1 : 0]);
  return Object.fromEntries(entry.map(([key, it]) => [key, isRefusal(it) ? it : it.map(moved)]));
}

/** Those that are not discarded, each with its place and its entry. */
function treasuresOf(seat) {
  const held = (it, at) => (it ? [{ ...it, at, entry: treasureEntry(seat, it, at) }] : []);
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

/** A box that is ticked and rubbed out as on paper. Ticking it also makes the changes that `follow`. */
function box(seat, path, label, checked, spoken, follow = []) {
  const ticked = (value) => seat.change(() => seat.apply([[path, value], ...(value ? follow : [])]));
  return seat.tick(path.join("-"), label, checked, ticked, spoken);
}

/** `use` is what a roll would change. A tick by hand discards nothing, so that it can be rubbed out. */
function usedRow(seat, key, at, title, lines, use) {
  const follow = isRefusal(use) ? [] : use.filter(([, value]) => value !== null);
  const { name, used } = seat.character[key][at];
  const words = h("span.words", {}, title, seat.lines(lines));
  const tick = box(seat, [key, at, "used"], seat.say("used"), used, seat.text("used label", { name }), follow);
  return h("div.row", {}, words, tick);
}

function strengthCard(seat, { name, note, value, stressed }, at) {
  const ticked = (isNow) =>
    seat.change(() => {
      if (isNow) return takeStress(seat, at).map((words) => [seat.say(...words), " "]);
      return seat.apply([[["strengths", at, "stressed"], false]]);
    });
  const tick = seat.tick(`stress-${at}`, seat.say("stressed"), stressed, ticked, seat.text("stressed label", { name }));
  const [trick, use] = [trickOf(seat, at), entryOf(seat, at).Trick];
  return h(
    `li.card${stressed ? ".spent" : ""}`,
    {},
    h("div.row", {}, rollButton(seat, at, [note, stressed && seat.say("recorded", { value })]), tick),
    trick && usedRow(seat, "tricks", seat.own.strengths[at].trick, seat.say("trick", trick), [trick.kind], use),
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

function addTreasure(seat) {
  const { move, permanent, most, longest } = seat.tables.addTreasure;
  // A character file takes no control codes, and no name that shows nothing.
  const cleaned = (text) => text.replace(/[\p{Cc}\s]+/gu, " ").trim();
  const named = { required: true, pattern: ".*[\\p{L}\\p{N}\\p{S}].*" };
  const field = (name, more) =>
    h("label.written", {}, seat.say(`treasure.${name}`), h("input", { name, maxlength: longest, dir: "auto", ...more }));
  const add = (typed) => {
    const [name, action, lasts] = [cleaned(typed.get("name")), cleaned(typed.get("action")), typed.has("permanent")];
    (seat.character.treasures ??= []).push({ name, ...(action && { action }), ...(lasts && { permanent: true }) });
    seat.recordMove(move, ...[name, action, lasts && permanent].filter(Boolean));
    return seat.say(`did.${move}`, { what: name });
  };
  const open = () => {
    const tick = h("label.tick", {}, h("input", { name: "permanent", type: "checkbox" }), seat.say("treasure.permanent"));
    const fields = [field("name", named), field("action"), tick];
    seat.ask(seat.say("add treasure"), fields, seat.say("treasure.add"), (typed) => seat.change(() => add(typed)));
  };
  const disabled = treasuresOf(seat).length >= most;
  return seat.button("add treasure", seat.say("add treasure"), open, { kind: "wide", disabled });
}

/** `owed` counts the level-up that this game's ticks have earned. It is banked, as by the move `end-game`. */
function newGame(seat, owed) {
  const changes = [...seat.own.endGame, ...treasuresOf(seat).flatMap((it) => it.entry.endGame)];
  const isIdle = !changes.some(([path]) => path.reduce((it, step) => it?.[step], seat.character));
  const end = () => {
    seat.apply([...changes, [["level_ups_earned"], owed > 0 && seat.own.levelUps + owed]]);
    seat.recordMove(seat.tables.endGame);
    return seat.say("new game done");
  };
  const note = seat.say("new game note");
  return seat.button("new game", seat.say("new game"), () => seat.change(end), { kind: "wide", note, disabled: isIdle });
}

function drawSheet(seat) {
  const { strengths, struggle, questions = {}, level_ups_earned: earned = 0 } = seat.character;
  const plainCard = (use, note) => h("li.card", {}, h("div.row", {}, rollButton(seat, use, note)));
  const treasureCard = ({ at, name, action, permanent, entry }) => {
    const lines = [action, seat.say(permanent ? "permanent" : "once")];
    return h("li.card", {}, usedRow(seat, "treasures", at, h("b", { dir: "auto" }, name), lines, entry.use));
  };
  const question = (key) => box(seat, ["questions", key], seat.say(`question.${key}`), questions[key]);
  const treasures = treasuresOf(seat).map(treasureCard);
  const isEarned = QUESTIONS.every((key) => questions[key]);
  const owed = Math.max(0, earned - seat.own.levelUps) + (isEarned ? 1 : 0);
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
    seat.section(seat.say("treasures"), treasures.length > 0 && h("ul.cards", {}, treasures), addTreasure(seat)),
    seat.section(seat.say("scenes"), scenes(seat)),
    seat.section(
      seat.say("questions"),
      h("div.ticks.stacked", {}, QUESTIONS.map(question)),
      isEarned
        ? h("p.hint", {}, seat.say("level-up"))
        : h("p.hint", {}, seat.say("no level-up"), " ", seat.say("level-ups", { count: seat.own.levelUps })),
      owed > 0 && h("p.notice", {}, seat.say("owed", { count: owed })),
      newGame(seat, owed),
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
  // The choices would open out of sight, beneath Undo and Done.
  const ontoggle = ({ target }) => target.open && target.scrollIntoView();
  return choices.length > 0 && h("details", { ontoggle }, question, choices);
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
