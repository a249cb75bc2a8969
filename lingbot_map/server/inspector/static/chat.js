// The transcript.

import { send } from "./composer.js";
import { button, byId, el, fill } from "./dom.js";
import { valueText } from "./format.js";
import { state, update, watch } from "./state.js";

const STARTERS = 5;
const list = byId("turns");

export function startChat() {
  watch(["turns"], renderTurns);
  watch(["turn"], markShown);
  watch(["map", "turns"], renderStarters);
}

/** The second click of a double click would answer the next question. */
export function replyButton(text) {
  return button("reply", (click) => click.detail < 2 && send(text), text);
}

function renderTurns() {
  if (!state.turns.length) fill(list);
  list.querySelector(".replies")?.remove();
  list.append(...state.turns.slice(list.children.length).map(turnItem));
  list.scrollTop = list.scrollHeight;
}

function markShown() {
  state.turns.forEach((turn, index) => {
    list.children[index].ariaCurrent = String(turn === state.turn);
  });
}

function turnItem(turn) {
  const { calls, prompt, replies } = turn;
  const item = el(
    "li.turn",
    el("p.user", turn.text),
    calls.map(callLine),
    prompt && el(`p.bot.${prompt.kind}`, el("small", prompt.kind), prompt.text),
    replies.length && el("div.replies", replies.map(replyButton)),
  );
  item.tabIndex = 0;
  item.onclick = () => turn !== state.turn && update({ turn });
  item.onkeydown = (event) => event.key === "Enter" && item.click();
  return item;
}

function callLine({ handler, skill, slots }) {
  const filled = slots.filter((slot) => slot.value !== null);
  return el(
    "p.call",
    el("b", handler ?? skill),
    filled.map(({ name, value }) => el("span", el("i", `${name}=`), valueText(value))),
  );
}

function renderStarters() {
  byId("starters").hidden = state.turns.length > 0;
  const texts = [...(state.map?.skills.values() ?? [])]
    .filter((skill) => !skill.after.length)
    .map((skill) => skill.examples[0] ?? skill.aliases[0])
    .filter(Boolean);
  const stride = Math.ceil(texts.length / STARTERS);
  fill(
    byId("starters"),
    el("p.note", "Say something to the map. No handler runs."),
    texts.filter((_, index) => index % stride === 0).map(replyButton),
  );
}
