// A form, from the fields that a game declares. It changes its values in place, and knows no rule.

import { button, fileButton, iconButton } from "./actions.js";
import { fill, h, options, problemList, unseen, update } from "./dom.js";

const isGroup = (field) => field.type === "list" || field.type === "record";
const idOf = (path) => `field-${path.join(".")}`;
const isSingleLine = (field) => !isGroup(field) && field.type !== "long";
const isEmpty = (value) => (value && typeof value === "object" ? Object.values(value).every(isEmpty) : !value);

export class Form {
  element = h("div.form");
  #lists = new Map();
  #slots = new Map();
  #namers = [];
  #problems = [];

  /** `changed(path)` follows each edit, `suggest(path)` gives a text for a field, and `upload(path, files)` saves a file and gives its name. */
  constructor(fields, values, { changed, suggest, upload, readOnly = false }) {
    Object.assign(this, { fields, values, changed, suggest, upload, readOnly });
    this.draw();
  }

  draw() {
    this.#slots.clear();
    this.#namers = [];
    const sections = [];
    for (const field of this.fields) {
      const joins = (section) => section && !isGroup(section[0]) && section[0].group === field.group;
      const last = field.group ? sections.find(joins) : sections.at(-1);
      if (!isGroup(field) && joins(last) && (field.group || [...last, field].every(isSingleLine))) last.push(field);
      else sections.push([field]);
    }
    const parts = sections.map((fields) => {
      const [first] = fields;
      if (isGroup(first)) return this.#group(first, [first.key]);
      const singles = this.#singles(fields, []);
      return first.group ? h("fieldset.group.gathered", h("legend", first.group), singles) : singles;
    });
    fill(this.element, h("fieldset", { disabled: this.readOnly }, this.#slot([]), parts), [...this.#lists.values()]);
    this.showProblems(this.#problems);
  }

  /** Each goes to its field, or else to the nearest thing around that. */
  showProblems(problems) {
    this.#problems = problems;
    const placed = Map.groupBy(problems, (problem) => {
      const path = problem.at ? problem.at.split(".") : [];
      while (!this.#slots.has(path.join("."))) path.pop();
      return path.join(".");
    });
    for (const [at, slot] of this.#slots) {
      const own = placed.get(at) ?? [];
      update(slot, own, () => problemList(own, !at));
      const control = this.#control([at]);
      if (control && control.type !== "button") control.ariaInvalid = own.some((it) => it.severity === "error") ? "true" : null;
    }
  }

  /** What the rules take an empty box to be. */
  showImplied(implied) {
    for (const input of this.element.querySelectorAll("input.short")) {
      input.placeholder = implied[input.id.replace("field-", "")] ?? "";
    }
    for (const select of this.element.querySelectorAll("select")) {
      const usual = !select.value && implied[select.id.replace("field-", "")];
      select.options[0].text = usual ? `Usually ${usual}` : "Choose…";
    }
  }

  focusProblem() {
    const slot = this.element.querySelector(".problems .error") ?? this.element.querySelector(".problems li");
    (slot?.querySelector("a") ?? this.element.querySelector("[aria-invalid]") ?? slot?.closest("fieldset")?.querySelector("input, button"))?.focus();
  }

  #control(path) {
    return this.element.querySelector(`#${CSS.escape(idOf(path))}`);
  }

  #get(path) {
    return path.reduce((holder, step) => holder?.[step], this.values);
  }

  #set(path, value) {
    const make = (holder, step, at) => (holder[step] ||= typeof path[at + 1] === "number" ? [] : {});
    path.slice(0, -1).reduce(make, this.values)[path.at(-1)] = value;
  }

  #slot(path) {
    this.#slots.set(path.join("."), h("div.slot", { id: `about-${path.join(".")}`, "aria-live": "polite" }));
    return this.#slots.get(path.join("."));
  }

  #singles(fields, path) {
    const one = (field) => {
      const at = [...path, field.key];
      const hint = field.about && h("p.hint", { id: `hint-${at.join(".")}` }, field.about);
      return h(`div.single.${field.type}`, this.#field(field, at, field.label, Boolean(hint)), hint, this.#slot(at));
    };
    return h("div.singles", fields.map(one));
  }

  #group(field, path) {
    const body = field.type === "list" ? this.#items(field, path) : this.#record(field, path);
    return h("fieldset.group", h("legend", field.label), field.about && h("p.hint", field.about), body, this.#slot(path));
  }

  #record(field, path) {
    const groups = field.fields.filter(isGroup).map((it) => this.#group(it, [...path, it.key]));
    return [this.#singles(field.fields.filter((it) => !isGroup(it)), path), groups];
  }

  #items(field, path) {
    const items = this.#get(path) ?? [];
    while (items.length < (field.rows ?? 0)) items.push("");
    this.#set(path, items);
    const add = () => {
      items.push("");
      this.draw();
      this.element.querySelector(`[data-row="${[...path, items.length - 1].join(".")}"] :is(input, select)`).focus();
    };
    const adding = button(`Add ${field.item.label}`, add, { kind: "quiet", icon: "add", id: `add-${path.join(".")}` });
    return [items.map((_, at) => this.#row(field.item, [...path, at], items)), !this.readOnly && adding];
  }

  /** One item of a list. Texts that are seldom given are shown on request. */
  #row(item, path, items) {
    const name = `${item.label} ${path.at(-1) + 1}`;
    const [[first, firstPath], ...rest] = item.fields?.map((it) => [it, [...path, it.key]]) ?? [[item, path]];
    const isRare = ([it]) => isGroup(it) || (["text", "long"].includes(it.type) && !it.needed && first.needed);
    const field = ([it, at]) => (isGroup(it) ? this.#group(it, at) : this.#field(it, at, [h("span.unseen", `${name} `), it.label]));
    const rare = rest.filter(isRare);
    const more = h("div.more", { hidden: rare.every(([, at]) => isEmpty(this.#get(at))) }, rare.map(field));
    const reveal = () => {
      more.hidden = false;
      more.querySelector("input, textarea, button").focus();
    };
    const remove = () => {
      items.splice(path.at(-1), 1);
      this.#problems = [];
      this.draw();
      document.getElementById(`add-${path.slice(0, -1).join(".")}`).focus();
      this.changed([]);
    };
    const tools = h(
      "div.tools",
      rare.length > 0 && iconButton("more", `Add ${rare.map(([it]) => it.label).join(" or ")} to ${name}`, reveal),
      iconButton("close", `Remove ${name}`, remove),
    );
    const cells = [this.#field(first, firstPath, name), rest.filter((it) => !isRare(it)).map(field)];
    const slots = [...(item.fields ? [firstPath] : []), ...rest.filter(([it]) => !isGroup(it)).map(([, at]) => at), path];
    return h("div.row", { "data-row": path.join(".") }, h("div.cells", cells, !this.readOnly && tools), more, slots.map((at) => this.#slot(at)));
  }

  #field(field, path, label, hasHint = false) {
    if (field.type === "file") return this.#file(field, path);
    const control = this.#input(field, path);
    control.id = idOf(path);
    control.setAttribute("aria-describedby", `about-${path.join(".")}${hasHint ? ` hint-${path.join(".")}` : ""}`);
    if (!hasHint && field.about) control.title = field.about;
    control.addEventListener("input", () => this.#edited(field, path, control));
    const caption = h("label.label", { for: control.id }, label);
    const suggest = async () => {
      control.value = (await this.suggest(path)) || control.value;
      this.#edited(field, path, control);
    };
    const canSuggest = field.type === "text" && field.suggestions && this.suggest && !this.readOnly;
    const die = canSuggest && iconButton("die", `Suggest ${caption.textContent}`, suggest);
    const picker = field.type === "colour" && this.#picker(field, path, control);
    const line = h("div.line", control, die, picker, field.boxes && this.#boxes(field, control));
    const take = (files) => this.upload(path, files);
    const how = { kind: "quiet", icon: "picture", id: "add-picture" };
    const adding = field.accepts && fileButton("Add a picture", field.accepts, take, how);
    return h(`div.field.${field.type}`, caption, line, adding);
  }

  /** A colour input cannot be empty or hold a mistake, so it only fills in the box beside it. */
  #picker(field, path, box) {
    const picker = h("input", { type: "color", "aria-label": `Pick the ${field.label.toLowerCase()} colour` });
    const follow = () => (picker.value = /^#?[0-9a-f]{6}$/i.test(box.value) ? box.value.replace(/^#?/, "#") : field.usual);
    box.addEventListener("input", follow);
    picker.addEventListener("input", () => ((box.value = picker.value), this.#edited(field, path, box)));
    follow();
    return picker;
  }

  /** A track's boxes, which likewise fill in the number beside them. A keyboard has that number. */
  #boxes(field, number) {
    const follow = () => boxes.forEach((it, at) => it.classList.toggle("on", at < Number(number.value)));
    const tick = (at) => {
      number.value = Number(number.value) === at + 1 ? at : at + 1;
      number.dispatchEvent(new Event("input"));
    };
    const box = (_, at) => h("span", { onclick: () => this.readOnly || tick(at) });
    const boxes = Array.from({ length: field.boxes }, box);
    number.addEventListener("input", follow);
    follow();
    return h("span.boxes", { "aria-hidden": "true" }, boxes);
  }

  #file(field, path) {
    const [line, at] = [h("div.line"), path.join(".")];
    const what = unseen(` ${field.label}${path.length > 1 ? " font" : ""}`);
    const take = async (files) => (this.#set(path, await this.upload(path, files)), show());
    const remove = () => (this.#set(path, ""), show(), this.#control(path).focus(), this.changed([]));
    const show = () =>
      update(line, this.#get(path) ?? "", (name) => [
        fileButton([name ? "Replace" : "Add", what], field.accepts, take, { multiple: false, id: idOf(path), "aria-describedby": `about-${at} hint-${at}` }),
        name && [iconButton("remove", `Remove${what.textContent}`, remove), h("small", { dir: "auto" }, name)],
      ]);
    show();
    return h("div.field.file", h("span.label", field.label), line);
  }

  #input(field, path) {
    const value = this.#get(path) ?? "";
    if (field.type === "tick") return h("input", { type: "checkbox", checked: value === "" ? field.usual : value === true });
    if (field.type === "long") return h("textarea", { rows: 4, dir: "auto" }, value);
    if (field.choices) return this.#choose(h("select"), field.choices, value);
    if (field.names) {
      const control = this.#choose(h("select"), this.#names(field.names), value);
      this.#namers.push({ control, list: field.names, path });
      return control;
    }
    const attributes = { type: "text", value: String(value), autocomplete: "off", dir: "auto", placeholder: field.usual };
    if (["text", "colour"].includes(field.type)) return h("input", { ...attributes, list: this.#suggestions(field, path) });
    return h("input.short", { ...attributes, inputmode: field.type === "number" && "numeric" });
  }

  /** A value that is none of the choices stays on show, since the checker's message is about it. */
  #choose(control, choices, value) {
    const pairs = [...new Set(["", ...choices, value])].map((it) => [it, it || "Choose…"]);
    return fill(control, options(pairs, value));
  }

  #names(list) {
    return (this.values[list] ?? []).map((it) => (it?.name ?? "").trim());
  }

  #suggestions(field, path) {
    const id = `list-${path.filter((step) => typeof step === "string").join(".")}`;
    if (!field.suggestions) return null;
    if (!this.#lists.has(id)) this.#lists.set(id, h("datalist", { id }, field.suggestions.map((value) => h("option", { value }))));
    return id;
  }

  #edited(field, path, control) {
    const before = this.#namers.some((it) => it.list === path[0]) ? this.#names(path[0]) : [];
    const ticked = control.checked === field.usual ? "" : control.checked;
    this.#set(path, field.type === "tick" ? ticked : control.value);
    for (const namer of this.#namers.filter((it) => it.list === path[0])) {
      // What is tied to an item stays tied when the item is renamed.
      const [names, tiedTo] = [this.#names(namer.list), this.#get(namer.path) ?? ""];
      if (tiedTo && tiedTo !== before[namer.item]) namer.item = before.indexOf(tiedTo);
      if (namer.item === path[1]) this.#set(namer.path, names[path[1]]);
      this.#choose(namer.control, names, this.#get(namer.path) ?? "");
    }
    for (const namer of this.#namers) if (namer.control === control) namer.item = -1;
    this.changed(path);
  }
}
