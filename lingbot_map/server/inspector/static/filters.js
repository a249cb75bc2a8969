// The controls above the graph, and the part of the map that they select.

import { byId, fill } from "./dom.js";
import { state, watch } from "./state.js";

const READABLE_SKILLS = 60; // a larger map opens as an overview
const RECENT_TURNS = 6;
const RIVALS = 3;
const TYPING_MS = 150;

const [namespace, find] = [byId("namespace"), byId("find")];
const tabs = [...byId("views").children];
let picked = "conversation";
let changed;

export function startFilters(onChange) {
  changed = onChange;
  for (const tab of tabs) tab.onclick = () => pick(tab.value, "");
  namespace.onchange = changed;
  let timer;
  find.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(changed, TYPING_MS);
  };
  watch(["map"], listNamespaces);
}

export function openNamespace(name) {
  pick(namespaces().includes(name) ? picked : "all", name);
}

/** The body of a request for a picture. */
export function selection() {
  const view = currentView();
  for (const tab of tabs) tab.ariaPressed = String(tab.value === view);
  tabs[0].disabled = !state.turn;
  return {
    skills: view === "conversation" ? recentSkills() : null,
    overview: view === "overview",
    namespace: namespace.value || null,
    find: find.value,
    path: (state.turn?.trace ?? []).map(({ id, ...step }) => step),
  };
}

function pick(view, name) {
  picked = view;
  namespace.value = namespaces().includes(name) ? name : "";
  find.value = "";
  changed();
}

function currentView() {
  if (namespace.value || find.value.trim()) return null; // a filter searches the whole map
  if (picked !== "conversation" || recentSkills().length) return picked;
  return state.map.skills.size > READABLE_SKILLS ? "overview" : "all";
}

/** Those that the latest turns went through, and the best candidates of the one that is shown. */
function recentSkills() {
  const { turn, turns, map } = state;
  if (!turn) return [];
  const recent = turns.slice(0, turns.indexOf(turn) + 1).slice(-RECENT_TURNS);
  const names = [
    ...recent.flatMap(({ trace }) => trace.flatMap((step) => [step.from, step.to])),
    ...turn.clauses.flatMap(({ candidates }) => candidates.slice(0, RIVALS).map((c) => c.skill)),
    ...turn.forms.flatMap((form) => [form.skill, ...form.offers]),
  ];
  return [...new Set(names)].filter((name) => map.skills.has(name));
}

function namespaces() {
  const skills = [...(state.map?.skills.values() ?? [])];
  return [...new Set(skills.map((skill) => skill.namespace).filter(Boolean))];
}

function listNamespaces() {
  const [names, chosen] = [namespaces(), namespace.value];
  const options = names.map((name) => new Option(name, name, false, name === chosen));
  fill(namespace, new Option("All namespaces", ""), options);
  namespace.hidden = !names.length;
}
