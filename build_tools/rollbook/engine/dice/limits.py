"""How much an expression may ask for. docs/notation.md states these to readers."""

LENGTH = 1_000  # characters
NESTING = 30  # brackets inside brackets; the browser's stack is small
DICE = 10_000  # in one expression, before any explodes
SIDES = 1_000_000
DIGITS = 15  # of a number or a result, so that JavaScript holds it exactly
FACES = 50_000  # thrown by one Dice, rerolls and explosions included

TOTALS = 50_000  # different results in one set of odds
FRACTION_DIGITS = 4_000  # Python refuses to print an integer of more than 4,300
TAIL = 1_000_000_000  # the chance left unlisted is less than one in this many
