"""The clipboard of `teum space --clipboard`, as plain text and without a window."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
import pyperclip


def read_clipboard() -> str:
    with _reaching_clipboard():
        copied = pyperclip.paste()
    if not copied:
        raise click.ClickException("There is no text on the clipboard.")
    return copied


def write_clipboard(text: str) -> None:
    with _reaching_clipboard(), _output_withheld():
        pyperclip.copy(text)


@contextmanager
def _reaching_clipboard() -> Iterator[None]:
    try:
        yield
    except pyperclip.PyperclipException as error:
        raise click.ClickException(
            "The clipboard cannot be reached. On Linux, install xclip or wl-clipboard."
        ) from error


@contextmanager
def _output_withheld() -> Iterator[None]:
    """xclip and wl-copy stay behind to serve the text. With our output, they would keep a pipe open."""
    with Path(os.devnull).open("wb") as nowhere, ExitStack() as restore:
        for descriptor in (1, 2):
            saved = os.dup(descriptor)
            restore.callback(os.close, saved)
            restore.callback(os.dup2, saved, descriptor)
            os.dup2(nowhere.fileno(), descriptor)
        yield
