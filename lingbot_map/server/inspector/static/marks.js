// Writes a turn onto the picture: the order of its steps, and each candidate's confidence.

import { byId, shape } from "./dom.js";
import { score } from "./format.js";

export function markTurn(turn, boxes) {
  if (!turn) return;
  const confidences = new Map();
  for (const { skill, confidence } of turn.clauses.flatMap((clause) => clause.candidates)) {
    confidences.set(skill, Math.max(confidence, confidences.get(skill) ?? 0));
  }
  for (const { id, name } of boxes) {
    const taken = turn.trace.some(({ edge, to }) => edge === "intent" && to === name);
    if (confidences.has(name)) markConfidence(byId(id), confidences.get(name), taken);
  }
  const numbers = new Map();
  turn.trace.forEach(({ id }, index) => numbers.set(id, [...(numbers.get(id) ?? []), index + 1]));
  for (const [id, steps] of numbers) {
    if (byId(id)) markStep(byId(id), steps.join(",")); // a reload may have taken the edge away
  }
}

function markConfidence(node, confidence, taken) {
  const { x, y, width } = node.getBBox();
  const pill = shape("rect", { x: -16, y: -7, width: 32, height: 14, rx: 7 });
  node.append(badge(taken ? "taken" : "rival", x + width - 20, y + 1, pill, score(confidence)));
}

function markStep(edge, label) {
  const line = edge.querySelector("path");
  // A return runs beside the edge that it answers, so their numbers stand apart.
  const share = edge.classList.contains("return") ? 0.3 : 0.68;
  const { x, y } = line.getPointAtLength(line.getTotalLength() * share);
  const picture = edge.parentNode;
  picture.insertBefore(edge, picture.querySelector(":scope > .step"));
  picture.append(badge("step", x, y, shape("circle", { r: 8.5 }), label));
}

function badge(name, x, y, ground, label) {
  const attributes = { class: `badge ${name}`, transform: `translate(${x} ${y})` };
  return shape("g", attributes, ground, shape("text", {}, label));
}
