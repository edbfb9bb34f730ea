// The real binary as `parlor chat`, and a phone on its page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const BINARY = resolve(process.env.PARLOR ?? "target/debug/parlor");

export const launch = () =>
  chromium.launch({
    executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], {
      encoding: "utf8",
    }).trim(),
  });

/** Every word on a board with its path and points, the longest first. */
export function solve(board, language = "en") {
  const options = ["--json", "--order", "score", "--language", language];
  return JSON.parse(execFileSync(BINARY, ["solve", ...options, board], { cwd: tmpdir() })).words;
}

export class Chat {
  output = "";

  /** It keeps its port through a restart. */
  static async start(test, ...options) {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const address = `127.0.0.1:${probe.address().port}`;
    await once(probe.close(), "close");

    const chat = new Chat();
    chat.folder = mkdtempSync(join(tmpdir(), "parlor-"));
    chat.options = options;
    const config = `[web]\npublic_url = "http://${address}"\naddress = "${address}"\n`;
    writeFileSync(join(chat.folder, "config.toml"), config);
    chat.spawn();
    test.after(async () => {
      await chat.kill();
      rmSync(chat.folder, { recursive: true });
    });
    return chat;
  }

  spawn() {
    this.process = spawn(BINARY, ["chat", ...this.options], { cwd: this.folder, env: {} });
    this.process.stdout.setEncoding("utf8").on("data", (text) => (this.output += text));
    this.process.stderr.pipe(process.stderr);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "close");
  }

  /** Types some lines, and waits for output that matches. */
  async type(lines, expected) {
    this.output = "";
    this.process.stdin.write(`${lines}\n`);
    for (let tries = 0; tries < 1200; tries++) {
      const match = this.output.match(expected);
      if (match) return match[0];
      await sleep(50);
    }
    throw new Error(`no ${expected} in ${this.output}`);
  }

  link(lines) {
    return this.type(lines, /http:\S+#\w+(?=\n)/);
  }
}

export class Phone {
  static async open(test, browser, link, options = {}) {
    const phone = new Phone();
    const viewport = { width: 390, height: 664 };
    phone.context = await browser.newContext({
      viewport,
      hasTouch: true,
      isMobile: true,
      ...options,
    });
    phone.page = await phone.context.newPage();
    phone.touch = await phone.context.newCDPSession(phone.page);
    const faults = [];
    phone.page.on("pageerror", (error) => faults.push(error.message));
    phone.page.on(
      "console",
      (line) => /Content Security/.test(line.text()) && faults.push(line.text()),
    );
    test.after(async () => {
      await phone.context.close();
      if (faults.length > 0) throw new Error(faults.join("\n"));
    });
    await phone.page.goto(link);
    return phone;
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  until(selector) {
    return this.page.locator(selector).first().waitFor();
  }

  /** The rows, as `parlor solve` takes them. */
  async board() {
    await this.until("[data-tile]");
    const tiles = await this.page
      .locator("[data-tile]")
      .evaluateAll((all) =>
        all.map((tile) => [...tile.dataset.tile.split(",").map(Number), tile.textContent]),
      );
    const size = (axis) => ({ length: 1 + Math.max(...tiles.map((tile) => tile[axis])) });
    const rows = Array.from(size(0), () => Array.from(size(1), () => "."));
    for (const [row, column, face] of tiles) rows[row][column] = face;
    return rows.map((row) => row.join("")).join("/");
  }

  async centre([row, column]) {
    const box = await this.page.locator(`[data-tile="${row},${column}"]`).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Puts a finger down and moves it, with one event for each place: as fast as a thumb can be. */
  async slide(path) {
    for (const [index, tile] of path.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await this.touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [await this.centre(tile)],
      });
    }
  }

  lift(type = "touchEnd") {
    return this.touch.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  }

  async swipe(path) {
    await this.slide(path);
    await this.lift();
  }
}
