// Buttons and dialogs, and how the page tells what came of them.

import { fill, h, icon, problemList, unseen } from "./dom.js";
import { Refusal } from "./server.js";

const notice = document.getElementById("notice");
let fading;

/** Tell a result. One with problems stays until it is closed. */
export function tell(text, problems = [], ...buttons) {
  clearTimeout(fading);
  const close = iconButton("close", "Close this message", () => fill(notice));
  const said = h("div", { tabindex: problems.length > 2 && 0 }, text && h("p", text), problemList(problems, true));
  fill(notice, (text || problems.length > 0) && h("div.notice", said, buttons, close));
  if (!problems.length) fading = setTimeout(() => notice.matches(":hover, :focus-within") || fill(notice), 9000);
}

// A message goes with the screen that it was about.
addEventListener("click", ({ target }) => target.closest("a[href^='#']") && fill(notice));

/** Do some work, and show why if the studio refuses it. */
export async function attempt(work, show = (problems) => tell("", problems)) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.problems);
  }
}

/** It waits for its work, and keeps the focus meanwhile, which a disabled button would lose. */
export function button(text, work, { kind = "plain", icon: name, ...attributes } = {}) {
  const element = h(`button.${kind}`, { type: "button", ...attributes }, name && icon(name), text);
  element.addEventListener("click", () => whileBusy(element, () => attempt(work)));
  return element;
}

export const iconButton = (name, text, work, attributes) =>
  button(unseen(text), work, { kind: "icon", icon: name, title: text, ...attributes });

async function whileBusy(element, work) {
  if (element.classList.contains("busy") || element.getAttribute("aria-disabled") === "true") return;
  element.classList.add("busy");
  try {
    await work();
  } finally {
    element.classList.remove("busy");
  }
}

/** `submit` is given the form's data. The dialog closes after it, unless it is refused or gives false. `other` is a second answer. */
export function dialog(title, body, { action, submit, other, kind = "narrow", game } = {}) {
  const problems = h("div", { role: "alert" });
  const go = action && h("button.main", { autofocus: Boolean(other) }, action);
  const form = h("form", h("div.body", body), problems, h("div.buttons", go, other, go && button("Cancel", () => element.close())));
  const close = iconButton("close", "Close", () => element.close());
  const element = h(`dialog.${kind}`, { "aria-label": title, "data-game": game }, h("h2", title), form, close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const send = async () => (await submit(new FormData(form))) !== false && element.close();
    whileBusy(go, () => attempt(send, (found) => fill(problems, problemList(found, true))));
  });
  form.addEventListener("change", () => fill(problems));
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/** A button that asks for files, or with `webkitdirectory` for those of a folder. */
export function fileButton(text, accept, take, { multiple = true, webkitdirectory, ...options } = {}) {
  const input = h("input", { type: "file", accept, multiple, webkitdirectory, hidden: true });
  const element = button(text, () => input.click(), { icon: "upload", ...options });
  input.addEventListener("change", async () => {
    const files = [...input.files];
    if (files.length) await whileBusy(element, () => attempt(() => take(files)));
    input.value = "";
  });
  return [element, input];
}

export function download(file) {
  h("a", { href: `documents/${file.number}`, download: file.name }).click();
}
