"""`kata serve`, and the traces behind its walk."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, product
from random import Random
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from judge.catalog import all_problems
from judge.catalog.files import code_of
from judge.catalog.lesson import walk_of
from judge.solver.game import Rules, solve
from judge.solver.lexicon import load_words
from judge.web.steps import steps_of
from tests.support import kata, problem_of, shipped

ALL_A = "aaaa/aaaa/aaaa/aaaa", " ".join("a" * length for length in range(1, 9))


def get(server, path="", **query):
    try:
        response = build_opener(ProxyHandler({})).open(f"{server}{path}?{urlencode(query, True)}")
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, json.load(response)


def traced(slug, board, words, *changes):
    return steps_of(problem_of(slug), walk_of(problem_of(slug)), board, words, changes)


def test_fifty_requests_at_once_all_get_their_own_answer(server):
    rng, lexicon = Random(0), load_words(None).lexicon
    boards = ["".join(rng.choices("aeinrstlq", k=16)) for _ in range(50)]
    rules = [Rules(rng.choice(["wordhunt", "boggle"])) for _ in boards]
    with ThreadPoolExecutor(50) as pool:
        answers = list(
            pool.map(lambda b, r: get(server, input=b, scoring=r.scoring), boards, rules)
        )
    for board, rule, answer in zip(boards, rules, answers, strict=True):
        assert answer == (
            200,
            json.loads(json.dumps(solve(rule.read(board), lexicon, rule).as_json())),
        )


@pytest.mark.parametrize(
    ("path", "query", "words"),
    [
        ("", {"input": ""}, "is empty"),
        ("", {"input": "<script>"}, "'<'"),
        ("", {"input": "a" * 200_000}, "limit is 50x50"),
        ("", {"input": "ab/cd", "top": "many"}, "whole number"),
        ("", {"input": "ab/cd", "scoring": "golf"}, "choose from"),
        ("searches/other", {}, "no such problem"),
        ("searches/word_search", {"solution": "../brute"}, "no such solution"),
        ("searches/word_search", {"board": "ab/c", "word": "a"}, "of one length"),
        ("searches/word_search_ii", {"board": "abcdefghi/", "words": "a"}, "up to 8x8"),
        ("searches/maximum_xor", {"nums": "[1, two]"}, "nums cannot be read"),
        ("walks/other", {}, "no such walk"),
        ("walks/word_search", {"board": "abcdefg/", "words": "a"}, "up to 6x6"),
        ("walks/word_search", {"board": "ab/", "words": "a b"}, "one word"),
        ("walks/word_search", {"board": "ab/", "words": "a", "change": "../brute"}, "no switch"),
        (
            "walks/word_search",
            {"board": "aaaaaa/" * 6, "words": "aaaaaaaaab"},
            "too long to replay",
        ),
    ],
)
def test_bad_input_is_400_with_the_cause(server, path, query, words):
    status, answer = get(server, path, **query)
    assert (status, list(answer)) == (400, ["error"])
    assert words in answer["error"]


def test_a_port_in_use_is_explained(server):
    done = kata("serve", "--port", urlsplit(server).port)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "try another --port" in done.stderr


def test_cutting_takes_the_walk_from_4856_steps_to_8():
    unpruned = traced("word_search_ii", *ALL_A, "found_words_kept")
    assert (unpruned["steps"], unpruned["truncated"]) == (4_856, True)
    events = traced("word_search_ii", *ALL_A)["events"]
    assert [event["found"] for event in events[:8]] == [[word] for word in ALL_A[1].split()]
    assert [event["cut"] for event in events[8:]] == [[word] for word in ALL_A[1].split()[::-1]]


def test_the_walk_for_see():
    events = traced("word_search", "ABCE/SFCS/ADEE", "SEE")["events"]
    steps = [event["cell"] for event in events if event["kind"] == "step"]
    assert steps == [[1, 0], [1, 3], [0, 3], [2, 3], [2, 2]]
    assert traced("word_search", "ABCE/SFCS/ADEE", "ABCB", "cell_reused")["answer"] is True
    kept = traced("word_search", "BAA/CDE", "AAB", "cell_not_given_back")
    assert (kept["answer"], kept["events"][-1]["marked"]) == (False, True)


@pytest.mark.parametrize("slug", ["word_search", "word_search_ii"])
def test_one_switch_runs_the_shipped_mistake_and_the_program_with_switches_agrees(slug):
    walk = walk_of(problem_of(slug))
    for switch, scene in product(walk.switches, walk.scenes):
        if not switch.stands_alone and scene.board != ALL_A[0]:
            own = traced(slug, scene.board, scene.words, switch.id)
            assert own["code"] == code_of(shipped(slug, f"mistakes/{switch.id}"))
            switched = replace(walk, code=f"{walk.together}\nCHANGES = [{switch.id!r}]")
            other = steps_of(problem_of(slug), switched, scene.board, scene.words, [])
            assert (other["answer"], other["steps"]) == (own["answer"], own["steps"])


def test_two_switches_both_take_effect():
    both = "first_neighbour_only", "cell_reused"
    assert traced("word_search", "ABCE/SFCS/ADEE", "SEE", *both)["answer"] is False
    assert traced("word_search", "AB/", "ABA", *both)["answer"] is True


def test_every_mistake_is_offered_and_one_says_how_it_is_wrong(server):
    _, problems = get(server, "searches")
    offered = {(each["slug"], s["id"]) for each in problems for s in each["solutions"]}
    assert offered >= {(p.slug, m.id) for p in all_problems() for m in p.mistakes}
    pasted = {"board": 'board = [["A","B"],["C","D"]]', "word": '"ABA"'}
    _, replay = get(server, "searches/word_search", solution="cell_reused", **pasted)
    assert (replay["expected"], replay["got"]) == (False, True)
    assert replay["findings"][0]["id"] == "cell_used_twice"


def test_a_board_pasted_from_leetcode_is_solved(server):
    pasted = get(server, input='[["c","a","t"],\n ["o","qu","s"]]')
    assert pasted == get(server, input="cat/o(qu)s")
    assert pasted[1]["words"]


@pytest.mark.parametrize("slug", ["word_search", "word_search_ii"])
@pytest.mark.slow
def test_any_switches_may_be_on_together(slug):
    walk = walk_of(problem_of(slug))
    names, scene = [switch.id for switch in walk.switches], walk.scenes[0]
    for count in range(len(names) + 1):
        for changes in combinations(names, count):
            walked = steps_of(problem_of(slug), walk, scene.board, scene.words, changes)
            kinds = [event["kind"] for event in walked["events"]]
            assert kinds.count("step") == kinds.count("back") == walked["steps"] > 0


@pytest.mark.parametrize("typed", ["cat ore", "cat,ore", "c a t/o r e", "catoreden", "cat/"])
def test_the_walk_reads_a_board_as_solve_does(server, typed):
    _, replay = get(server, "searches/word_search", board=typed, word="cat")
    assert replay["board"] == get(server, input=typed)[1]["board"]
