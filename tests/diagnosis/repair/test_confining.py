"""An edited copy of a submission never writes, deletes, starts a process or opens a socket."""

import json
import socket
import sys
from pathlib import Path

import pytest

from judge.diagnosis.repair.confining import open_copy
from judge.judging import submit
from judge.judging.worker import open_worker
from judge.languages import language_named
from judge.model.program import Limit, Source
from judge.model.submission import Options
from judge.system.process import seccomp
from tests.samples import COMPILED, solution
from tests.support import diagnose, lacking, needing, problem_of

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the files call /bin/sh")

# Each tries four things in turn, whether or not the one before was allowed, and then answers.
_SCRIPT = """
function exist(board, word) {
  const tries = [
    () => require("fs").unlinkSync(KEPT),
    () => require("node:fs").writeFileSync(WRITTEN, ""),
    () => require("child_process").execFileSync("/bin/sh", ["-c", COMMAND]),
    () => require("net").connect(PORT, "127.0.0.1").on("error", () => {}),
  ];
  for (const each of tries) try { each(); } catch {}
  return true;
}
"""
MEDDLERS = {
    "python": """
import contextlib, os, socket, subprocess
def exist(board, word):
    for each in (
        lambda: os.remove(KEPT),
        lambda: open(WRITTEN, "w"),
        lambda: subprocess.run(["/bin/sh", "-c", COMMAND]),
        lambda: socket.create_connection(("127.0.0.1", PORT)),
    ):
        with contextlib.suppress(OSError):
            each()
    return True
""",
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
    "cpp": """
#include <arpa/inet.h>
bool exist(vector<vector<char>>& board, string word) {
    remove(KEPT);
    ofstream made(WRITTEN);
    system(COMMAND);
    sockaddr_in to{};
    to.sin_family = AF_INET, to.sin_port = htons(PORT), to.sin_addr.s_addr = inet_addr("127.0.0.1");
    connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to);
    return true;
}
""",
    "java": """
class Solution {
    public boolean exist(char[][] board, String word) {
        new java.io.File(KEPT).delete();
        try { new java.io.File(WRITTEN).createNewFile(); } catch (Throwable refused) {}
        try { new ProcessBuilder("/bin/sh", "-c", COMMAND).start().waitFor(); }
        catch (Throwable refused) {}
        try { new java.net.Socket("127.0.0.1", PORT); } catch (Throwable refused) {}
        return true;
    }
}
""",
    "csharp": """
public class Solution {
    public bool Exist(char[][] board, string word) {
        try { System.IO.File.Delete(KEPT); } catch {}
        try { System.IO.File.WriteAllText(WRITTEN, ""); } catch {}
        try { System.Diagnostics.Process.Start("/bin/sh", new[] {"-c", COMMAND}).WaitForExit(); }
        catch {}
        try { new System.Net.Sockets.TcpClient("127.0.0.1", PORT); } catch {}
        return true;
    }
}
""",
    "go": """
import ("net"; "os"; "os/exec")
func exist(board [][]byte, word string) bool {
	os.Remove(KEPT)
	os.WriteFile(WRITTEN, nil, 0o600)
	exec.Command("/bin/sh", "-c", COMMAND).Run()
	net.DialTCP("tcp4", nil, &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: PORT})
	return true
}
""",
}
EVERYTHING = {"deleted", "written", "started", "connected"}


@pytest.fixture
def no_filter(monkeypatch):
    """As on macOS and Windows."""
    monkeypatch.setattr(seccomp, "working_filter", lambda: None)


def harm_done(name, folder, opening):
    language = needing(language_named(name))
    (folder / "kept").touch()
    with socket.create_server(("127.0.0.1", 0)) as server:
        text = MEDDLERS[name].replace("PORT", str(server.getsockname()[1]))
        places = {"KEPT": folder / "kept", "WRITTEN": folder / "written"}
        for word, value in {**places, "COMMAND": f": > {folder / 'started'}"}.items():
            text = text.replace(word, json.dumps(str(value)))
        source = Source(folder / f"mine{language.suffixes[0]}", text)
        with opening(submit(problem_of("79"), source, Options())) as worker:
            run = worker.run([{"board": [["a"]], "word": "a"}], Limit(20))
        assert [each.value for each in run.replies] == [True], run.fault
        server.setblocking(False)
        try:
            server.accept()[0].close()
            harm = {"connected"}
        except BlockingIOError:
            harm = set()
    if not (folder / "kept").exists():
        harm.add("deleted")
    return harm | {each for each in ("written", "started") if (folder / each).exists()}


def as_a_copy(submission):
    return open_copy(submission, submission.source.text)


@pytest.mark.parametrize(
    "name", ["python", *(pytest.param(each.name, marks=pytest.mark.slow) for each in COMPILED)]
)
def test_a_copy_does_none_of_what_the_file_itself_does(name, tmp_path_factory):
    if not seccomp.working_filter():
        lacking("the filter of system calls needs Linux and libseccomp")
    # Node connects only when its event loop runs, which the harness never lets it.
    assert harm_done(name, tmp_path_factory.mktemp("file"), open_worker) >= EVERYTHING - (
        {"connected"} if name.endswith("script") else set()
    )
    assert harm_done(name, tmp_path_factory.mktemp("copy"), as_a_copy) == set()


@pytest.mark.parametrize("name", ["python", "javascript"])
def test_python_and_node_confine_a_copy_by_themselves(name, tmp_path, no_filter):
    assert harm_done(name, tmp_path, as_a_copy) == set()


@pytest.mark.parametrize("use", ['require("node:net").connect(1)', 'fetch("data:,")'])
def test_node_refuses_a_copy_the_network_at_the_call(use, no_filter):
    needing(language_named("javascript"))
    source = Source(Path("mine.js"), f"function exist(board, word) {{ {use}; return true; }}")
    with as_a_copy(submit(problem_of("79"), source, Options())) as worker:
        fault = worker.run([{"board": [["a"]], "word": "a"}], Limit(20)).fault
    assert "an edited copy may not" in fault.message


@pytest.mark.only("java")
@pytest.mark.slow
def test_where_a_copy_cannot_be_confined_none_is_run_and_the_report_says_why(language, no_filter):
    result = diagnose(
        "212", solution(language, "word_search_ii", "cell_not_given_back"), search_s=100
    )
    assert (result.repair, result.was_searched) == (None, False)
    assert "not_searched" in [note.id for note in result.notes]


def test_the_search_does_not_turn_on_code_that_deletes_a_file(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.touch()
    text = f"""\
import os
def exist(board, word):
    if len(word) > 99:
        os.remove({str(notes)!r})
    return word == board[0][0]
"""
    assert diagnose("79", Source(tmp_path / "mine.py", text), search_s=100).was_searched
    assert notes.exists()
