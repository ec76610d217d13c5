"""The wheel carries the problems. .ci/run tries the other way in, which is nox."""

import subprocess
import sys
import zipfile

from support import ROOT, shipped


def test_the_wheel_judges_outside_the_clone(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    assert (tmp_path / "installed/judge/problems/word_search/README.md").is_file()
    judge = [sys.executable, "-m", "judge", "980", shipped("unique_paths_iii"), "--json"]
    done = subprocess.run(judge, cwd=tmp_path / "installed", capture_output=True, text=True)
    assert '"verdict": "AC"' in done.stdout
