"""A folder that a build writes in. Only files that a build wrote are ever replaced or deleted."""

import filecmp
import hashlib
import json
import shutil
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

from rollbook.engine.errors import DesignError

LEDGER = ".rollbook-files.json"
ANY_CONTENT = ""

Content = bytes | Path


class OutputFolder:
    """A folder, with a ledger of the files in it that builds wrote. Names are relative to it.

    A file's content is given as bytes, or as a file to copy. The ledger has a hash of the first
    kind, so one that was edited since is no longer the build's. A copy is always the build's.
    """

    def __init__(self, path: Path, unlisted: Callable[[Path], Iterable[str]], advice: str) -> None:
        """`unlisted` finds the build's files where there is no ledger. `advice` ends a refusal."""
        self.path, self.advice = path, advice
        try:
            ledger = json.loads((path / LEDGER).read_bytes())
        except (OSError, ValueError):
            ledger = dict.fromkeys(unlisted(path), ANY_CONTENT)
        self.ledger: dict[str, str] = {name: ledger[name] for name in ledger if _is_inside(name)}

    def check(self, files: Mapping[str, Content]) -> None:
        """Raise DesignError if writing these would replace what somebody else wrote."""
        for name, content in files.items():
            path = self.path / name
            if not path.exists() or _holds(path, content) or self._is_ours(name):
                continue
            whose = "This file was edited" if name in self.ledger else "Rollbook did not write this"
            raise DesignError(path, None, f"{whose}, and the build would replace it.", self.advice)

    def write(self, files: Mapping[str, Content], kept: Collection[str] = ()) -> None:
        """Write these checked files in order, and delete the build's others, but for `kept`.

        A file that is already right is left alone, or a watcher would never rest.
        """
        for name in self.ledger.keys() - {*files, *kept}:
            if self._is_ours(name):
                self._delete(name)
        due = {name: new for name, new in files.items() if not _holds(self.path / name, new)}
        # Listed before they are written, so that a build that is cut short disowns nothing.
        self._record(self.ledger | dict.fromkeys(due, ANY_CONTENT))
        for name, content in due.items():
            _put(self.path / name, content)
        ledger = {name: self.ledger[name] for name in kept if name in self.ledger}
        self._record(ledger | {name: _fingerprint(content) for name, content in files.items()})

    def _is_ours(self, name: str) -> bool:
        path = self.path / name
        if name not in self.ledger or not path.is_file():
            return False
        written = self.ledger[name]
        return written == ANY_CONTENT or written == _fingerprint(path.read_bytes())

    def _delete(self, name: str) -> None:
        (self.path / name).unlink()
        for folder in (self.path / parent for parent in Path(name).parents[:-1]):
            if folder.is_symlink() or any(folder.iterdir()):
                return
            folder.rmdir()

    def _record(self, ledger: dict[str, str]) -> None:
        self.ledger = ledger
        content = json.dumps(ledger, indent=1, sort_keys=True).encode()
        if not _holds(self.path / LEDGER, content):
            _put(self.path / LEDGER, content)


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _fingerprint(content: Content) -> str:
    """Line ends do not count, since git may change them."""
    if isinstance(content, Path):
        return ANY_CONTENT
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _holds(path: Path, content: Content) -> bool:
    if not path.is_file():
        return False
    return filecmp.cmp(path, content) if isinstance(content, Path) else path.read_bytes() == content


def _put(path: Path, content: Content) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)  # If it is a link, what it leads to is not ours.
    if isinstance(content, Path):
        shutil.copy2(content, path)
    else:
        path.write_bytes(content)
