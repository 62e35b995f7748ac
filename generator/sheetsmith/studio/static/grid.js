// A roster's cells, to move about in and type into. Only rows that have changed are drawn again.
//
// A browser lays out every row of a table, so night.css makes each a grid of its own, which is passed over while it is
// off the screen. Some browsers then no longer take it for a table, so each part states its role.

import { stateChip, whoIn } from "./characters.js";
import { fill, h, problemList, unseen, update } from "./dom.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-10, 0], PageDown: [10, 0] };
const JUMPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [-1, -1], End: [1, 1] };
const [NARROWEST, WIDEST, FOR_A_MESSAGE] = [7, 26, 30];
const ROW_NUMBER = -1;

export class Grid {
  table = h("table", { role: "grid", "aria-label": "The players" }, h("tbody", { role: "rowgroup" }));
  element = h("div.grid", this.table);
  #editor = null;
  #drawn = new WeakMap();

  /** It tells of `typed(row, column, text)`, `pasted(columns, text)` and `moved()`. Rows and columns are the file's. */
  constructor({ typed, pasted, moved }) {
    Object.assign(this, { typed, pasted, moved });
    this.table.addEventListener("paste", (event) => this.#paste(event));
    this.table.addEventListener("keydown", (event) => this.#key(event));
    this.table.addEventListener("click", ({ target }) => {
      const cell = target.closest("td, th");
      if (!cell || target === this.#editor) return;
      this.moveTo(cell.parentElement.sectionRowIndex + this.state.header, Number(cell.dataset.column));
      if (cell.tagName === "TD") this.#typeOver();
    });
    addEventListener("pagehide", () => this.#finish(true));
  }

  show(state) {
    this.state = state;
    this.columns = [ROW_NUMBER, ...[...state.columns.keys()].filter((at) => !state.columns[at].hidden)];
    this.problems = Map.groupBy(state.problems.filter((it) => "row" in it), (it) => `${it.row} ${this.columnOf(it)}`);
    this.row = Math.min(this.row ?? state.header + 1, state.rows.length - 1);
    if (!this.columns.includes(this.column)) this.column = this.columns[Math.min(2, this.columns.length - 1)];
    this.problemsOfRow = Map.groupBy(state.problems, (it) => it.row);
    const hadFocus = this.table.contains(document.activeElement);
    const body = this.table.tBodies[0];
    const count = state.rows.length - state.header;
    while (body.rows.length > count) body.lastChild.remove();
    while (body.rows.length < count) body.append(h("tr", { role: "row" }));
    for (let row = state.header; row < state.rows.length; row++) this.#drawRow(row);
    this.#setWidths();
    this.#mark(hadFocus && !this.#editor);
  }

  /** A problem that has no cell of its own stands at the row's number. */
  columnOf(problem) {
    const column = this.state.columns.findIndex((it) => it.letter === problem.letter);
    return this.columns.includes(column) ? column : ROW_NUMBER;
  }

  problemsAt(row, column) {
    return this.problems.get(`${row} ${column}`) ?? [];
  }

  moveTo(row, column) {
    this.#finish(true);
    this.row = Math.max(this.state.header, Math.min(row, this.state.rows.length - 1));
    this.column = column;
    this.#mark(true);
    this.#cell().scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  place() {
    const { scrollLeft: left, scrollTop: top } = this.element;
    return { row: this.row, column: this.column, left, top, hasFocus: this.table.contains(document.activeElement) };
  }

  /** Carry on where another grid of the same roster was. */
  returnTo({ row, column, left, top, hasFocus }) {
    Object.assign(this, { row, column });
    this.show(this.state);
    this.element.scrollTo(left, top);
    if (hasFocus) this.moveTo(this.row, this.column);
  }

  /** Open the cell for typing, with its text or with `first` in its place. */
  edit(first) {
    if (this.column === ROW_NUMBER) return;
    const text = first ?? this.state.rows[this.row][this.column] ?? "";
    const name = `${this.state.rows[this.state.header][this.column] ?? ""}, row ${this.row + 1}`;
    this.#editor = h("textarea", { rows: 1, dir: "auto", "aria-label": name, onblur: () => this.#finish(true) }, text);
    this.#cell().classList.add("editing");
    this.#cell().removeAttribute("tabindex");
    this.#cell().prepend(this.#editor);
    this.#editor.focus();
    this.#editor.setSelectionRange(text.length, text.length);
  }

  #typeOver() {
    this.edit();
    this.#editor?.select();
  }

  put(text) {
    if (text === (this.state.rows[this.row][this.column] ?? "")) return;
    this.typed(this.row, this.column, text);
    this.#drawRow(this.row);
    this.#mark(false);
  }

  #finish(keep) {
    const editor = this.#editor;
    if (!editor) return;
    this.#editor = null;
    const hadFocus = document.activeElement === editor;
    editor.parentElement.classList.remove("editing");
    editor.parentElement.tabIndex = 0;
    editor.remove();
    if (keep) this.put(editor.value.trim());
    if (hadFocus) this.#mark(true);
  }

  #cell(row = this.row, column = this.column) {
    return this.table.tBodies[0].rows[row - this.state.header]?.cells[this.columns.indexOf(column)];
  }

  #mark(withFocus) {
    for (const it of this.table.querySelectorAll("[tabindex='0']")) it.tabIndex = -1;
    this.table.querySelector("tr.current")?.classList.remove("current");
    const cell = this.#cell();
    if (cell) {
      if (!this.#editor) cell.tabIndex = 0;
      cell.parentElement.classList.add("current");
      if (withFocus) cell.focus({ preventScroll: true });
    }
    this.moved();
  }

  #drawRow(row) {
    const { header, rows, characters } = this.state;
    const line = this.table.tBodies[0].rows[row - header];
    const { state, player, name } = characters[row] ?? { player: row > header && whoIn(this.state, row) };
    const shown = JSON.stringify([row, header, this.columns, rows[row], this.problemsOfRow.get(row), state, player || name]);
    if (this.#drawn.get(line) === shown) return;
    // The cell that is being typed in is drawn later.
    this.#drawn.set(line, !line.contains(this.#editor) && shown);
    const roleOf = (column) => (row === header ? "columnheader" : column === ROW_NUMBER ? "rowheader" : "gridcell");
    if (line.cells.length !== this.columns.length || line.dataset.columns !== this.columns.join()) {
      if (row === this.row) this.#finish(true);
      line.dataset.columns = this.columns.join();
      fill(line, this.columns.map((at) => h(roleOf(at) === "gridcell" ? "td" : "th", { role: roleOf(at), "data-column": at, tabindex: -1 })));
    }
    this.columns.forEach((column, at) => {
      const cell = line.cells[at];
      const problems = this.problemsAt(row, column);
      if (cell.contains(this.#editor)) return;
      if (column === ROW_NUMBER) {
        cell.className = state ?? "";
        const who = [h("small", String(row + 1)), " ", h("span.who", { dir: "auto" }, player || name), unseen(stateChip({ state }))];
        update(cell, [state, player || name], () => (row === header ? unseen("Row") : h("div", who)));
      } else {
        cell.className = ["error", "warning", "missing"].find((it) => problems.some((problem) => problem.severity === it)) ?? "";
        update(cell, [rows[row][column] ?? "", problems], ([text]) => this.#contents(text, problems, row === header));
      }
    });
  }

  /** What is merely missing is told in full only when one is in the cell. */
  #contents(text, problems, isHeader) {
    const [missing, others] = [true, false].map((is) => problems.filter((it) => (it.severity === "missing") === is));
    const empty = isHeader ? unseen("No header") : missing.length > 0 && h("i", "to finish");
    return [text ? h("span", { dir: "auto" }, text) : empty, problemList(others)];
  }

  #setWidths() {
    const told = new Set(this.state.problems.filter((it) => it.severity !== "missing").map((it) => this.columnOf(it)));
    const widthOf = (column) => {
      const longest = this.state.rows.slice(this.state.header).reduce((most, row) => Math.max(most, row[column]?.length ?? 0), NARROWEST);
      return column === ROW_NUMBER ? 0 : told.has(column) ? FOR_A_MESSAGE : Math.min(longest + 3, WIDEST);
    };
    const widths = this.columns.map(widthOf);
    this.table.style.width = `calc(${widths.reduce((sum, width) => sum + width)}ch + var(--first))`;
    this.table.style.setProperty("--columns", widths.map((width) => (width ? `minmax(0, ${width}fr)` : "var(--first)")).join(" "));
  }

  /** Several cells go down and across from the one that is chosen. */
  #paste(event) {
    const text = event.clipboardData.getData("text/plain").trimEnd();
    const isSeveral = text.includes("\t") || (text.includes("\n") && !this.state.columns[this.column]?.isLong);
    if (this.column === ROW_NUMBER || (this.#editor && !isSeveral)) return;
    event.preventDefault();
    this.#finish(false);
    if (isSeveral) this.pasted(this.columns.slice(this.columns.indexOf(this.column)), text);
    else this.put(text);
  }

  #key(event) {
    const { key } = event;
    const step = ([down, across]) => {
      const at = Math.max(0, Math.min(this.columns.indexOf(this.column) + across, this.columns.length - 1));
      this.moveTo(this.row + down, this.columns[at]);
    };
    if (event.isComposing) return;
    if (event.metaKey || (event.ctrlKey && !event.altKey)) {
      if (this.#editor || !(key in JUMPS)) return;
      const [down, across] = JUMPS[key];
      this.moveTo([this.state.header + 1, this.row, Infinity][down + 1], [this.columns[1], this.column, this.columns.at(-1)][across + 1]);
    } else if (this.#editor) {
      if (key === "Escape") this.#finish(false);
      else if (key === "Enter" && !event.shiftKey) step([1, 0]);
      else if (key === "Tab") step([0, event.shiftKey ? -1 : 1]), this.#typeOver();
      else if (["ArrowUp", "ArrowDown"].includes(key) && !this.#editor.value.includes("\n")) step(STEPS[key]);
      else return;
    } else if (key in STEPS) step(STEPS[key]);
    else if (key === "Home" || key === "End") step([0, key === "Home" ? -Infinity : Infinity]);
    else if (key === "Enter" || key === "F2") this.edit();
    else if (key === "Delete" || key === "Backspace") this.column !== ROW_NUMBER && this.put("");
    else if ([...key].length === 1) this.edit(key);
    else return;
    event.preventDefault();
  }
}
