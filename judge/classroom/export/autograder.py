"""What runs on Gradescope, as root, with only the libraries that setup.sh installs."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.classroom.choosing import Chosen, Ungraded, choose
from judge.classroom.feedback import at_each_level
from judge.classroom.files import open_source
from judge.classroom.jobs import judged
from judge.classroom.students import Upload
from judge.classroom.terms import Terms, as_deadline, terms_from
from judge.model.problem import Problem
from judge.system.process.confinement import OtherUser, confined

_NOBODY = 65534
_NO_FAULT_OF_YOURS = "This is not a grade. Please tell your instructor."


def main(root: Path) -> None:
    """The results are written after each problem, so that nothing later can cost it its score."""
    terms = terms_from(json.loads((root / "source" / "assignment.json").read_bytes()))
    with open_source(root / "submission", skipping=[root / "results"]) as items:
        uploads = [Upload(item, "/".join(item.parts)) for item in items if not item.is_folder]
        chosen = choose(uploads, terms.problems, terms.languages)
    late_percent = _late_percent(root, terms)
    tests = [
        _test(each, terms, 0, f"It was not reached. {_NO_FAULT_OF_YOURS}")
        for each in terms.problems
    ]
    for place, (problem, answer) in enumerate(zip(terms.problems, chosen, strict=True)):
        tests[place] = _test(problem, terms, *_marked(problem, answer, terms))
        said = f" It was late, which costs {late_percent:g}% of the score." * bool(late_percent)
        results = {
            "score": round(sum(test["score"] for test in tests) * (1 - late_percent / 100), 2),
            "output": f"It is marked out of {terms.points or 100:g} points.{said}",
            "output_format": "text",
            "visibility": terms.visibility,
            "stdout_visibility": "hidden",
            "tests": tests,
        }
        (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


def _marked(problem: Problem, answer: Chosen | Ungraded, terms: Terms) -> tuple[int, str]:
    if isinstance(answer, Ungraded):
        return 0, f"{answer.cause} Please submit again."
    try:
        with confined(OtherUser(_NOBODY, _NOBODY)):
            options = terms.options(terms.seed or "")
            result = judged(problem, answer.source, options, terms.wants_the_line)
        return result.score, at_each_level(result)[terms.feedback]
    except Exception as error:
        return 0, f"The judge could not judge {answer.path}: {error}. {_NO_FAULT_OF_YOURS}"


def _test(problem: Problem, terms: Terms, score: int, output: str) -> dict[str, Any]:
    most = (terms.points or 100) * terms.weights[problem] / sum(terms.weights.values())
    return {
        "name": problem.title,
        "score": round(score * most / 100, 4),
        "max_score": round(most, 4),
        "status": "passed" if score == 100 else "failed",
        "output": output,
        "output_format": "text",
        "visibility": terms.visibility,
    }


def _late_percent(root: Path, terms: Terms) -> float:
    """An extension that was given on Gradescope counts."""
    if terms.due is None:
        return 0
    with suppress(OSError, ValueError, KeyError):
        about = json.loads((root / "submission_metadata.json").read_bytes())
        usual = (about.get("assignment") or {}).get("due_date")
        own = ((user.get("assignment") or {}).get("due_date") for user in about.get("users") or ())
        extended = [as_deadline(each) for each in own if each and each != usual]
        return terms.late_percent(as_deadline(about["created_at"]), max([terms.due, *extended]))
    return 0


if __name__ == "__main__":
    main(Path(sys.argv[1]))
