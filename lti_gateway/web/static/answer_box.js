// One place to type: the whole answer, or one part of it. It shows how its lines are read.
import { RowEditor } from "./row_editor.js";
import { highlight } from "./page.js";
import { ProseEditor, editCode } from "./text_editors.js";
import { t } from "./words.js";

const PREVIEW_DELAY = 200;

export class AnswerBox {
  #editor; #read; #timer;
  #previewing = false;

  /** `read(box)` asks the gateway how the box's text is read. */
  constructor(root, read) {
    const { type, columns, label } = root.dataset;
    this.label = label;
    this.textarea = root.querySelector("textarea");
    this.#read = read;
    if (type === "program") editCode(this.textarea);
    if (type === "proof") this.#editor = new ProseEditor(this.textarea, root.querySelector(".typeset"));
    if (columns) this.#editor = new RowEditor(root.querySelector(".rows"), this.textarea, Number(columns));

    this.textarea.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#preview(), PREVIEW_DELAY);
    });
    root.addEventListener("focusin", () => this.#highlight());
    this.#own("toggle")?.addEventListener("click", ({ currentTarget }) => this.#toggle(currentTarget));
    for (const button of root.querySelectorAll(".symbols button")) {
      button.addEventListener("click", () => this.#editor.insert(button.textContent));
    }
    for (const control of [root.querySelector(".symbols"), this.#own("toggle")]) control?.removeAttribute("hidden");
    if (this.textarea.value) this.#preview();
  }

  #own(id) { return document.getElementById(this.label ? `${id}-${this.label}` : id); }

  #highlight() { highlight(this.#own("task-figure"), this.#editor?.line); }

  #toggle(button) {
    this.#editor.show(!this.#editor.shown);
    button.firstElementChild.textContent = t(this.#editor.shown ? "as_text" : "as_lines");
    this.#preview();
  }

  async #preview() {
    if (this.#previewing || !this.#editor) return;
    this.#previewing = true;
    const asked = this.textarea.value;
    const reply = await this.#read(this).catch(() => ({ lines: [] }));
    this.#previewing = false;
    if (asked !== this.textarea.value) return this.#preview();
    this.#editor.showReadings(reply.lines);
    const figure = this.#own("task-figure");
    if (reply.figure && figure) figure.innerHTML = reply.figure;
    this.#highlight();
  }
}
