"""The routes. They take boards and words, and never code."""

from functools import cache
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from judge.catalog import all_problems
from judge.catalog.lesson import walk_of
from judge.model.errors import CannotJudge
from judge.model.lesson import Walk
from judge.model.problem import Problem
from judge.solver.game import Rules, solve
from judge.solver.lexicon import SHORTEST, Lexicon
from judge.web import replays
from judge.web.steps import steps_of

_PAGE = Path(__file__).with_name("page")
_ONLY_OUR_OWN = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:"}


def make_app(lexicon: Lexicon) -> Starlette:
    """The handlers are plain functions, which Starlette runs in threads."""
    problems = {each.slug: each for each in all_problems()}
    walks = {p.slug: (p, walk) for p in problems.values() if (walk := walk_of(p))}

    def home(request: Request) -> Response:
        asked = request.query_params
        if "input" not in asked:
            return FileResponse(_PAGE / "index.html", headers=_ONLY_OUR_OWN)
        least, top = _number(request, "min_length"), _number(request, "top")
        rules = Rules(asked.get("scoring", "wordhunt"), SHORTEST if least is None else least, top)
        return JSONResponse(solve(rules.read(asked["input"]), lexicon, rules).as_json())

    @cache
    def described() -> list[dict[str, Any]]:
        return list(map(replays.described, problems.values()))

    def one_search(request: Request) -> Response:
        if (slug := request.path_params["slug"]) not in problems:
            raise CannotJudge(f"there is no such problem; choose from {', '.join(problems)}")
        return JSONResponse(replays.for_the_page(problems[slug], request.query_params))

    def list_walks(_: Request) -> Response:
        return JSONResponse([_described(*each) for each in walks.values()])

    def one_walk(request: Request) -> Response:
        asked, slug = request.query_params, request.path_params["slug"]
        if slug not in walks:
            raise CannotJudge(f"there is no such walk; choose from {', '.join(walks)}")
        typed = asked.get("board", ""), asked.get("words", "")
        return JSONResponse(steps_of(*walks[slug], *typed, asked.getlist("change")))

    routes = [
        Route("/", home),
        Route("/searches", lambda _: JSONResponse(described())),
        Route("/searches/{slug}", one_search),
        Route("/walks", list_walks),
        Route("/walks/{slug}", one_walk),
        Mount("/page", StaticFiles(directory=_PAGE, packages=[("judge.report", "page")])),
    ]
    return Starlette(routes=routes, exception_handlers={CannotJudge: _refusal})


def _number(request: Request, name: str) -> int | None:
    try:
        return int(request.query_params[name]) if name in request.query_params else None
    except ValueError:
        raise CannotJudge(f"{name} must be a whole number") from None


def _described(problem: Problem, walk: Walk) -> dict[str, Any]:
    switches = [
        {name: value for name, value in vars(switch).items() if name != "code"}
        for switch in walk.switches
    ]
    scenes = list(map(vars, walk.scenes))
    described = {"slug": problem.slug, "title": problem.title, "many_words": walk.many_words}
    return {**described, "switches": switches, "scenes": scenes}


async def _refusal(_: Request, error: Exception) -> Response:
    return JSONResponse({"error": str(error)}, 400, {"X-Content-Type-Options": "nosniff"})
