"""What the last build read and wrote, which tells the next whether there is anything to do."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from rollbook.project.folders import CALCULATORS, GAMES, PACKAGE, RULES

RECEIPT = GAMES / ".receipt.json"


def inputs() -> dict[Path, bytes]:
    """A hash of each text, sidecar and calculator, and of each file of Rollbook itself."""
    hashes = {}
    for folder in (RULES, CALCULATORS, PACKAGE):
        for path in sorted(folder.rglob("*")):
            if "__pycache__" not in path.parts and path.is_file():
                with path.open("rb") as file:
                    content = hashlib.file_digest(file, "sha256").digest()
                hashes[path] = content + bytes(path.relative_to(folder))
    return hashes


def digest(parts: Iterable[bytes]) -> str:
    summed = hashlib.sha256()
    for part in parts:
        summed.update(hashlib.sha256(part).digest())
    return summed.hexdigest()[:12]


def all_there(files: Iterable[str]) -> bool:
    return all(Path(file).exists() for file in files)


def last_receipt() -> dict[str, Any]:
    try:
        receipt: dict[str, Any] = json.loads(RECEIPT.read_bytes())
    except (OSError, ValueError):
        return {}
    return receipt


def is_current(hashes: Mapping[Path, bytes]) -> bool:
    receipt = last_receipt()
    return receipt.get("inputs") == digest(hashes.values()) and all_there(receipt["files"])
