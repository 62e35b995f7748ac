// A form's values, saved as they change.

import { keepingFocus, same } from "./dom.js";
import { post } from "./outbox.js";

/** `seen` has the versions that the file may hold: the last that was saved, and any sent since with no answer. */
export class Draft {
  id = crypto.randomUUID();
  page = location.hash;
  #joins = "";

  /** `more()` gives the rest of the request, and `after(answer)` follows each save. Set `form` to the one that shows it. */
  constructor(route, label, values, more, after) {
    Object.assign(this, { route, label, more, after, values: structuredClone(values), seen: [values] });
  }

  /** Changes to one field in a row are undone together. */
  changed(field = "") {
    this.#joins = field && `${this.id} ${field}`;
    post(this);
  }

  body = () => ({ ...this.more(), seen: this.seen, values: structuredClone(this.values), joins: this.#joins });

  sending({ values }) {
    if (!same(values, this.seen.at(-1))) this.seen = [...this.seen, values];
  }

  /** `answer.taken` names the keys in which another tab's changes were merged with those that were `sent`. */
  saved(answer, sent = this.body()) {
    const base = { ...answer.values };
    const free = answer.taken.filter((key) => same(this.values[key], sent.values[key]) && !isBeingTyped(key, base));
    for (const key of answer.taken) {
      // What cannot be shown yet keeps its old base, so that the next save merges it again.
      if (free.includes(key)) this.values[key] = structuredClone(base[key]);
      else base[key] = sent.values[key];
    }
    this.seen = [base];
    if (free.length) keepingFocus(() => this.form.draw());
    this.after(answer);
  }
}

/** Whether showing a key's saved values would change the box that has the focus, as by taking a space off its end. */
function isBeingTyped(key, values) {
  const box = document.activeElement;
  const path = box?.id.replace("field-", "").split(".");
  return path?.[0] === key && box.matches("input[type=text], textarea") && box.value !== (path.reduce((holder, step) => holder?.[step], values) ?? "");
}
