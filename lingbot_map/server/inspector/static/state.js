// What the page knows, and who is told when it changes.

export const state = {
  map: null, // {name, version, skills: Map of id to skill}
  turns: [],
  turn: null, // the one that is shown
  skill: null, // the id whose card is open
};

const watchers = [];

export function watch(keys, render) {
  watchers.push({ keys, render });
}

export function update(changes) {
  Object.assign(state, changes);
  for (const { keys, render } of watchers) {
    if (keys.some((key) => key in changes)) render();
  }
}
