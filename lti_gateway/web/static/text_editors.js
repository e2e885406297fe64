// A textarea for prose, with its mathematics typeset beneath it, and one for code.
import { insertAt } from "./row_editor.js";

const INDENT = "    ";

export class ProseEditor {
  #textarea; #typeset;

  constructor(textarea, typeset) {
    this.#textarea = textarea;
    this.#typeset = typeset;
  }

  insert(symbol) { insertAt(this.#textarea, symbol); }

  showReadings(readings) {
    this.#typeset.hidden = !readings.some((reading) => reading.html);
    this.#typeset.replaceChildren(...readings.map(({ html, text }) =>
      // The MathML has been escaped by the gateway.
      Object.assign(document.createElement("p"), html ? { innerHTML: html } : { textContent: text })));
  }
}

/** Enter keeps the indentation, and Tab indents. After Escape, Tab leaves the field as usual. */
export function editCode(textarea) {
  let leaving = true;
  textarea.addEventListener("blur", () => { leaving = true; });
  textarea.addEventListener("click", () => { leaving = false; });
  textarea.addEventListener("keydown", (event) => {
    const { value, selectionStart: at, selectionEnd: end } = textarea;
    const line = value.slice(value.slice(0, at).lastIndexOf("\n") + 1, at);
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    if (plain && event.key === "Enter") {
      insertAt(textarea, `\n${line.match(/^\s*/)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
    } else if (plain && event.key === "Tab" && !leaving && at === end) {
      insertAt(textarea, INDENT);
    } else if (plain && event.key === "Backspace" && at === end && /^( {4})+$/.test(line)) {
      textarea.selectionStart -= INDENT.length;
      return;
    } else {
      leaving = event.key === "Escape";
      return;
    }
    event.preventDefault();
  });
}
