"""`teum space`"""

from __future__ import annotations

import codecs
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from typing import IO, cast

import click

import teum
from teum_app.atomic import replacing
from teum_app.command.lines import Line, read_lines, split_lines
from teum_app.command.options import EXISTING_FILE, device_option
from teum_app.store import stored_words
from teum_app.word_list import WordListError, read_word_list

_PROGRESS_DELAY = 1.0
"""Work that ends sooner than this shows no progress bar."""


def _text_encoding(_context: click.Context, _parameter: click.Parameter, name: str) -> str:
    try:
        "가".encode(name, "ignore")
    except LookupError as error:
        raise click.BadParameter(f"{name} is not a text encoding. Try utf-8, cp949 or utf-16.") from error
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name


@click.command(
    epilog="""\b
Examples:
  teum space 아버지가방에들어가신다.
  teum space --file letter.txt --output spaced.txt
  teum space --file old.txt --encoding cp949 --json"""
)
@click.argument("text", nargs=-1)
@click.option("-f", "--file", type=EXISTING_FILE, help="Read this file.")
@click.option("--clipboard", is_flag=True, help="Read the clipboard, and put the result back on it.")
@click.option("--encoding", default="utf-8", show_default=True, callback=_text_encoding, help="Of the input.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object a line, with the gaps.")
@click.option("--respace", is_flag=True, help="Also take out typed spaces that are wrong.")
@click.option("--words", type=EXISTING_FILE, help="More personal words, one a line, beside the app's.")
@click.option("--model", type=click.Path(path_type=Path), help="A model from `teum train`.")
@device_option
def space(
    text: tuple[str, ...],
    file: Path | None,
    clipboard: bool,
    encoding: str,
    output: Path | None,
    as_json: bool,
    respace: bool,
    words: Path | None,
    model: Path | None,
    device: str,
) -> None:
    """Add the spaces to TEXT, a file, the clipboard or standard input.

    It works line for line, keeps line endings, and writes UTF-8.
    """
    if bool(text) + (file is not None) + clipboard > 1:
        raise click.UsageError("Give only one of TEXT, --file and --clipboard.")
    spacer = teum.Spacer(words=_personal_words(words), respace=respace, device=device, model=model)
    # The input closes first, since Windows cannot replace a file that is still open.
    with _destination(output) as destination, ExitStack() as inputs:
        if clipboard:
            destination.write(_space_clipboard(spacer, as_json))
            destination.flush()
            return
        if text:
            blocks: Iterable[list[Line]] = [split_lines(" ".join(text) + "\n")]
        else:
            stream = (
                inputs.enter_context(file.open("rb")) if file else cast(io.BufferedIOBase, sys.stdin.buffer)
            )
            blocks = _with_progress(
                stream, encoding, file, shown=output is not None or not sys.stdout.isatty()
            )
        for lines in blocks:
            destination.write(_space_lines(spacer, lines, as_json))
            destination.flush()


def _personal_words(file: Path | None) -> list[str]:
    try:
        return [*stored_words(), *(read_word_list(file) if file else ())]
    except WordListError as error:
        raise click.ClickException(str(error)) from error


def _destination(output: Path | None) -> AbstractContextManager[IO[bytes]]:
    if output is None:
        return nullcontext(sys.stdout.buffer)
    # A device or a pipe has no old content to protect, and must not be replaced by a file.
    return output.open("wb") if output.exists() and not output.is_file() else replacing(output)


def _with_progress(
    stream: io.BufferedIOBase, encoding: str, file: Path | None, *, shown: bool
) -> Iterator[list[Line]]:
    if not (shown and sys.stderr.isatty()):
        yield from read_lines(stream, encoding, lambda _: None)
        return
    from tqdm import tqdm

    size = file.stat().st_size if file else None
    with tqdm(total=size, unit="B", unit_scale=True, delay=_PROGRESS_DELAY, leave=False) as bar:
        yield from read_lines(stream, encoding, bar.update)


def _space_clipboard(spacer: teum.Spacer, as_json: bool) -> bytes:
    """Returns what to print."""
    from teum_app.command.clipboard import read_clipboard, write_clipboard

    copied = read_clipboard()
    lines = split_lines(copied)
    suggestions = list(spacer.suggest_many(line for line, _ in lines))
    spaced = _with_endings((suggestion.text for suggestion in suggestions), lines)
    # Writing drops the formatting of rich text, so text that needs nothing is left as it is.
    if spaced != copied:
        write_clipboard(spaced)
    return _as_json(suggestions) if as_json else _as_bytes(spaced)


def _space_lines(spacer: teum.Spacer, lines: list[Line], as_json: bool) -> bytes:
    texts = (line for line, _ in lines)
    if as_json:
        return _as_json(spacer.suggest_many(texts))
    return _as_bytes(_with_endings(spacer.space_many(texts), lines))


def _with_endings(spaced: Iterable[str], lines: list[Line]) -> str:
    return "".join(line + ending for line, (_, ending) in zip(spaced, lines, strict=True))


def _as_bytes(text: str) -> bytes:
    # An argument that was not valid text goes out as the bytes that came in.
    return text.encode("utf-8", sys.getfilesystemencodeerrors())


def _as_json(suggestions: Iterable[teum.Suggestion]) -> bytes:
    records = map(_record, suggestions)
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode(
        "utf-8", "backslashreplace"
    )


def _record(suggestion: teum.Suggestion) -> dict[str, object]:
    return {
        "original": suggestion.original,
        "text": suggestion.text,
        "gaps": [
            {"position": position, "probability": round(chance, 4)} for position, chance in suggestion.gaps
        ],
        "removed": suggestion.removed,
        "sure": suggestion.sure,
    }
