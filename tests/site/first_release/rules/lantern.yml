# The sidecar: what Rollbook cannot tell from the text. "rollbook check" shows what it made of both.
summary: A courier, a lantern and a long night.

fields:  # What is stored for a character. Formulas in the text share these.
  grit: {roll: 2d6, min: 0, usual: [2, 12]}
  wits: {roll: 2d6, min: 0, usual: [2, 12]}
  armor: {default: 0, min: 0}
  stamina_left: {label: Stamina left}
  notes: {type: notes}

pools:  # A value with a maximum. It gets Lose and Regain buttons.
  stamina_left: {of: stamina}

rulings:  # What the text leaves open. The first reading is the default.
  ties:
    label: Making the target
    term: Tests
    text: The text does not say whether a total equal to the target makes it.
    readings:
      reach: An equal total succeeds.
      beat: The total must be higher.
    shows: [grit_against_15]

stats:  # Details of the functions in calculators/lantern.py.
  grit_against_15: {label: Grit against 15}

widgets:  # Each stands beside the rule that its term names.
  new_character: {show: [grit, wits]}
  tests: {term: Tests, show: [take_a_test]}
  stamina: {term: Stamina, show: [grit, stamina, stamina_left, rest]}

examples:  # The build fails if one of these stops being true.
  courier:
    label: The courier
    term: Fights
    given: {wits: 7, armor: 2}
    expect: {guard: 9}

key: [stamina_left, guard, grit, wits]

roster:
  order: wits
  ties: Toss a coin.
  skip: spent
