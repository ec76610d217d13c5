"""Every kind of signature, and what follows from its types."""

import shlex
from pathlib import Path

import pytest

from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.loading import load_problem
from judge.catalog.typed_input import read_case
from judge.judging import judge
from judge.judging.one_input import judge_case
from judge.judging.worker import open_worker
from judge.model.program import Limit, Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.report.terminal import plain_report
from judge.system.disk import write
from tests.samples import AROUND_A_SNIPPET, solution
from tests.support import ROOT, diagnose, kata, kata_json, shipped

OWN = ROOT / "tests" / "kit" / "own_problems"
HEAD = "from judge.kit import *\nfrom judge.kit.calls import *\n"
STACK = """Signature("Stack", operations=[
    Operation("push", {"value": INT}), Operation("pop", returns=INT)])"""
RIGHT_STACK = """
class Stack:
    def __init__(self): self.items = []
    def push(self, value): self.items.append(value)
    def pop(self): return self.items.pop()
"""
SUGGEST = """Signature("Suggester", {"words": list_of(STRING)}, list_of(STRING), any_order=True,
    method=Method("suggest", "prefix", takes=STRING, feed="prefixes"))"""
SUGGESTER = """
class Suggester:
    def __init__(self, words): self.words = words
    def suggest(self, prefix): return [w for w in self.words%s if %s w.startswith(prefix)]
"""


@pytest.fixture
def own(tmp_path):
    """Makes a problem of one input, and gives a function that judges a text against it."""

    def make(signature, case, reference, more=""):
        family = f"Family('one', Group.EXAMPLES, 'x', lambda _: [{case}], 2.0)"
        parts = f"title='Own', signature={signature}, bounds=[], families=[{family}], {more}"
        files = {"problem.py": f"{HEAD}PROBLEM = Definition({parts})", "reference.py": reference}
        write(tmp_path / "own", files)

        def run(text, *flags):
            (tmp_path / "mine.py").write_text(text)
            return (kata_json if flags else kata)("own", "mine.py", "--problems", ".", cwd=tmp_path)

        return run

    return make


def input_that_fails(run, text):
    report = run(text, "--json")
    assert (report["verdict"], report["notes"]) == ("WA", [])
    return report["counterexample"]["input"]


def test_the_answers_of_a_class_are_taken_as_they_were_at_each_call():
    shelf, log = load_problem(OWN / "shelf"), load_problem(OWN / "log")
    assert next(hidden_test(log, log.families[0], "").answers()) == [[2, 3], [3, 4]]
    answers = next(hidden_test(shelf, shelf.families[0], "").answers())
    assert answers[:4] == [None, [], None, [-(2**31)]]
    for problem in shelf, log:
        source = Source(Path("a.py"), (problem.folder / "reference.py").read_text())
        assert judge(problem, source, Options()).verdict is Verdict.AC


@pytest.mark.slow
@pytest.mark.parametrize("name", ["shelf", "log"])
def test_every_type_in_every_language(language, name):
    problem, source = load_problem(OWN / name), solution(language, "shelf")
    result = judge(problem, source, Options())
    assert result.verdict is Verdict.AC, result.message
    starter = source._replace(text=language.starter(problem.signature))
    assert judge(problem, starter, Options()).verdict is Verdict.RE

    case = hidden_test(problem, problem.families[0], "").cases[0]
    with open_worker(result.submission) as worker:
        expected = worker.run([case], Limit(5.0, repeats=2)).replies[0].value
    assert problem.is_right(case, next(reference_solver(problem)([case])), expected)
    snippet = language.snippet(problem.signature, worker.form, [case], expected)
    pasted = source._replace(text=f"{source.text}\n{AROUND_A_SNIPPET[language.name] % snippet}\n")
    result = judge_case(problem, pasted, Options(), case)
    assert result.verdict is Verdict.AC, result.message


def test_any_order_is_about_each_calls_answer(own):
    case = {"words": ["ab", "ac", "b"], "prefixes": ["a", "b"]}
    run = own(SUGGEST, case, SUGGESTER % ("", ""))
    assert run(SUGGESTER % ("[::-1]", "")).returncode == 0
    assert input_that_fails(run, SUGGESTER % ("", "not")) == {"words": ["a"], "prefixes": ["a"]}


@pytest.mark.parametrize(
    ("declared", "value", "smallest"),
    [
        ("list_of(list_of(INT))", [[], [0], [0, 1]], [[]]),
        ("list_of(list_of(CELL))", [[[0, 0], [0, 1]], [[1, 1], [1, 0]]], [[[0, 0]]]),
        ("list_of(list_of(STRING))", [["pq", "r"], ["st"]], [["a"]]),
        ("list_of(list_of(BOOL))", [[True], [True, True]], [[True]]),
        ("list_of(INT)", [500, 70], [1]),
    ],
)
@pytest.mark.slow
def test_any_list_is_shrunk_and_can_be_run_alone(own, tmp_path, declared, value, smallest):
    signature = f"Signature('count', {{'items': {declared}}}, INT)"
    run = own(signature, {"items": value}, "def count(items): return len(items)")
    assert input_that_fails(run, "def count(items): return -1") == {"items": smallest}
    offered = shlex.split(run("def count(items): return -1").stdout.rpartition("--case ")[2])[0]
    assert read_case(load_problem(tmp_path / "own"), offered, "") == {"items": smallest}


def test_calls_are_dropped_but_never_so_that_the_reference_breaks(own):
    calls = [("Stack",), *[("push", n) for n in (40, 50, 60, 70)], *[("pop",)] * 4]
    run = own(STACK, f"calls_case({calls})", RIGHT_STACK)
    assert input_that_fails(run, RIGHT_STACK.replace("items.pop()", "items.pop(0)")) == {
        "operations": ["Stack", "push", "push", "pop"],
        "arguments": [[], [1], [2], []],
    }


def test_a_reference_that_would_never_end_on_a_smaller_input_does_not_hold_up_the_report(
    own, tmp_path
):
    endless = "import time\ndef f(n):\n    end = time.time() + 9\n"
    endless += "    while n < 50 and time.time() < end: pass\n"
    endless += "    if n < 50: open('outlasted', 'w').close()\n    return n"
    run = own("Signature('f', {'n': INT}, INT)", {"n": 50}, endless)
    assert input_that_fails(run, "def f(n): return 0") == {"n": 50}
    assert not (tmp_path / "outlasted").exists()


@pytest.mark.parametrize(
    ("declared", "value", "answer", "words"),
    [
        ("float", 1.5, 1, "has no type float, since the types are INT,"),
        ("list_of(str)", [], 1, "has no type str"),
        ("list[int]", [], 1, "has no type list[int]"),
        ("'long'", 1, 1, "has no type long"),
        ("FLOAT", 1.5, 1, "FLOAT is not defined, and the types are INT,"),
        ("INT", 1.5, 1, "x must be an integer"),
        ("INT", 2**31, 1, "x holds 2,147,483,648, which does not fit in 32 bits"),
        ("list_of(CELL)", [[0, -(2**31) - 1]], 1, "does not fit in 32 bits"),
        ("list_of(STRING)", ["caf\xe9"], 1, "which is not ASCII"),
        ("INT", 1, 2**31, "reference.py gives an answer that holds 2,147,483,648"),
    ],
)
def test_what_some_language_cannot_hold_gets_one_line(own, declared, value, answer, words):
    right = f"def f(x): return {answer}"
    done = own(f"Signature('f', {{'x': {declared}}}, INT)", ascii({"x": value}), right)(right)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def test_a_failure_is_shown_as_the_few_calls_that_cause_it():
    result = diagnose("208", shipped("implement_trie", "mistakes/end_flag_in_loop"))
    shown = [line.split() for line in plain_report(result).split("\n")]
    at = shown.index(["Trie()"])
    assert shown[at + 1 : at + 4] == [['insert("ab")'], ['search("a")', "False", "True"], []]
    with pytest.raises(AssertionError):
        exec(f"{result.source.text}\n{result.snippet}", {})
    exec(f"{shipped('implement_trie').read_text()}\n{result.snippet}", {})


@pytest.mark.parametrize(
    "step", ["smallest_failure", "naming.name_wrong_mistake", "with_crash_site"]
)
def test_a_fault_in_diagnosis_keeps_the_verdict(step, monkeypatch):
    monkeypatch.setattr(f"judge.diagnosis.{step}", lambda *_: 1 / 0)
    result = diagnose("980", shipped("unique_paths_iii", "mistakes/cell_reused"))
    assert (result.verdict, result.shrunk) == (Verdict.WA, step != "smallest_failure")
    assert [note.id for note in result.notes] == ["diagnosis_unfinished"]
    assert "ZeroDivisionError" in plain_report(result)


def test_a_fault_in_a_problems_drawing_keeps_the_verdict(own):
    signature, right = "Signature('f', {'n': INT}, INT)", "def f(n): return n"
    for trace in "1 / 0", "Trace('a path', None)":
        run = own(signature, {"n": 1}, right, f"trace=lambda *_: {trace}")
        assert run("def f(n): return 0").stdout.startswith("Wrong answer")
