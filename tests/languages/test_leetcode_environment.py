"""What LeetCode runs, runs here, or the judge says what is missing and how to get it."""

import os
import shutil
from pathlib import Path

import pytest

from judge.judging.one_input import judge_case
from judge.languages import language_named, language_of, toolchains
from judge.languages.cpp import compilers
from judge.languages.go import libraries
from judge.languages.java import releases
from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from tests.samples import SAMPLES
from tests.support import (
    exist_that,
    judge_file,
    judge_text,
    kata,
    lacking,
    name_of,
    needing,
    problem_of,
    stand_in,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a shell")

NEEDS_MORE = "lodash", "datastructures", "java21"
FAIR = [p for p in sorted(SAMPLES.glob("*/environment/*")) if not p.name.startswith(NEEDS_MORE)]
CPP = "class Solution { public: bool exist(vector<vector<char>>& board, string word) {\n%s } };\n"
OF_RUNTIME_SIZE = CPP % "int n = 1; bool on[n][n];\nreturn [&] { return on[0][0] = true; }();"
JAVA = "class Solution { boolean exist(char[][] board, String word) {\n%s } }"


def on_one_cell(name, text):
    source, case = Source(Path(name), text), {"board": [["a"]], "word": "a"}
    needing(language_of(source.path))
    return judge_case(problem_of("word_search"), source, Options(), case)


@pytest.mark.slow
@pytest.mark.parametrize("path", FAIR, ids=name_of)
def test_a_paste_that_leetcode_runs_is_accepted(path):
    needing(language_of(path))
    try:
        result = judge_file(path.parts[-3], path)
    except CannotJudge as error:
        lacking(str(error))
    assert result.verdict is Verdict.AC, result.message
    assert "grows_too_fast" not in dict(result.notes)


@pytest.mark.parametrize(
    "truth",
    [
        "findall('a', word) and mean([1]) and randint(1, 1) and maxsize and loads('1')",
        "StringIO() and timedelta(1) and datetime.datetime.min and random() < random.randint(2, 3)",
        "array('i', [1]) and array.array('i', [1]) and SortedList([1]) and sub(2, 1)",
        "__import__('sortedcontainers').SortedDict({1: 1}) and pow(2, 2, 3)",
        "{1: 1}.has_key(1) and list({1: 1}.iteritems()) and sys.maxint and string.lowercase",
    ],
)
def test_pythons_names_need_no_import(truth):
    assert not on_one_cell("a.py", exist_that(f"return bool({truth})")).failure


def test_no_other_installed_package_can_be_imported():
    assert on_one_cell("a.py", exist_that("import rich", "return True")).verdict is Verdict.RE


def test_a_method_of_ones_own_with_an_old_name_is_left_alone():
    text = "class Own:\n    def iteritems(self): return True\n    def items(self): return False\n"
    result = on_one_cell("a.py", text + exist_that("return Own().iteritems()"))
    assert (result.failure, result.notes) == (None, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [("print word", "write print(...)"), ("{}.keys()[0]", "list(...)"), ("word[0 / 1]", "//")],
)
def test_the_rest_of_python_2_is_explained(line, words):
    assert words in judge_text("word_search", exist_that(line), score=False).message


@pytest.mark.parametrize(
    "truth",
    [
        "str(start) == '(0, 0)' and '%d %d' % start and isinstance(start, tuple)",
        "type(start) is tuple",
        "start == [0, 0] and [0, 0] == start and start + [1] == [0, 0, 1]",
        "start.copy() == goal and start.reverse() is None",
    ],
)
def test_a_cell_is_a_tuple_that_will_also_do_as_a_list(truth):
    text = f"def all_paths(maze, start, goal):\n    return [[start]] if {truth} else []\n"
    case = {"maze": [[0]], "start": [0, 0], "goal": [0, 0]}
    source = Source(Path("a.py"), text)
    assert not judge_case(problem_of("maze_paths"), source, Options(), case).failure


def test_a_javascript_package_is_used_if_it_is_installed(tmp_path, monkeypatch):
    text = "function exist(board, word) {\n  return new Deque().works;\n}"
    with pytest.raises(
        CannotJudge, match=r"line 2 .* npm install --global @datastructures-js/deque"
    ):
        on_one_cell("a.js", text)
    package = tmp_path / "node_modules" / "@datastructures-js" / "deque"
    package.mkdir(parents=True)
    (package / "index.js").write_text("exports.Deque = class { works = true; };")
    assert not on_one_cell(tmp_path / "a.js", text).failure
    assert on_one_cell(tmp_path / "a.js", f"{text}\nclass Deque {{ works = false; }}").failure


@pytest.mark.slow
def test_what_only_clang_takes_is_built_by_it_or_explained(monkeypatch):
    if not shutil.which("clang++-19"):
        lacking("clang 19 is not installed")
    assert not on_one_cell("a.cpp", OF_RUNTIME_SIZE).failure
    with_a_slip = on_one_cell("a.cpp", f"{OF_RUNTIME_SIZE}\nint oops = nothing;")
    assert (with_a_slip.verdict, with_a_slip.failure.frames[-1].line) == (Verdict.CE, 5)
    monkeypatch.setattr(compilers, "_CLANGS", ())
    with pytest.raises(CannotJudge, match=r"line 3 uses a lambda .* use a vector, or get clang"):
        on_one_cell("a.cpp", OF_RUNTIME_SIZE)


@pytest.mark.slow
@pytest.mark.parametrize(
    "demo", ["#ifdef LOCAL\nint main() {}\n#endif", "#if 1\nint main() {}\n#endif", "main() {}"]
)
def test_a_main_may_or_may_not_be_compiled(demo):
    assert not on_one_cell("a.cpp", CPP % "return word.contains('a');" + demo).failure


def test_what_needs_jdk_21_is_told_from_a_slip():
    complaint = (
        "Submission.java:2: error: cannot find symbol\nreturn all.getLast();\n     ^\n"
        "  symbol:   method getLast()\n  location: variable all of type %s\n"
    )
    lack = releases.unsupported_feature(complaint % "List<Boolean>")
    assert "line 2 uses getLast, for which JDK 21 is needed; install it" in str(lack)
    assert releases.unsupported_feature(complaint % "String") is None


@pytest.mark.slow
def test_a_newer_jdk_is_used_or_asked_for(monkeypatch):
    text = JAVA % "return List.of(true).getLast();"
    is_old = not releases.is_recent(toolchains.locate(needing(language_named("java")).tools[0]))
    if releases.recent_javac() or not is_old:
        assert not on_one_cell("A.java", text).failure
    monkeypatch.setattr(releases, "recent_javac", lambda: None)
    if is_old:
        with pytest.raises(CannotJudge, match="line 2 uses getLast"):
            on_one_cell("A.java", text)


@pytest.mark.slow
def test_gods_is_used_if_it_has_been_downloaded(tmp_path, monkeypatch):
    monkeypatch.setenv("GOMODCACHE", str(tmp_path))
    text = f"func exist(board [][]byte, word string) bool {{ return hashset.Works }} // {tmp_path}"
    with pytest.raises(CannotJudge, match=f"go mod download {libraries.GODS}@latest"):
        on_one_cell("a.go", text)
    module = tmp_path / f"{libraries.GODS}@v1.18.1"
    (module / "sets" / "hashset").mkdir(parents=True)
    (module / "go.mod").write_text(f"module {libraries.GODS}\n")
    (module / "sets" / "hashset" / "set.go").write_text("package hashset\nconst Works = true\n")
    assert not on_one_cell("a.go", text).failure


def test_an_old_go_is_blamed_only_for_what_is_new():
    complaint = "./submission.go:3:20: cannot range over n (variable of type int)"
    with pytest.raises(CannotJudge, match=r"line 3 uses a feature of Go 1\.22"):
        libraries.refuse_if_too_old("1.21", complaint, "")
    assert libraries.refuse_if_too_old("1.22", complaint, "") is None


@posix_only
@pytest.mark.slow
@pytest.mark.only("csharp", "go", "java", "javascript")
def test_a_snap_is_seen_through(language, tmp_path, monkeypatch):
    """Like a snap's, each command is a link to one program, in a folder that has no toolchain."""
    asking = [tool for tool in language.tools if tool.home_query]
    real = [toolchains.locate(tool).resolve() for tool in asking]
    cases = "".join(f'{t.commands[0]}) exec {r} "$@";; ' for t, r in zip(asking, real, strict=True))
    stand_in(tmp_path / "snap", f"case ${{0##*/}} in {cases}esac")
    for tool in asking:
        (tmp_path / tool.commands[0]).symlink_to("snap")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert [toolchains.locate(tool).resolve() for tool in asking] == real


@posix_only
def test_the_doctor_fails_a_compiler_that_only_knows_its_version(tmp_path):
    stand_in(tmp_path / "g++", '[ "$1" = -dumpversion ] && echo 12 || { echo no cc1plus; exit 1; }')
    done = kata("doctor", "cpp", PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert done.returncode == 2
    assert "no cc1plus; reinstall it" in done.stderr
