"""Has the system end the child with the app, and keep no dump of it, since a dump would hold the text.

A waiting child ends by itself when its input closes. One that is stuck in native code can run no Python.
"""

import ctypes
import math
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE = 1, 4

if sys.platform == "win32":
    CREATION_FLAGS = subprocess.CREATE_NO_WINDOW

    @contextmanager
    def containing(process_id: int) -> Iterator[None]:
        """In the app. Windows closes the job's handle however the app ends."""
        import win32api
        import win32con
        import win32job

        job: Any = win32job.CreateJobObject(None, "")  # type: ignore[func-returns-value]
        with closing(job):
            limits = win32job.QueryInformationJobObject(job, win32job.JobObjectExtendedLimitInformation)
            limits["BasicLimitInformation"]["LimitFlags"] = (
                win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                | win32job.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION  # No crash dialog, and no report.
            )
            win32job.SetInformationJobObject(job, win32job.JobObjectExtendedLimitInformation, limits)
            rights = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
            # Refused for a child that is dead already, or under a kiosk's job, where working matters more.
            with suppress(win32api.error):
                win32job.AssignProcessToJobObject(job, win32api.OpenProcess(rights, False, process_id))
            yield

    def contain_self() -> None:
        """The job has done it all."""

    @contextmanager
    def time_limit(seconds: float) -> Iterator[None]:
        yield

else:
    import resource

    CREATION_FLAGS = 0

    @contextmanager
    def containing(process_id: int) -> Iterator[None]:
        yield

    def contain_self() -> None:
        """In the child. Linux kills it when the thread that started it ends."""
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":
            prctl = ctypes.CDLL(None).prctl
            prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
            prctl(_PR_SET_DUMPABLE, ctypes.c_ulong(0))  # A crash reporter ignores the limit above.

    @contextmanager
    def time_limit(seconds: float) -> Iterator[None]:
        """macOS cannot tie a child to its parent, so a stuck one ends itself if the app is not there to."""
        signal.alarm(math.ceil(seconds) + 1)
        yield
        signal.alarm(0)
