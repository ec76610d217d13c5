// Shows the part of the page that the address names, as the address describes it.

import { partShown, recall } from "./address.js";
import { showQuiz } from "./quiz.js";
import { showSolve } from "./solve.js";
import { pauseWalk, showWalk } from "./walk.js";

const parts = { solve: showSolve, walk: showWalk, quiz: showQuiz };

function showPart() {
  const part = Object.hasOwn(parts, partShown()) ? partShown() : "solve";
  for (const section of document.querySelectorAll("[data-part]")) section.hidden = section.dataset.part !== part;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.for === part ? "page" : null;
  pauseWalk();
  parts[part](recall());
}

addEventListener("hashchange", showPart);
showPart();
