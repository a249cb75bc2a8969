// The card with a skill's definition, and where to edit it.

import { replyButton } from "./chat.js";
import { button, byId, el, fill } from "./dom.js";
import { place, titleOf } from "./format.js";
import { state, update, watch } from "./state.js";

const close = () => update({ skill: null });

export function startSkillCard() {
  watch(["map", "skill"], render);
  watch(["turn"], close); // it would cover the new path
  document.addEventListener("keydown", (event) => event.key === "Escape" && close());
}

export function skillLink(id) {
  if (!state.map?.skills.has(id)) return el("b", id);
  return button("link", () => update({ skill: id }), titleOf(id));
}

function render() {
  const skill = state.map?.skills.get(state.skill);
  byId("skill").hidden = !skill;
  if (!skill) return;
  const facts = {
    id: skill.id,
    source: place(skill),
    handler: skill.handler,
    after: skill.after.join(", "),
    slots: skill.slots.map(slotText).join("\n"),
  };
  const rows = Object.entries(facts).filter(([, text]) => text);
  const phrases = new Set([...skill.aliases, ...skill.examples]);
  fill(
    byId("skill"),
    el("p.row", el("b", skill.title), button("link.note", close, "Close")),
    skill.description && el("p.note", skill.description),
    el("table", rows.map(([name, text]) => el("tr", el("th", name), el("td", el("code", text))))),
    el("div.replies", [...phrases].map(replyButton)),
  );
}

function slotText({ name, type, required, sensitive }) {
  const traits = [type, required && "required", sensitive && "sensitive"];
  return `${name}: ${traits.filter(Boolean).join(", ")}`;
}
