// A form's values, saved as they change.

import { same } from "./dom.js";
import { post } from "./outbox.js";

/** `seen` has the versions that the file may hold: the last that was saved, and any sent since with no answer. */
export class Draft {
  id = crypto.randomUUID();
  page = location.hash;
  #joins = "";

  /** `more()` gives the rest of the request, and `after(answer)` follows each save. */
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

  saved(answer) {
    this.seen = [answer.values];
    this.after(answer);
  }
}
