// Reorders a list of problems by its buttons, and shows the total and each one's share of it.
import { locale, readPoints, showPoints, t } from "../words.js";

const form = document.querySelector("[data-arrangement]");
const list = form.querySelector(".arrangement");
const percent = new Intl.NumberFormat(locale, { style: "percent" });

function weightOf(item) {
  return item.querySelector("[name=remove]")?.checked ? 0 : readPoints(item.querySelector("[data-weight]").value);
}

function update() {
  const items = [...list.children];
  const total = items.reduce((sum, item) => sum + weightOf(item), 0);
  form.querySelector("[data-total]").textContent = items.length > 1 ? t("total", { points: showPoints(total) }) : "";
  for (const item of items.filter((one) => one.querySelector("[data-share]"))) {
    item.querySelector("[data-share]").textContent = percent.format(weightOf(item) / total || 0);
    item.querySelector("[data-move=up]").ariaDisabled = String(!item.previousElementSibling);
    item.querySelector("[data-move=down]").ariaDisabled = String(!item.nextElementSibling);
  }
}

function changed() {
  update();
  form.querySelector("[data-saved]")?.remove();
  const note = form.querySelector("[data-unsaved]");
  if (note) note.textContent = note.dataset.unsaved;
}

list.addEventListener("input", changed);
list.addEventListener("click", ({ target }) => {
  const item = target.closest("li");
  // The neighbour is what moves, so that the button keeps the focus.
  if (target.dataset.move === "up" && item.previousElementSibling) item.after(item.previousElementSibling);
  else if (target.dataset.move === "down" && item.nextElementSibling) item.before(item.nextElementSibling);
  else return;
  changed();
});
update();
