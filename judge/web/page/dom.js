// Making elements and asking the server. Text only ever goes in as text.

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

export async function getJson(path, query = []) {
  let answer;
  try {
    answer = await (await fetch(`${path}?${new URLSearchParams(query)}`)).json();
  } catch {
    throw new Error("the server gave no answer; is kata serve still running?");
  }
  if (answer.error) throw new Error(answer.error);
  return answer;
}

// Fills a part of the page from the server. An answer that a later request has overtaken is dropped.
export function loader(part, show) {
  let latest = 0;
  return async (path, query) => {
    const turn = ++latest, result = byId(`${part}-result`);
    result.ariaBusy = "true";
    const answer = await getJson(path, query).catch(error => error);
    if (turn !== latest) return;
    const failed = answer instanceof Error;
    byId(`${part}-error`).textContent = failed ? answer.message.replace(/^./, c => c.toUpperCase()) : "";
    result.hidden = failed;
    if (!failed) show(answer);
    result.ariaBusy = "false";
  };
}
