title: Planar Gaming System
summary: Pair twelve ratings into six Dimensions, then spend your Soul with care.
credit: >-
  From the Planar Gaming System (sirjoeli.freeservers.com). The rules are restated here in other
  words, and this edition is unofficial.

fields:
  method:
    choices: {main: Main (3d6), diceless: Diceless, one_die: One Die (1d10), harsh: Harsh}
    default: main
    term: Other Methods
  stamina: {min: 0, usual: [0, 6]}
  intuition: {min: 0, usual: [0, 6]}
  coordination: {min: 0, usual: [0, 6]}
  perception: {min: 0, usual: [0, 6]}
  health: {min: 0, usual: [0, 6]}
  willpower: {min: 0, usual: [0, 6]}
  strength: {min: 0, usual: [0, 6]}
  presence: {min: 0, usual: [0, 6]}
  balance: {min: 0, usual: [0, 6]}
  intelligence: {min: 0, usual: [0, 6]}
  soul_first: {label: Soul A, min: 0, usual: [0, 6], term: Assigning Traits}
  soul_second: {label: Soul B, min: 0, usual: [0, 6], term: Assigning Traits}
  soul_points: {label: Soul Points, min: 0}
  d6_faces: {label: Faces of the d6s, type: faces, group: 3, min: 1, max: 6}
  d10_faces: {label: Faces of the d10s, type: faces, min: 1, max: 10, hint: Enter a 0 as 10.}
  rolled_for: {label: Harsh rolls made for, type: text}
  cp_spent: {label: CP spent, default: 0, min: 0, outside: true}
  cp_earned: {label: CP earned, default: 0, min: 0, outside: true}
  healing_rate: {label: Healing rate, type: text, outside: true}
  load: {label: Long-term load, type: text, outside: true}
  damage: {label: Damage taken, min: 0, outside: true}
  collapse_at: {label: Collapses at, min: 0, outside: true}
  melee_bonus: {label: Melee damage bonus, outside: true}
  skill_points: {label: Free skill points, min: 0, outside: true}
  notes: {label: Skills and notes, type: notes}
  trial_bands:
    label: Lowest totals for ratings 2, 3, 4 and 5
    type: faces
    hint: The rules have 6 9 13 16.

stats:
  mental_combat: {label: Mental combat, term: Willpower}
  physical_combat: {label: Physical combat, term: Willpower}
  real_world: {label: Your Traits in real life}
  which_rating: {label: "Which rating do I use?"}
  check_dice: {label: Soul Check dice}
  recovery_chance: {label: Soul Check, term: Soul Check}
  check_odds: {label: Chance to pass the Soul Check}
  totals: {label: Your totals}
  rolled_ratings: {label: Your ratings}
  unplaced: {label: Left to place}
  dimension_total: {label: Dimensions}
  quick_npc: {label: Quick NPC}
  party_method: {label: creation method}
  cp_budget: {label: CP budget}
  cp_left: {label: CP left}
  main_odds: {label: How many to expect in twelve rolls}
  one_die_odds: {label: The chance of each rating}
  extremes: {label: Among twelve rolls}
  harsh_odds: {label: Ratings that stay where they fall}
  methods_compared: {label: Finished characters compared}
  trial_odds: {label: Your own chart}

actions:
  new_character:
    label: Roll a character
    inputs:
      traits: {label: Only these Traits (Harsh)}
  roll_more:
    label: Roll missing Traits
    inputs:
      traits: {label: "Traits, or blank for all"}
  swap:
    label: Swap
    tiles: &slots [stamina, intuition, coordination, perception, health, willpower,
                   strength, presence, balance, intelligence, soul_first, soul_second]
  place:
    label: Place
    tiles: *slots
    inputs:
      rating: {label: Rating (optional), min: 1, max: 5}
  best_pairing: {label: Best pairing}
  take_all_off: {label: Take all off}
  spend_point: {label: Spend a Soul Point}
  rest: {label: Rest for a night}
  roll_and_keep:
    label: Roll
    inputs:
      rolled: {label: Dice rolled, min: 1, max: 20, outside: true}
      kept: {label: Dice kept, min: 1, max: 20, outside: true}
      tn: {label: TN, min: 0, outside: true}
      spend: {label: Spend a Point on it}
      uses_soul: {label: The roll uses Soul}

pools:
  soul_points: {of: soul, actions: [spend_point]}

states:
  harsh:
    say: Under the Harsh method each rating stays where it was rolled.
    bars: [swap, best_pairing, take_all_off, place]
  no_rolls:
    say: This character has no rolls to place.
    bars: [take_all_off, place]
  soul_spent:
    say: You have no Soul Point to spend. A night's rest may win one back.
    bars: [spend_point]
    offers: rest

examples:
  diceless_start:
    label: An untouched Diceless character
    given: {method: diceless, stamina: 3, intuition: 3, coordination: 3, perception: 3, health: 3,
            willpower: 3, strength: 3, presence: 3, balance: 3, intelligence: 3, soul_first: 3,
            soul_second: 3}
    expect: {soul_points: 3, cp_left: 50}

rulings:
  soul_dice:
    label: The dice of a Soul Check
    term: Soul Check
    text: >-
      The check has a TN, but these rules give it no dice. Play uses only d10s, and Soul Points
      speak of rolling and keeping, so each reading is an inference. A ten that explodes is rolled
      again and added, without limit. Other rolls treat tens the same way.
    readings:
      exploding: Add up a d10 for each level of Soul; tens explode
      plain: The same, but tens do not explode, so Soul 1 and 2 never recover a Point
      higher: Roll as many as the higher Soul value and keep as many as Soul; tens explode
    shows: [recovery_chance]
  reaching_tn:
    label: Exactly 21
    term: Soul Check
    text: The rules do not say whether a total that equals the TN passes, here or on any other roll.
    readings:
      meet: Reaching the TN passes
      beat: The total must beat the TN
    shows: [recovery_chance]
  one_check:
    label: One check a night
    term: Soul Check
    text: >-
      A "simple" check is never defined. Here it is one unmodified roll a night, which returns one
      Point at most and costs nothing if it fails. It uses Soul, so no Point can be spent on it.
  ordinary_rolls:
    label: Rolls, and Points per roll
    term: Soul Points
    text: >-
      These rules never describe an ordinary roll, so your table supplies the dice rolled, the dice
      kept and the TN. The dice are d10s, and the highest are kept. One Soul Point may be spent on
      a roll, before the dice are thrown.
  agility:
    label: Agility is read as Balance
    term: Matter
    text: >-
      Willpower stands in for Agility, which is not one of the ten Traits. The passage is about
      defending, and dodges come under Balance. Your table may prefer Coordination.
  soul_pair:
    label: The higher Soul value
    text: >-
      Soul takes two of the twelve ratings and equals the lower. The higher is used up, and is not
      handed back. The sheet keeps both, as Soul A and Soul B, since one reading of the Soul Check
      rolls the higher.
  harsh_soul:
    label: Soul is rolled twice
    term: Harsh Dice Method
    text: >-
      The method says nothing of Soul, or of an order. Since it changes only the placing, Soul still
      takes the lower of two rolls. Traits are rolled in the order of the sheet with Soul last, or
      in the order you list them for a quick NPC.
  diceless_prices:
    label: Diceless Soul and prices
    term: Diceless Method
    text: >-
      Soul starts at 3, like the Traits. These rules have no prices for raising or lowering a
      rating, so enter your table's under CP spent and CP earned. Going outside 1 to 5 draws a
      warning, nothing more.
  dice_budget:
    label: 45 CP for every dice method
    term: Diceless Method
    text: >-
      The figure of 45 comes up only in passing. Diceless alone is said to differ, so Main, One Die
      and Harsh all get it.
  scale:
    label: Ratings of 0 and 6
    text: >-
      The scale is given as 1 to 5, yet Table One runs from 0 to 6. Dice give 1 to 5. The sheet
      takes 0 to 6, and warns about anything higher.
  table_one:
    label: What Table One covers
    text: >-
      Table One covers six Traits: Strength shares a column with Stamina, and Coordination with
      Balance, while Health and Intelligence have one each. No other rating has a comparison.
  later_changes:
    label: Dimensions follow their Traits
    text: >-
      When a Trait changes in play, its Dimension is worked out again. If Soul falls, Points above
      the new rating are lost. If it rises, no Points come with it, unless none has ever been spent,
      as while the character is being made.
  absent_rules:
    label: What these rules leave out
    text: >-
      There is nothing here on skills, healing, load, damage, initiative or advancement. The sheet
      has boxes for your table's own figures, and works none of them out.
  ten_as_zero:
    label: A d10 that shows 0
    text: Many d10s are printed 0 to 9. When you type in your own dice, enter the 0 as 10.

widgets:
  new_character:
    show: [stamina, intuition, coordination, perception, health, willpower, strength, presence,
           balance, intelligence, soul_first, soul_second, unfilled, as_rolled,
           time, space, matter, energy, mind, soul]
  time: {term: Time, show: [stamina, intuition, time], more: [healing_rate, load]}
  space: {term: Space, show: [coordination, perception, space]}
  matter:
    term: Matter
    show: [health, willpower, matter]
    more: [damage, collapse_at, mental_combat, physical_combat]
  energy: {term: Energy, show: [strength, presence, energy], more: [melee_bonus]}
  mind:
    term: Mind
    show: [balance, intelligence, mind]
    more: [skill_points, which_rating]
  soul: {term: Soul, show: [soul_first, soul_second, soul]}
  soul_points: {term: Soul Points, show: [soul_points, roll_and_keep]}
  soul_check: {term: Soul Check, show: [recovery_chance, rest, check_odds]}
  # A cell of Table One, so that the widget follows the table and not its caption.
  real_world: {term: Olympic Weightlifter, show: [real_world]}
  totals: {term: Dice, show: [totals], more: [d6_faces, d10_faces]}
  conversion:
    term: Conversion of Totals
    show: [rolled_ratings, main_odds]
    more: [trial_bands, trial_odds]
  assigning:
    term: Assigning Traits
    show: [swap, dimension_total, recovery_chance, as_rolled, hopeless, best_pairing]
    more: [take_all_off, unplaced, place, unfilled]
  methods: {term: Other Methods, show: [methods_compared]}
  character_points:
    term: Diceless Method
    title: Character Points
    show: [cp_spent, cp_earned, cp_budget, cp_left, overspent, diceless_changes]
    more: [method, diceless_start]
  one_die: {term: One Die Method, show: [one_die_odds, extremes]}
  harsh: {term: Harsh Dice Method, show: [harsh_odds]}
  quick_npcs: {term: Harsh Dice Method, title: Quick NPCs, show: [roll_more]}

key: [soul_points, time, space, matter, energy, mind, soul]

sheet:
  Starting out: [method, rolled_ratings]
  Traits: [stamina, intuition, coordination, perception, health, willpower, strength, presence,
           balance, intelligence, soul_first, soul_second, unfilled, as_rolled, hopeless, swap,
           best_pairing]
  Dimensions: [time, space, matter, energy, mind, soul]
  Soul: [soul_points, recovery_chance]
  Character Points: [cp_spent, cp_earned, cp_left, overspent, diceless_changes]
  Table One: [real_world]
  Your table's figures: [damage, collapse_at, melee_bonus, skill_points, healing_rate, load, notes]

play:
  Soul: [soul_points, rest]
  Roll and keep: [roll_and_keep]
  Dimensions: [time, space, matter, energy, mind, soul]
  Traits: [which_rating]
  Damage: [damage, collapse_at]

roster:
  columns: [soul_points, time, space, matter, energy, mind, soul, method, quick_npc]
  card: [time, stamina, intuition, space, coordination, perception, matter, health, willpower,
         energy, strength, presence, mind, balance, intelligence, soul, soul_points]
  actions: [rest, spend_point, roll_and_keep, best_pairing, roll_more]
  same: [party_method]
