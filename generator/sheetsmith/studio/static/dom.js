// Elements. Text only ever becomes a text node, so nobody's words are read as markup.

const ICONS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.2 8.2h.6v.6h-.6zM11.7 11.7h.6v.6h-.6zM15.2 15.2h.6v.6h-.6z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  more: "M5 7h14M5 12h14M5 17h8",
  move: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  next: "M9 5l7 7-7 7",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-8 14-8 14 0M16 4a3.5 3.5 0 0 1 0 7M18 14c3 1 4 3 4 6",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.1",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** `h("p.hint", {id}, "text", child)`. Attributes are optional, and a child that is false or empty is left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const shownFor = new WeakMap();

/** Fill an element only if its data has changed. Focus in it returns to the control of the same id. */
export function update(element, data, make) {
  const signature = JSON.stringify(data);
  if (shownFor.get(element) === signature) return;
  shownFor.set(element, signature);
  keepingFocus(() => fill(element, make(data)));
}

export function keepingFocus(change) {
  const focused = document.activeElement;
  const caret = [focused?.selectionStart, focused?.selectionEnd];
  change();
  const successor = focused?.id && !focused.isConnected && document.getElementById(focused.id);
  if (!successor) return;
  successor.focus({ preventScroll: true });
  if (caret[0] != null && successor.value === focused.value) successor.setSelectionRange(...caret);
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export const emblem = (game) => h("span.emblem", { "data-game": game });

export const unseen = (text) => h("span.unseen", text);

export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const same = (one, other) => JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);

const inOrder = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);

export const link = (...parts) => `#/${parts.map(encodeURIComponent).join("/").replace(/\/$/, "")}`;

/** The checker's problems. With `where`, each says which file it is in. */
export function problemList(problems, where = false) {
  const mend = (screen) => !location.hash.startsWith(link(screen[0])) && [" ", h("a", { href: link(...screen) }, `Mend the ${screen[0]}`)];
  const item = (it) => h(`li.${it.severity ?? "error"}`, where && it.where && h("b", `${it.where}: `), it.message, it.screen && mend(it.screen));
  return problems.length > 0 && h("ul.problems", problems.map(item));
}

/** A control under its label. */
export const labelled = (text, control) => h("label.field", h("span.label", text), control);

export const options = (pairs, chosen) => pairs.map(([value, text]) => h("option", { value, selected: value === chosen }, text));

export const select = (pairs, chosen, attributes = {}) => h("select", attributes, options(pairs, chosen));

export function tick(text, checked, attributes = {}, detail = "") {
  const box = h("input", { type: "checkbox", checked, ...attributes });
  return h("label.tick", box, h("span", text, detail && h("small", detail)));
}
