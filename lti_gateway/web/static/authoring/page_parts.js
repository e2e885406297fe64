// What the editor's page was given, and a short way to make elements.
import { speaking } from "../words.js";

export const setup = JSON.parse(document.getElementById("setup").textContent);


export const say = speaking(setup.words);

export const byId = (id) => document.getElementById(id);

/** Attributes that start with `on` are listeners. Children that are strings stay text. */
export function make(tag, attributes = {}, ...children) {
  const element = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (text, onclick, attributes = {}) => make("button", { type: "button", onclick, ...attributes }, text);

let made = 0;
export const freshId = () => `part-${++made}`;

export function formData(values) {
  const data = new FormData();
  for (const [name, value] of Object.entries(values)) data.append(name, value);
  return data;
}
