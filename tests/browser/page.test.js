// Plays by real touch events in Chromium, against the real binary.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Chat, Phone, launch, solve } from "./parlor.js";

const BOARD = "time/xxsa/plxr/xxxs";
const PRACTICE = `/wordhunt practice board:${BOARD} seconds:240`;
const path = (text) => text.split(" ").map((tile) => [...tile].map(Number));
const [TIME, TIMES, ISM] = ["00 01 02 03", "00 01 02 03 12", "01 12 02"].map(path);

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function started(t, command = PRACTICE, options = {}) {
  const chat = await Chat.start(t);
  const phone = await Phone.open(t, browser, await chat.link(command), options);
  await phone.until("button");
  assert.equal(await phone.page.locator("[data-tile]").count(), 0);
  await phone.press("Start");
  await phone.until("[data-tile]");
  return { chat, phone };
}

test("the verdict shows before the finger lifts, and with no network", async (t) => {
  const { phone } = await started(t);
  await phone.context.setOffline(true);
  for (const [tiles, verdict, shown] of [
    [TIME, "new", "TIME+400"],
    [TIME, "repeated", "TIMEalready found"],
    [path("00 01 10"), "none", "TIX"],
  ]) {
    await phone.slide(tiles);
    await phone.until(`[data-verdict="${verdict}"]:has-text("${shown}")`);
    await phone.lift();
  }
  await phone.until('[data-points="0"]');
  await phone.context.setOffline(false);
  await phone.until('[data-points="400"]');
});

test("one flick takes the tiles on its way, a diagonal no others, and going back undoes", async (t) => {
  const { phone } = await started(t);
  await phone.swipe(path("00 03"));
  await phone.until('[data-points="400"]');
  await phone.swipe(ISM);
  await phone.until('[data-points="500"]');
  await phone.swipe(path("00 01 02 03 13 03 12"));
  await phone.until('[data-points="1300"]');

  await phone.slide(path("12 03 13"));
  await phone.until('[data-verdict="new"]');
  await phone.lift("touchCancel");
  await phone.press("Finish");
  await phone.until('.review [data-points="1300"]');
});

test("a kill and a reload lose no word, confirmed or not", async (t) => {
  const { chat, phone } = await started(t);
  await phone.swipe(TIME);
  await phone.until('[data-points="400"]');
  await chat.kill();
  await phone.swipe(TIMES);
  await phone.until("#banner:not(:empty)");
  // The old page leaves first, or one of its tries could slip past the route.
  const link = phone.page.url();
  await phone.page.goto("about:blank");
  await phone.page.route("**/api/words", (route) => route.abort());
  chat.spawn();
  await chat.type("/help", /Word Hunt/);
  await phone.page.goto(link);
  await phone.until('[data-points="400"]');
  await phone.page.unrouteAll();
  await phone.until('[data-points="1200"]');
});

test("time runs out into a review, chat hears of it, and practice goes on", async (t) => {
  const { chat, phone } = await started(t, PRACTICE.replace("240", "8"));
  await phone.slide(TIME);
  await phone.until('.review [data-points="400"]');
  await phone.lift();
  await chat.type("", /400 points from 1 word/);

  await phone.page.locator(".chip").first().click();
  await phone.until('[data-tile="1,2"].lit');
  assert.equal(await phone.page.locator(".chip").first().textContent(), "TIMES800");

  await phone.press("Same board again");
  await phone.press("Start");
  assert.equal(await phone.board(), BOARD.toUpperCase());
  await phone.press("Hint");
  await phone.until(".first");
  await phone.until(".review");
  await phone.press("Next board");
  await phone.page.getByRole("button", { name: "Start" }).waitFor();
  await phone.page.reload();
  await phone.press("Start");
  assert.notEqual(await phone.board(), BOARD.toUpperCase());
});

test("a mouse and a keyboard play too, and a screen reader is told", async (t) => {
  const desktop = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };
  const { phone } = await started(t, PRACTICE, desktop);
  const { mouse, keyboard } = phone.page;
  for (const [index, tile] of TIME.entries()) {
    const { x, y } = await phone.centre(tile);
    await mouse.move(x, y);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
  await keyboard.type("times");
  assert.equal(await phone.page.locator(".lit").count(), 5);
  await keyboard.press("Enter");
  await phone.until('[data-points="1200"]');
  assert.equal(await phone.page.getByRole("status").textContent(), "TIMES: +800");
  assert.equal(await phone.page.getByRole("listitem").first().textContent(), "T, I, M, E");
});

for (const [language, shape] of Object.entries({
  en: "5x5",
  de: "donut",
  es: "cross",
  fr: "4x4",
  ru: "5x5",
  tr: "donut",
})) {
  test(`a ${shape} in ${language} fits 320 pixels, and scores`, async (t) => {
    const chat = await Chat.start(t, "--locale", language);
    const link = await chat.link(
      `/wordhunt practice shape:${shape} language:${language} seconds:240`,
    );
    const phone = await Phone.open(t, browser, link, { viewport: { width: 320, height: 480 } });
    await phone.page.locator(".primary").click();
    const [word, other] = solve(await phone.board(), language);
    await phone.swipe(word.path);
    await phone.page.keyboard.type("a");
    await phone.page.locator("input").fill(`${other.word} `);
    await phone.until(`[data-points="${word.points + other.points}"]`);

    assert.equal(await phone.page.locator("html").getAttribute("lang"), language);
    const outside = await phone.page
      .locator("button, .tile, .figure")
      .evaluateAll((all) =>
        all
          .map((it) => it.getBoundingClientRect())
          .filter((box) => box.right > 320 || box.bottom > 480),
      );
    assert.deepEqual(outside, []);
  });
}

test("a match opens its review by itself, with both lists and names as text", async (t) => {
  const chat = await Chat.start(t);
  const name = "<img>";
  await chat.type(`/wordhunt play opponent:${name}`, /Swipe/);
  const links = [await chat.link("Swipe"), await chat.link(`as ${name}\nSwipe`)];
  const phones = [];
  for (const [index, link] of links.entries()) {
    const phone = await Phone.open(t, browser, link);
    await phone.press("Start");
    const words = solve(await phone.board()).filter((word) => word.common);
    for (const word of words.slice(0, index + 1)) await phone.swipe(word.path);
    await phone.press("Finish");
    await phone.until(".review");
    assert.equal(await phone.page.locator(".lists").count(), index);
    phones.push(phone);
  }
  await phones[0].until(".lists");
  assert.deepEqual(await phones[0].page.locator(".lists bdi").allTextContents(), ["Player", name]);
  assert.equal(await phones[0].page.locator(".unique").count(), 1);
  assert.match(await phones[0].page.locator(".remark").first().textContent(), /^<img> /);
});

test("a drill goes from family to family, and then against the clock", async (t) => {
  const chat = await Chat.start(t);
  const phone = await Phone.open(t, browser, await chat.link(`/wordhunt solve board:${BOARD}`));
  await phone.until(".family .chip");
  const words = await phone.page
    .locator(".family .chip")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  for (const word of words) {
    await phone.swipe(solve(BOARD).find((it) => it.word === word.toLowerCase()).path);
  }
  await phone.until('.title > p:text-matches("^2 /")');
  await phone.press("Now with a clock");
  await phone.press("Start");
  assert.equal(await phone.board(), BOARD.toUpperCase());
});

test("a link that has died says so", async (t) => {
  const { chat, phone } = await started(t);
  await chat.type("/forget-me\nErase", /is erased/);
  await phone.swipe(TIME);
  await phone.until('.notice :text("expired")');
});
