// Puts each of a problem's faults beside the field that it concerns.
import { stepsOf, valueAt } from "./keys.js";
import { button, freshId, make, say } from "./page_parts.js";

const CONTROLS = "input, textarea, select, svg";
const ONE_OF = /one of `prove`|either `prove`/;
const TOO_FEW = /at least \d+ items? after validation/;

const requestFor = (place) => (place.matches(".is-sketch") ? "draw_first" : place.matches(".is-parts") ? "add_parts" : "fill_in");

/** The fault's field, or the nearest that holds it, with the fault in the words of the form. */
function located(form, { key, message }) {
  const part = form.partOf(stepsOf(key));
  const isWhole = stepsOf(key).length === part.length;
  const mentioned = [...message.matchAll(/`([\w.]+)`/g)].map(([, name]) => name).find((name) => form.at([...part, name]));
  const path = isWhole ? [...part, ...stepsOf(mentioned)] : stepsOf(key);
  const depth = path.findLastIndex((_, index) => form.at(path.slice(0, index + 1))) + 1;
  const place = depth ? form.at(path.slice(0, depth)) : null;
  const lacking = ((key || ONE_OF.test(message)) && [undefined, ""].includes(valueAt(form.keys, path))) || TOO_FEW.test(message);
  const empty = Boolean(place) && !place.matches(".is-sheet") && depth === path.length && lacking;
  let text = empty ? say(requestFor(place)) : inFormsWords(form.fieldsAt(part), message);
  if (place?.matches(".is-lines") && depth < path.length) text = say("in_line", { line: Number(path[depth]) + 1, text });
  else if (place && depth < path.length) text = `${path.slice(depth).join(".")}: ${text}`;
  const names = [];
  for (let one = place; one; one = one.parentElement.closest(".row")) names.unshift(one.dataset.label);
  return { place, text, empty, label: place ? names.join(", ") : key };
}

/** A list is not also too short because its one entry is faulty. */
function allLocated(form, faults) {
  const follows = (fault) => TOO_FEW.test(fault.message) && faults.some(({ key }) => key.startsWith(`${fault.key}.`));
  return faults.filter((fault) => !follows(fault)).map((fault) => located(form, fault));
}

function inFormsWords(shown, message) {
  const labels = (fields) => fields.flatMap((field) => [[field.key, field.label.replace(/ \(.*\)$/, "")], ...labels(field.fields)]);
  const byKey = new Map(labels(shown).reverse());
  return message.replace(/`([^`]*)`/g, (_, name) => `“${(name.length > 2 && byKey.get(name)) || name}”`);
}

function attach({ place, text }, live) {
  const note = make("p", { class: "fault", id: freshId(), "data-placed": live ? "live" : "checked" }, text);
  place.append(note);
  const control = place.querySelector(`:scope > :is(${CONTROLS})`);
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", `${note.id} ${control.getAttribute("aria-describedby") ?? ""}`.trim());
}

export function clearFaults(notes) {
  for (const note of notes) {
    const control = note.parentElement.querySelector(`[aria-describedby~="${note.id}"]`);
    control?.removeAttribute("aria-invalid");
    control?.setAttribute("aria-describedby", control.getAttribute("aria-describedby").replace(note.id, "").trim());
    note.remove();
  }
}

function reveal(place) {
  for (let fold = place.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

/** Returns a list of them all, in which each leads to its field. */
export function placeFaults(form, faults) {
  clearFaults(document.querySelectorAll("[data-placed]"));
  return make("ul", {}, allLocated(form, faults).map((one) => {
    if (!one.place) return make("li", {}, one.label && `${one.label}: `, one.text);
    attach(one, false);
    reveal(one.place);
    const goThere = () => (one.place.querySelector("svg") ?? one.place.querySelector(`${CONTROLS}, button`))?.focus();
    return make("li", {}, button(one.label, goThere, { class: "plain" }), ": ", one.text);
  }));
}

/** While the teacher types, what is merely not written yet is no fault. Returns what the preview waits for. */
export function hintAtFaults(form, faults) {
  clearFaults(document.querySelectorAll("[data-placed=live]"));
  return allLocated(form, faults).map((one) => {
    const written = one.place && !one.empty && !one.place.matches(".row, fieldset, .is-sketch");
    if (written && !one.place.querySelector("[data-placed]")) attach(one, true);
    return [one.label, one.text].filter(Boolean).join(": ");
  });
}
