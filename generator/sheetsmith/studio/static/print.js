// A night's last step: what to print, how much paper that takes, and the files.

import { attempt, button, download, fileButton, tell } from "./actions.js";
import { nameOf } from "./characters.js";
import { counted, fill, h, labelled, link, problemList, select, tick, update } from "./dom.js";
import { flush } from "./outbox.js";
import { flipping, paperAndInk, thumbnails } from "./pages.js";
import { askWithProgress, oneAtATime } from "./server.js";

const PARTS = {
  sheets: ["Character sheets", "One for each player"],
  gm: ["Game master’s pages", "The party and its odds"],
  handouts: ["Rules handouts", "The rules at a glance"],
  tents: ["Name tents", "To fold and stand up"],
  cards: ["Cards", "For items that the party owns"],
  booklets: ["Rules booklets", "A file of their own, to fold"],
};
const WHOLE_KIT = "";

export function print(night) {
  const [settings, total, jobs, notes, pages] = [h("div"), h("p.total", { role: "status" }), h("ul.jobs"), h("div"), h("div")];
  const bar = h("progress", { "aria-label": "Making the pages" });
  const working = h("div.working", { hidden: true }, h("span", "Making the pages…"), bar);
  let made = null;

  async function long(route) {
    working.hidden = false;
    try {
      return await askWithProgress(route, { file: night.file }, bar);
    } finally {
      working.hidden = true;
    }
  }

  const preview = oneAtATime(async () => {
    made = null;
    pages.classList.add("stale");
    const shown = await attempt(() => long("nights/preview"), (problems) => (fill(notes, problemList(problems)), fill(jobs), fill(pages), fill(total)));
    if (!shown) return;
    fill(total, h("b", shown.jobs.reduce((sum, job) => sum + job.paper, 0).toLocaleString("en")), " sheets of paper in all");
    update(jobs, [shown.jobs, shown.changes], () => [[...shown.jobs, shown.changes].filter(Boolean).map(job), wholeKit()]);
    fill(notes, shown.leftOut.length > 0 && leftOut(shown.leftOut), problemList(shown.problems));
    fill(pages, thumbnails(shown.document, "The print file")).classList.remove("stale");
  });

  function leftOut(people) {
    const names = people.slice(0, 6).map((it) => it.player || nameOf(it)).join(", ") + (people.length > 6 ? ` and ${people.length - 6} more` : "");
    return h("ul.problems", h("li.error", `Left out, for breaking a rule: ${names}. `, h("a", { href: link("night", night.file) }, "Mend their mistakes")));
  }

  /** The kit is written when the first of its files is wanted. */
  async function save(file) {
    await flush();
    if (!made) {
      const state = await long("nights/make");
      made = state.files;
      night.show(state);
      tell(`The kit is also in your folder, as ${state.kit}.`, state.said);
    }
    if (made[file]) download(made[file]);
    else tell("Nothing has changed since the kit was last made.");
  }

  function job({ file, about, copies, paper, sides }, at) {
    const [name, text] = at ? [about, "Download"] : ["The print file", "Download the print file"];
    const facts = [copies > 1 && `${copies} copies`, counted(paper, "sheet")].filter(Boolean).join(", ");
    const control = button([text, at > 0 && h("span.unseen", ` ${file}`)], () => save(file), { kind: at ? "plain" : "main", icon: "download", id: `job-${file}` });
    return h("li", h("div", h("b", name), h("small", `${facts}. ${sides}.`)), control);
  }

  function wholeKit() {
    const control = button("Download the whole kit", () => save(WHOLE_KIT), { icon: "download", id: "job-kit" });
    return h("li", h("div", h("b", "Everything, as a ZIP"), h("small", "With a fillable sheet to send to each player.")), control);
  }

  async function set(changed, files) {
    await attempt(() => night.change("settings", { settings: changed }, files));
    preview();
  }

  function setParts({ target }) {
    const parts = [...settings.querySelectorAll("[name=part]:checked")].map((it) => it.value);
    if (parts.length) return set({ parts });
    target.checked = true;
    tell("A kit needs at least one part.");
  }

  function show() {
    const { logo, parts, duplex, one_sided: oneSided, paper, mono } = night.state.settings;
    const part = (it) => tick(PARTS[it]?.[0] ?? it, parts.includes(it), { name: "part", value: it, id: `part-${it}`, onchange: setParts }, PARTS[it]?.[1]);
    const sides = [["two", "Both sides"], ["one", "One side only"]];
    const setSides = ({ target }) => set({ one_sided: target.value === "one" });
    update(settings, [logo, parts, duplex, oneSided, paper, mono], () => [
      h(
        "div.portrait",
        logo && h("img", { src: `nights/logo?${new URLSearchParams({ file: night.file, logo })}`, alt: "The logo" }),
        fileButton(logo ? "Change the logo" : "Add a logo", "image/*", (files) => set({}, files), { icon: "picture", multiple: false, id: "logo" }),
        logo && button("Remove it", () => set({ logo: "" }), { kind: "quiet" }),
      ),
      paperAndInk({ paper, mono }, set),
      labelled("Your printer prints on", select(sides, oneSided ? "one" : "two", { id: "sides", onchange: setSides })),
      parts.includes("booklets") && !oneSided && flipping({ duplex }, set),
      h("fieldset.group", h("legend", "In the kit"), h("div.ticks", night.state.parts.map(part))),
    ]);
  }

  const typeTitle = ({ target }) => night.typed("settings", { settings: { title: target.value.trim() } }, { id: `title ${night.file}`, label: "the title", after: preview });
  const title = h("input", { type: "text", id: "title", value: night.state.settings.title, dir: "auto", autocomplete: "off", placeholder: "Such as Friday at the library", oninput: typeTitle });
  const element = h(
    "div.columns.print",
    h("section.panel.framed", h("h2.unseen", "Settings"), labelled("Title on every page", title), settings, total),
    h("section.shown", h("h2.unseen", "Files to print"), notes, jobs, working, pages),
  );
  const drop = (files) => (files[0].type.startsWith("image/") ? set({}, files.slice(0, 1)) : null);
  return { element, show, shown: preview, drop };
}
