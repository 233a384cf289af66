"""The guard: arithmetic or a modifying phrase that touches a roll, and that no rule has read.

These patterns need not understand the words. They only keep a roll from passing for the whole
of a rule when it may be a part.
"""

import re

from rollbook.engine.dice import blanks
from rollbook.text.find.sentences.reading import Reading
from rollbook.text.find.sentences.wording import KIND, UNREAD, compiled

_DICE = r"[0-9]*d[0-9]"
# What may stand between dice and more of their sum: "1d6[ (3) points of fire damage] per level".
_JOINING = r"(?:and|or|but|with|at|to|in|on|if|when|for|from|by|that|which|is|are|per|plus)\b"
_CLOSED = r"[)}\]]? (?:[ ]?\([\w.~ ]{1,24}\) | \[\w{1,12}\])?"
_UNIT = rf"{_CLOSED} (?:[ ](?!{_JOINING})[^\W\d]{{1,20}}){{0,4}}?"
_NOT_DICE = rf"(?![ ]?(?:an?[ ]|(?:an[ ])?(?:extra|additional)[ ])?(?:[0-9]+[ ]\(?)?{_DICE})"
_ITSELF = r"""[ ](?:
    it | them | that | this | these | those | up | together | (?:both|all)(?![ ](?:of[ ])?your)
    | (?:the|its|their)[ ](?:\w+[ ])?(?:number|result|roll|total|amount|dice|die|value|rest)s?\b
      (?![ ]of)
)\b"""
_ELSEWHERE = r"[^.,;]{1,30}?[ ](?:to|from)[ ](?:the|your|their|its)[ ](?!roll|result|total|di[ec])"
_OCCASION = r"""(?:[\w/]+[ ])?(?:
    round | rd | turn | second | minute | hour | day | night | week | month | year | watch | rest
    | session | scene | hit | attack | shot | use | dose | target | creature | character | player
    | person | side
)s?\b"""
_MEASURE = r"""(?:(?!(?:for|to|at|on|in|and)\b)[\w'’]+[ ]){0,3}?
    (?:(?:level|rank|tier|point|degree)s? | success(?:es)? | hd | hit[ ]di[ec] | spent | used
      | [0-9]+(?:[ ]\w+)?)\b
"""
# Once the dice have their unit, a plus may bring in something else: "1d6 damage + poison".
_AMOUNT = rf"(?:[0-9]+ | (?:your|their|its|half)\b | (?-i:[A-Z]{{3}})\b | (?:\w+[ ]){{0,2}}{KIND})"

_AFTER = (
    # A sign: "1d8 + {Might}", "1d6 turns + 1 per level", "1d4 x rank", "2d6/level".
    rf"[ ]?\+[ ]?[{{(\[$\\]?(?!{_DICE})[^\W\d]+ | x(?-i:[A-Z]{{2,3}})\b",
    r"(?:[ ]?\+[ ]?[0-9]{1,3})? (?:[ ]?[×÷][ ]?|[ ][x*][ ]|\*(?=\w)) (?:\([\w%]+|(?:your[ ])?\w+)",
    rf"(?:[ ]?[+−×÷⁄][ ]?|[-*/])(?!{_DICE})[0-9]+ (?![0-9]|[-–:]) | (?<=[0-9])k\b",
    rf"(?<=[0-9])/(?!{_OCCASION}|{_DICE})[^\W\d]+",
    rf"{_CLOSED} (?:[ ][+−×÷*][ ]|[ ]?\+(?=[(\[])) {_NOT_DICE} \S+",
    rf"{_UNIT} (?: [ ][+−×÷*][ ]{_NOT_DICE}{_AMOUNT} | [ ]\+[0-9]+(?:/|[ ]per[ ])\w+ )",
    rf"{_CLOSED} [ ]?[-–−][ ]? (?:your[ ]\w+ | (?:\w+[ ])?{KIND})",
    rf"{_UNIT} [ ]?/[ ]? (?:(?:caster[ ])?level|lvl|rank|tier|hd)\b",
    r"[ ]?(?:[≤≥]|[<>]=)[ ]?\w+",
    # A word for one: "1d4 images plus one for...", "1d20, modified by Might".
    rf"{_UNIT} ,?[ ]\(? (?:plus|minus|(?:multiplied|divided|modified|adjusted)[ ]by)\b{_NOT_DICE}",
    rf"{_CLOSED} ,?[ ]\(? (?:doubled|tripled|halved|times[ ](?:your|their|its|the))\b",
    r"[ ]a[ ]number[ ]of[ ]times[ ]equal\b",
    r"[ ]\(?(?:(?:dis)?adv(?:antage)?|explod(?:es?|ing)|open-ended)\b(?![ ](?:on|to|for|di[ec])\b)",
    rf"""(?:[ ](?:dice|die|roll|check|test))? (?:[ ]\([^()]{{1,60}}\))?
        ,?[ ] (?:and[ ])? (?:then[ ])?
        (?: (?:add|subtract|deduct)(?:s|ing)?\b (?!{_ITSELF}|{_ELSEWHERE}) {_NOT_DICE}
          | (?:multipl|modif)(?:y|ies|ying)\b | (?:divid|doubl|halv)(?:es?|ing)(?={_ITSELF}|[ ]by)
          | appl(?:y|ies|ying)[ ][^.;]{{0,30}}?(?:modifier|bonus|penalt)\w* )""",
)
# So many dice for each of something. "Rises by 1d6 for each level" names only the step.
_SCALED = rf"""{_UNIT} [ ] (?: (?:per|for[ ]each|for[ ]every)[ ]{_MEASURE}
                            | per[ ](?!{_OCCASION})\w+ )"""
_STEP_BEFORE = r"\bby[ ](?:an?[ ])?(?:\w+[ ])?\(?$"
_BEFORE = (
    r"[\w)\]] (?:[ ]?[×÷][ ]?|[ ][x*][ ]) $",
    r"\b(?:number[ ]of|half(?:[ ]of)?|twice|double|multiplied[ ]by|divided[ ]by|minus)[ ]$",
    r"(?<![\w+-])[0-9]+(?:[ ]?[-–−]|\+[ ])$",
)
_TERM_BEFORE = rf"""
    (?: \b(?!(?:gain|get|take|deal|add|grant|roll|doe|ha|i)s?\b|{_JOINING}|an?\b)\w+ [)}}\]]? [ ]\+
      | \b(?:{KIND}|[0-9]+)[ ]plus ) [ ]$
"""
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|\n")
_NEAR = 24  # characters; further on, words are about dice that the reader was told to roll
_LOOK_BACK = 40


def unread_after(reading: Reading, text: str, place: int, stop: int) -> str:
    """Words in `text[place:stop]` that look as if they change the roll, or nothing."""
    is_step = _ends_at(_STEP_BEFORE, text, reading.start)
    # A chance such as "2-in-6" is no amount, so what follows it adds nothing to it.
    patterns = () if reading.target and not reading.is_ordered else _AFTER
    # After a name, as in "1d8 + Grit per level", the box takes whatever the name comes to.
    may_scale = not (is_step or reading.target or blanks(reading.total))
    for pattern in (*patterns, _SCALED) if may_scale else patterns:
        if (touching := compiled(pattern).match(text, place)) and touching.start() < stop:
            return touching[0].strip(" ,)]}")
    sentence_end = _SENTENCE_END.search(text, place, stop)
    unread = compiled(UNREAD).search(text, place, sentence_end.end() if sentence_end else stop)
    return unread[0] if unread and (reading.is_ordered or unread.start() - place < _NEAR) else ""


def is_part_of_a_sum(text: str, start: int) -> bool:
    """Whether arithmetic leads up to the roll at `start`, as in "Rank x 1d10".

    In "1d6 fire + 1d4 cold" each part has its own button, and is right as it stands.
    """
    if any(_ends_at(pattern, text, start) for pattern in _BEFORE):
        return True
    follows_dice = _ends_at(rf"{_DICE}[^.;]*$", text, start)
    return _ends_at(_TERM_BEFORE, text, start) and not follows_dice


def _ends_at(pattern: str, text: str, place: int) -> bool:
    return bool(compiled(pattern).search(text, max(place - _LOOK_BACK, 0), place))
