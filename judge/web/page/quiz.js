// Quiz: an answer is judged when Check is pressed, so arrow keys can move among its answers.

import { remember } from "./address.js";
import { byId, html } from "./dom.js";
import { QUESTIONS } from "./questions.js";

// In the address, each question has one digit, or a dash if it has not been answered.
export function showQuiz(state) {
  const [firstTries, checked] = ["first", "now"].map(name => QUESTIONS.map((_, number) => state.get(name)?.[number] ?? "-"));

  function showScore() {
    const tried = firstTries.filter(each => each !== "-").length;
    const score = QUESTIONS.filter(({ right }, number) => firstTries[number] === String(right)).length;
    byId("quiz-score").textContent = tried ? `${score} of ${tried} right at the first try.` : "";
    if (tried) remember("quiz", { first: firstTries.join(""), now: checked.join("") });
  }

  const forms = QUESTIONS.map(({ question, right, answers }, number) => {
    const verdict = html("p", { role: "status" });
    const choices = answers.map(([text], value) =>
      html("label", {}, html("input", { type: "radio", name: "answer", value, required: true, checked: checked[number] === String(value) }), text));
    const legend = html("legend", {}, `${number + 1}. ${question}`);
    const form = html("form", {}, html("fieldset", {}, legend, ...choices, html("button", {}, "Check"), verdict));

    function check(picked) {
      const isRight = picked === String(right), explanation = answers[picked]?.[1];
      checked[number] = picked;
      if (firstTries[number] === "-") firstTries[number] = picked;
      verdict.className = isRight ? "right" : "wrong";
      verdict.replaceChildren(...explanation ? [html("b", {}, isRight ? "Right. " : "That is not right. "), explanation] : []);
      showScore();
    }

    form.onchange = () => check("-");
    form.onsubmit = event => {
      event.preventDefault();
      check(form.elements.answer.value);
      verdict.scrollIntoView({ block: "nearest" });
    };
    check(checked[number]);
    return form;
  });
  byId("quiz-questions").replaceChildren(...forms);
}
