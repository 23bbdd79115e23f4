// Carries Python's text to the running game, and the game's answers back. One message is on its way at a time.
import { send } from "page/commands.js";

const ANSWER_TIME = 3000; // Milliseconds, after which the game counts as gone.
const RETRY_INTERVAL = 700;
const INTERVALS = { addon: 80, window: 500, file: null }; // Between messages while nothing changes.

/** @type {Partial<Py.LiveEffect>} */
let link = {};
let [ending, running, wake] = [false, false, null];
let told = null; // What Python was last told.
let game = null; // A web game's window and origin.
let fileHandle = null;
let taken = {}; // The text that the add-on has, and the run of the game that has it.

export function openWindow(address) {
  const { href, origin, protocol } = new URL(address);
  if (!["http:", "https:"].includes(protocol)) throw new Error("The game’s address must start with http:// or https://.");
  game = { window: open(href, "hangtime-game", "popup,width=1000,height=700"), origin };
  if (!game.window) throw new Error("The browser did not open the game’s window. Allow pop-ups for this page.");
}

export async function chooseFile(suggestedName) {
  if (!("showSaveFilePicker" in globalThis)) throw new Error("This browser cannot write a file as you turn. Use Chrome or Edge, or run hangtime open GAME_DIR.");
  fileHandle = await showSaveFilePicker({ id: "game", suggestedName });
}

/** Each gives the game's answer, or null. @type {Record<string, (link: Partial<Py.LiveEffect>) => Promise<any>>} */
const CARRIERS = {
  // Setting numbers costs the game a walk through its nodes, so they are sent only when it lacks them.
  async addon({ text, port, token }) {
    const post = (message) =>
      fetch(`http://127.0.0.1:${port}/`, { method: "POST", body: JSON.stringify({ ...message, token }), signal: AbortSignal.timeout(ANSWER_TIME) })
        .then((response) => response.json()).catch(() => null);
    const asked = text === taken.text && (await post({}));
    const answer = asked === null || asked.run === (taken.run ?? NaN) ? asked : await post(JSON.parse(text));
    taken = answer?.run ? { text, run: answer.run } : {};
    return answer;
  },
  window: ({ text }) =>
    new Promise((resolve) => {
      const signal = AbortSignal.timeout(ANSWER_TIME / 3);
      signal.onabort = () => resolve(null);
      addEventListener("message", ({ source, origin, data }) => source === game.window && origin === game.origin && data?.hangtime && resolve(data), { signal });
      game.window.postMessage({ ...JSON.parse(text), hangtime: true }, game.origin);
    }),
  async file({ text }) {
    const stream = await fileHandle.createWritable();
    await stream.write(text);
    await stream.close();
    return {};
  },
};

async function carry() {
  running = true;
  while (link.carrier) {
    const sent = link;
    const news = await CARRIERS[sent.carrier](sent)
      .then((answer) => JSON.parse(JSON.stringify({ answer }))) // A page can post what JSON cannot hold.
      .catch(({ message }) => ({ problem: `The edit was not sent: ${message}` }));
    if (sent === link && ending) link = {};
    else if (JSON.stringify(news) !== told) send("live.heard", news, true);
    told = JSON.stringify(news);
    if (sent !== link) continue;
    const interval = news.answer ? INTERVALS[sent.carrier] : RETRY_INTERVAL;
    await new Promise((resolve) => ((wake = resolve), interval && setTimeout(resolve, interval)));
  }
  running = false;
}

/** With no carrier, the link ends once its last text has gone. @param {Py.LiveEffect} details */
export function liveEffect(details) {
  if (ending) told = null;
  ending = !details.carrier;
  if (!ending) link = details;
  wake?.();
  if (!running) carry();
}
