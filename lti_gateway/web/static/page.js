// What every page does: fit its frame, show local times, highlight the figure, and send its small forms.
import { post } from "./requests.js";

const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) time.textContent = timeFormat.format(new Date(time.dateTime));
}

export function highlight(figure, line) {
  for (const mention of figure?.querySelectorAll(".mention") ?? []) {
    mention.classList.toggle("selected", mention.dataset.line === String(line));
  }
}

function fitFrame() {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

function selectMarkedLine({ target }) {
  const row = target.closest?.(".lines [data-line]");
  if (row) highlight(row.closest(".marked").querySelector(":scope > .figure"), row.dataset.line);
}

function editInLocalTime(input) {
  if (input.dataset.moment) {
    const moment = new Date(input.dataset.moment);
    input.value = new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }
  input.form.addEventListener("formdata", ({ formData }) => {
    formData.set(input.name, input.value && new Date(input.value).toISOString());
  });
}

// A refusal is shown beside the form, so that what was typed is not lost.
function sendInPlace(event) {
  event.preventDefault();
  const form = event.target;
  post(form.action, new FormData(form)).then(
    (response) => location.assign(response.url),
    (error) => { form.querySelector("[role=alert]").textContent = error.message; },
  );
}

async function load(part) {
  const response = await fetch(part.dataset.load).catch(() => null);
  if (response?.ok) part.innerHTML = await response.text();
  else part.textContent = "This could not be loaded. Reload the page to try again.";
}

showLocalTimes(document);
if (parent !== window) new ResizeObserver(fitFrame).observe(document.documentElement);
document.addEventListener("focusin", selectMarkedLine);
document.addEventListener("mouseover", selectMarkedLine);
document.querySelectorAll("[data-moment]").forEach(editInLocalTime);
document.querySelectorAll("[data-load]").forEach(load);
for (const form of document.querySelectorAll("[data-in-place]")) form.addEventListener("submit", sendInPlace);
document.querySelector("[data-send-at-once]")?.submit();
