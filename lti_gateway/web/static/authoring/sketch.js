// A grid on which a geometry problem's figure is drawn, by pointer or by arrow keys and Enter.
import { helpFor, wrapper } from "./controls.js";
import { FigureKeys } from "./figure_keys.js";
import { button, freshId, make, say } from "./page_parts.js";

const [COLUMNS, ROWS, CELL] = [16, 11, 30];
const DIRECTIONS = [...Array(16).keys()].map((step) => step * Math.PI / 8);
const WIDE_ENOUGH = 0.7;
const TOOLS = ["line", "point", "circle", "erase"];
const DRAWN_KEYS = ["points", "lines", "circles"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** Where a point's name stands: clear of the lines that leave the point, and then away from the figure's middle. */
function clearestWay(spot, joinedTo, middle) {
  const clearance = (way) => Math.min(WIDE_ENOUGH, ...joinedTo.map((other) => 1 - Math.cos(way - bearing(spot, other))));
  const merit = (way) => clearance(way) + Math.cos(way - bearing(middle, spot)) / 100;
  return DIRECTIONS.reduce((best, way) => (merit(way) > merit(best) ? way : best));
}

export class Sketch {
  element;
  #form; #keys; #holder; #board; #status; #hint; #picked;
  #tool = TOOLS[0];
  #undo = [];
  // The size of a cell and the lower left corner, in the problem's units.
  #unit = 1;
  #corner = [-2, -2];
  #cursor = [0, 0];

  constructor(form, field, keys) {
    this.#form = form;
    this.#keys = keys;
    const help = helpFor(field, freshId());
    this.#hint = make("p", { class: "hint", id: freshId() }, say(`tool_${this.#tool}_how`));
    this.#status = make("p", { class: "quiet", role: "status" });
    this.#board = make("svg:svg", {
      viewBox: `0 0 ${COLUMNS * CELL} ${ROWS * CELL}`, tabindex: 0, role: "application",
      "aria-label": field.label, "aria-describedby": `${this.#hint.id} ${help.id}`,
      onclick: (event) => this.#click(event), onkeydown: (event) => this.#key(event),
    });
    const tools = TOOLS.map((tool) => make("label", {},
      make("input", { type: "radio", name: `tool-${help.id}`, checked: tool === this.#tool, onchange: () => this.#take(tool) }), say(`tool_${tool}`)));
    this.element = wrapper("fieldset", field, ["points"], make("legend", {}, field.label),
      make("div", { class: "tools" }, tools, button(say("undo"), () => this.#takeBack(), { class: "plain" })),
      this.#hint, this.#board, this.#status, help);
  }

  placedAt(holder) {
    this.#holder = holder;
    this.element.dataset.path = [...holder, "points"].join(".");
    this.draw();
    return this.element;
  }

  get #figure() { return new FigureKeys(this.#keys, this.#unit / 3); }

  draw() {
    this.#fit();
    const { points, lines, circles } = this.#figure;
    const through = (spots) => `M${spots.map((spot) => this.#onBoard(spot)).join("L")}`;
    const ring = (spot, r, kind) => {
      const [cx, cy] = this.#onBoard(spot);
      return make("svg:circle", { cx, cy, r, class: kind });
    };
    const middle = [0, 1].map((axis) => [...points.values()].reduce((sum, spot) => sum + spot[axis], 0) / points.size);
    const grid = [...Array(COLUMNS).keys()].map((step) => `M${step * CELL} 0V${ROWS * CELL}M0 ${step * CELL}H${COLUMNS * CELL}`);
    this.#board.replaceChildren(
      make("svg:path", { class: "grid", d: grid.join("") }),
      ...lines.map(({ spots }) => make("svg:path", { class: "drawn", d: through(spots) })),
      ...circles.map(({ centre, radius }) => ring(centre, radius * CELL / this.#unit, "drawn")),
      ...[...points].flatMap(([name, spot]) => {
        const neighbours = lines.flatMap(({ names }) => (names.includes(name) ? names : [])).filter((one) => one !== name && points.has(one));
        const outward = clearestWay(spot, neighbours.map((one) => points.get(one)), middle);
        const [x, y] = this.#onBoard(spot).map((one, axis) => one + 16 * (axis ? -Math.sin(outward) : Math.cos(outward)));
        return [...(name === this.#picked ? [ring(spot, 10, "picked")] : []), ring(spot, 4, "dot"), make("svg:text", { x, y }, name)];
      }),
      ring(this.#cursor, 8, "cursor"),
    );
  }

  /** The view changes only when a point would lie outside it, or be too small to work on. */
  #fit() {
    const { points, circles } = this.#figure;
    const spots = [...points.values(), ...circles.flatMap(({ centre, radius }) => [-radius, radius].map((by) => centre.map((one) => one + by)))];
    const ranges = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...spots.map((spot) => spot[axis]))));
    const needed = Math.max((ranges[0][1] - ranges[0][0]) / (COLUMNS - 2), (ranges[1][1] - ranges[1][0]) / (ROWS - 2));
    const first = !this.#board.firstChild;
    const outside = (first ? spots : [...points.values()]).some((spot) => this.#onBoard(spot).some((one, axis) => one < 0 || one > [COLUMNS, ROWS][axis] * CELL));
    const tiny = first && needed > 0 && needed < this.#unit / 2;
    if (!outside && !tiny) return;
    if (needed > 0) {
      const power = 10 ** Math.floor(Math.log10(needed));
      this.#unit = power * [1, 1.5, 2, 3, 5, 10].find((one) => one * power >= needed);
    }
    this.#corner = ranges.map(([low, high], axis) => Math.round((low + high) / 2 / this.#unit - [COLUMNS, ROWS][axis] / 2) * this.#unit);
    this.#cursor = this.#corner.map((one) => one + 2 * this.#unit);
  }

  #onBoard([x, y]) { return [(x - this.#corner[0]) * CELL / this.#unit, (ROWS - (y - this.#corner[1]) / this.#unit) * CELL]; }

  #onGrid(spot) { return spot.map((one) => Math.round(one * 2 / this.#unit) * this.#unit / 2); }

  #take(tool) {
    [this.#tool, this.#picked] = [tool, undefined];
    this.#hint.textContent = say(`tool_${tool}_how`);
    this.draw();
  }

  #click({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#board.getScreenCTM().inverse());
    const spot = [this.#corner[0] + x * this.#unit / CELL, this.#corner[1] + (ROWS - y / CELL) * this.#unit];
    this.#cursor = this.#onGrid(spot);
    this.#use(spot);
  }

  #key(event) {
    const named = !(event.ctrlKey || event.metaKey || event.altKey) && this.#figure.points.get(event.key.toUpperCase());
    if (event.key in ARROWS) {
      const moved = this.#onGrid(this.#cursor.map((one, axis) => one + ARROWS[event.key][axis] * this.#unit / 2));
      const inside = this.#onBoard(moved).every((one, axis) => one > 0 && one < [COLUMNS, ROWS][axis] * CELL);
      this.#goTo(inside ? moved : this.#cursor);
    } else if (named) this.#goTo(named);
    else if (event.key === "Enter" || event.key === " ") this.#use(this.#cursor);
    else if (event.key === "Escape") this.#take(this.#tool);
    else return;
    event.preventDefault();
  }

  #goTo(spot) {
    this.#cursor = spot;
    this.#status.textContent = `${this.#figure.pointAt(spot) ?? ""} (${spot.map((one) => Number(one.toPrecision(4))).join(" | ")})`;
    this.draw();
  }

  #use(spot) {
    const figure = this.#figure;
    if (!figure.drawable) {
      this.#status.textContent = say("only_as_text", { label: this.element.dataset.label });
      return;
    }
    const before = this.#snapshot();
    this.#status.textContent = this.#act(figure, spot);
    if (before === this.#snapshot()) return this.draw();
    this.#undo.push(before);
    this.#changed();
  }

  /** Returns what happened, in words. */
  #act(figure, spot) {
    const picked = figure.points.has(this.#picked) ? this.#picked : undefined;
    const there = figure.pointAt(spot);
    this.#picked = undefined;
    if (this.#tool === "erase") {
      const names = figure.erase(spot);
      return names ? say("erased", { names }) : "";
    }
    if (this.#tool === "point" && picked && !there) {
      figure.movePoint(picked, this.#onGrid(spot));
      return say("moved", { name: picked });
    }
    const name = there ?? figure.addPoint(spot, this.#onGrid(spot));
    if (!name || name === picked) return "";
    if (this.#tool === "point" && !there) return say("placed", { name });
    if (this.#tool === "point" || !picked) {
      this.#picked = name;
      return say(`picked_for_${this.#tool}`, { name });
    }
    if (this.#tool === "line") return say("joined", { names: figure.join(picked, name) });
    return say("circled", { name: picked, names: figure.addCircle(picked, name) });
  }

  #snapshot() { return JSON.stringify(DRAWN_KEYS.map((key) => this.#keys[key] ?? null)); }

  #takeBack() {
    if (!this.#undo.length) return;
    JSON.parse(this.#undo.pop()).forEach((value, index) => {
      if (value) this.#keys[DRAWN_KEYS[index]] = value;
      else delete this.#keys[DRAWN_KEYS[index]];
    });
    [this.#picked, this.#status.textContent] = [undefined, ""];
    this.#changed();
  }

  #changed() {
    this.#form.redrawFields(DRAWN_KEYS, this.#holder);
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
    this.#form.changed();
  }
}
