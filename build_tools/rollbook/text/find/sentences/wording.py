"""The English that changes a roll, as verbose patterns that ignore letter case.

The public ones are the clauses. Each is matched where the dice, or the clause before it, ended.
"""

import re
from functools import cache

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
HIGH = "highest|higher|largest|larger|greatest|greater|best|better"
_LESS, _MORE = "under|below|(?:less|lower)[ ]than", "over|above|(?:more|higher|greater)[ ]than"
_EQUAL_OR = "(?:equal[ ]to|equal|at)[ ]or[ ]"
COMPARISONS = {
    "<=": f"{_EQUAL_OR}(?:{_LESS}) | (?:{_LESS})[ ]or[ ]equal[ ]to | at[ ]most | <= | ≤",
    ">=": f"{_EQUAL_OR}(?:{_MORE}) | (?:{_MORE})[ ]or[ ]equal[ ]to | at[ ]least | >= | ≥",
    "<": _LESS,
    ">": _MORE,
}


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """On first use: they are slow to compile, and a text with no dice needs none."""
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


def number_of(word: str) -> int:
    """What some digits, or one of `NUMBERS`, stand for."""
    if word.isdigit():
        return int(word)
    # By the same rule as found it, which takes a Turkish dotless i for an i.
    return next(n for n, name in enumerate(NUMBERS, 1) if re.fullmatch(name, word, re.IGNORECASE))


# What may stand before a clause: "Roll 4d6[ for each score, then ]drop the lowest".
_LINK = r"""
    (?:[ ](?:dice|die|damage|roll))?
    (?:[ ]on[ ](?:the|this)(?:[ ]\w+){0,2}?[ ]table)?
    (?:[ ](?:\w+[ ]times|(?:for|with)[ ](?:each|every|your|the|its)(?:[ ][\w'’]+){1,3}?))??
    (?: (?P<stop>\.)[ ] | [,;:]?[ ]\(? | [ ]?[—–][ ]? )
    (?:(?:and|but)[ ])? (?:then[ ])? (?:you[ ])? (?:must[ ])?
"""
_WHOLE = r"[0-9]{1,3}(?![0-9%]|[.,][0-9]|d[0-9]|[-–][0-9a-z])"
_OR_MORE = r"(?:\+|[ ]or[ ](?:more|higher|above|over|better|greater))"
_OR_LESS = r"[ ]or[ ](?:less|lower|below|under)"

# Keeping and dropping

_COUNT = rf"(?:[0-9]{{1,2}}|{'|'.join(NUMBERS)})\b"
END = rf"(?:{HIGH}|lowest|lower|smallest|smaller|worst|worse)\b"
_KEEP = r"""
    (?:record|note|take|use)[ ]the[ ](?:total|sum)[ ]of
    | (?:keep|pick|select|read|count|sum|total|add)(?:s|ing)? | (?:tak|us|choos)(?:es?|ing)
"""
_DROP = r"(?:drop|discard|ignore|remove)s?|(?:dropp|discard|ignor|remov)ing"
# After "the lowest", anything else is the lowest of something else: "the lowest Speed".
_OF_DICE = r"""
    (?:[ ](?:single|die|dice|rolls?|results?|numbers?|values?|totals?|ones?|faces?|rolled))*
    (?:[ ]of[ ](?:them|these|those|both|the(?:[ ](?:two|three|four|dice|rolls|results)){1,2}))?
    (?= [ ]?(?:[.,;:)!(+—–]|$)
      | [ ](?:and|as|for|to|then|plus|from|together|instead|if|when|unless|or)\b )
"""
TWICE = rf"[ ](?:twice|two[ ]times){_LINK}(?:{_KEEP})[ ](?:the[ ])?(?P<end>{END}){_OF_DICE}"
ADVANTAGE = r",?[ ]\(?(?:with|at)[ ](?P<dis>dis)?advantage\b(?![ ](?:on|against|to)\b)\)?"
KEEPING = rf"""
    {_LINK} (?:{_KEEP}|(?P<drop>{_DROP})) [ ](?:only[ ])?(?:the[ ]|your[ ])?(?:single[ ])?
    (?:(?P<before>{_COUNT})[ ])? (?P<end>{END}) (?:[ ](?P<after>{_COUNT}))? {_OF_DICE} \)?
"""

# Rerolling and counting

REROLLING = rf"""
    {_LINK} re-?roll(?:s|ing)?[ ](?:any[ ]|all[ ]|an?[ ])? (?:1|one)(?:['’]?s)?\b
    (?P<twos>[ ](?:and|or)[ ](?:2|two)(?:['’]?s)?\b)? (?![ ](?:die|dice|of)\b|,[ ][0-9])
    (?: (?P<once>[ ](?:only[ ])?once) | (?P<until>[ ]until[ ][^.,;)]{{1,40}}) )? \)?
"""
_FACE = rf"""
    (?:(?:die|dice|results?|rolls?)[ ](?:of|showing|that[ ](?:show|roll)s?)[ ])? (?:an?[ ])?
    (?P<face>[0-9]{{1,2}})(?:['’]?s)? (?: (?P<more>{_OR_MORE}) | (?P<less>{_OR_LESS}) )?
"""
COUNTING = rf"""
    {_LINK} count(?:s|ing)?[ ](?:each[ ]|every[ ]|all[ ])?(?:the[ ])? {_FACE}
    (?=[.,;)]|$|[ ]as[ ](?:an?[ ]|one[ ])?(?:success|hit))
"""
EACH_SUCCESS = rf"""
    {_LINK} (?:each|every)[ ] {_FACE} [ ](?:is|counts[ ]as)[ ](?:a|one)[ ](?:success|hit)
"""

# Arithmetic on the total

_IT = r"(?:[ ](?:it|that|this|(?:the|that|your)[ ](?:roll|result|total|sum|number)))?"
_BY = rf"(?P<by>(?!0){_WHOLE}|(?:{'|'.join(NUMBERS)})\b)"
MULTIPLYING = rf"(?:{_LINK}multipl(?:y|ied|ying){_IT}[ ]by|[ ]times)[ ]{_BY}"
DIVIDING = rf"""
    {_LINK} (?: divid(?:ed?|ing){_IT}[ ](?:by[ ]{_BY}|in[ ]half)
              | halv(?:e|ing){_IT}(?=[.,;)]|[ ]\(|$) )
"""
ROUNDING = r"(?:[ ]\w+)??,?[ ]\(?round(?:ed|ing)?[ ](?:(?P<up>up)|down)\b\)?"
AT_LEAST = rf"""
    (?:[ ]\w+){{0,2}}? (?:[ ]\(|,[ ]) (?:(?:to|with)[ ]a[ ])? min(?:imum|\.)?:?[ ](?:of[ ])?
    (?P<number>{_WHOLE}) (?:\)|(?=[.,;]|$))
"""

# Modifiers

KIND = r"""(?:
    modifiers? | mod | bonus(?:es)? | score | level | rating | ranks? | skill | stat | attribute
    | ability | size | value
)\b"""
_NO_NAME = r"(?:an?|the|your|their|its|and|or|to|for|of|if|on|in|any|one|two|half|damage|per|is)\b"
_WORD = rf"(?!{_NO_NAME})[^\W\d]{{2,20}}+(?:['’]s)?(?![0-9])"
_CAPITALS = rf"(?-i:(?=[A-ZÀ-Þ])){_WORD}"
# "The level of the dungeon" is not the reader's level.
_WHOSE = rf"(?:[ ]of[ ](?:the|your|their|its)[ ]{_WORD}(?:[ ]{KIND})?)?+"
_NAME = rf"""(?:
    (?:bonus|modifier)[ ](?:from|for)[ ](?:your|their)[ ]{_WORD}(?:[ ]{KIND})?+
    | (?:{_WORD}[ ]){{0,3}} {KIND}(?![ ]{KIND}) {_WHOSE}
    | {_CAPITALS}(?:[ ](?!(?:[hx]p|dmg|damage)\b){_CAPITALS})?
      (?:(?:,[ ]{_CAPITALS}){{0,4}},?[ ]or[ ]{_CAPITALS})?
)"""
_OWNER = r"(?:your|their|its|his|her|the|an?|any)[ ]"
_PART = rf"(?:half|twice|double)[ ](?:of[ ])?(?:your|their|its|the)[ ]{_NAME}"
_PER = r"[0-9]{1,2}(?:/|(?:[ ]point)?[ ]per[ ])(?:\w+[ ])??(?:level|rank|point)"
_SIGN = r"""
    (?:[ ]\(or[ ][0-9]+\))? [ ]?
    (?P<sign> [+−] | [-–](?=[ ]?(?-i:[A-Z]{3})\b|[ ]your) ) [ ]?
"""
_UNIT = r"""
    [ ](?:(?:round|turn|minute|hour|day|(?:hit[ ])?point)s?|hp) (?:[ ]of[ ]damage)? (?=,?[ ]plus[ ])
"""
_ADD = rf"(?:{_UNIT})?{_LINK}(?P<sign>plus|minus|add(?:s|ing)?|subtract(?:s|ing)?)[ ]"
_TO_THE_ROLL = r"[ ](?:to|from)[ ](?:it|(?:the|your|that)[ ](?:roll|result|total|dice|die|sum))\b"
_TO_SOMETHING = r"[ ](?:to|from)[ ](?:the|your|their|its|an?|all|each|any|damage)\b"
SIGN_AND_NAME = rf"""
    {_SIGN} (?:{_OWNER})? (?P<name> {_PER} | {_PART} | {_NAME} | (?:(?<=\+)|(?<=your[ ])){_WORD} )
    (?![ ](?:drain|loss)\b)
"""
SIGN_AND_NUMBER = rf"(?<=[^\W\d])[ ]?(?P<sign>[+−])[ ]?(?P<number>{_WHOLE})"
ADDING_A_NAME = rf"""
    {_ADD} (?:{_OWNER})?
    (?P<name>(?> {_PER} | {_PART} | {_NAME} | (?<=your[ ]){_WORD}(?=[.,;)]|[ ]to[ ]) ))
    (?: {_TO_THE_ROLL} | (?!{_TO_SOMETHING}) )
"""
ADDING_A_NUMBER = rf"{_ADD}(?P<number>{_WHOLE})(?:{_TO_THE_ROLL}|(?=[.,;)]|$))"

# Targets

_AIM = r"""
    (?: (?:(?:must|(?:try|need|aim)(?:ing)?[ ]to)[ ])? (?:get(?:ting)?|score|roll(?:ing)?)
      | need(?:s|ing)? | aiming[ ]for | (?:succeed|pass|hit)(?:s|es|t?ing)?[ ]on )
    [ ](?:an?[ ])?(?:(?:total|result|roll)[ ]of[ ])?
"""
_BOUND = rf"(?P<number>{_WHOLE})(?:{_OR_MORE}|(?P<less>{_OR_LESS}))"
_COMPARED = rf"""
    (?P<comparison>{"|".join(COMPARISONS.values())}) [ ]
    (?: (?P<number>{_WHOLE})(?=[.,;:)]|$|[ ](?:to|on|with|or[ ]you)\b)
      | (?:your|their)[ ](?P<name>{_NAME}) )
"""
_NOT_OF_OTHER_DICE = r"(?![ ](?:on|with)[ ](?:an?[ ])?[0-9]*d[0-9])"
NEEDING_A_NUMBER = rf"{_LINK}{_AIM}(?>{_BOUND}){_NOT_OF_OTHER_DICE}"
COMPARING = rf"(?:{_LINK}{_AIM}|[ ])(?>{_COMPARED}){_NOT_OF_OTHER_DICE}"
SIGN_AND_TARGET = rf"""
    [ ]?(?P<comparison>[<>]=|[≤≥])[ ]? (?: (?P<number>{_WHOLE}) | (?:{_OWNER})?(?P<name>{_NAME}) )
"""
DIFFICULTY = rf"""
    ,?[ ](?:against|vs\.?|versus)[ ](?:an?[ ])?
    (?:DC|TN|DR|difficulty|target(?:[ ]number)?) [ ]?(?:of[ ])? (?P<number>{_WHOLE})
"""

# What comes before the dice: "roll 8 or more on 2d6", "the best of 3d6", "roll Wits + 1d6".

TARGETS_BEFORE = [rf"\b{_AIM}{each}[ ](?:on|with)[ ](?:an?[ ])?$" for each in (_BOUND, _COMPARED)]
KEEPING_BEFORE = rf"""
    \b(?:(?P<before>{_COUNT})[ ])? (?P<end>{END}) (?:[ ](?P<after>{_COUNT}))?
    (?:[ ]di[ec])? [ ](?:out[ ])?of[ ]$
"""
EXPLODING_BEFORE = r"\bexploding[ ]$"
NAMES_BEFORE = rf"""
    (?:(?P<order>\broll(?:s|ing)?:?)|=|\b(?:equal[ ]to|for|(?:last|deal|inflict|heal)s?))[ ]
    (?P<names>(?:(?:{_OWNER})?{_NAME}[ ]?\+[ ]?){{1,3}})$
"""
NAME_JOINED_BEFORE = rf"(?<![\w+/*×-]) (?P<names> (?=\w+\+$) {_NAME} \+ )$"
ONE_NAME = rf"(?:{_OWNER})?(?P<name>{_NAME})[ ]?\+[ ]?"
CONTRAST_BEFORE = r"\b(?:rather[ ]than|instead[ ]of)[ ](?:an?[ ])?$"

# What puts a roll in doubt

CONDITION = rf"""
    \)?,?[ ](?: if | when | unless | for[ ](?:dis)?advantage
              | or[ ](?:with|the|disadvantage|lowest|highest|{_COUNT}) )\b
"""
ALTERNATIVE = r"[^.;]{0,30}?[ ](?:or[ ]|and[ ](?:your|its|their|[0-9]|d[0-9]))"
MORE_OF_A_TARGET = r"[ ]?[+×*÷][ ]?\w | [ ](?:plus|minus|times|[x−])[ ]"
SCALING = r"[ ]?[*×/÷] | [ ]x[ ]?[0-9] | [ ](?:times|divided)\b"
# Words that change a roll, for when they are met where no clause could read them.
UNREAD = rf"""\b(?:
    (?:{_KEEP}|{_DROP}) (?:[ ]\w+){{0,3}}? [ ]{END} (?:[ ]{_COUNT})? {_OF_DICE}
    | (?:keep|select|drop|discard)(?:s|ing)?[ ](?:any[ ])?{_COUNT}
      (?=[.,;]|[ ](?:of[ ]the[ ])?di[ec]|[ ]of[ ]them)
    | add(?:s|ing)?[ ](?:your|their)[ ][^.;]{{1,40}}?[ ]to[ ]the[ ](?:\w+[ ])?roll\b
    | re-?rolling\b | and[ ]re-?roll\b | (?:dice|[0-9]+s|sixes|tens)[ ]explode
    | count(?:ing)?[ ](?:the[ ])?(?:successes|hits)
)"""
