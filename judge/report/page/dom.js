// Making elements. Text only ever goes in as text.

export const byId = id => document.getElementById(id);
export const count = number => number.toLocaleString("en");

export function html(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const classes = looks => Object.keys(looks).filter(name => looks[name]).join(" ");

// Scrolls only the box, and never the page.
export function reveal(box, element) {
  if (!element) return;
  const outer = box.getBoundingClientRect(), inner = element.getBoundingClientRect();
  if (inner.top < outer.top + 8 || inner.bottom > outer.bottom - 8) box.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.left < outer.left || inner.left + 30 > outer.right) box.scrollLeft += inner.left - outer.left - outer.width / 2;
}
