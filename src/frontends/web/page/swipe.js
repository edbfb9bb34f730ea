// Turns one finger, a mouse or a keyboard into paths on a board.

import { isSame, touches } from "./board.js";
import { element } from "./dom.js";

/** @typedef {import("./board.js").Board} Board */

/**
 * @typedef {object} Listener
 * @property {(path: Path, thumb: Position | null, typed?: string) => void} onPath
 * @property {(path: Path, typed?: string) => void} onLift With no tiles if the path was dropped.
 */

/** In tiles. A diagonal passes its neighbours' centres at 0.71, so it has room to wobble. */
const REACH = 0.45;
const STEP = 0.1;

/**
 * The path after the thumb has come to a point, where tiles have their centres at whole numbers.
 * @type {(board: Board, path: Path, point: Position) => Path}
 */
function reached(board, path, [y, x]) {
  /** @type {Position} */
  const tile = [Math.round(y) || 0, Math.round(x) || 0];
  const [last, before] = [path.at(-1), path.at(-2)];
  if (board.face(tile) === null) return path;
  // The first tile takes its whole square.
  if (!last) return [tile];
  if (Math.hypot(y - tile[0], x - tile[1]) > REACH) return path;
  if (before && isSame(before, tile)) return path.slice(0, -1);
  return touches(last, tile) && !path.some((it) => isSame(it, tile)) ? [...path, tile] : path;
}

/**
 * @param {Board} board
 * @param {Listener} listener
 * @returns {() => void} Lifts the finger for its player.
 */
export function followPointer(board, { onPath, onLift }) {
  const { grid, rows } = board;
  /** @type {{ id: number, bounds: DOMRect, point: Position, path: Path } | null} */
  let swipe = null;

  /** @type {(event: PointerEvent, bounds: DOMRect) => Position} */
  const pointOf = ({ clientX, clientY }, { top, left, height }) => [
    ((clientY - top) * rows.length) / height - 0.5,
    ((clientX - left) * rows.length) / height - 0.5,
  ];

  /** @param {PointerEvent} event */
  function move(event) {
    if (swipe?.id !== event.pointerId) return;
    // A fast thumb crosses tiles between two events, so the whole line between them is tested.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [[y, x], to] = [swipe.point, pointOf(each, swipe.bounds)];
      const steps = Math.ceil(Math.hypot(to[0] - y, to[1] - x) / STEP) || 1;
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        swipe.path = reached(board, swipe.path, [y + (to[0] - y) * share, x + (to[1] - x) * share]);
      }
      swipe.point = to;
    }
    onPath(swipe.path, swipe.point);
  }

  function lift() {
    const path = swipe?.path;
    swipe = null;
    if (path) onLift(path);
  }

  grid.classList.add("swipeable");
  grid.addEventListener("pointerdown", (event) => {
    if (swipe || event.button !== 0) return;
    const bounds = grid.getBoundingClientRect();
    swipe = { id: event.pointerId, bounds, point: pointOf(event, bounds), path: [] };
    grid.setPointerCapture(event.pointerId);
    move(event);
  });
  grid.addEventListener("pointermove", move);
  grid.addEventListener("pointerup", (event) => {
    if (swipe?.id !== event.pointerId) return;
    move(event);
    lift();
  });
  grid.addEventListener("pointercancel", (event) => {
    if (swipe?.id !== event.pointerId) return;
    swipe.path = [];
    lift();
  });
  // iOS would otherwise zoom on a double tap, and magnify on a long one.
  grid.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  return lift;
}

/**
 * A real text field, which any letter key reaches. Enter or a space ends a word.
 * @param {Board} board
 * @param {Listener} listener
 * @param {Stage} stage
 * @returns {HTMLInputElement}
 */
export function followKeys(board, { onPath, onLift }, { labels, signal }) {
  const field = element("input", {
    "aria-label": labels.type,
    placeholder: labels.type,
    autocomplete: "off",
    autocapitalize: "characters",
    enterkeyhint: "send",
    spellcheck: "false",
    maxlength: "200",
  });
  const faces = board.rows.flat();
  // An accent that no tile has is dropped, as it is from the word lists.
  /** @type {(letter: string) => string} */
  const onTile = (letter) => (faces.includes(letter) ? letter : letter.normalize("NFD").charAt(0));
  /** @type {(typed: string) => string} */
  const capitals = (typed) => [...typed.toLocaleUpperCase(board.language)].map(onTile).join("");

  function read() {
    const words = field.value.split(/[\s,]+/);
    const rest = words.pop() ?? "";
    for (const word of words.filter(Boolean).map(capitals)) onLift(board.trace(word) ?? [], word);
    if (words.length > 0) field.value = rest;
    if (rest || words.length === 0) onPath(board.trace(capitals(rest)) ?? [], null, capitals(rest));
  }

  field.addEventListener("input", read);
  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" && key !== "Escape") return;
    field.value = key === "Enter" ? `${field.value} ` : "";
    read();
  });
  /** @param {KeyboardEvent} event */
  function takeFocus({ key, ctrlKey, metaKey }) {
    if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey) field.focus();
  }
  addEventListener("keydown", takeFocus, { signal });
  return field;
}
