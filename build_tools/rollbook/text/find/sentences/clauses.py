"""The phrases that change a roll, each read from where the last one ended.

A rule is a pattern and what it does. The first rule that matches is applied, and then the rules
are tried again. So only words that follow straight on from the dice can change them, and the few
`LEAD_INS` that end where the dice begin.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from rollbook.engine.dice import adjusted
from rollbook.text.find.dice_spelling import Habits
from rollbook.text.find.sentences import wording
from rollbook.text.find.sentences.doubts import is_part_of_a_sum, unread_after
from rollbook.text.find.sentences.reading import Reading
from rollbook.text.find.sentences.wording import compiled

Rule = Callable[[Reading, re.Match[str], Habits], Reading]

_MOST_CLAUSES = 8
_LONGEST_LEAD_IN = 80


def _is_high(word: str) -> bool:
    return bool(re.fullmatch(wording.HIGH, word.lower()))


def _unless_conditional(before: Reading, after: Reading, match: re.Match[str]) -> Reading:
    if compiled(wording.CONDITION).match(match.string, match.end()):
        return before.in_doubt("the words after it may not always apply")
    return after


def _twice(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    edge = 1 if _is_high(match["end"]) else -1
    if match["end"].lower() in ("better", "best", "worse", "worst"):
        return _unless_conditional(reading, replace(reading, edge=edge), match)
    return _unless_conditional(reading, reading.as_total(adjusted(reading.total, edge=edge)), match)


def _advantage(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    if not reading.is_one_die:
        return reading.in_doubt("games differ on what advantage does to several dice")
    return _unless_conditional(reading, replace(reading, edge=-1 if match["dis"] else 1), match)


def _keep(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    count = wording.number_of(match["before"] or match["after"] or "1")
    verb = "d" if match.groupdict().get("drop") else "k"
    modifier = f"{verb}{'h' if _is_high(match['end']) else 'l'}{count}"
    pools = reading.pools
    if "{" in reading.total or (pools[0].keep and modifier.startswith(pools[0].keep.name)):
        return reading  # the words only explain the notation
    if count >= sum(pool.how_many for pool in pools):
        return reading.in_doubt("it has too few dice for the words after it")
    if len(pools) > 1 and re.fullmatch(r"(?i)1?d[0-9]+(?: ?\+ ?1?d[0-9]+)+", reading.total):
        kept = reading.as_total(f"{{{', '.join(pool.notation for pool in pools)}}}{modifier}")
    else:
        kept = reading.with_modifier(modifier)
    return _unless_conditional(reading, kept, match)


def _best_of(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    """Only for dice that stand alone: "the higher of 2d6 and 1d12" compares two totals."""
    is_alone = not compiled(wording.ALTERNATIVE).match(match.string, reading.end)
    return _keep(reading, match, habits) if is_alone and not reading.is_one_die else reading


def _exploding(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    return reading if reading.pools[0].explode else reading.with_modifier("!")


def _reroll(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    faces = "<3" if match["twos"] else "1"
    rerolled = reading.with_modifier(("rr" if match["until"] else "ro") + faces)
    if not (match["once"] or match["until"]):
        rerolled = rerolled.in_doubt("it does not say whether a die is rerolled only once")
    return _unless_conditional(reading, rerolled, match)


def _successes(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    sign = ">=" if match["more"] else "<=" if match["less"] else "="
    return reading.with_modifier(f"cs{sign}{match['face']}")


def _multiplied(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    multiplied = reading.as_total(f"{reading.as_factor}*{wording.number_of(match['by'])}")
    return _unless_conditional(reading, multiplied, match)


def _divided(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    by = wording.number_of(match["by"] or "2")
    return _unless_conditional(reading, reading.as_total(f"{reading.as_factor}/{by}"), match)


def _at_least(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    """Dice that are only added up never need it, so there it is about something else."""
    if not re.search(r"[-−–/÷]|0\[", reading.total):
        return reading
    return reading.as_total(f"max({reading.total}, {match['number']})")


def _rounded(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    if not re.search("[/÷.]", reading.total):
        return reading
    return reading.as_total(f"{'ceil' if match['up'] else 'floor'}({reading.total})")


def _sign(match: re.Match[str]) -> str:
    return "-" if re.match("[-−–]|minus|subtract", match["sign"].lower()) else "+"


def _named(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    named = reading.as_total(f"{reading.total}{_sign(match)}0[{match['name']}]")
    if compiled(wording.SCALING).match(match.string, match.end()):
        return named.in_doubt(f"{match['name']} is multiplied or divided")
    if match[0].startswith("+ ") and not reading.is_ordered:
        return reading.in_doubt('its plus may mean "or more"')
    return named


def _named_first(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    added = "".join(
        f"+0[{each['name']}]" for each in compiled(wording.ONE_NAME).finditer(match["names"])
    )
    is_ordered = bool(match.groupdict().get("order"))
    return replace(reading, is_ordered=is_ordered).as_total(reading.total + added)


def _number(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    added = reading.as_total(f"{reading.total}{_sign(match)}{match['number']}")
    return _unless_conditional(reading, added, match)


def _target(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    found = match.groupdict()
    sign = "<=" if found.get("less") else ">="
    if words := found.get("comparison"):
        sign = next(s for s, each in wording.COMPARISONS.items() if compiled(each).fullmatch(words))
    if compiled(wording.MORE_OF_A_TARGET).match(match.string, match.end()):
        return reading.in_doubt("its target has to be worked out")
    return replace(reading, target=sign + (found.get("number") or f"0[{found['name']}]"))


def _difficulty(reading: Reading, match: re.Match[str], habits: Habits) -> Reading:
    first = reading.pools[0]
    if habits.rolls_under or (first.how_many > 2 and int(match["number"]) <= len(first.faces)):
        return reading.in_doubt("it does not say how the dice are compared with that number")
    return _target(reading, match, habits)


LEAD_INS: tuple[tuple[str, Rule], ...] = (
    *((pattern, _target) for pattern in wording.TARGETS_BEFORE),
    (wording.KEEPING_BEFORE, _best_of),
    (wording.EXPLODING_BEFORE, _exploding),
    (wording.NAMES_BEFORE, _named_first),
    (wording.NAME_JOINED_BEFORE, _named_first),
)
RULES: tuple[tuple[str, Rule], ...] = (
    (wording.TWICE, _twice),
    (wording.ADVANTAGE, _advantage),
    (wording.KEEPING, _keep),
    (wording.REROLLING, _reroll),
    (wording.COUNTING, _successes),
    (wording.EACH_SUCCESS, _successes),
    (wording.MULTIPLYING, _multiplied),
    (wording.DIVIDING, _divided),
    (wording.ROUNDING, _rounded),
    (wording.AT_LEAST, _at_least),
    (wording.SIGN_AND_NAME, _named),
    (wording.SIGN_AND_NUMBER, _number),
    (wording.ADDING_A_NAME, _named),
    (wording.ADDING_A_NUMBER, _number),
    (wording.NEEDING_A_NUMBER, _target),
    (wording.COMPARING, _target),
    (wording.SIGN_AND_TARGET, _target),
    (wording.DIFFICULTY, _difficulty),
)


def read_clauses(reading: Reading, text: str, stop: int, habits: Habits) -> tuple[Reading, int]:
    """The roll as the words up to `stop` change it, and where those words end."""
    lead_in = max(reading.start - _LONGEST_LEAD_IN, 0), reading.start
    start = reading.start
    for pattern, rule in LEAD_INS:
        if before := compiled(pattern).search(text, *lead_in):
            reading, start = rule(reading, before, habits), before.start()
            break
    place = reading.end
    if compiled(wording.CONTRAST_BEFORE).search(text, *lead_in):
        return reading, place  # what follows "2d4 rather than 1d4" is about the 2d4
    for _ in range(_MOST_CLAUSES):
        if not (clause := _next_clause(reading, text, place, stop)):
            break
        match, rule = clause
        reading, place = rule(reading, match, habits), match.end()
        if rule in (_target, _difficulty) and reading.doubt:
            break  # any terms that follow are the target's
    if unread := unread_after(reading, text, place, stop):
        reading = reading.in_doubt(f'"{unread}" may change it')
    if is_part_of_a_sum(text, start):
        reading = reading.in_doubt("it is only a part of a longer sum")
    return reading, place


def _next_clause(
    reading: Reading, text: str, place: int, stop: int
) -> tuple[re.Match[str], Rule] | None:
    for pattern, rule in RULES:
        if (match := compiled(pattern).match(text, place)) and match.end() <= stop:
            # Only an order to roll has a target in words, or goes on into the next sentence.
            is_worded_target = rule is _target and pattern != wording.SIGN_AND_TARGET
            needs_order = is_worded_target or match.groupdict().get("stop")
            if reading.is_ordered or not needs_order:
                return match, rule
    return None
