// Calls and pending forms, with their slots.

import { el } from "./dom.js";
import { titleOf, valueText } from "./format.js";
import { skillLink } from "./skill.js";

const WAITS = {
  slot: ["slot", "waits for a value"],
  confirm: ["confirm", "unsure: waits for a yes"],
  approve: ["confirm", "waits for approval"],
  choice: ["confirm", "waits for a choice"],
};

export function callCard({ skill, handler, slots }) {
  return el("div.card", el("p.row", skillLink(skill), el("code.note", handler)), slotTable(slots));
}

export function formCard(form, position) {
  const { skill, offers, waiting, slot, slots, failures, max_attempts } = form;
  const behind = ["return", waiting ? "interrupted" : "waits its turn"];
  const [colour, words] = (position === 0 && WAITS[waiting]) || behind;
  const name = skill ? skillLink(skill) : el("b", offers.map(titleOf).join(" or "));
  return el(
    "div.card",
    el("p.row", name, el(`span.tag.${colour}`, words)),
    slotTable(slots, position === 0 ? slot : null),
    failures && el("p.note", `${failures} of ${max_attempts} attempts failed`),
  );
}

function slotTable(slots, asked) {
  const rows = slots.map((slot) =>
    el(slot.name === asked ? "tr.asked" : "tr", el("th", slot.name), slotCell(slot)),
  );
  return slots.length && el("table", rows);
}

function slotCell({ type, required, sensitive, value, words, rivals }) {
  if (rivals.length) return el("td", el("b", rivals.map(valueText).join(" or ")));
  if (value === null) return el("td.note", `${required ? "needs" : "optional"} ${type}`);
  const text = valueText(value);
  const source = sensitive ? "sensitive" : words !== text && words;
  return el("td", el("b", text), source && el("span.note", source));
}
