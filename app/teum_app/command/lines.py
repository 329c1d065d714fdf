"""Reads lines as they arrive, with their endings."""

import codecs
import io
import re
from collections.abc import Callable, Iterator

import click

from teum import MAX_CHARACTERS

_BLOCK = 1 << 21
"""Bytes a read. The spacer batches lines of equal length, so it is faster with more of them at once."""
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")

Line = tuple[str, str]
"""The text and its line ending."""


def split_lines(text: str) -> list[Line]:
    return _LINE.findall(text)[:-1]


def read_lines(
    stream: io.BufferedIOBase, encoding: str, on_read: Callable[[int], object]
) -> Iterator[list[Line]]:
    """The whole lines of each read: thousands from a file, and one at a time from a person at a terminal."""
    decoder = codecs.getincrementaldecoder(encoding)()
    newlines = io.IncrementalNewlineDecoder(decoder, translate=False)
    unfinished: list[str] = []
    lines_before = unfinished_size = 0
    while True:
        block = stream.read1(_BLOCK)
        try:
            text = newlines.decode(block, final=not block)
        except UnicodeError as error:
            raise _undecodable(error, encoding, lines_before) from error
        end = max(text.rfind("\n"), text.rfind("\r")) + 1 if block else len(text)
        lines = []
        if end or not block:
            lines = split_lines("".join(unfinished) + text[:end])
            unfinished, unfinished_size = [], 0
        unfinished.append(text[end:])
        unfinished_size += len(text) - end
        for number, size in enumerate([*(len(line) for line, _ in lines), unfinished_size], lines_before + 1):
            if size > MAX_CHARACTERS:
                raise click.ClickException(
                    f"Line {number} is over the limit of {MAX_CHARACTERS:,} characters."
                )
        yield lines
        lines_before += len(lines)
        on_read(len(block))
        if not block:
            return


def _undecodable(error: UnicodeError, encoding: str, lines_before: int) -> click.ClickException:
    if isinstance(error, UnicodeDecodeError):
        lines_before += error.object[: error.start].count(b"\n")
    return click.ClickException(
        f"Line {lines_before + 1} is not {encoding.removesuffix('-sig')}. "
        "Name the input's encoding with --encoding, for example --encoding cp949."
    )
