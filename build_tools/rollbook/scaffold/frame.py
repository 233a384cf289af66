"""The files of a site that belong to no game: its settings, its own pages and its workflow."""

from pathlib import Path

from rollbook.project.folders import CONFIG
from rollbook.scaffold.wheel import wheel
from rollbook.site.templating import render

GITIGNORE = Path(".gitignore")
README = Path("README.md")
FRAME = (
    CONFIG,
    README,
    Path("requirements.txt"),
    Path("docs/index.md"),
    Path("docs/dice.md"),
    GITIGNORE,
    Path(".github/workflows/pages.yml"),
)


def frame_files(title: str, folder: Path) -> dict[Path, bytes]:
    """For a new site. In an MkDocs site that is there already, only Rollbook's wheel, if that."""
    if _uses_rollbook(folder):
        return {}
    name, content = wheel()
    files = {Path("vendor", name): content}
    if (folder / CONFIG).exists():
        return {} if (folder / "vendor" / name).exists() else files
    for path in FRAME:
        # A repository that was just made on GitHub comes with these two.
        if path not in (README, GITIGNORE) or not (folder / path).exists():
            text = render(path.name.lstrip("."), title=title, wheel=f"vendor/{name}")
            files[path] = text.encode()
    return files


def extend_gitignore(folder: Path) -> None:
    """Add our lines to a .gitignore that lacks them."""
    path = folder / GITIGNORE
    there = path.read_bytes() if path.exists() else b""
    patterns = {line.strip(b"/ ") for line in there.splitlines()}
    ours = render("gitignore").encode().splitlines(keepends=True)
    if missing := [line for line in ours if line.strip(b"/\n") not in patterns]:
        with path.open("ab") as file:
            file.write((b"\n" if there else b"") + b"".join(missing))


def settings_to_add(folder: Path) -> str:
    """What the designer must put in an mkdocs.yml that Rollbook did not write. Empty if nothing."""
    return "" if _uses_rollbook(folder) else render("settings.txt")


def _uses_rollbook(folder: Path) -> bool:
    return (folder / CONFIG).exists() and b"rollbook" in (folder / CONFIG).read_bytes()
