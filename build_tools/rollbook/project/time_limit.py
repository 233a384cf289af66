"""Stops a designer's function that does not finish, so that no command hangs on one."""

import _thread
import os
import signal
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
TICK = signal.SIGABRT  # Only ever simulated. Windows has no alarm signal.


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

    The block as a whole may take as long as it needs, as it will for a large book. Like any
    signal handler, this is for the main thread only.
    """
    done = threading.Event()

    def tick() -> None:
        while not done.wait(LOOK_EVERY):
            _thread.interrupt_main(TICK)

    before = signal.signal(TICK, _Watch(folder, seconds_allowed()).look)
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        signal.signal(TICK, before)


class _Watch:
    """Times the outermost call into a folder. Only a thread itself can safely read its stack."""

    def __init__(self, folder: Path, seconds: int) -> None:
        self.prefix, self.seconds = f"{folder.absolute()}{os.sep}", seconds
        self.call: FrameType | None = None
        self.since = 0.0

    def look(self, _: int, running: FrameType | None) -> None:
        stack = (frame for frame, _ in traceback.walk_stack(running))
        calls = [frame for frame in stack if frame.f_code.co_filename.startswith(self.prefix)]
        if not calls:
            return
        if calls[-1] is not self.call:
            self.call, self.since = calls[-1], time.monotonic()
        elif time.monotonic() - self.since > self.seconds:
            raise Overdue
