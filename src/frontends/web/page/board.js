// The tiles, and a path on them.

import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const MILLIS_A_TILE = 150;

/** @type {(one: Position, other: Position) => boolean} */
export const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {(one: Position, other: Position) => boolean} */
export const touches = (one, other) =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])) === 1;

/** @type {(path: Path) => string} */
const points = (path) => path.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");

/**
 * A board with its tiles face down.
 * @param {boolean[][]} outline
 * @returns {HTMLElement}
 */
export function blankBoard(outline) {
  const cells = outline.flat().map((isTile) => element("div", isTile ? { class: "tile" } : {}));
  return frame(outline, element("div", { class: "grid", "aria-hidden": "true" }, ...cells));
}

/** @type {(rows: unknown[][], ...children: HTMLElement[]) => HTMLElement} */
function frame(rows, ...children) {
  const made = element("div", { class: "board" }, ...children);
  made.style.setProperty("--rows", String(rows.length));
  made.style.setProperty("--columns", String(rows[0]?.length));
  return element("div", { class: "table" }, made);
}

export class Board {
  /** @type {Map<string, HTMLElement>} By their `data-tile`. */
  #tiles = new Map();
  #line = document.createElementNS(SVG, "polyline");
  #guide = document.createElementNS(SVG, "polyline");
  #playing = 0;

  /**
   * @param {Tiles} tiles
   * @param {Labels} labels
   */
  constructor({ rows, language }, labels) {
    this.rows = rows;
    this.language = language;
    const cells = rows.flatMap((faces, row) =>
      faces.map((face, column) => {
        if (face === null) return element("div", {});
        const place = `${row},${column}`;
        const tile = element("div", { class: "tile", "data-tile": place }, element("b", {}, face));
        this.#tiles.set(place, tile);
        return tile;
      }),
    );
    const overlay = document.createElementNS(SVG, "svg");
    overlay.setAttribute("viewBox", `0 0 ${rows[0]?.length} ${rows.length}`);
    this.#guide.classList.add("guide");
    overlay.append(this.#guide, this.#line);
    const attributes = { class: "grid", lang: language, translate: "no", "aria-hidden": "true" };
    this.grid = element("div", attributes, ...cells, overlay);

    const spoken = rows.map((faces) => faces.map((face) => face ?? labels.hole).join(", "));
    const list = spoken.map((row) => element("li", {}, row));
    const asText = element("ol", { class: "unseen", "aria-label": labels.board }, ...list);
    this.root = frame(rows, this.grid, asText);
  }

  /** @type {(tile: Position) => string | null} */
  face([row, column]) {
    return this.rows[row]?.[column] ?? null;
  }

  /** @type {(path: Path) => string} */
  spell(path) {
    return path.map((tile) => this.face(tile)).join("");
  }

  /**
   * A path that begins with `start` and goes on to spell `rest`.
   * @param {string} rest
   * @param {Path} start
   * @returns {Path | null}
   */
  trace(rest, start = []) {
    if (rest === "") return start;
    const last = start.at(-1);
    for (const [row, faces] of this.rows.entries()) {
      for (const [column, face] of faces.entries()) {
        /** @type {Position} */
        const tile = [row, column];
        const fits = face !== null && (rest.startsWith(face) || face.startsWith(rest));
        if (!fits || (last && !touches(last, tile)) || start.some((it) => isSame(it, tile)))
          continue;
        const path = this.trace(rest.slice(face.length), [...start, tile]);
        if (path) return path;
      }
    }
    return null;
  }

  /**
   * @param {Path} path
   * @param {Verdict} verdict
   * @param {Position | null} thumb Where the line ends, if that is not on a tile.
   */
  draw(path, verdict, thumb = null) {
    clearTimeout(this.#playing);
    this.grid.dataset["tone"] = verdict;
    this.#mark("lit", path);
    this.#line.setAttribute("points", points(thumb && path.length > 0 ? [...path, thumb] : path));
  }

  /**
   * Lays a dotted path under whatever is drawn, and rings its first tile.
   * @param {Path} path
   */
  guide(path) {
    this.#mark("guided", path);
    this.#mark("first", path.slice(0, 1));
    this.#guide.setAttribute("points", points(path));
  }

  /**
   * Draws a path one tile after another.
   * @param {Path} path
   * @param {number} shown How many are drawn at once.
   */
  play(path, shown = 1) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.draw(isStill ? path : path.slice(0, shown), "new");
    this.#mark("first", path.slice(0, 1));
    if (!isStill && shown < path.length) {
      this.#playing = setTimeout(() => this.play(path, shown + 1), MILLIS_A_TILE);
    }
  }

  /** @type {(name: string, path: Path) => void} */
  #mark(name, path) {
    const marked = new Set(path.map(String));
    for (const [place, tile] of this.#tiles) tile.classList.toggle(name, marked.has(place));
  }
}
