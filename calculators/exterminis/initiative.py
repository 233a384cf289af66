"""When a character acts in the round's countdown."""

from rollbook import Worked, stat

FIRST_COUNT = 10


@stat
def initiative(speed: int) -> Worked[int]:
    return Worked(speed, f"equal to Speed {speed}")


@stat
def countdown(initiative: int) -> Worked[str]:
    if initiative > FIRST_COUNT:
        return Worked(f"before count {FIRST_COUNT}", "by a ruling, fastest first")
    if initiative < 1:
        return Worked("after count 1", "by a ruling, last of all")
    after = [f"after Speed {initiative + 1}"] if initiative < FIRST_COUNT else []
    before = [f"before Speed {initiative - 1}"] if initiative > 1 else []
    return Worked(f"on count {initiative}", ", ".join(after + before))
