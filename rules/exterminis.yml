title: "Exterminis: Reign of Destruction"
summary: Health, mental health and spell points rolled afresh each day, and combat as a countdown.
credit: >-
  From Exterminis: Reign of Destruction (exterminis.com). The rules are restated here in other
  words, and this edition is unofficial.

fields:
  level: {default: 1, min: 1, term: Health Points}
  endurance: {usual: [1, 10], outside: true, term: Health Points}
  willpower: {usual: [1, 10], outside: true, term: Mental Health Points}
  intelligence: {usual: [1, 10], outside: true, term: Akasha}
  wisdom: {usual: [1, 10], outside: true, term: Akasha}
  charisma: {usual: [1, 10], outside: true, term: Akasha}
  speed: {usual: [1, 10], outside: true, term: Initiative}
  perception: {usual: [1, 10], outside: true, term: Initiative}
  eighth: {label: Eighth score, usual: [1, 10], outside: true}
  eighth_title: {label: The eighth is called, type: text, outside: true}
  species: {type: text, outside: true, term: Species}
  notes: {type: notes}

  hp: {label: HP, min: 0}
  mhp: {label: mHP, min: 0}
  akasha: {min: 0}
  hp_today: {label: Today's HP, min: 0}
  mhp_today: {label: Today's mHP, min: 0}
  akasha_today: {label: Today's Akasha, min: 0}
  akasha_score:
    label: Akasha adds
    choices: {intelligence: Intelligence, wisdom: Wisdom, charisma: Charisma}
    default: intelligence
  mhp_emptied: {label: Unconscious although healed, type: flag}
  akasha_emptied: {label: Unable to cast although restored, type: flag}
  deadly_roll: {label: Allow an HP roll that could kill, type: flag}

  day: {default: 1, min: 1, max: 1000000}
  mark: {label: Time of day, choices: [Sunrise, Noon, Sunset, Midnight], default: Sunrise}
  hp_time: {label: Roll HP at, choices: [Sunrise, Noon, Sunset, Midnight], default: Sunrise}
  mhp_time: {label: Roll mHP at, choices: [Sunrise, Noon, Sunset, Midnight], default: Sunrise}
  akasha_time: {label: Roll Akasha at, choices: [Sunrise, Noon, Sunset, Midnight], default: Sunrise}
  # Hours after Sunrise on Day 1. The actions keep these.
  hp_rolled_at: {label: Hour of the last HP roll}
  mhp_rolled_at: {label: Hour of the last mHP roll}
  akasha_rolled_at: {label: Hour of the last Akasha roll}
  roll_log:
    label: Days
    hint: The latest 14, and any with notes
    rows:
      hp: {label: HP, min: 0}
      hp_faces: {label: HP dice, type: text}
      mhp: {label: mHP, min: 0}
      mhp_faces: {label: mHP dice, type: text}
      akasha: {min: 0}
      akasha_faces: {label: Akasha die, type: text}

stats:
  health_dice: {label: Health dice, term: Health Points}
  hp_roll: {label: HP roll, term: Health Points}
  mhp_roll: {label: mHP roll, term: Mental Health Points}
  akasha_roll: {label: Akasha roll, term: Akasha}
  hp_due: {label: Next HP roll, term: Health Points}
  mhp_due: {label: Next mHP roll, term: Mental Health Points}
  akasha_due: {label: Next Akasha roll, term: Akasha}
  hp_tomorrow: {label: Your HP tomorrow}
  game_time: {label: Game time}
  initiative: {term: Initiative}
  countdown: {label: Acts, term: Initiative}
  rolls_by_level: {label: The daily dice by level}
  good_and_bad_days: {label: Good and bad days}
  fluctuation: {label: How much the pools swing}

actions:
  new_character:
    label: Roll a character
    inputs:
      level: {label: Starting level}
      time: {label: Daily rolls at, choices: [Sunrise, Noon, Sunset, Midnight]}
  first_rolls: {label: Make the first rolls}
  allow_deadly_roll: {label: Accept the risk}
  take_wounds: {inputs: {wounds: {min: 1}}}
  take_psychic_wounds: {inputs: {wounds: {min: 1}}}
  spend_akasha: {label: Spend Akasha, inputs: {cost: {min: 1}}}
  heal_hp: {label: Heal HP, inputs: {points: {min: 1}}}
  heal_mhp: {label: Heal mHP, inputs: {points: {min: 1}}}
  restore_akasha: {label: Restore Akasha, inputs: {points: {min: 1}}}
  roll_hp: {label: Roll HP}
  roll_mhp: {label: Roll mHP}
  roll_akasha: {label: Roll Akasha}
  sunrise: {label: Advance to Sunrise}
  next_mark: {label: Advance six hours}
  wait_until: {label: Wait until then, inputs: {day: {label: Until day}, mark: {label: At}}}

pools:
  hp: {of: hp_today, actions: [take_wounds], term: Health Points}
  mhp: {of: mhp_today, actions: [take_psychic_wounds], term: Mental Health Points}
  akasha: {of: akasha_today, actions: [spend_akasha], term: Akasha}

states:
  dead:
    say: This character is dead. If that is a mistake, undo it or type in some HP.
    allows: [sunrise, next_mark, wait_until]
  unrolled:
    say: You have no HP, mHP or Akasha until you make your first rolls.
    bars: [take_wounds, take_psychic_wounds, spend_akasha, heal_hp, heal_mhp, restore_akasha]
    offers: first_rolls
  unconscious:
    say: You are unconscious until your next mHP roll comes due.
    bars: [spend_akasha, first_rolls]
  drained:
    say: You cannot cast or summon until your next Akasha roll comes due.
    bars: [spend_akasha, first_rolls]
  in_play:
    say: Play has begun, so your first rolls stand until the next ones come due.
    bars: [first_rolls]

rulings:
  daily_roll:
    label: Whether you must roll every day
    text: >-
      The rules tell you to roll once a day, but not whether you may decline and keep a lucky
      total. When several days pass at once, only the last roll is made.
    readings:
      compulsory: You must. The clock rolls each pool when its time comes.
      optional: You need not. A pool lasts until you roll it, though the clock still rolls one that ran out.
    shows: [hp_tomorrow]
    term: Akasha
  scores:
    label: Where scores come from
    text: >-
      These rules give no range for a characteristic and no way to get one, so type in your own.
      The countdown suggests 1 to 10, and anything else draws a warning. Rolled characters use
      1d10 each, which is not from the rules.
    term: Attributes
  eighth_characteristic:
    label: The eighth characteristic
    text: >-
      Only seven of the eight appear, counting Perception, which might be a skill instead. Your
      table says what the eighth is called. Nothing is worked out from it.
  score_added_once:
    label: The score is added once
    text: >-
      Endurance or Willpower is added to the total, not to each die. Levels start at 1 and may
      pass 5, but the dice stop at five. A change of level or score waits for your next roll.
    term: Health Points
  healing:
    label: Healing, and pools at 0
    text: >-
      The rules here have no healing, so any that your table grants stops at today's roll. No pool
      goes below 0. The dead neither heal nor roll. Being unconscious stops no roll, and a
      fresh mHP total wakes you. Points regained after 0 do not wake you or let you cast any sooner.
    term: Mental Health Points
  akasha_choice:
    label: Choosing and spending Akasha
    text: >-
      You may pick another score before any roll, and your last pick stands until you do. A rolled
      character starts with the highest. There is one die at every level. A cost above what you
      have left cannot be paid.
    term: Akasha
  the_clock:
    label: How the clock runs
    text: >-
      The four times are six hours apart and a day begins at Sunrise, so the same time tomorrow is
      always 24 hours on. Each pool has its own time. If you move it, the old pool lasts until the
      new time comes round at least 24 hours after your last roll. The same goes for a new
      character's first rolls, which are made at once, whatever the time. They can be made again
      for other scores, until time passes or a point is lost.
    term: Akasha
  negative_scores:
    label: A roll of 0 or less
    text: >-
      A negative score can bring a daily roll to 0, with the usual effect. You are asked before an
      HP roll that could kill.
  off_the_count:
    label: Speed above 10 or below 1
    text: >-
      Those above 10 act before the count begins, fastest first. Those below 1 act after it ends.
      Everybody still has one action.
    term: Initiative
  tied_speeds:
    label: Settling a tie
    text: >-
      No dice are given for the opposed Perception check, so make it your table's way and type the
      results into the roster. Those who cannot agree make the check, equal results are tried
      again, and the order holds for the whole fight.
    term: Initiative
  left_to_the_table:
    label: Attacks, spells and species
    text: >-
      None is described in these rules, so wounds and costs are typed in. A wound takes one point,
      and harm to HP never spills into mHP, nor the other way.

examples:
  speed_seven:
    label: Speed 7
    given: {speed: 7}
    expect: {initiative: 7, countdown: on count 7}

widgets:
  new_character:
    show: [level, endurance, willpower, intelligence, wisdom, charisma, speed, perception, first_rolls]
    more: [eighth, eighth_title]
  health:
    term: Health Points
    show: [health_dice, hp_roll, hp_due, hp]
    more:
      [heal_hp, hp_time, hp_today, deadly_roll, roll_hp, rolls_by_level, good_and_bad_days,
       fluctuation]
  mental_health:
    term: Mental Health Points
    show: [mhp_roll, mhp_due, mhp]
    more: [heal_mhp, mhp_time, mhp_today, mhp_emptied, roll_mhp]
  spell_points:
    term: Akasha
    show: [akasha_score, akasha_roll, akasha_due, akasha]
    more: [restore_akasha, akasha_time, akasha_today, akasha_emptied, roll_akasha]
  clock:
    term: Akasha
    title: The game clock
    show: [game_time, conditions, sunrise, next_mark, rolls_due]
    more: [wait_until, day, mark, roll_log]
  turn:
    term: Initiative
    show: [speed, initiative, countdown]
    more: [speed_seven]
  choose_species: {term: Species, show: [species]}

key: [hp, mhp, akasha, initiative, game_time, conditions]

sheet:
  Characteristics:
    [level, endurance, willpower, intelligence, wisdom, charisma, speed, perception, eighth,
     eighth_title]
  Daily rolls:
    [hp_time, mhp_time, akasha_time, akasha_score, hp_roll, mhp_roll, akasha_roll, first_rolls]
  Attributes: [hp, mhp, akasha, initiative, conditions]
  Species and notes: [species, notes]
  Game clock: [game_time, hp_due, mhp_due, akasha_due, rolls_due]

play:
  Today: [conditions, hp, mhp, akasha, countdown]
  Game clock: [game_time, sunrise, next_mark, rolls_due]
  Healing: [heal_hp, heal_mhp, restore_akasha]
  Daily rolls: [hp_due, mhp_due, akasha_due, akasha_score, roll_hp, roll_mhp, roll_akasha]
  Past days: [roll_log]

roster:
  columns: [initiative, hp, mhp, akasha, conditions, perception, game_time]
  card:
    [level, species, endurance, willpower, intelligence, wisdom, charisma, speed, perception, hp,
     mhp, akasha, hp_roll, mhp_roll, akasha_roll, hp_due, conditions]
  actions:
    [sunrise, next_mark, wait_until, take_wounds, take_psychic_wounds, spend_akasha, heal_hp,
     heal_mhp, restore_akasha, roll_hp, roll_mhp, roll_akasha]
  order: initiative
  ties: Unless they settle it between them, Perception decides, in an opposed check.
  skip: fallen
  turn_says: countdown
  round_seconds: 10
  same: [day, mark]
