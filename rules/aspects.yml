title: Stats and Aspects
summary: Three stats, nine aspects and a few points to trade between them, with no dice needed.
credit: >-
  The author is unknown, and the title is ours. The rules are restated here in other words, and
  this edition is unofficial.

fields:
  physical: {usual: [-1, 1], term: Physical}
  mental: {usual: [-1, 1], term: Mental}
  spiritual: {usual: [-1, 1], term: Spiritual}
  strength: {usual: [-2, 4], term: Strength}
  agility: {usual: [-2, 4], term: Agility}
  resilience: {usual: [-2, 4], term: Resilience}
  logic: {usual: [-2, 4], term: Logic}
  intuition: {usual: [-2, 4], term: Intuition}
  wisdom: {usual: [-2, 4], term: Wisdom}
  willpower: {usual: [-2, 4], term: Willpower}
  awareness: {usual: [-2, 4], term: Awareness}
  charisma: {usual: [-2, 4], term: Charisma}
  size_bonus: {label: Size bonus, default: 0, outside: true, term: Body Defense}
  toughness_bonus: {label: Toughness bonus, default: 0, outside: true, term: Body Defense}
  skill_die: {label: Skill die, type: die, outside: true, term: Magic Defense}
  damage_taken: {label: Damage taken, default: 0, min: 0, term: Hit Points}
  # Damage taken before and after the non-lethal hits since the last lethal one. The actions keep it.
  non_lethal_span: {label: Latest non-lethal damage, type: faces, min: 0}
  end_left: {label: END, min: 0}
  consciousness:
    choices: {awake: Awake, check: Check due, unconscious: Unconscious}
    default: awake
    hint: Set it after your check.
    term: Knockout
  notes: {type: notes}

stats:
  hit_points: {label: Hit Points, term: Hit Points}
  knockout: {term: Knockout}
  endurance: {term: Endurance}
  body_defense: {label: Body Defense, term: Body Defense}
  magic_defense: {label: Magic Defense, term: Magic Defense}
  hp_left: {label: HP}
  lethal_damage: {label: Damage up to the last lethal hit}
  counted_damage: {label: Damage that counts}
  killing_damage: {label: Damage that kills}
  stunning_hit: {label: Hit that forces a check}
  spread: {label: Spread}
  thief_verdict: {label: The text's thief}
  spreads_by_reading: {label: Legal spreads under each reading of the trades}
  claims: {label: What new characters look like}
  hit_points_odds: {label: HP of new characters, about: With the default rulings.}
  knockout_odds: {label: KO of new characters, about: With the default rulings.}
  endurance_odds: {label: END of new characters, about: With the default rulings.}
  body_defense_odds: {label: BD of new characters, about: With the default rulings and no bonuses.}
  magic_defense_odds: {label: MD of new characters, about: With the default rulings.}

actions:
  new_character: {label: Roll a character}
  swap_stats: {label: 1. Place the stats, tiles: [physical, mental, spiritual]}
  give_bonus:
    label: 2. Give the extra +1
    tiles: [strength, agility, resilience, logic, intuition, wisdom, willpower, awareness, charisma]
  trade:
    label: 3. Trade, if you wish
    tiles: [strength, agility, resilience, logic, intuition, wisdom, willpower, awareness, charisma]
  take_hit:
    label: Take a hit
    inputs: {damage: {min: 1}, kind: {choices: {lethal: Lethal, non_lethal: Non-lethal}}}
  settle_check: {label: Record a consciousness check}
  heal: {inputs: {points: {min: 1}}}
  exert: {label: Spend END, inputs: {points: {min: 1}}}
  rest: {inputs: {points: {min: 1, hint: Blank for all}}}
  roll_magic_defense: {label: Roll Magic Defense}

pools:
  hp_left: {of: hit_points, actions: [take_hit, heal], term: Hit Points}
  end_left: {of: endurance, actions: [exert, rest], term: Endurance}

states:
  dead:
    say: This character is dead. If that is a mistake, undo it or type over Damage taken.
    allows: []
  unconscious:
    say: You cannot exert yourself while unconscious.
    bars: [exert]
  check_due:
    say: You must make your consciousness check first.
    bars: [exert]
  exhausted:
    say: You have no END left, and must rest.
    bars: [exert]
    offers: rest

rulings:
  trades:
    label: Who gives and who takes in a trade
    text: >-
      The rule does not make clear how much an aspect may give up, or which may gain. In every
      reading, points move one for one and stay in their group.
    readings:
      one_each: Any aspect takes, and none ends more than 1 below its stat.
      range_only: Free trades, within -2 to +4.
      other_only: One aspect takes, not the one with the +1. The others give 1 each at most.
      bonus_only: Only the aspect with the +1 takes. The others give 1 each at most.
    shows: [spread, thief_verdict]
    term: Main Stats
  repeats:
    label: Whether stats may share a value
    text: >-
      The rules do not forbid repeating a value, but then everybody could take +1 three times. The
      example uses each value once.
    readings:
      once: One stat each gets +1, 0 and -1.
      balanced: Any values that add up to 0, so all three may be 0.
      free: Any stat may take any of the three values.
    shows: [spread]
    term: Main Stats
  starting_aspects:
    label: Aspects start at their stat
    text: >-
      This is never stated, but the example works only this way. The stat is not added again
      later. Each group must take its extra +1, and trading is up to you.
    term: Main Stats
  normal_range:
    label: Beyond -2 to +4
    text: >-
      A new character must keep to the normal range. If play takes an aspect outside it, you are
      warned and everything is still worked out.
  halves:
    label: Halves in HP and KO
    text: Both formulas can end in a half, as the thief's KO does, and no rounding is given.
    readings: {down: Round down., up: Round up., keep: Keep the half.}
    shows: [hit_points, knockout]
    term: Hit Points
  death:
    label: When you die
    text: HP is the damage you can take before dying, which may or may not include the last point.
    readings:
      past: When damage passes your HP. At 0 you are still alive.
      at: When damage reaches your HP. At 0 you are dead.
    shows: [killing_damage]
    term: Hit Points
  knockout_check:
    label: When a check is due
    text: >-
      KO is worded like HP and leaves the same doubt. The check itself is not in these rules, so
      make it your table's way.
    readings: {past: When one hit passes your KO., at: When one hit reaches your KO.}
    shows: [stunning_hit]
    term: Knockout
  end_counter:
    label: END is a plain counter
    text: >-
      No unit, cost or rate of recovery is given. Spend and regain it as your table sees fit. At 0
      you need rest.
    term: Endurance
  non_lethal_hits:
    label: What non-lethal damage does
    text: >-
      The rules name non-lethal damage, but do not say what it does. BD comes off each non-lethal
      hit, and what is left is compared with KO and taken from HP, the only damage track there is.
      Lethal hits ignore BD.
    readings:
      spares: It never kills. A hit that would kill leaves you barely alive, and forces a check.
      kills: Whatever gets past BD is like any other damage, and can kill.
    term: Body Defense
  bonuses_last:
    label: Bonuses come last
    text: >-
      A negative result is raised to 0 before bonuses are added, and the total is never below 0.
      The order matters only at Resilience -4 or lower.
    term: Body Defense
  no_dice:
    label: Magic Defense of 0 or less
    text: >-
      The figure is shown as it comes out, and you roll no dice. These rules give neither the die
      nor how a skill roll is read, so your table supplies both.
    term: Magic Defense
  left_to_the_table:
    label: What these rules leave out
    text: >-
      Size, Toughness, attacks, turn order, healing and advancement are all up to your table.
      Toughness is taken to be a bonus to BD, and not another word for Resilience.

examples:
  thief:
    label: The thief
    given:
      {physical: 1, strength: 0, agility: 4, resilience: 0,
       mental: -1, logic: -1, intuition: 1, wisdom: -2,
       spiritual: 0, willpower: -1, awareness: 1, charisma: 1}
    expect:
      {spread: legal, hit_points: 8, knockout: 3, endurance: 30, body_defense: 3, magic_defense: 0}

widgets:
  new_character:
    show:
      [name, spread, physical, mental, spiritual, strength, agility, resilience, logic, intuition,
       wisdom, willpower, awareness, charisma, spread_faults]
  build:
    term: Main Stats
    title: Build a spread
    show: [swap_stats, give_bonus, trade, spread, spread_faults]
    more: [spreads_by_reading, claims]
  the_thief: {term: Example, show: [thief]}
  harm:
    term: Hit Points
    show: [hit_points, conditions, hp_left]
    more: [strength, resilience, damage_taken, hit_points_odds]
  staying_awake:
    term: Knockout
    show: [knockout, consciousness]
    more: [willpower, resilience, knockout_odds]
  effort:
    term: Endurance
    show: [endurance, end_left]
    more: [resilience, endurance_odds]
  natural_armor:
    term: Body Defense
    show: [size_bonus, toughness_bonus, body_defense]
    more: [resilience, body_defense_odds]
  natural_shield:
    term: Magic Defense
    show: [magic_defense, skill_die, roll_magic_defense]
    more: [willpower, magic_defense_odds]

key: [hp_left, knockout, end_left, body_defense, magic_defense, conditions]

sheet:
  Stats: [physical, mental, spiritual, swap_stats, give_bonus, trade, spread_faults]
  Physical aspects: [strength, agility, resilience]
  Mental aspects: [logic, intuition, wisdom]
  Spiritual aspects: [willpower, awareness, charisma]
  Extra Characteristics:
    [hit_points, knockout, endurance, body_defense, magic_defense, size_bonus, toughness_bonus,
     skill_die]
  In play: [hp_left, end_left, damage_taken, consciousness, conditions, notes]

play:
  Harm and effort: [conditions, hp_left, consciousness, end_left]
  Defenses: [knockout, body_defense, magic_defense, damage_taken]
  Against magic: [skill_die, roll_magic_defense]

roster:
  columns: [hp_left, knockout, end_left, body_defense, magic_defense, conditions, spread]
  card:
    [physical, strength, agility, resilience, mental, logic, intuition, wisdom, spiritual,
     willpower, awareness, charisma, hp_left, knockout, end_left, body_defense, magic_defense,
     conditions]
  actions: [take_hit, settle_check, heal, exert, rest, roll_magic_defense]
