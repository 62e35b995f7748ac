// FSL on a character's page. What the traits come to, which sum to do and what succeeds are in the tables of phone.py.
// `choices.ticked` names what is in the next roll: an effect, or a thing by its list and place, as "artifacts-0".

const TRAITS = ["positive_traits", "negative_traits"];
const SUMS = {
  add: (skill, luck) => skill + luck,
  subtract: (skill, luck) => skill - luck,
  multiply: (skill, luck) => skill * luck,
};

const targetOf = (seat) => seat.choices.target ?? seat.tables.target.first;
const tickedOf = (seat) => seat.choices.ticked ?? [];

/** The things in one of the character's lists, each with the `effects` and `dice` that it brings to a roll. */
function thingsIn(seat, list) {
  const things = seat.character[list];
  return seat.own[list].map((brings, at) => ({ ...brings, id: `${list}-${at}`, list, name: things[at].name }));
}

/** All that is known before the dice are thrown. */
function attemptWith(seat, ids) {
  const things = [...TRAITS, "artifacts"].flatMap((list) => thingsIn(seat, list)).filter((it) => ids.includes(it.id));
  const [helping, hindering] = TRAITS.map((list) => things.filter((it) => it.list === list));
  const has = (effect) => ids.includes(effect) || things.some((it) => it.effects.includes(effect));
  return {
    things,
    traits: [...helping, ...hindering],
    dice: Object.assign({}, seat.own.dice, ...things.map((it) => it.dice)),
    modifier: seat.own.modifiers[helping.length][hindering.length],
    effects: seat.tables.effects.filter(has).sort(),
  };
}

function stepsBeforeDice({ things }) {
  const replaced = ["skill", "luck"].flatMap((die) => {
    const last = things.filter((it) => it.dice[die]).at(-1);
    return last ? [[`replaced.${die}`, { name: last.name, sides: last.dice[die] }]] : [];
  });
  return [...replaced, ...things.flatMap(({ name, effects }) => effects.map((it) => [`brings.${it}`, { name }]))];
}

function stepsOfTraits(seat, { traits, modifier }, skill) {
  const each = traits.map((it) => seat.tables.traits[it.list]);
  return [
    ...traits.map(({ name }, at) => ["counts", { name, modifier: signed(each[at]) }]),
    each.reduce((sum, it) => sum + it, 0) !== modifier && ["capped", { modifier: signed(modifier) }],
    traits.length > 0 && ["modified", { total: skill + modifier }],
  ];
}

function readDice(seat, attempt, [face, skill, luck]) {
  const { operation, why } = seat.tables.readings[attempt.effects.join("+")][face];
  const [total, target] = [SUMS[operation](skill + attempt.modifier, luck), targetOf(seat)];
  const side = total > target ? "over" : total < target ? "under" : "tie";
  const verdict = seat.tables.succeeds[side] ? "success" : "failure";
  const steps = [
    ...stepsBeforeDice(attempt),
    ["thrown", { skill, luck }],
    ...stepsOfTraits(seat, attempt, skill),
    ...why.map((key) => [key]),
    ["sum", { skill: skill + attempt.modifier, sign: seat.tables.signs[operation], luck, total }],
    [`${side}.${verdict}`, { total, target }],
  ];
  seat.choices.ticked = [];
  const dice = [[face], [`d${attempt.dice.skill}`, skill], [`d${attempt.dice.luck}`, luck]];
  return { dice, verdict, means: ["means", { total, target }], steps: steps.filter(Boolean) };
}

function roll(seat, ...tapped) {
  const attempt = attemptWith(seat, [...tickedOf(seat), ...tapped]);
  const face = ([value, numbers]) => {
    const note = seat.say("d6", { first: numbers[0], last: numbers.at(-1) });
    return { value, label: seat.say(`face.${value}`), note };
  };
  const dice = [
    { label: seat.say("fudge"), faces: Object.entries(seat.tables.faces).map(face) },
    ...Object.entries(attempt.dice).map(([die, sides]) => ({ label: seat.say(die, { sides }), sides })),
  ];
  seat.throwDice(seat.text("against", { target: targetOf(seat) }), dice, (thrown) => readDice(seat, attempt, thrown));
}

/** The other artifacts that replace a die that this one does. */
function rivalsOf(seat, { id, dice }) {
  return thingsIn(seat, "artifacts").filter((it) => it.id !== id && Object.keys(dice).some((die) => it.dice[die]));
}

function tick(seat, id, label, spoken, rivals = []) {
  const others = tickedOf(seat).filter((it) => it !== id && !rivals.some((rival) => rival.id === it));
  const ticked = (isNow) => seat.choose({ ticked: isNow ? [...others, id] : others });
  return seat.tick(id, label, tickedOf(seat).includes(id), ticked, spoken);
}

function linesOf(seat, { effects, dice }) {
  const replaced = Object.entries(dice).map(([die, sides]) => seat.say(die, { sides }));
  return [...effects.map((it) => seat.say(`effect.${it}`)), ...replaced];
}

function traitCard(seat, trait) {
  const { id, name, list } = trait;
  const value = signed(seat.tables.traits[list]);
  const button = seat.rollButton(`roll-${id}`, value, name, linesOf(seat, trait), () => roll(seat, id));
  return h("li.card", {}, h("div.row", {}, button, tick(seat, id, seat.say("fits"), seat.text("fits label", trait))));
}

function artifactCard(seat, artifact) {
  const words = h("span.words", {}, h("b", { dir: "auto" }, artifact.name), seat.lines(linesOf(seat, artifact)));
  const spoken = seat.text("in use label", artifact);
  const inUse = tick(seat, artifact.id, seat.say("in use"), spoken, rivalsOf(seat, artifact));
  return h("li.card", {}, h("div.row", {}, words, inUse));
}

function targetStepper(seat) {
  const [{ least, step }, target] = [seat.tables.target, targetOf(seat)];
  const to = (key, value) => [seat.say(key), value >= least && (() => seat.choose({ target: value }))];
  return seat.stepper(seat.text("target"), target, to("lower", target - step), to("higher", target + step));
}

function experience(seat) {
  const { move, amounts } = seat.tables.award;
  const { xp = 0 } = seat.character;
  const take = (count) => () => {
    seat.apply([[["xp"], xp + count]]);
    seat.recordMove(move, String(count));
    return seat.say("awarded", { count: xp + count });
  };
  const award = (count) => seat.button(`award-${count}`, seat.say("award", { count }), () => seat.change(take(count)));
  return [
    h("p.standing", {}, seat.say("xp", { count: xp })),
    h("p.hint", {}, seat.say("award note")),
    h("div.ticks", {}, amounts.map(award)),
  ];
}

function drawSheet(seat) {
  const die = ([name, sides]) => h("span", {}, seat.die(`d${sides}`), h("b", {}, seat.say(name, { sides })));
  const cards = (list, card) => h("ul.cards", {}, thingsIn(seat, list).map((it) => card(seat, it)));
  const effects = seat.tables.effects.map((it) => tick(seat, it, seat.say(`effect.${it}`)));
  const hasRivals = thingsIn(seat, "artifacts").some((it) => rivalsOf(seat, it).length);
  const plain = seat.say(tickedOf(seat).length ? "ticked roll" : "plain roll");
  return [
    seat.section(
      seat.say(`tag.${seat.character.tag}`),
      h("div.own-dice", {}, Object.entries(seat.own.dice).map(die)),
      targetStepper(seat),
      h("fieldset", {}, h("legend", {}, seat.say("situation")), h("div.ticks", {}, effects)),
      h("p.hint", {}, seat.say("tap")),
    ),
    TRAITS.map((list) => seat.section(seat.say(list), cards(list, traitCard))),
    seat.own.artifacts.length > 0 && seat.section(seat.say("artifacts"), cards("artifacts", artifactCard)),
    hasRivals && h("p.hint", {}, seat.say("one a die")),
    seat.button("roll", plain, () => roll(seat), { kind: "main.wide" }),
    seat.diceChoice(),
    seat.section(seat.say("experience"), experience(seat)),
  ];
}

/** Nothing changes a roll once the dice are down. */
function drawRoll(seat) {
  return seat.roll.verdict === "failure" && h("p.hint", {}, seat.say("after failure"));
}
