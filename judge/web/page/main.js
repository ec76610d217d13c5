// Shows the part of the page that the address names, and starts each part when it is first shown.

import { pause } from "./player.js";
import { startQuiz } from "./quiz.js";
import { startSolve } from "./solve.js";
import { startWalk } from "./walk.js";

const starts = { solve: startSolve, walk: startWalk, quiz: startQuiz }, started = new Set();

function showPart() {
  const part = Object.keys(starts).find(name => location.hash === `#${name}`) ?? "solve";
  for (const section of document.querySelectorAll("section")) section.hidden = section.dataset.part !== part;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${part}` ? "page" : null;
  pause();
  if (!started.has(part)) starts[part]();
  started.add(part);
}

addEventListener("hashchange", showPart);
showPart();
