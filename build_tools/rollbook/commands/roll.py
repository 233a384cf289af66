"""What `rollbook roll` prints."""

from rollbook.engine.dice import read_faces, roll
from rollbook.engine.display import jsonable


def roll_command(expression: str, seed: int | str | None, faces: str | None, as_json: bool) -> str:
    """`faces` is as the player typed it, such as "4,2,2"."""
    result = roll(expression, seed=seed, faces=None if faces is None else read_faces(faces))
    if not as_json:
        return str(result)
    import json  # A plain roll starts quicker without it.

    groups = [
        group._asdict() | {"dice": [die._asdict() for die in group.dice]} for group in result.groups
    ]
    plain = {"total": result.total, "groups": groups, "faces": result.faces}
    return json.dumps(result._asdict() | plain, default=jsonable)
