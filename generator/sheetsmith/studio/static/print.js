// A night's third step: what to print, how much paper that takes, and the files.

import { attempt, button, dialog, download, fileButton, tell } from "./actions.js";
import { counted, fill, h, labelled, link, problemList, same, select, tick, update } from "./dom.js";
import { Form } from "./form.js";
import { flush, PAUSE } from "./outbox.js";
import { flipping, paperAndInk, progressBar, thumbnails } from "./pages.js";
import { ask, oneAtATime } from "./server.js";

const PARTS = {
  sheets: ["Character sheets", "One for each player"],
  gm: ["Game master’s pages", "The party and its odds"],
  handouts: ["Rules handouts", "The rules at a glance"],
  tents: ["Name tents", "To fold and stand up"],
  cards: ["Cards", "For items that the party owns"],
  booklets: ["Rules booklets", "A file of their own, to fold"],
  adventure: ["Adventures", "One for each table, and how to run it"],
  phones: ["Pages for phones", "One to send to each player, in the ZIP"],
};
const SHOWN = ["title", "logo", "paper", "mono", "two_sided", "duplex", "parts", "adventure"];
const SECTIONS = {
  "Tables": ["seats", "tables"],
  "Ready-made characters": ["spare", "seed", "advance", "fill", "draft", "theme", "words"],
  "Reading spreadsheets": ["columns", "game", "encoding", "latest"],
};
const WHOLE_KIT = "";
const BY_HAND = "Print the odd pages, put the stack back in the printer, and print the even pages.";

export function print(night) {
  const [settings, total, jobs, notes, pages] = [h("div"), h("p.total", { role: "status" }), h("ul.jobs"), h("div"), h("div")];
  const [another, { working, long }] = [h("div"), progressBar()];
  let shown = null;

  const preview = oneAtATime(async () => {
    pages.classList.add("stale");
    const refused = (problems) => (fill(notes, problemList(problems, true)), fill(jobs), fill(pages), fill(total));
    shown = await attempt(() => long("nights/preview", { file: night.file }), refused);
    if (!shown) return;
    fill(total, h("b", shown.jobs.reduce((sum, job) => sum + job.paper, 0).toLocaleString("en")), " sheets of paper in all");
    update(jobs, [shown.jobs, shown.changes], () => [[...shown.jobs, shown.changes].filter(Boolean).map(job), wholeKit()]);
    fill(notes, leftOut(night.toMend), blanks(), problemList(shown.problems));
    update(another, [shown.adventures], anotherAdventure);
    fill(pages, thumbnails(shown.document, "The print file")).classList.remove("stale");
  });

  function anotherAdventure() {
    const deal = async () => {
      pages.classList.add("stale");
      await night.change("settings", { settings: { adventure: (night.state.settings.adventure ?? 1) + 1 } });
      preview();
    };
    const titles = h("p", { role: "status" }, h("b", shown.adventures.length > 1 ? "Adventures: " : "Adventure: "), shown.adventures.join("; "));
    return shown.adventures.length > 0 && h("div.aside", titles, button("Deal another adventure", deal, { id: "another-adventure" }));
  }

  function leftOut(people) {
    const names = people.slice(0, 6).join(", ") + (people.length > 6 ? ` and ${people.length - 6} more` : "");
    const mend = h("a", { href: link("night", night.file) }, "Mend their mistakes");
    return people.length > 0 && h("ul.problems", h("li.error", `Left out, for breaking a rule: ${names}. `, mend));
  }

  function blanks() {
    const count = Object.values(night.state.characters).filter((it) => it.state === "unfinished" && !it.away).length;
    const text = `${counted(count, "sheet has", "sheets have")} blanks for the players to fill in by hand.`;
    return count > 0 && !night.state.settings.fill && h("div.aside", h("p", text), night.fillButton(preview));
  }

  /** Each download is of the night as it is then. */
  async function save(wanted) {
    await flush();
    const state = await long("nights/make", { wanted, file: night.file });
    night.show(state);
    if (state.document) download(state.document);
    tell(state.document ? `The kit is also in your folder, as ${state.file}.` : "No page has changed since you last printed.", state.said);
    if (shown?.changes) preview();
  }

  function job({ file, about, copies, paper, sides }, at) {
    const [name, text] = at ? [about, "Download"] : ["The print file", "Download the print file"];
    const byHand = !night.state.settings.two_sided && file.startsWith("booklets/");
    const facts = [copies > 1 && `${copies} copies`, counted(paper, "sheet")].filter(Boolean).join(", ");
    const control = button([text, at > 0 && h("span.unseen", ` ${file}`)], () => save(file), { kind: at ? "plain" : "main", icon: "download", id: `job-${file}` });
    return h("li", h("div", h("b", name), h("small", `${facts}. ${sides}.`), byHand && h("small", BY_HAND)), control);
  }

  function wholeKit() {
    const control = button("Download the whole kit", () => save(WHOLE_KIT), { icon: "download", id: "job-kit" });
    return h("li", h("div", h("b", "Everything, as a ZIP"), h("small", "With a fillable sheet to send to each player.")), control);
  }

  /** A setting is saved as typing is, so that an answer does not take back a later click. */
  function set(changed, pause = 0) {
    pages.classList.add("stale");
    night.typed("settings", { settings: changed }, { id: `${Object.keys(changed)} ${night.file}`, label: "the settings for printing", pause, after: preview });
  }

  async function setLogo(files) {
    await night.change("settings", { settings: {} }, files.slice(0, 1));
    preview();
  }

  /** A photo that is dropped here may be meant for a portrait, so it is asked about. */
  function dropPicture(files) {
    const body = h("p", `${files[0].name} would be printed on every page. For a portrait, open the character and drop it there.`);
    dialog("Use this as the logo?", body, { action: "Use it as the logo", submit: () => setLogo(files) });
  }

  /** The rest of kit.yaml, from the fields that the kit declares. */
  async function moreChoices() {
    const fields = (await ask("nights/form")).form.filter((it) => !SHOWN.includes(it.key));
    const asTyped = (it) => (typeof it === "number" ? String(it) : structuredClone(it ?? ""));
    const typed = () => Object.fromEntries(fields.map(({ key }) => [key, asTyped(night.state.settings[key])]));
    const [before, values] = [typed(), typed()];
    const submit = async () => {
      await night.change("settings", { settings: Object.fromEntries(fields.map(({ key }) => [key, values[key] ?? ""]).filter(([key, it]) => !same(it, before[key]))) });
      preview();
    };
    const intro = h("p.hint", "Most nights need none of these. Files are named from this night’s folder, so ../ leads to the studio’s.");
    const rest = fields.filter((it) => !Object.values(SECTIONS).flat().includes(it.key)).sort((one, other) => (one.type === "list") - (other.type === "list"));
    const section = (name, own) => h("section.choices", h("h3", name), new Form(own, values, { changed: () => {} }).element);
    const sections = Object.entries(SECTIONS).map(([name, keys]) => section(name, keys.map((key) => fields.find((it) => it.key === key))));
    dialog("More choices", [intro, sections, section("Rules and style", rest)], { action: "Save", submit, kind: "wide" });
  }

  function setParts({ target }) {
    const parts = [...settings.querySelectorAll("[name=part]:checked")].map((it) => it.value);
    if (parts.length) return set({ parts });
    target.checked = true;
    tell("A kit needs at least one part.");
  }

  function show() {
    const { logo, parts, duplex, two_sided: twoSided, paper, mono } = night.state.settings;
    const oneSided = !twoSided;
    const part = (it) => tick(PARTS[it]?.[0] ?? it, parts.includes(it), { name: "part", value: it, id: `part-${it}`, onchange: setParts }, PARTS[it]?.[1]);
    const sides = [["two", "Both sides"], ["one", "One side only"]];
    const setSides = ({ target }) => set({ two_sided: target.value === "two" });
    update(settings, [logo, parts, duplex, oneSided, paper, mono], () => [
      h(
        "div.portrait",
        logo && h("img", { src: `nights/logo?${new URLSearchParams({ file: night.file, logo })}`, alt: "The logo" }),
        fileButton(logo ? "Change the logo" : "Add a logo", "image/*", setLogo, { icon: "picture", multiple: false, id: "logo" }),
        logo && button("Remove it", () => set({ logo: "" }), { kind: "quiet" }),
      ),
      paperAndInk({ paper, mono }, set),
      labelled("Your printer prints on", select(sides, oneSided ? "one" : "two", { id: "sides", onchange: setSides })),
      parts.includes("booklets") && !oneSided && flipping({ duplex }, set),
      h("fieldset.group", h("legend", "In the kit"), h("div.ticks", night.state.parts.map(part))),
      button("More choices", moreChoices, { kind: "quiet", icon: "more", id: "more-choices" }),
    ]);
  }

  const typeTitle = ({ target }) => set({ title: target.value.trim() }, PAUSE);
  const title = h("input", { type: "text", id: "title", value: night.state.settings.title, dir: "auto", autocomplete: "off", placeholder: "Such as Friday at the library", oninput: typeTitle });
  const element = h(
    "div.columns.print",
    h("section.panel.framed", h("h2.unseen", "Settings"), labelled("Title on every page", title), settings, total),
    h("section.shown", h("h2.unseen", "Files to print"), notes, jobs, another, working, pages),
  );
  return { element, show, shown: preview, dropPicture };
}
