"""The log of unexpected errors.

An error's message can quote the person's text, so only its type and its place in the code are written.
"""

import sys
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from teum_app.folders import log_folder

MAX_BYTES = 256 * 1024
"""A longer log is set aside, and replaces the one that was set aside before."""

_lock = threading.Lock()


class SafeToLog(Exception):
    """An error whose message is written too, because it cannot hold the person's text."""


def log_file() -> Path:
    return log_folder() / "errors.log"


def install() -> None:
    """Log uncaught errors too, in place of Python's report, which prints their messages."""
    sys.excepthook = lambda kind, error, trace: unexpected(error)
    threading.excepthook = lambda caught: unexpected(caught.exc_value)
    sys.unraisablehook = lambda caught: unexpected(caught.exc_value)


def unexpected(error: BaseException | None) -> None:
    entry = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{describe(error)}\n"
    path = log_file()
    # A full or read-only disk must not turn one error into two.
    with _lock, suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(entry)


def describe(error: BaseException | None) -> str:
    lines = []
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        lines.append(f"{type(error).__module__}.{type(error).__qualname__}\n")
        if isinstance(error, SafeToLog):
            lines += (f"  | {line}\n" for line in str(error).splitlines())
        for frame, line in traceback.walk_tb(error.__traceback__):
            lines.append(f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}\n")
        error = error.__cause__ or error.__context__
    return "".join(lines)
