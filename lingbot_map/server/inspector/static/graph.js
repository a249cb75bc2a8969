// Fetches the picture for the turn and the filters, and puts it on the canvas.

import { request } from "./api.js";
import { byId } from "./dom.js";
import { openNamespace, selection, startFilters } from "./filters.js";
import { count } from "./format.js";
import { markTurn } from "./marks.js";
import { state, update, watch } from "./state.js";
import { Viewport } from "./viewport.js";

const GROUP_PREFIX = "entry.group.";
const CROWDED_BOXES = 100; // past this, the edges from the entry merge into a band

// The one place where text is parsed as markup: the server's SVG, whose labels it has escaped.
const rules = { createHTML: (text) => text };
const policy = window.trustedTypes?.createPolicy("picture", rules) ?? rules;

const canvas = byId("canvas");
const viewport = new Viewport(canvas);
let drawing = false;
let outdated = false;
let drawn = null; // what the picture on the canvas was asked for with

export function startGraph() {
  startFilters(redraw);
  watch(["map", "turn"], redraw);
  byId("zoom-in").onclick = () => viewport.zoom(1);
  byId("zoom-out").onclick = () => viewport.zoom(-1);
  byId("zoom-fit").onclick = () => viewport.fit();
}

/** One request at a time: a large map takes a while, and only the latest wish matters. */
async function redraw() {
  outdated = true;
  if (drawing || !state.map) return;
  drawing = true;
  canvas.ariaBusy = "true";
  while (outdated) {
    outdated = false;
    try {
      const wish = selection();
      const picture = await request("picture", wish);
      if (!outdated) show(picture, JSON.stringify(wish));
    } catch (error) {
      byId("count").textContent = `No picture: ${error.message}`;
    }
  }
  drawing = false;
  canvas.ariaBusy = "false";
}

function show({ svg, boxes, matches }, wish) {
  const parsed = new DOMParser().parseFromString(policy.createHTML(svg), "image/svg+xml");
  const picture = parsed.querySelector("g.graph");
  // Its background and legend, which would pan away.
  for (const part of picture.querySelectorAll(":scope > :not(g)")) part.remove();
  picture.removeAttribute("transform");
  picture.classList.toggle("crowded", boxes.length > CROWDED_BOXES);
  viewport.hold(picture);
  centreLabels(picture);
  for (const box of boxes) makeClickable(box);
  markTurn(state.turn, boxes);
  // After a reload, the author is still looking at the same place.
  if (wish !== drawn) viewport.frame(landmarks(picture));
  drawn = wish;
  byId("count").textContent = `${matches} of ${count(state.map.skills.size, "skill")}`;
}

function landmarks(picture) {
  const lit = picture.querySelectorAll(".node.lit:not(.entry)");
  return [...(lit.length ? lit : picture.querySelectorAll(".node.entry"))];
}

/** Graphviz placed them by the widths of the server's fonts, not this browser's. */
function centreLabels(picture) {
  const nodes = [...picture.querySelectorAll(".node")];
  const outlines = nodes.map((node) => node.querySelector("title + *").getBBox());
  nodes.forEach((node, index) => {
    const { x, width } = outlines[index];
    for (const line of node.querySelectorAll("text")) line.setAttribute("x", x + width / 2);
  });
}

function makeClickable({ id, name, kind }) {
  if (kind === "skill") byId(id).onclick = () => update({ skill: name });
  if (kind === "group") byId(id).onclick = () => openNamespace(name.slice(GROUP_PREFIX.length));
}
