// The chat's controls.

import { replay, restart, say } from "./conversation.js";
import { byId } from "./dom.js";
import { state, watch } from "./state.js";

const input = byId("message");

export function startComposer() {
  byId("composer").onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    if (!(await send(text))) input.value ||= text;
  };
  byId("restart").onclick = () => attempt(restart);
  byId("replay").onclick = () => attempt(replay);
  watch(["turns"], render);
  render();
}

export const send = (text) => attempt(() => say(text));

async function attempt(action) {
  const note = byId("chat-note");
  note.hidden = true;
  input.focus();
  try {
    await action();
    return true;
  } catch (error) {
    note.textContent = error.message;
    note.hidden = false;
    return false;
  }
}

function render() {
  const form = state.turns.at(-1)?.forms[0];
  const secret = form?.slots.some((slot) => slot.name === form.slot && slot.sensitive) ?? false;
  input.classList.toggle("secret", secret);
  input.placeholder = secret ? "Sensitive: typing is hidden" : "Type a message";
  byId("replay").disabled = !state.turns.length;
}
