import io
import json
import os
import subprocess
import sys

import pyperclip
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from teum import Spacer
from teum_app.command import lines, teum
from teum_app.store import SettingsStore

COMMAND = [sys.executable, "-m", "teum_app"]
UNSPACED, SPACED = "아버지가방에들어가신다.", "아버지가 방에 들어가신다."


def run(*arguments, given=None):
    return CliRunner().invoke(teum, list(map(str, arguments)), input=given, catch_exceptions=False)


def assert_fails(result, cause):
    assert result.exit_code != 0
    assert result.stderr.count("\n") == 1
    assert cause in result.stderr


def test_text_as_an_argument():
    assert run("space", UNSPACED).stdout == SPACED + "\n"


def test_line_endings_are_kept_and_a_bom_is_dropped():
    pattern = "{0}\r\n\r\n{0}\n\t{0}\r{0}"
    result = run("space", given=pattern.format(UNSPACED).encode("utf-8-sig"))
    assert result.stdout_bytes == pattern.format(SPACED).encode()


class Trickle(io.BytesIO):
    def __init__(self, data, size):
        super().__init__(data)
        self.size = size

    def read1(self, _):
        return super().read1(self.size)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("가a\r\n😀"), st.integers(1, 9), st.sampled_from(["utf-8", "utf-16"]))
def test_lines_are_the_same_however_the_bytes_arrive(text, size, encoding):
    blocks = lines.read_lines(Trickle(text.encode(encoding), size), encoding, lambda _: None)
    assert [line + ending for block in blocks for line, ending in block] == text.splitlines(keepends=True)


def test_json_has_one_object_a_line():
    first, blank = map(json.loads, run("space", "--json", given=UNSPACED + "\n\n").stdout.splitlines())
    assert (first["original"], first["text"], blank["text"]) == (UNSPACED, SPACED, "")
    assert [gap["position"] for gap in first["gaps"]] == [4, 6]


def test_another_encoding_is_named_and_then_read(tmp_path):
    file = tmp_path / "old.txt"
    file.write_bytes(f"ok\n{UNSPACED}".encode("cp949"))
    assert_fails(run("space", "--file", file), "Line 2 is not utf-8")
    assert_fails(run("space", "--file", file), "--encoding cp949")
    assert run("space", "--file", file, "--encoding", "cp949").stdout == f"ok\n{SPACED}"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["space", "--file", "gone.txt"], "gone.txt"),
        (["space", "가", "--clipboard"], "only one of"),
        (["space", "가", "--encoding", "base64"], "not a text encoding"),
        (["space", "가", "--model", "gone.npz"], "gone.npz cannot be read"),
        (["space", "가", "--output", "gone/out.txt"], "out.txt: No such"),
        (["spaec"], "spaec"),
        (["trigger"], "not running"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    assert_fails(run(*arguments), cause)


def test_an_endless_line_is_refused_with_the_limit():
    assert_fails(run("space", given="ok\n" + "가" * 1_000_001), "Line 2 is over the limit of 1,000,000")


def test_a_failed_run_leaves_the_output_file_as_it_was(tmp_path):
    output = tmp_path / "out.txt"
    output.write_text("precious")
    assert run("space", "--output", output, given=b"fine\n" * 150_000 + b"\xff").exit_code == 1
    assert output.read_text() == "precious"
    assert list(tmp_path.iterdir()) == [output]


def test_a_file_can_be_spaced_in_place_and_keeps_its_permissions(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text(UNSPACED, "utf-8")
    file.chmod(0o640)
    mode = file.stat().st_mode
    run("space", "--file", file, "--output", file)
    assert (file.read_text("utf-8"), file.stat().st_mode) == (SPACED, mode)


def test_the_clipboard_is_read_and_written_back(monkeypatch):
    held = [UNSPACED]
    monkeypatch.setattr(pyperclip, "paste", lambda: held[-1])
    monkeypatch.setattr(pyperclip, "copy", held.append)
    assert run("space", "--clipboard").stdout.strip() == SPACED
    run("space", "--clipboard")
    assert held == [UNSPACED, SPACED]
    held.append("")
    assert_fails(run("space", "--clipboard"), "no text")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_the_clipboard_is_spaced_once_and_keeps_its_line_endings(monkeypatch, options):
    held, asked = [f"{UNSPACED}\r\n{UNSPACED}"], []
    monkeypatch.setattr(pyperclip, "paste", lambda: held[-1])
    monkeypatch.setattr(pyperclip, "copy", held.append)

    def counted(method):
        return lambda spacer, texts: asked.append(method) or method(spacer, texts)

    for name in ("space_many", "suggest_many"):
        monkeypatch.setattr(Spacer, name, counted(getattr(Spacer, name)))
    assert run("space", "--clipboard", *options).stdout.count(SPACED) == 2
    assert (held[-1], len(asked)) == (f"{SPACED}\r\n{SPACED}", 1)


def test_a_bundle_says_that_it_cannot_train_without_advising_pip(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    result = run("train", tmp_path)
    assert_fails(result, "cannot train")
    assert "pip" not in result.stderr


def test_the_apps_personal_words_and_a_list_apply(tmp_path):
    SettingsStore().update(words=("하늘바다",))
    (tmp_path / "words.txt").write_bytes("보건 소\r\n".encode("utf-8-sig"))
    result = run("space", "하늘바다가보건소에갔다", "--words", tmp_path / "words.txt")
    assert result.stdout == "하늘바다가 보건 소에 갔다\n"


def test_each_line_is_answered_before_the_next_and_a_closed_pipe_is_quiet():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "space"], bufsize=0, **pipes) as process:
        process.stdin.write(f"{UNSPACED}\n".encode())
        assert process.stdout.readline() == f"{SPACED}\n".encode()
        process.stdout.close()
        process.stdin.write(f"{UNSPACED}\n".encode())
        process.stdin.close()
        assert process.stderr.read() == b""


def test_output_is_utf_8_whatever_the_locale():
    output = subprocess.check_output(
        [*COMMAND, "space", UNSPACED], env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert output == f"{SPACED}\n".encode()


def test_help_and_version():
    assert all(name in run("--help").stdout for name in ("space", "trigger", "doctor", "train", "eval"))
    assert run("--version").stdout.startswith("teum 0.")


def test_eval_scores_a_file_and_lists_its_errors(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(f"{SPACED}\n밥 을 먹었다\n", "utf-8")
    row = json.loads(run("eval", file, "--no-peers", "--json").stdout)
    assert (row["text"], row["wrong_gaps"], row["exact_lines"]) == ("mine", 1, 50)
    assert "mine\tTeum\t밥[-]을 먹었다\n" in run("eval", file, "--no-peers", "--errors").stdout


@pytest.mark.rig
def test_a_real_clipboard_is_spaced_and_the_output_pipe_ends():
    from tests.desktop.rig import wait_until
    from tests.desktop.x11.session import X11Session

    with X11Session() as session:

        def pasted():
            return session.run("xclip", "-selection", "clipboard", "-out", check=False)

        (session.folder / "copied").write_text(UNSPACED, "utf-8")
        session.spawn("xclip", "-selection", "clipboard", session.folder / "copied")
        wait_until(lambda: pasted() == UNSPACED, "the copy")
        assert session.run(*COMMAND, "space", "--clipboard") == SPACED
        wait_until(lambda: pasted() == SPACED, "the spaced text")
