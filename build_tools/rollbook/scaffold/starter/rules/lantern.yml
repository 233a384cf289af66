# The sidecar: what Rollbook cannot tell from the text. "rollbook check" shows what it made of both.
summary: A courier, a lantern and a long night.

fields:  # What is stored for a character.
  grit: {roll: 1d3, min: 0}
  wits: {roll: 1d3, min: 0}
  calling: {pick: Callings}
  name: {table: calling.Names}
  coins: {default: 0, min: 0}
  gear:
    rows: {damage: dice, armor: number, uses: number, heavy: flag}
    from: Gear
    start: [calling.Starting Gear, Lantern]
  dread: {track: 6, term: Dread}
  stamina_left: {label: Stamina left}
  notes: {type: notes}

pools:  # A value with a maximum. It gets Lose and Regain buttons.
  stamina_left: {of: stamina}

stats:  # Stamina and Guard are not here, since the text gives their formulas.
  armor: {formula: sum(gear.armor)}
  load: {formula: count(gear) + count(gear.heavy)}

actions:
  force_through:
    label: Force through
    formula: 2d6 + Grit
    bands: {11+: You do it, 8-10: Do it and mark 1 Dread, 7-: Fail and mark 2 Dread}
  slip_past:
    label: Slip past
    formula: 2d6 + Wits
    bands: {11+: You do it, 8-10: Do it and mark 1 Dread, 7-: Fail and mark 2 Dread}
  attack: {each: gear, hit: 2d6 + Grit, against: guard, formula: damage, harms: stamina_left}

states:  # While one is true, it bars actions.
  spent: {say: You are spent., bars: [force_through, slip_past, attack], offers: rest}

creatures: {from: Foes, hit_points: Stamina, labels: {Stamina: stamina_left}}

roster:
  order: 1d6 + Wits
  ties: Toss a coin.

rulings:  # What the text leaves open. The first reading is the default.
  easing:
    label: How far Dread eases
    term: Rest
    text: The text does not say how much Dread a rest takes away.
    readings:
      one: A rest clears one box.
      all: A rest clears every box.

examples:  # The build fails if one of these stops being true.
  courier:
    given: {wits: 2, gear: Quilted coat (1 Armor)}
    expect: {guard: 8}

widgets:  # Each stands beside the rule that its term names.
  new_character: {show: [calling, grit, wits, gear]}
  risks: {term: Risks, show: [force_through, slip_past]}
  resting: {term: Rest, show: [stamina_left, rest]}

play:
  Courier: [stamina_left, dread, force_through, slip_past, rest]
  Gear: [gear, load, overloaded, coins]

key: [stamina_left, dread, guard, grit, wits]
