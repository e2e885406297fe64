// Typesets each line beside its handwriting as it is mended, and adds lines that were missed.
import { showReading } from "./row_editor.js";
import { post } from "./requests.js";
import { t } from "./words.js";

const form = document.getElementById("confirm");
const PREVIEW_DELAY = 250;
const inputs = () => [...form.querySelectorAll("[name=line]")];
const answer = () => inputs().map((input) => input.value).join("\n");
let timer;

async function preview() {
  const asked = answer();
  const reply = await post(form.dataset.preview, new URLSearchParams({ answer: asked }))
    .then((response) => response.json(), () => ({ lines: [] }));
  if (asked !== answer()) return;
  inputs().forEach((input, index) => {
    showReading(input.previousElementSibling, reply.lines.find((line) => line.number === index + 1));
  });
}

function edited() {
  clearTimeout(timer);
  timer = setTimeout(preview, PREVIEW_DELAY);
}

function useTool({ target }) {
  const button = target.closest("[data-add], [data-other]");
  const row = button?.closest("li");
  if (!row) return;
  if (button.dataset.other) {
    const input = row.querySelector("[name=line]");
    [input.value, button.dataset.other] = [button.dataset.other, input.value || " "];
    button.lastElementChild.textContent = button.dataset.other;
  } else {
    row.after(form.querySelector("template").content.cloneNode(true));
    inputs().forEach((input, index) => { input.ariaLabel = `${t("line")} ${index + 1}`; });
    row.nextElementSibling.querySelector("[name=line]").focus();
  }
  edited();
}

// Confirming cannot be undone, so Enter only moves on.
function moveOn(event) {
  const at = inputs().indexOf(event.target);
  if (event.key !== "Enter" || at < 0) return;
  event.preventDefault();
  (inputs()[at + 1] ?? form.querySelector(".primary")).focus();
}

if (form) {
  form.addEventListener("input", edited);
  form.addEventListener("click", useTool);
  form.addEventListener("keydown", moveOn);
  preview();
}
