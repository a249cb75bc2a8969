// Follows the map: a new version, an edit that did not load, a server that has gone.

import { request } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { count, place } from "./format.js";
import { state, update } from "./state.js";

const POLL_MS = 700;
let shownProblems = "[]";

export async function followReloads() {
  try {
    const { version, problems } = await request("status");
    if (version !== state.map?.version) await loadMap();
    showProblems(problems);
    if (problems.length) showStatus("stale", `still on ${version}`);
    else showStatus("live", `version ${version}`);
  } catch (error) {
    showStatus("down", error.message);
  }
  setTimeout(followReloads, POLL_MS);
}

async function loadMap() {
  const map = await request("map");
  fill(byId("map-name"), el("b", map.name), count(map.skills.length, "skill"));
  update({ map: { ...map, skills: new Map(map.skills.map((skill) => [skill.id, skill])) } });
}

function showStatus(kind, text) {
  const status = byId("status");
  if (status.textContent === text) return;
  status.className = kind;
  status.textContent = text;
}

function showProblems(problems) {
  const key = JSON.stringify(problems);
  if (key === shownProblems) return; // drawing them again would clear a selection
  shownProblems = key;
  byId("problems").hidden = !problems.length;
  fill(
    byId("problems"),
    el("h2", "The latest edit did not load. The last good map is still in use."),
    el("ul", problems.map(problemRow)),
  );
}

function problemRow(problem) {
  const { file, path, message } = problem;
  return el("li", file && el("code.place", place(problem)), path && el("code", path), message);
}
