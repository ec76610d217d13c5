"""What runs on Gradescope, as root, with only the libraries that setup.sh installs."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from judge.classroom.assignment import Assignment, assignment_from
from judge.classroom.choosing import Answer, choose
from judge.classroom.export.metadata import lateness_of, read_metadata, refusal, standing
from judge.classroom.feedback import at_each_level
from judge.classroom.files import open_source
from judge.classroom.jobs import judged
from judge.classroom.lateness import deduction_in_words
from judge.classroom.uploads import read_uploads, upload_of
from judge.model.problem import Problem
from judge.system.process.confinement import OtherUser, confined

_NOBODY = 65534
_NO_FAULT_OF_YOURS = "This is not a grade. Please tell your instructor."


def main(root: Path) -> None:
    """The results are written after each problem, so that nothing later can cost it its score."""
    assignment = assignment_from(json.loads((root / "source" / "assignment.json").read_bytes()))
    about, path = read_metadata(root / "submission_metadata.json"), root / "results/results.json"
    if refused := refusal(about, assignment):
        path.write_text(json.dumps(refused), encoding="utf-8")
        return
    with open_source(root / "submission", skipping=[root / "results"]) as listing:
        uploads = [upload_of(item) for item in listing.items if not item.is_folder]
        answers = choose(
            read_uploads(uploads, Counter()), assignment.problems, assignment.languages
        ).answers
    tests = [
        _test(each, assignment, 0, f"It was not reached. {_NO_FAULT_OF_YOURS}")
        for each in assignment.problems
    ]
    for place, problem in enumerate(assignment.problems):
        tests[place] = _test(
            problem, assignment, *_graded(problem, answers[problem.slug], assignment)
        )
        path.write_text(json.dumps(_results(tests, about, assignment)), encoding="utf-8")


def _results(
    tests: list[dict[str, Any]], about: dict[str, Any], assignment: Assignment
) -> dict[str, Any]:
    lateness, earned = lateness_of(about, assignment), sum(test["score"] for test in tests)
    score = earned * (1 - (lateness.percent or 0) / 100)
    said = [f"It is graded out of {assignment.points or 100:g} points."]
    if lateness.percent is None:
        said.append("Gradescope did not say when it came, so no late penalty has been taken off.")
    elif lateness.percent:
        said += [*lateness.explained(), deduction_in_words(earned, score)]
    return {
        "score": round(score, 2),
        "output": " ".join([*said, *standing(about, assignment)]),
        "output_format": "text",
        "visibility": assignment.visibility,
        "stdout_visibility": "hidden",
        "tests": tests,
    }


def _graded(problem: Problem, answer: Answer, assignment: Assignment) -> tuple[int, str]:
    if answer.source is None:
        return 0, f"{answer.message} Please submit again."
    try:
        with confined(OtherUser(_NOBODY, _NOBODY)):
            options = assignment.options(assignment.seed or "")
            result = judged(problem, answer.source, options, assignment.wants_the_line)
        return result.score, at_each_level(result)[assignment.feedback]
    except Exception as error:
        return 0, f"The judge could not judge {answer.path}: {error}. {_NO_FAULT_OF_YOURS}"


def _test(problem: Problem, assignment: Assignment, score: int, output: str) -> dict[str, Any]:
    most = (
        (assignment.points or 100) * assignment.weights[problem] / sum(assignment.weights.values())
    )
    return {
        "name": problem.title,
        "score": round(score * most / 100, 4),
        "max_score": round(most, 4),
        "status": "passed" if score == 100 else "failed",
        "output": output,
        "output_format": "text",
        "visibility": assignment.visibility,
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]))
