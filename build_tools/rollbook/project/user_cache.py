"""Values that are kept in the user's cache folder. It only saves time, so nothing here fails."""

import pickle
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs


def place_of(kind: str, name: str) -> Path:
    return platformdirs.user_cache_path("rollbook") / kind / name


def recall(place: Path) -> Any:
    """The value that was kept there. None if there is none, or its file was cut short."""
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        return pickle.loads(place.read_bytes())
    return None


def keep(value: object, place: Path) -> None:
    """Store it, if the folder can be written. Another process finds the whole file or none."""
    with suppress(OSError):
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=place.parent, delete=False) as whole:
            pickle.dump(value, whole)
        Path(whole.name).replace(place)


def forget(place: Path) -> None:
    with suppress(OSError):
        place.unlink()


def forget_all_but_newest(folder: Path, count: int) -> None:
    with suppress(OSError):
        for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-count]:
            forget(old)
