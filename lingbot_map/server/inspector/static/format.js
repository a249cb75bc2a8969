// Values as short texts.

import { state } from "./state.js";

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const place = ({ file, line }) => (line ? `${file}:${line}` : file);

export const titleOf = (id) => state.map?.skills.get(id)?.title ?? id;

export const score = (number) => number.toFixed(2);

/** A slot's value, from its JSON form. */
export function valueText(value) {
  if (Array.isArray(value)) return value.map(valueText).join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  if ("amount" in value) return `${value.amount} ${value.currency ?? ""}`.trim();
  return "start" in value ? `${value.start} – ${value.end}` : JSON.stringify(value);
}
