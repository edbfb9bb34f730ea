// The screens before a turn and during it.

import { post } from "./api.js";
import { Board, blankBoard } from "./board.js";
import { button, element, figure, minutes, number, say } from "./dom.js";
import { Sender } from "./sender.js";
import { chime, note, soundSwitch } from "./sound.js";
import { followKeys, followPointer } from "./swipe.js";

const LAST_SECONDS = 10;
/** The turn may have been ended or played in chat, so an idle page asks. */
const ASK_AFTER = 5000;

/** @type {(view: Waiting, stage: Stage) => HTMLElement} */
export function waitingScreen({ title, outline, seconds }, { labels, act }) {
  const clock = element("p", {}, seconds === null ? labels.noClock : minutes(seconds));
  const start = button(labels.start, "primary", () => act("start"));
  start.autofocus = true;
  return element(
    "main",
    { class: "play" },
    element("header", { class: "title" }, element("h1", {}, title), clock),
    element("p", { class: "slot advice" }, labels.howTo),
    blankBoard(outline),
    element("footer", {}, soundSwitch(labels.sound), start),
  );
}

/**
 * FNV-1a, as the server has it.
 * @type {(text: string) => number}
 */
const hash = (text) =>
  new TextEncoder()
    .encode(text)
    .reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/** The word above the board, clear of the thumb. */
export class Bubble {
  root = element("div", { class: "slot", "aria-hidden": "true" });

  /**
   * @param {string} word
   * @param {Verdict} verdict
   * @param {string} remark
   * @param {boolean} isLifted
   */
  show(word, verdict, remark, isLifted) {
    const attributes = { class: "bubble", [isLifted ? "data-outcome" : "data-verdict"]: verdict };
    const aside = remark !== "" && element("small", {}, remark);
    const bubble = element("p", attributes, element("span", { translate: "no" }, word), aside);
    this.root.replaceChildren(word === "" ? "" : bubble);
  }

  /** @param {string | HTMLElement} text */
  advise(text) {
    this.root.replaceChildren(element("p", { class: "advice" }, text));
  }
}

/**
 * Counts down from what the server says is left.
 * @param {Running} view
 * @param {AbortSignal} signal
 * @param {() => void} onTimeUp
 * @returns {[HTMLElement, HTMLElement]} The figures, and a bar.
 */
function countdown({ millis_left, seconds }, signal, onTimeUp) {
  const [figures, bar] = [element("b", { role: "timer" }, "∞"), element("div", { class: "fuse" })];
  if (millis_left === null || seconds === null) return [figures, element("div", {})];
  const ends = performance.now() + millis_left;
  const tick = () => {
    if (signal.aborted) return;
    const left = Math.max(0, ends - performance.now());
    const whole = Math.ceil(left / 1000);
    figures.textContent = minutes(whole);
    bar.style.setProperty("--left", String(Math.max(0, whole - 1) / seconds));
    for (const part of [figures, bar]) part.classList.toggle("urgent", whole <= LAST_SECONDS);
    if (whole === LAST_SECONDS) say("status", minutes(whole));
    if (whole <= 3) note(-5);
    if (left === 0) onTimeUp();
    else setTimeout(tick, (left % 1000) + 1);
  };
  setTimeout(tick);
  figures.textContent = minutes(Math.ceil(millis_left / 1000));
  bar.style.setProperty("--left", String(millis_left / 1000 / seconds));
  return [figures, bar];
}

/** @type {(view: Running, stage: Stage) => HTMLElement} */
export function runningScreen(view, stage) {
  const { labels, signal, act, look } = stage;
  const [board, bubble] = [new Board(view.tiles, labels), new Bubble()];
  const [answers, found] = [new Set(view.answers.hashes), new Set(view.words)];
  const [score, count, unsent] = [
    element("b", {}),
    element("b", {}),
    element("small", { class: "unsent" }),
  ];
  let [confirmed, hints, tilesLit, isOver] = [view.words.length, 0, 0, false];

  /** @type {(word: string) => number} */
  const worth = (word) => view.answers.points[[...word].length] ?? 0;
  /** @type {(word: string) => Verdict} */
  const judge = (word) =>
    found.has(word) ? "repeated" : answers.has(hash(view.answers.salt + word)) ? "new" : "none";
  /** @type {(word: string, verdict: Verdict) => string} */
  const remark = (word, verdict) =>
    ({ new: `+${number(worth(word))}`, repeated: labels.repeated, none: "" })[verdict];

  const sender = new Sender(({ is_over, words, points, verdicts }, sent) => {
    if (signal.aborted) return;
    const late = sent.slice(verdicts.length).map((path) => board.spell(path));
    if (late.length > 0) say("banner", `${labels.tooLate} ${late.join(", ")}`);
    confirmed = words;
    showScore(points);
    const hasTypedInChat = sender.waiting.length === 0 && words !== found.size;
    if (!isOver && (is_over || hasTypedInChat)) void look();
  });

  /** @param {number} points Those that the server has confirmed. */
  function showScore(points) {
    score.dataset["points"] = String(points);
    score.textContent = number(points);
    count.textContent = number(confirmed);
    const more = sender.waiting.reduce((sum, path) => sum + worth(board.spell(path)), 0);
    unsent.textContent = more > 0 ? `+${number(more)}` : "";
  }

  /** @type {import("./swipe.js").Listener} */
  const listener = {
    onPath(path, thumb, word = board.spell(path)) {
      if (isOver) return;
      const verdict = path.length > 0 ? judge(word) : "none";
      board.draw(path, verdict, thumb);
      if (thumb && path.length === tilesLit) return;
      tilesLit = path.length;
      note(path.length - 1);
      bubble.show(word, verdict, remark(word, verdict), false);
    },
    onLift(path, typed) {
      if (isOver) return;
      const word = typed ?? board.spell(path);
      const verdict = path.length > 0 ? judge(word) : "none";
      const said = remark(word, verdict) || labels.noWord;
      tilesLit = 0;
      board.draw([], "none");
      if (!typed && path.length === 1) return bubble.advise(labels.howTo);
      bubble.show(word, verdict, said, true);
      say("status", word && `${word}: ${said}`);
      if (verdict !== "new") return;
      found.add(word);
      sender.add(path);
      showScore(Number(score.dataset["points"]));
      chime(word.length);
      hints = 0;
      board.guide([]);
    },
  };
  const lift = followPointer(board, listener);

  async function finish() {
    // The word under the thumb counts.
    lift();
    isOver = true;
    board.grid.classList.add("over");
    if (sender.waiting.length > 0) await sender.send();
    await act("finish");
  }

  async function hint() {
    const answer = /** @type {{ view: Hint }} */ (await post("act", () => ({ hint: hints })));
    hints++;
    board.guide(answer.view.path);
    bubble.advise(element("b", {}, answer.view.text));
    say("status", answer.view.text);
  }

  const [clock, fuse] = countdown(view, signal, () => void finish());
  const asking = setInterval(() => void sender.send(), ASK_AFTER);
  signal.addEventListener("abort", () => clearInterval(asking));
  for (const path of sender.waiting) found.add(board.spell(path));
  if (sender.waiting.length > 0) void sender.send();
  showScore(view.points);
  if (found.size === 0) bubble.advise(labels.howTo);

  const figures = [
    figure(labels.points, element("span", {}, score, unsent)),
    figure(labels.words, count),
    figure(labels.time, clock),
  ];
  return element(
    "main",
    { class: "play" },
    element("header", { class: "figures" }, ...figures, fuse),
    bubble.root,
    board.root,
    followKeys(board, listener, stage),
    element(
      "footer",
      {},
      soundSwitch(labels.sound),
      view.gives_hints && button(labels.hint, "", hint),
      button(labels.finish, "", finish),
    ),
  );
}
