// Builds elements. A string always becomes a text node, so nobody's words turn into markup.

export const byId = (id) => document.getElementById(id);

/** Replaces the children. Lists are flattened, and what is false, null or empty is left out. */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return parent;
}

/** `name` is a tag with its classes, such as "p.note". */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, children);
}

export function button(name, onclick, ...children) {
  return Object.assign(el(`button.${name}`, children), { onclick });
}

export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}
