"""What runs on Gradescope, as root, with only the libraries that setup.sh installs."""

import json
import sys
from pathlib import Path
from typing import Any

from judge.catalog import find_problem
from judge.classroom.choosing import Chosen, Ungraded, choose
from judge.classroom.files import open_source
from judge.classroom.students import Upload
from judge.diagnosis import diagnose
from judge.judging import judge
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.submission import Options
from judge.report.terminal import plain_report
from judge.system.process.confinement import OtherUser, confined

_NOBODY = 65534


def main(root: Path) -> None:
    """If the judge cannot judge it writes no result, which Gradescope shows as a failure to run."""
    assignment = json.loads((root / "source" / "assignment.json").read_text(encoding="utf-8"))
    problems = list(map(find_problem, assignment["problems"]))
    with open_source(root / "submission", skipping=root / "results") as items:
        uploads = [Upload(item, "/".join(item.parts)) for item in items if not item.is_folder]
        chosen = choose(uploads, problems)
    with confined(OtherUser(_NOBODY, _NOBODY)):
        tests = [
            _test(*pair, Options(assignment["seed"])) for pair in zip(problems, chosen, strict=True)
        ]
    results = {
        "score": sum(test["score"] for test in tests),
        "output": "Each problem is worth 100 points.",
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


def _test(problem: Problem, chosen: Chosen | Ungraded, options: Options) -> dict[str, Any]:
    if isinstance(chosen, Ungraded):
        score, output = 0, f"{chosen.cause} Please submit again."
    else:
        result = diagnose(judge(problem, chosen.source, options))
        score, output = result.score, plain_report(result)
    return {
        "name": problem.title,
        "score": score,
        "max_score": 100,
        "status": "passed" if score == 100 else "failed",
        "output": output,
        "output_format": "text",
        "visibility": "visible",
    }


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except CannotJudge as error:
        sys.exit(f"kata: {error}")
