// Requests to the server, each sent again until it is answered. A repeat is harmless.

const TIME_FOR_A_TRY = 4000;
const TIME_FOR_A_WAIT = 12000;
const LONGEST_PAUSE = 1500;

/** The server's reason, for the player to read. */
export class Refusal extends Error {}

/** It tells whether the server is out of reach, by the events `offline` and `online`. */
export const connection = new EventTarget();

/** @type {() => string} */
export const token = () => location.hash.slice(1);

/** @type {(millis: number) => Promise<void>} */
function pause(millis) {
  return new Promise((resolve) => {
    const over = new AbortController();
    const end = () => {
      over.abort();
      resolve();
    };
    addEventListener("online", end, { signal: over.signal });
    setTimeout(end, millis);
  });
}

/**
 * @param {"look" | "act" | "words" | "wait"} route
 * @param {() => unknown} body It is asked for again before each try.
 * @returns {Promise<unknown>}
 */
export async function post(route, body = () => null) {
  const authorization = `Bearer ${encodeURIComponent(token())}`;
  for (let tries = 1; ; tries++) {
    try {
      const response = await fetch(`api/${route}`, {
        method: "POST",
        headers: { authorization, "content-type": "application/json" },
        body: JSON.stringify(body()),
        signal: AbortSignal.timeout(route === "wait" ? TIME_FOR_A_WAIT : TIME_FOR_A_TRY),
      });
      if (response.ok || response.status === 401 || response.status === 409) {
        const answer = await response.json();
        connection.dispatchEvent(new Event("online"));
        if (response.ok) return answer;
        throw new Refusal(answer.reason);
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    if (tries > 1) connection.dispatchEvent(new Event("offline"));
    await pause(Math.min(100 * tries * tries, LONGEST_PAUSE));
  }
}
