"""`rollbook new`: starts a designer's site, or adds games to one."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.errors import DesignError
from rollbook.project.chapters import read_chapters
from rollbook.project.discovery import Source, chapter_files, visible
from rollbook.project.folders import PACKAGE, RULES
from rollbook.scaffold.frame import extend_gitignore, frame_files, settings_to_add
from rollbook.scaffold.suggested_fields import likely_fields
from rollbook.site.links import PICTURES, pictures
from rollbook.site.templating import render
from rollbook.text.names import label_for, slug
from rollbook.text.readers import SUFFIXES

STARTER = PACKAGE / "scaffold/starter"


def new_command(folder: Path, texts: Sequence[Path]) -> str:
    """Everything is checked before anything is written, and nothing is ever overwritten."""
    files: dict[Path, bytes] = {}
    ids = {slug(path.stem) for path in visible(folder / RULES)}
    titles = []
    for text in texts:
        title, game = _game(text, ids)
        titles.append(title)
        files |= game
    if not texts:
        starter = (path for path in sorted(STARTER.glob("*/*.*")) if path.suffix != ".pyc")
        files = {path.relative_to(STARTER): path.read_bytes() for path in starter}
    title = titles[0] if len(titles) == 1 else label_for(folder.resolve().name)
    frame = frame_files(title, folder)
    if not texts and not frame:
        advice = "To add a game, give its text after the folder."
        raise DesignError(folder, None, "There is a site here already.", advice)
    files |= frame
    for path, content in list(files.items()):
        there = folder / path
        if path.suffix.lower() in PICTURES and there.is_file() and there.read_bytes() == content:
            del files[path]  # Two games show the same picture.
        elif there.exists():
            advice = "Nothing was written. Choose another folder, or move this file away."
            raise DesignError(there, None, "This file is already there.", advice)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("xb") as file:
            file.write(content)
    if frame:
        extend_gitignore(folder)
    written = "\n".join(f"  {path}" for path in files)
    enter = "" if folder.samefile(".") else f"  cd {shlex.quote(str(folder))}\n"
    return (
        f"Wrote in {folder}:\n{written}\n\n{settings_to_add(folder)}Next:\n{enter}  rollbook serve"
    )


def _game(text: Path, ids: set[str]) -> tuple[str, dict[Path, bytes]]:
    """A game's title, and its files: the text as it is, and a starting sidecar."""
    name = text.resolve().name if text.is_dir() else text.stem
    id_ = slug(name)
    if not id_ or id_ in ids:
        problem = f'The site already has a game "{id_}".' if id_ else "This name gives no id."
        raise DesignError(text, None, problem, "Nothing was written. Rename the file.")
    ids.add(id_)
    if text.is_dir():
        copies = {path: RULES / name / path.name for path in chapter_files(text)}
    else:
        copies = {
            text: RULES / (name + (text.suffix if text.suffix.lower() in SUFFIXES else ".txt"))
        }
    if not copies:
        raise DesignError(text, None, "There is no rule text here.", "Add .txt or .md chapters.")
    chapters = read_chapters(Source(id_, name, list(copies), text, None), Sidecar())
    title = label_for(name) if text.is_dir() else chapters[0].title
    sidecar = render("sidecar.yml", title=title, fields=likely_fields(chapters))
    folder = RULES / name if text.is_dir() else RULES
    copies |= {path: folder / relative for relative, path in pictures(chapters).items()}
    files = {target: path.read_bytes() for path, target in copies.items()}
    return title, files | {RULES / f"{name}.yml": sidecar.encode()}
