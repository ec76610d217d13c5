"""A Jupyter notebook is judged as it runs in Jupyter."""

import json
import re

import pytest

from judge.model.errors import CannotJudge
from tests.support import judge_file, shipped

PATHS, TRIE = shipped("unique_paths_iii").read_text(), shipped("implement_trie").read_text()


STEPS = re.search(r"STEPS = .*", PATHS)[0]
WITHOUT_STEPS = PATHS.replace(STEPS, "")


@pytest.mark.parametrize(
    "cells",
    [
        [f"! pip install -q \\\n  x\nfiles = !ls\n%load_ext autoreload\n{PATHS}"],
        ["STEPS = []", f"STEPS.extend(({STEPS[8:]}))", "display(never_defined)", WITHOUT_STEPS],
        [f"%%time\n{WITHOUT_STEPS}", f"%time {STEPS}", "Solution?", "%%timeit\nSTEPS = []"],
        [f"%%writefile mine.py\n{PATHS}", "!python mine.py"],
        [f"%%writefile mine.py\n{STEPS}", f"from mine import STEPS as S\n{WITHOUT_STEPS}"],
        [PATHS, "%%writefile old.py\nclass Solution: ...", "%%bash\nfor f in *; do ls; done"],
        ["x = 1", f"from __future__ import annotations\ndef f(x: Unknown): ...\n{PATHS}"],
        ["class Solution:\n    def uniquePathsIII(self", PATHS],
        [PATHS, "for grid in grids:\n    print(Solution().uniquePathsIII(grid))"],
    ],
    ids="shell calls time written imported unused future draft loop".split(),  # noqa: SIM905
)
def test_a_notebook_that_is_right_in_jupyter(tmp_path, cells):
    assert judge_notebook(tmp_path, [{"source": each} for each in cells]).failure is None


def judge_notebook(folder, cells, **more):
    cells = [{"cell_type": "code", **each} for each in cells]
    (folder / "a.ipynb").write_text(json.dumps({"cells": cells, **more}))
    return judge_file("unique_paths_iii", folder / "a.ipynb")


def test_a_notebooks_interrupted_demo_is_not_run_and_its_last_typo_is_not_hidden(tmp_path):
    endless = "def wait():\n    while True: ...\nwait()"
    interrupted = {"source": endless, "outputs": [{"output_type": "error"}]}
    assert judge_notebook(tmp_path, [interrupted, {"source": PATHS}]).failure is None
    typo = {"source": "class Solution\n    pass"}
    assert judge_notebook(tmp_path, [{"source": PATHS}, typo]).verdict.name == "CE"
    with pytest.raises(CannotJudge, match="a notebook in java"):
        judge_notebook(tmp_path, [], metadata={"kernelspec": {"language": "java"}})
