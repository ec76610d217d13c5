"""A grading folder of the first release has no class.json, so its grades.csv stands in for that."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from judge.classroom.table import readings


def ledger_from_grades(path: Path) -> dict[str, Any]:
    """It kept no files, so a grade stands as it is until that student's file is graded again."""
    if not path.is_file():
        return {}
    header, *lines = next(readings(path)).lines
    answers, last = defaultdict[tuple[str, str], dict[str, Any]](dict), {}
    for line in lines:
        row = defaultdict(str, zip(header.cells, line.cells, strict=False))
        if row["problem"] and not row["message"].startswith("On the roster"):
            label, number = row["student"].removeprefix("'"), row["student_id"]
            score = int(row["score"]) if row["score"].isdigit() else None
            said = {"verdict": row["verdict"], "score": score}
            more = {"file": row["file"], "message": row["message"], "late": bool(row["late"])}
            answers[number, label.removesuffix(f" ({number})")][row["problem"]] = said | more
            last[f"{number or label}/{row['problem']}"] = said
    return {
        "handins": [
            {"name": name, "id": number, "site": "", "answers": each}
            for (number, name), each in answers.items()
        ],
        "grades": last,
        "posted": {
            number or name: [sum(a["score"] or 0 for a in each.values()) / len(each)]
            for (number, name), each in answers.items()
        },
    }
