"""Stops a designer's function that does not finish, so that no command hangs on one."""

import ctypes
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from rollbook.engine.errors import DesignError

SETTING = "ROLLBOOK_TIME_LIMIT"
DEFAULT_SECONDS = 20
LOOK_EVERY = 0.1  # seconds


class Overdue(BaseException):
    """Raised inside the function. Not an Exception, so that `except Exception` lets it through."""


def seconds_allowed() -> int:
    setting = os.environ.get(SETTING) or str(DEFAULT_SECONDS)
    if not setting.isdecimal():
        raise DesignError(SETTING, None, f'"{setting}" is no time.', "Give whole seconds.")
    return int(setting)


@contextmanager
def limiting_calls_into(folder: Path) -> Iterator[None]:
    """Raises Overdue in any one call to a file of this folder that outlasts `seconds_allowed`.

    The block as a whole may take as long as it needs, as it will for a large book.
    """
    done = threading.Event()
    arguments = (threading.get_ident(), f"{folder.absolute()}{os.sep}", seconds_allowed(), done)
    threading.Thread(target=_watch, args=arguments, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _watch(thread: int, folder: str, seconds: int, done: threading.Event) -> None:
    watched, since = None, 0.0
    while not done.wait(LOOK_EVERY):
        call = _outermost_call(thread, folder)
        if call is None:
            continue
        if call is not watched:
            watched, since = call, time.monotonic()
        elif time.monotonic() - since > seconds:
            # Unlike an alarm signal, this works on Windows too.
            raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
            raise_in(ctypes.c_ulong(thread), ctypes.py_object(Overdue))


def _outermost_call(thread: int, folder: str) -> FrameType | None:
    stack = traceback.walk_stack(sys._current_frames()[thread])
    calls = [frame for frame, _ in stack if frame.f_code.co_filename.startswith(folder)]
    return calls[-1] if calls else None
