// Asks the server for the player's view, and shows the screen for it.

import { Refusal, connection, post } from "./api.js";
import { element, say } from "./dom.js";
import { drillScreen } from "./drill.js";
import { reviewScreen } from "./review.js";
import { runningScreen, waitingScreen } from "./turn.js";

/** @type {Labels} */
let labels;
let [shown, screen, isOffline] = ["", new AbortController(), false];
/** Counts requests for a view, so that a slow answer cannot replace a newer one. */
let asked = 0;

/** @param {HTMLElement} main */
function replace(main) {
  document.querySelector("main")?.replaceWith(main);
  main.querySelector("button[autofocus]")?.closest("button")?.focus();
}

/** @param {View} view */
function show(view) {
  // The same view again would only lose the reader's place in it.
  const json = JSON.stringify(view);
  if (json === shown) return;
  shown = json;
  screen.abort();
  screen = new AbortController();
  /** @type {Stage} */
  const stage = { labels, signal: screen.signal, act, look };
  switch (view.state) {
    case "waiting":
      say("banner", "");
      return replace(waitingScreen(view, stage));
    case "running":
      return replace(runningScreen(view, stage));
    case "over":
      say("status", `${labels.points}: ${view.points}. ${view.remarks.join(" ")}`);
      return replace(reviewScreen(view, stage));
    case "drill":
      return replace(drillScreen(view, stage));
  }
}

/** @returns {Promise<void>} */
async function look() {
  const own = ++asked;
  const answer = /** @type {{ view: View, locale: string, labels: Labels }} */ (await post("look"));
  labels = answer.labels;
  document.documentElement.lang = answer.locale;
  if (own === asked) show(answer.view);
}

/** @type {(action: Action) => Promise<void>} */
async function act(action) {
  const answer = /** @type {{ view: View, token: string | null }} */ (
    await post("act", () => action)
  );
  asked++;
  if (answer.token) history.replaceState(null, "", `#${answer.token}`);
  show(answer.view);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  const { message } = event.reason;
  // A review is still worth reading when what follows it is refused.
  if (document.querySelector("main.review, main.drill")) return say("banner", message);
  screen.abort();
  shown = "";
  const icon = element("img", { src: "icon.svg", alt: "", width: "72", height: "72" });
  replace(element("main", { class: "notice" }, icon, element("p", { role: "alert" }, message)));
});
connection.addEventListener("offline", () => {
  isOffline = true;
  if (shown) say("banner", labels.offline);
});
connection.addEventListener("online", () => {
  if (isOffline) say("banner", "");
  isOffline = false;
});
// A hidden page's clock may have stood still.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) void look();
});
addEventListener("hashchange", () => location.reload());
void look();
