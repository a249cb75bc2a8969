// Why the turn that is shown went where it did.

import { clauseBlock } from "./candidates.js";
import { byId, el, fill } from "./dom.js";
import { callCard, formCard } from "./slots.js";
import { state, watch } from "./state.js";

const INVITATION = "A turn's path, slots and candidates appear here. Click a turn to go back to it.";
const UNMATCHED = "Nothing was matched: the conversation so far explains the message.";

export function startDetails() {
  watch(["map", "turn"], render);
  render();
}

function render() {
  const { turn, turns, map } = state;
  const earlier = turn && turn.map_version !== map?.version;
  fill(
    byId("turn-title"),
    turn ? `Turn ${turns.indexOf(turn) + 1}` : "Turn",
    earlier && el("span.tag.confirm", `on version ${turn.map_version}`),
    turn && el("span.note", turn.text),
  );
  fill(byId("findings"), turn ? sections(turn) : el("p.note", INVITATION));
}

function sections({ trace, calls, forms, clauses }) {
  const candidates = clauses.length ? clauses.map(clauseBlock) : el("p.note", UNMATCHED);
  return [
    section("path", "Path", trace.length && el("ol", trace.map(stepItem))),
    section("calls", "Calls", calls.length && calls.map(callCard)),
    section("pending", "Pending", forms.length && forms.map(formCard)),
    section("candidates", "Candidates", candidates),
  ];
}

function section(name, title, content) {
  return content && el(`section.${name}`, el("h3", title), content);
}

function stepItem({ edge, from, to, why }) {
  const ends = el("code", `${from} → ${to}`);
  return el("li", el("p.row", ends, el(`span.tag.${edge}`, edge)), why && el("p.note", why));
}
