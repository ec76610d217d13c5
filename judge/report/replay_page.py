"""A replay as one HTML file that needs nothing else."""

import base64
import hashlib
import json
import re
from html import escape
from pathlib import Path

from judge.model.replay import Replay
from judge.report.replay_json import for_the_player
from judge.report.screen import printable

ASSETS = Path(__file__).with_name("page")
_MODULES = "dom.js", "board.js", "trie.js", "timeline.js", "player.js"
"""Each comes after those that it imports."""
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<title>{title}</title>
<style>{style}</style>
<header><h1>{title}</h1></header>
<noscript>This page needs JavaScript. <code>kata trace</code> without --html does not.</noscript>
<main id="player"></main>
<script type="application/json" id="trace">{trace}</script>
<script type="module">{script}</script>
</html>
"""
_START = 'new Player(byId("player")).load(JSON.parse(byId("trace").textContent));\n'


def replay_page(replay: Replay) -> str:
    script = re.sub(r"(?m)^import .*\n|^export ", "", _joined(*_MODULES)) + _START
    return _PAGE.format(
        title=escape(printable(f"{replay.problem.title}: {replay.source.path.name}")),
        style=_joined("style.css", "player.css"),
        trace=json.dumps(for_the_player(replay), separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _joined(*names: str) -> str:
    return "".join((ASSETS / name).read_text(encoding="utf-8") for name in names)
