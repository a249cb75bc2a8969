// Takes turns. Of a message, only the server's echo is kept, in which secrets are hidden.

import { request } from "./api.js";
import { state, update } from "./state.js";

const HIDDEN = "***";

// Not randomUUID, which a page served over plain HTTP to another machine lacks.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let conversation = newId();
let queue = Promise.resolve();

/** Turns go one at a time, in order. False if a new conversation began in the meantime. */
export function say(text) {
  const body = { text, conversation };
  const done = queue.then(async () => {
    const turn = await request("turn", body);
    if (body.conversation !== conversation) return false;
    update({ turns: [...state.turns, turn], turn });
    return true;
  });
  queue = done.catch(() => {});
  return done;
}

export function restart() {
  conversation = newId();
  update({ turns: [], turn: null });
}

export async function replay() {
  const texts = state.turns.map((turn) => turn.text);
  restart();
  for (const text of texts) {
    if (text.includes(HIDDEN)) {
      throw new Error("The replay stopped at a message with a hidden value. Type that one again.");
    }
    if (!(await say(text))) return;
  }
}
