"""`rollbook new`: starts a designer's site, or adds games to one."""

import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from rollbook.compiler.links import Links
from rollbook.compiler.sidecar import Sidecar
from rollbook.engine.errors import DesignError
from rollbook.project.book_files import is_picture, visible
from rollbook.project.chapters import Manuscript, passed_over, read_manuscript
from rollbook.project.discovery import Source, files_of
from rollbook.project.folders import PACKAGE, RULES
from rollbook.scaffold.frame import extend_gitignore, frame_files, settings_to_add
from rollbook.scaffold.suggested_fields import likely_fields
from rollbook.site.templating import render
from rollbook.text.names import label_for, slug
from rollbook.text.readers import SUFFIXES

STARTER = PACKAGE / "scaffold/starter"
MOST_LISTED = 30


def new_command(folder: Path, texts: Sequence[Path]) -> str:
    """Everything is checked before anything is written, and nothing is ever overwritten."""
    files: dict[Path, bytes] = {}
    ids = {slug(path.stem) for path in visible(folder / RULES)}
    titles, notes = [], []
    for text in texts:
        manuscript, game = _game(text, ids)
        titles.append(manuscript.title)
        notes += [*passed_over(manuscript), *manuscript.notes]
        notes += Links(manuscript.chapters).problems()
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
        if is_picture(path) and there.is_file() and there.read_bytes() == content:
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
    written = "\n".join(f"  {path}" for path in _listed(files))
    warnings = "".join(f"warning: {note}\n" for note in notes) + "\n" * bool(notes)
    enter = "" if folder.samefile(".") else f"  cd {shlex.quote(str(folder))}\n"
    next_steps = f"{settings_to_add(folder)}Next:\n{enter}  rollbook serve"
    return f"Wrote in {folder}:\n{written}\n\n{warnings}{next_steps}"


def _game(text: Path, ids: set[str]) -> tuple[Manuscript, dict[Path, bytes]]:
    """A game as it was read, and its files: the texts and pictures as they are, and a sidecar."""
    name = text.resolve().name if text.is_dir() else text.stem
    id_ = slug(name)
    if not id_ or id_ in ids:
        problem = f'The site already has a game "{id_}".' if id_ else "This name gives no id."
        raise DesignError(text, None, problem, "Nothing was written. Rename the file.")
    ids.add(id_)
    source = Source(id_, name, text, files_of(text), text, None)
    manuscript = read_manuscript(source, Sidecar(), lenient=True)
    if text.is_dir():
        folder = RULES / name
        copies = {folder / each.addresses[0]: Path(each.path) for each in manuscript.chapters}
    else:
        folder = RULES
        suffix = text.suffix if text.suffix.lower() in SUFFIXES else ".txt"
        copies = {RULES / (name + suffix): text}
    for relative, picture in manuscript.pictures.items():
        if isinstance(picture, Path):
            copies[folder / relative] = picture
    fields = likely_fields(manuscript.chapters)
    sidecar = render("sidecar.yml", title=manuscript.title, fields=fields)
    files = {target: path.read_bytes() for target, path in copies.items()}
    return manuscript, files | {RULES / f"{name}.yml": sidecar.encode()}


def _listed(paths: Collection[Path]) -> Iterator[str]:
    """Each file, or for a large book each game's folder."""
    if len(paths) <= MOST_LISTED:
        yield from map(str, paths)
        return
    tops = Counter(Path(*path.parts[:2]) if path.parts[0] == RULES.name else path for path in paths)
    yield from (f"{top} ({count} files)" if count > 1 else str(top) for top, count in tops.items())
