// The tab's line to its process. Events go out in order, and frames are asked for one at a time. Both are counted, so
// whatever a dropped connection lost is simply sent again.

/**
 * @typedef {Record<string, Record<string, any>>} TabEvent One case of `TabEvent` in Swift, with its values.
 * @typedef {object} Frame
 * @property {number} handled
 * @property {number} root
 * @property {number} focus
 * @property {string} announcement
 * @property {string} changes
 * @property {number[]} removed
 * @property {import("./surround.js").Surround} [surround]
 * @property {string[]} [links]
 */

const EVENTS_PER_REQUEST = 256;
/** The most UTF-16 units that one edit may bring. Two such, however JSON escapes them, fit in a request. */
export const LONGEST_TEXT = 80000;
const GONE = "The program has ended, or the connection to it is lost. Trying again…";

const tab = `tabs/${crypto.randomUUID()}`;
/** @type {TabEvent[]} The events that the process has not confirmed. */
const queue = [];
let confirmed = 0;
/** How many of the queue's events have been sent at least once, and so must not change. */
let underWay = 0;
let isOpen = false;
let isSending = false;
let wake = () => {};

/** How many events there have been. */
export const sentCount = () => confirmed + queue.length;

/**
 * @param {TabEvent} event
 * @param {(last: TabEvent) => boolean} [absorbs] Tells whether the event before it, if that is still waiting, has
 *   been made to stand for both.
 */
export function send(event, absorbs) {
  if (!(queue.length > underWay && absorbs?.(queue[queue.length - 1]))) queue.push(event);
  document.getElementById("stage")?.setAttribute("aria-busy", "true");
  wake();
  flush();
}

/** @param {string} text */
export function notify(text) {
  const notice = document.getElementById("notice");
  if (notice && notice.textContent !== text) notice.textContent = text;
}

/**
 * Opens the tab's session, and shows each of its frames.
 * @param {object} opening
 * @param {(frame: Frame) => void} show
 */
export async function connect(opening, show) {
  addEventListener("pagehide", () => fetch(tab, { method: "DELETE", keepalive: true }).catch(() => {}));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  await request(tab, "PUT", opening);
  isOpen = true;
  flush();
  for (let number = 1; ; ) {
    const { status, text } = await request(`${tab}/frames/${number}`, "GET");
    // Other tabs need the connection more.
    if (status === 202) await pause(1000, true);
    if (status !== 200) continue;
    show(JSON.parse(text));
    number += 1;
  }
}

async function flush() {
  if (isSending || !isOpen) return;
  isSending = true;
  while (queue.length > 0) {
    let size = 0;
    const events = queue.slice(0, EVENTS_PER_REQUEST).filter((event) => {
      const isFirst = size === 0;
      size += JSON.stringify(event).length;
      return isFirst || size < LONGEST_TEXT;
    });
    underWay = events.length;
    await request(`${tab}/events`, "POST", { after: confirmed, events });
    confirmed += queue.splice(0, underWay).length;
    underWay = 0;
  }
  isSending = false;
}

/**
 * Asks until it is answered, and meanwhile says what is wrong.
 * @param {string} path
 * @param {string} method
 * @param {object} [message]
 * @returns {Promise<{status: number, text: string}>}
 */
async function request(path, method, message) {
  for (let failures = 0; ; failures += 1) {
    try {
      // After a failure only a quick answer can take the notice down, and a frame may be long in coming.
      if (failures > 1 && (await fetch("page.css")).ok && method === "GET") notify("");
      const response = await fetch(path, { method, body: JSON.stringify(message, wellFormed) });
      const { status } = response;
      const text = await response.text();
      if (response.ok) {
        if (failures > 0) notify("");
        return { status, text };
      }
      // The session was freed while the tab slept, or cannot go on. The address still has the query.
      if (isOpen && [400, 404, 409].includes(status)) location.reload();
      notify(status === 403 || status === 410 ? GONE : text);
    } catch {
      if (failures > 0) notify(GONE);
    }
    await pause(Math.min(1000, 100 * 2 ** failures), false);
  }
}

/**
 * Half of a surrogate pair is no text to Swift.
 * @param {string} _key
 * @param {unknown} value
 */
const wellFormed = (_key, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);

/**
 * @param {number} milliseconds
 * @param {boolean} endsOnInput
 * @returns {Promise<void>}
 */
function pause(milliseconds, endsOnInput) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    if (endsOnInput) wake = resolve;
  });
}
