// Asking the server, and saying so while it is slow or gone.

import { byId, html } from "./dom.js";

const GONE = "The server gave no answer. Is kata serve still running?";
let waiting = 0;

async function getJson(path, query) {
  let answer;
  waiting++;
  byId("status").textContent = "Loading...";
  try {
    answer = await (await fetch(`${path}?${new URLSearchParams(query)}`)).json();
  } catch {
    throw new Error(GONE);
  } finally {
    if (!--waiting) byId("status").textContent = "";
  }
  if (answer.error) throw new Error(answer.error.replace(/^./, letter => letter.toUpperCase()));
  return answer;
}

// Fills a part of the page from the server. An answer that a later request has overtaken is dropped.
export function loader(part, show) {
  let latest = 0;
  return async function load(path, query = []) {
    const turn = ++latest, result = byId(`${part}-result`);
    result.ariaBusy = "true";
    const answer = await getJson(path, query).catch(error => error);
    if (turn !== latest) return;
    const failed = answer instanceof Error;
    const again = html("button", { type: "button", onclick: () => load(path, query) }, "Try again");
    keepingTheField(() => {
      byId(`${part}-error`).replaceChildren(...failed ? [answer.message] : [], ...failed && answer.message === GONE ? [again] : []);
      result.hidden = failed;
      result.ariaBusy = "false";
      if (!failed) show(answer);
    });
  };
}

// On a phone a result is above the fields, so a new one would push away the field that is in use.
function keepingTheField(changeThePage) {
  const field = document.activeElement, top = () => field.getBoundingClientRect().top, before = top();
  changeThePage();
  if (field.matches("textarea")) scrollBy(0, top() - before);
}
