// A clause's candidates, each with its confidence against its thresholds, and its evidence.

import { el } from "./dom.js";
import { score } from "./format.js";
import { skillLink } from "./skill.js";

export function clauseBlock({ text, layer, candidates }) {
  return el(
    "div.clause",
    el("p.row", el("q", text), el("span.note", `${layer} layer`)),
    candidates.length ? candidates.map(candidateItem) : el("p.note", "No skill came close."),
  );
}

function candidateItem({ skill, confidence, thresholds, verdict, evidence }) {
  const reached = ["execute", "confirm"].find((name) => confidence >= thresholds[name]);
  return el(
    `div.candidate.reaches-${reached ?? "nothing"}`,
    el("p.row", skillLink(skill), el("span.note", verdict), el("b.score", score(confidence))),
    meter(confidence, thresholds),
    evidence.map(evidenceLine),
  );
}

function meter(confidence, { confirm, execute }) {
  const part = (name, share) => {
    const element = el(name);
    element.style.width = `${share * 100}%`;
    return element;
  };
  const marks = [confirm, execute].map((threshold) => part("i.threshold", threshold));
  const bar = el("div.meter", part("i.level", confidence), marks);
  bar.title = `confirms from ${confirm}, runs from ${execute}`;
  return bar;
}

function evidenceLine({ layer, detail, score: strength }) {
  const figure = strength !== null && el("span.score", score(strength));
  return el("p.evidence", el("span.layer", layer), el("span", detail), figure);
}
