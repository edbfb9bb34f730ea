// The screen after a turn: what was found and missed, each word with its path.

import { post } from "./api.js";
import { Board } from "./board.js";
import { button, element, figure, number } from "./dom.js";

/** A thumb that is still swiping as time runs out must not press what appears under it. */
const DEAF_MILLIS = 400;

/** @type {(view: Over, stage: Stage) => HTMLElement} */
export function reviewScreen(view, stage) {
  const { labels, act } = stage;
  const { review } = view;
  const board = new Board(view.tiles, labels);
  const caption = element("p", { class: "caption" }, labels.tapAWord);
  /** @type {HTMLElement | null} */
  let chosen = null;

  /** @type {(word: Traced, stem?: string, isUnique?: boolean) => HTMLElement} */
  function chip({ word, points, path }, stem = "", isUnique = false) {
    const made = element(
      "button",
      { type: "button", class: isUnique ? "chip unique" : "chip" },
      isUnique && element("i", { role: "img", "aria-label": labels.unique }, "★"),
      element(
        "span",
        { translate: "no" },
        stem,
        element(stem ? "mark" : "span", {}, word.slice(stem.length)),
      ),
      element("small", {}, number(points)),
    );
    made.addEventListener("click", () => {
      chosen?.removeAttribute("aria-current");
      made.ariaCurrent = "true";
      chosen = made;
      caption.replaceChildren(element("b", {}, word), ` +${number(points)}`);
      board.play(path);
    });
    return made;
  }

  /** @type {(words: (Traced & { stem?: string })[]) => HTMLElement} */
  const chips = (words) =>
    element("div", { class: "chips" }, ...words.map((it) => chip(it, it.stem)));

  /** @type {(title: string, count: number, ...content: (HTMLElement | false)[]) => HTMLElement | false} */
  function section(title, count, ...content) {
    const heading = element("h2", {}, title, element("small", {}, number(count)));
    return count > 0 && element("section", {}, heading, ...content);
  }

  /**
   * The known words, and then the rarer ones behind a tap.
   * @type {(title: string, words: Traced[]) => HTMLElement | false}
   */
  function missed(title, words) {
    const [known, rare] = [words.filter((it) => it.is_common), words.filter((it) => !it.is_common)];
    if (known.length === 0 || rare.length === 0) return section(title, words.length, chips(words));
    const more = element("summary", {}, `${labels.rarer} (${number(rare.length)})`);
    return section(title, words.length, chips(known), element("details", {}, more, chips(rare)));
  }

  /** @type {(lists: Review["lists"]) => HTMLElement | false} */
  function sideBySide(lists) {
    const columns = lists.map(({ name, figures, words }) => {
      const heading = element("h3", {}, element("bdi", {}, name), element("small", {}, figures));
      return element("div", {}, heading, ...words.map((it) => chip(it, "", it.is_unique)));
    });
    const legend = element("p", { class: "note" }, `★ ${labels.unique}`);
    const [heading, table] = [
      element("h2", {}, labels.lists),
      element("div", { class: "lists" }, ...columns),
    ];
    return lists.length > 0 && element("section", {}, heading, legend, table);
  }

  if (view.is_in_play && !review) void untilItEnds(stage);
  const score = element("b", { "data-points": String(view.points) }, number(view.points));
  const screen = element(
    "main",
    { class: "review" },
    element(
      "header",
      {},
      element("h1", {}, view.title),
      figure(labels.points, score),
      figure(labels.words, element("b", {}, number(view.words.length))),
      caption,
    ),
    board.root,
    element(
      "div",
      { class: "scroll" },
      ...view.remarks.map((remark) => element("p", { class: "remark" }, remark)),
      review && element("p", { class: "note" }, review.summary),
      review && missed(labels.endings, review.endings),
      (review && sideBySide(review.lists)) ||
        section(labels.yourWords, view.words.length, chips(view.words)),
      review && missed(labels.missed, review.missed),
    ),
    element(
      "footer",
      {},
      review && button(labels.sameBoard, "", () => act("again")),
      button(labels.nextBoard, "primary", () => act("next")),
    ),
  );
  screen.style.pointerEvents = "none";
  setTimeout(() => screen.style.removeProperty("pointer-events"), DEAF_MILLIS);
  return screen;
}

/** @type {(stage: Stage) => Promise<void>} */
async function untilItEnds({ signal, look }) {
  while (!signal.aborted) {
    await post("wait");
    if (!signal.aborted && !document.hidden) await look();
  }
}
