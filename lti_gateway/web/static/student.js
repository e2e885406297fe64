// The answer form: live reading, a draft that outlasts a reload, hints, and submitting.
import { RowEditor } from "./editor.js";
import { highlight } from "./page.js";
import { post } from "./requests.js";
import { watch } from "./result.js";

const element = (id) => document.getElementById(id);
const form = element("answer-form");
const PREVIEW_DELAY = 200;

function draft(use) {
  try {
    return use(localStorage, form.dataset.draft);
  } catch {
    return null; // Storage is blocked or full; the page works without it.
  }
}

function setUp() {
  const { answer, file, idempotency_key: key } = form.elements;
  // The key is kept with the draft, so that sending it again after a lost reply and a reload is one attempt.
  const kept = draft((storage, name) => JSON.parse(storage.getItem(name)));
  if (kept) [answer.value, key.value] = kept;
  const editor = new RowEditor(element("rows"), answer, Number(form.dataset.columns));
  const ask = (url) => post(url, new URLSearchParams({ answer: answer.value })).then((reply) => reply.json());
  let previewTimer;
  let previewing = false;

  async function preview() {
    if (previewing) return;
    previewing = true;
    const asked = answer.value;
    const reply = await ask(form.dataset.preview).catch(() => ({ lines: [] }));
    previewing = false;
    if (asked !== answer.value) return preview();
    editor.showReadings(reply.lines);
    if (reply.figure && element("task-figure")) element("task-figure").innerHTML = reply.figure;
    highlight(element("task-figure"), editor.line);
  }

  // The key changes only with the answer, so sending the same answer twice is one attempt.
  function edited() {
    key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    element("error").textContent = "";
  }

  async function submit(event) {
    event.preventDefault();
    const button = element("submit");
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    element("error").textContent = element("hint").textContent = "";
    try {
      const sent = answer.value;
      const { url } = await (await post(form.action, new FormData(form))).json();
      if (sent === answer.value && !file.value) draft((storage, name) => storage.removeItem(name));
      watch(url, { reveal: true });
    } catch (error) {
      element("error").textContent = error.message;
    } finally {
      button.ariaDisabled = null;
    }
  }

  function toggle({ target }) {
    editor.show(!editor.shown);
    target.textContent = editor.shown ? "Edit as plain text" : "Edit line by line";
    preview();
  }

  async function hint() {
    element("hint").textContent = await ask(form.dataset.hint).then((reply) => reply.hint, (error) => error.message);
  }

  answer.addEventListener("input", () => {
    file.value = ""; // What was touched last is what is handed in.
    edited();
    draft((storage, name) => storage.setItem(name, JSON.stringify([answer.value, key.value])));
    clearTimeout(previewTimer);
    previewTimer = setTimeout(preview, PREVIEW_DELAY);
  });
  file.addEventListener("change", edited);
  // A file that is out of sight must not be handed in instead of what is typed.
  file.closest("details").addEventListener("toggle", () => { if (file.value) { file.value = ""; edited(); } });
  form.addEventListener("submit", submit);
  form.addEventListener("focusin", () => highlight(element("task-figure"), editor.line));
  element("toggle").addEventListener("click", toggle);
  element("ask-hint")?.addEventListener("click", hint);
  for (const button of form.querySelectorAll(".symbols button")) {
    button.addEventListener("click", () => editor.insert(button.textContent));
  }
  for (const control of form.querySelectorAll(".symbols, #toggle, #ask-hint")) control.hidden = false;
  if (answer.value) preview();
}

if (form) setUp();
