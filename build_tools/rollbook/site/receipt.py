"""What the last build read and wrote, which tells the next whether there is anything to do."""

import hashlib
import json
from pathlib import Path
from typing import Any

GAMES = Path("docs/games")
ASSETS = Path("docs/assets/rollbook")
RECEIPT = GAMES / ".receipt.json"
WATCHED = (Path("rules"), Path("calculators"))


def fingerprint() -> str:
    """Of the rule texts, sidecars and calculators, and of Rollbook itself."""
    summed = hashlib.sha256()
    for folder in (*WATCHED, Path(__file__).parent.parent):
        for path in sorted(folder.rglob("*")):
            if "__pycache__" not in path.parts and path.is_file():
                with path.open("rb") as file:
                    summed.update(hashlib.file_digest(file, "sha256").digest())
                summed.update(bytes(path.relative_to(folder)))
    return summed.hexdigest()


def last_receipt() -> dict[str, Any]:
    try:
        receipt: dict[str, Any] = json.loads(RECEIPT.read_bytes())
    except (OSError, ValueError):
        return {}
    return receipt


def is_current() -> bool:
    receipt = last_receipt()
    return receipt.get("inputs") == fingerprint() and all(
        Path(f).exists() for f in receipt["files"]
    )
