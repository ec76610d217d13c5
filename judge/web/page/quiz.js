// Quiz: a question is marked when Check is pressed, so arrow keys can move among its answers.

import { byId, html } from "./dom.js";
import { QUESTIONS } from "./questions.js";

export function startQuiz() {
  const firstTries = new Map();
  const forms = QUESTIONS.map(({ question, right, answers }, number) => {
    const verdict = html("p", { role: "status" });
    const choices = answers.map(([text], value) =>
      html("label", {}, html("input", { type: "radio", name: "answer", value, required: true }), text));
    const legend = html("legend", {}, `${number + 1}. ${question}`);
    const form = html("form", {}, html("fieldset", {}, legend, ...choices, html("button", {}, "Check"), verdict));
    form.onsubmit = event => {
      event.preventDefault();
      const picked = Number(form.elements.answer.value), isRight = picked === right;
      verdict.className = isRight ? "right" : "wrong";
      verdict.replaceChildren(html("b", {}, isRight ? "Right. " : "Not so. "), answers[picked][1]);
      if (!firstTries.has(number)) firstTries.set(number, isRight);
      const score = [...firstTries.values()].filter(Boolean).length;
      byId("quiz-score").textContent = `${score} of ${firstTries.size} right at the first try.`;
    };
    return form;
  });
  byId("quiz-questions").append(...forms);
}
