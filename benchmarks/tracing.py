"""Count the slips whose trace is true to the call, and points to where it goes wrong.

nox -s tracing
"""

from collections import Counter

from judge.catalog import find_problem
from judge.diagnosis import diagnose
from judge.diagnosis.trace import replay
from judge.judging import judge
from judge.languages import language_of
from judge.model.submission import Options
from tests.samples import slips

_FINDING_OF = {
    "cell_not_given_back": "cell_still_marked",
    "cell_reused": "cell_used_twice",
    "wraps_around": "negative_index",
}


def main() -> None:
    hits, asked = Counter[str](), Counter[str]()
    for slip in slips():
        if not language_of(slip.source.path).is_script:
            continue
        result = diagnose(judge(find_problem(slip.problem), slip.source, Options(score=False)))
        failure = result.failure
        assert failure and failure.case, slip.name
        traced = replay(result.submission, [*failure.earlier, failure.case], failure.expected)
        first = traced.findings[0].id if traced.findings else None
        fair = {_FINDING_OF.get(name or "") for name in (slip.mistake, *slip.also_fair)}
        questions = {
            "The trace gives the answer that the judge got": traced.got == failure.got,
            "It points to a moment before the last return": first not in (None, "wrong_answer"),
        }
        if slip.mistake in _FINDING_OF:
            questions["A mark left, a cell reused or index -1 is shown as such"] = first in fair
        else:
            question = "Another slip is shown as one of those three"
            questions[question] = first in set(_FINDING_OF.values()) - fair
        print(slip.name, slip.mistake, first, *questions.values(), flush=True)
        asked.update(questions.keys())
        hits.update(question for question, holds in questions.items() if holds)
    print("\n| Of the slips | Count |\n| --- | --- |")
    print(*(f"| {each} | {hits[each]} of {count} |" for each, count in asked.items()), sep="\n")


if __name__ == "__main__":
    main()
