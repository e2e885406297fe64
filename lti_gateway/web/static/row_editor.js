// Edits a textarea as numbered rows. The textarea stays the one source of the answer.
import { t } from "./words.js";

export function insertAt(field, text) {
  field.focus();
  // Unlike `setRangeText`, this can be undone.
  document.execCommand("insertText", false, text);
}

export function showReading(place, { html = "", note = "", unread = false } = {}) {
  place.innerHTML = html; // MathML that the gateway has escaped.
  place.classList.toggle("unread", unread);
  if (note) place.append(Object.assign(document.createElement("small"), { textContent: note }));
}

export class RowEditor {
  #list; #textarea; #columns; #lastInput;

  /** With two `columns`, a row is a statement and its reason. */
  constructor(list, textarea, columns) {
    this.#list = list;
    this.#textarea = textarea;
    this.#columns = columns;
    list.addEventListener("input", () => this.#changed());
    list.addEventListener("keydown", (event) => this.#key(event));
    list.addEventListener("paste", (event) => this.#paste(event));
    list.addEventListener("focusin", ({ target }) => { this.#lastInput = target; });
    this.show(true);
  }

  get shown() { return !this.#list.hidden; }

  /** The number of the row that is being edited. */
  get line() { return this.#rows.indexOf(this.#lastInput?.closest("li")) + 1; }

  show(asRows) {
    this.#list.hidden = !asRows;
    this.#textarea.hidden = asRows;
    if (!asRows) return;
    const lines = this.#textarea.value.split("\n");
    while (lines.length < 3) lines.push("");
    this.#list.replaceChildren(...lines.map((line) => this.#row(line)));
    this.#label();
  }

  insert(symbol) {
    const lastRowInput = this.#lastInput?.isConnected ? this.#lastInput : this.#list.querySelector("input");
    insertAt(this.shown ? lastRowInput : this.#textarea, symbol);
  }

  showReadings(readings) {
    const byLine = new Map(readings.map((reading) => [reading.number, reading]));
    this.#rows.forEach((row, index) => showReading(row.querySelector(".reading"), byLine.get(index + 1)));
  }

  get #rows() { return [...this.#list.children]; }

  #row(line) {
    const row = document.createElement("li");
    // A bar with spaces round it, or a tab, parts the two columns; `AB || CD` and `|x|` do not.
    const [, statement, reason] = (this.#columns === 2 && line.match(/^(.*?)(?:\s\|\s|\s\|$|\t)(.*)$/)) || [line, line, ""];
    for (const value of [statement, reason].slice(0, this.#columns)) {
      const input = Object.assign(document.createElement("input"), { value, spellcheck: false, autocomplete: "off" });
      input.setAttribute("autocapitalize", "off");
      row.append(input);
    }
    if (this.#columns === 2) {
      row.firstChild.placeholder = t("statement");
      row.lastChild.placeholder = t("reason");
      row.lastChild.setAttribute("list", this.#list.dataset.reasons);
    }
    row.append(Object.assign(document.createElement("div"), { className: "reading" }));
    return row;
  }

  #label() {
    const names = this.#columns === 2 ? [t("statement"), t("reason")] : [t("line")];
    this.#rows.forEach((row, index) => {
      row.lastChild.id = `${this.#list.id}-reading-${index + 1}`;
      row.querySelectorAll("input").forEach((input, column) => {
        input.setAttribute("aria-label", `${this.#list.dataset.name ?? ""} ${names[column]} ${index + 1}`.trim());
        input.setAttribute("aria-describedby", row.lastChild.id);
      });
    });
  }

  #text(row) {
    const [statement, reason] = [...row.querySelectorAll("input")].map((input) => input.value);
    return reason?.trim() ? `${statement} | ${reason}` : statement;
  }

  #changed() {
    this.#label();
    this.#textarea.value = this.#rows.map((row) => this.#text(row)).join("\n").trimEnd();
    this.#textarea.dispatchEvent(new Event("input"));
  }

  #key(event) {
    const input = event.target;
    const row = input.closest("li");
    const { previousElementSibling: above, nextElementSibling: below } = row;
    // In a reason, the arrows belong to its list of suggestions.
    const arrow = input === row.firstChild && { ArrowUp: above, ArrowDown: below }[event.key];
    if (event.isComposing) return;
    if (event.key === "Enter") {
      if (!below || this.#text(below)) row.after(this.#row(""));
      row.nextElementSibling.firstChild.focus();
    } else if (event.key === "Backspace" && above && input === row.firstChild && !this.#text(row)) {
      above.firstChild.focus();
      row.remove();
    } else if (arrow) {
      arrow.firstChild.focus();
    } else {
      return;
    }
    event.preventDefault();
    this.#changed();
  }

  #paste(event) {
    const text = event.clipboardData.getData("text").trimEnd();
    if (!(this.#columns === 2 ? /[\r\n\t]|\s\|\s/ : /[\r\n]/).test(text)) return;
    event.preventDefault();
    const input = event.target;
    const row = input.closest("li");
    const pasted = text.split(/\r\n|\r|\n/).map((line) => this.#row(line));
    input.setRangeText("");
    if (this.#text(row)) row.after(...pasted);
    else row.replaceWith(...pasted);
    pasted.at(-1).firstChild.focus();
    this.#changed();
  }
}
