// A solved board's plan, one family at a time: to follow with the eye, or to swipe.

import { Board } from "./board.js";
import { button, element, number, say } from "./dom.js";
import { chime, note } from "./sound.js";
import { followKeys, followPointer } from "./swipe.js";
import { Bubble } from "./turn.js";

/** @type {(view: Drill, stage: Stage) => HTMLElement} */
export function drillScreen({ tiles, families }, stage) {
  const { labels, act } = stage;
  const [board, bubble] = [new Board(tiles, labels), new Bubble()];
  const [progress, list] = [element("p", {}), element("div", { class: "chips family" })];
  /** @type {Set<string>} */
  const swiped = new Set();
  let [place, tilesLit] = [0, 0];

  /** @type {(word: string) => Traced | undefined} */
  const planned = (word) => families.flat().find((it) => it.word === word);
  /** @type {(word: string) => Verdict} */
  const judge = (word) => (swiped.has(word) ? "repeated" : planned(word) ? "new" : "none");

  /**
   * @param {number} next The family's place.
   * @param {Traced} [chosen] Without it, the first word that has not been swiped.
   */
  function show(next, chosen) {
    place = next;
    const family = families[place] ?? [];
    const [stem] = family;
    const current = chosen ?? family.find((it) => !swiped.has(it.word)) ?? stem;
    const chips = family.map((it) => {
      const label = it === stem ? it.word : `+${it.word.slice(stem?.word.length)}`;
      const chip = button(label, swiped.has(it.word) ? "chip done" : "chip", () => {
        show(place, it);
        bubble.show(it.word, "none", `+${number(it.points)}`, false);
        board.play(it.path);
      });
      chip.ariaLabel = it.word;
      chip.ariaCurrent = String(it === current);
      return chip;
    });
    list.replaceChildren(...chips);
    progress.textContent = `${Math.min(place + 1, families.length)} / ${families.length}`;
    back.disabled = place === 0;
    forward.disabled = place + 1 >= families.length;
    board.draw([], "none");
    board.guide(current?.path ?? []);
  }

  /** @type {(word: string, verdict: Verdict) => string} */
  const remark = (word, verdict) =>
    ({ new: `+${number(planned(word)?.points ?? 0)}`, repeated: labels.repeated, none: "" })[
      verdict
    ];

  /** @type {import("./swipe.js").Listener} */
  const listener = {
    onPath(path, thumb, word = board.spell(path)) {
      board.draw(path, judge(word), thumb);
      if (thumb && path.length === tilesLit) return;
      tilesLit = path.length;
      note(path.length - 1);
      bubble.show(word, judge(word), remark(word, judge(word)), false);
    },
    onLift(path, word = board.spell(path)) {
      const verdict = judge(word);
      tilesLit = 0;
      bubble.show(word, verdict, remark(word, verdict), true);
      say("status", `${word} ${remark(word, verdict)}`);
      if (verdict === "new") {
        swiped.add(word);
        chime(word.length);
      }
      const isLearned = verdict === "new" && families[place]?.every((it) => swiped.has(it.word));
      show(isLearned && !forward.disabled ? place + 1 : place);
    },
  };

  /** @param {number} step */
  function turnTo(step) {
    show(place + step);
    bubble.advise(labels.howToDrill);
  }

  const back = button(labels.back, "", () => turnTo(-1));
  const forward = button(labels.next, "", () => turnTo(1));
  followPointer(board, listener);
  turnTo(0);
  return element(
    "main",
    { class: "play drill" },
    element("header", { class: "title" }, element("h1", {}, labels.drill), progress, list),
    bubble.root,
    board.root,
    followKeys(board, listener, stage),
    element(
      "footer",
      {},
      back,
      forward,
      button(labels.againstTheClock, "primary", () => act("again")),
    ),
  );
}
