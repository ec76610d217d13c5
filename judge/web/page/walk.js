// Walk the board: choosing a search, its input and its switches.

import { byId, getJson, html, loader } from "./dom.js";
import { loadTrace, startPlayer } from "./player.js";

export async function startWalk() {
  const walks = await getJson("walks").catch(error => { byId("walk-error").textContent = error.message; });
  if (!walks) return;
  const [problem, scene, board, words] = ["problem", "scene", "board", "words"].map(id => byId(`walk-${id}`));
  const chosen = () => walks[problem.selectedIndex], fetchTrace = loader("walk", loadTrace);
  let switches = [];

  function load() {
    const changes = switches.filter(each => each.box.checked === each.is_mistake);
    const alone = changes.find(each => each.stands_alone);
    for (const each of switches) each.box.disabled = Boolean(alone) && each !== alone;
    const query = [["board", board.value], ["words", words.value], ...changes.map(each => ["change", each.id])];
    fetchTrace(`walks/${chosen().slug}`, query);
  }

  scene.onchange = () => {
    ({ board: board.value, words: words.value } = chosen().scenes[scene.selectedIndex]);
    load();
  };
  problem.onchange = () => {
    switches = chosen().switches.map(each => ({
      ...each,
      box: html("input", { type: "checkbox", name: each.id, checked: !each.is_mistake, onchange: load }),
    }));
    byId("walk-switches").lastChild.replaceChildren(...switches.map(each => html("label", {}, each.box, each.title)));
    byId("walk-words-label").textContent = chosen().many_words ? "Words" : "Word";
    scene.replaceChildren(...chosen().scenes.map(each => html("option", {}, each.title)));
    scene.onchange();
  };
  byId("walk-form").onsubmit = event => {
    event.preventDefault();
    scene.selectedIndex = chosen().scenes.findIndex(each => each.board === board.value && each.words === words.value);
    load();
  };
  problem.append(...walks.map(each => html("option", {}, each.title)));
  startPlayer();
  problem.onchange();
}
