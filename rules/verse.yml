title: Verse Chronicles
summary: Six Ability Scores drive health, mana, armor, speeds and combat maneuvers.
credit: From Verse Chronicles (versechronicles.com). The rules are restated here, and unofficial.

dice:
  5d4: 5d4kh4

fields:
  strength: {min: 0}
  dexterity: {min: 0}
  constitution: {min: 0}
  sanity: {min: 0}
  intellect: {min: 0}
  empathy: {min: 0}
  level: {default: 1, min: 1, max: 1000, term: Health Pool}
  size_bonus: {default: 0, outside: true, hint: + if small, term: Dodge Score}
  no_constitution: {label: Has no Constitution score, type: flag}
  low_sanity: {label: Low San is, min: 0, outside: true, hint: or less}
  low_intellect: {label: Low Int is, min: 0, outside: true, hint: or less}
  low_empathy: {label: Low Emp is, min: 0, outside: true, hint: or less}
  load: {min: 0, outside: true}
  method:
    default: own
    choices: {dice: Dice Roll, points: Point System, array: Standard Array, own: The table's own}
  score_rolls: {label: Faces rolled, type: faces, min: 1, max: 4, group: 5}
  starting_scores: {type: faces, min: 0}
  build_points: {min: 0, outside: true}
  history:
    label: Ledger
    rows: {level: number, build_points: {label: Build Points}, wealth: number, purity: number,
           corruption: number}

  race:
    type: pick
    outside: true
    columns:
      age_categories: {label: Age Categories, type: text}
      genders: text
      bloodlines: text
      traits: text
    fills: [health_die, mana_die, size_bonus, no_constitution, senses, native_languages,
            human_common, natural_armor, spell_natural_armor, legs, arms, wings, swims, climbs,
            primary_mode]
  bloodline: {type: text, outside: true}
  career: {type: text, outside: true}
  skills:
    label: Skills and Knowledges
    outside: true
    hint: Such as Stealth (Dexterity, 3 points)
    rows:
      ability: &ability
        choices: {strength: Strength, dexterity: Dexterity, constitution: Constitution,
                  sanity: Sanity, intellect: Intellect, empathy: Empathy}
      points: {min: 0}
      knowledge: flag
  gear:
    label: Weapons and gear
    outside: true
    hint: With each Weapon's Ability Score and Damage in brackets
    rows:
      ability: *ability
      damage: dice
      spell: {label: Spell damage, type: flag}
  wealth: {min: 0, outside: true}
  wealth_die: {type: die, outside: true, hint: By Career}
  sign: {label: Astrological Sign, type: text, outside: true}
  traits: {type: text, outside: true}
  template:
    label: Class Template
    type: pick
    outside: true
    columns: {setting: {label: Campaign Setting, type: text}, priorities: text}
    fills: [skills, spells]
  character_template:
    label: Character Template
    type: pick
    outside: true
    fills: [race, gender, age_category, age, career, wealth_die, sign]
  spells: {label: Spells and Feats, outside: true, rows: {feat: flag}}
  age_category: {type: text, outside: true}
  age: {min: 0, outside: true}
  maximum_age: {min: 1, outside: true}
  senses: {type: text, outside: true}
  gender: {type: text}
  linguistics: {default: 0, min: 0}
  human_common: {label: Knows Human Common, type: flag, default: true}
  native_languages: {type: text, outside: true}
  learned_languages: {type: text, outside: true, hint: With commas between}
  purity: {default: 0, min: 0}
  corruption: {default: 0, min: 0}

  strength_save_bonus: {label: Str bonus, default: 0}
  dexterity_save_bonus: {label: Dex bonus, default: 0}
  constitution_save_bonus: {label: Con bonus, default: 0}
  sanity_save_bonus: {label: San bonus, default: 0}
  intellect_save_bonus: {label: Int bonus, default: 0}
  empathy_save_bonus: {label: Emp bonus, default: 0}

  hp: {label: HP, min: 0, term: Health Pool}
  mp: {label: MP, min: 0, term: Mana Pool}
  health_die: {type: die, outside: true, hint: Such as d10, term: Health Pool}
  mana_die: {type: die, outside: true, term: Mana Pool}
  health_rolls: {type: faces, min: 1, hint: One for each level}
  mana_rolls: {type: faces, min: 1, hint: One for each level}
  # Each face with the die that it was rolled on. The actions keep these.
  health_record: {label: Health Dice as rolled, type: text}
  mana_record: {label: Mana Dice as rolled, type: text}
  stable: {label: Stabilized, type: flag}

  physical_dodge_bonus: {label: Physical Dodge bonuses, default: 0}
  spell_dodge_bonus: {label: Spell Dodge bonuses, default: 0}
  armor: {default: 0, min: 0, outside: true}
  shield: {default: 0, min: 0, outside: true}
  natural_armor: {default: 0, min: 0, outside: true}
  physical_reduction_bonus: {label: Reduction bonuses, default: 0}
  spell_armor: {label: Armor vs spells, default: 0, min: 0, outside: true}
  spell_shield: {label: Shield vs spells, default: 0, min: 0, outside: true}
  spell_natural_armor: {label: Natural vs spells, default: 0, min: 0, outside: true}
  spell_reduction_bonus: {label: Bonuses vs spells, default: 0}
  max_armor_health: {label: Full Armor Health, min: 1, outside: true}
  armor_health: {min: 0}
  shield_health: {min: 0, outside: true, hint: If ruled to wear}

  legs: {type: flag, default: true}
  arms: {type: flag, default: true}
  wings: {type: flag}
  swims: {type: flag, default: true}
  climbs: {type: flag, default: true}
  primary_mode:
    default: run
    choices: {run: Run, swim: Swim, climb: Climb, burrow: Burrow, fly: Fly}
  moving_by:
    label: Moving by
    default: primary
    choices: {primary: Primary mode, run: Run, swim: Swim, climb: Climb, burrow: Burrow,
              limited_fly: Limited Flight, fly: Fly}

  initiative_bonus: {label: Initiative bonuses, default: 0}
  cmb_bonus: {label: CMB bonuses, default: 0}
  cmd_bonus: {label: CMD bonuses, default: 0}
  cmd_penalty: {label: CMD penalties, default: 0, min: 0}
  flat_footed: {type: flag}
  prone: {type: flag}
  distracted: {type: flag}
  made_helpless: {label: Helpless, type: flag}
  distraction_penalty: {label: Distracted penalty, default: 0, min: 0, outside: true}

stats:
  counted_constitution: {label: Constitution}
  skill_score: {label: Score, each: skills}
  skill_fails: {label: Fails automatically, each: skills}
  weapon_score: {label: Score, each: gear}
  weapon_fails: {label: Fails automatically, each: gear}
  score_changes: {label: Changes in play}
  strength_save: {label: Str Save}
  dexterity_save: {label: Dex Save}
  constitution_save: {label: Con Save}
  sanity_save: {label: San (Will) Save}
  intellect_save: {label: Int Save}
  empathy_save: {label: Emp Save}
  roll_against_array: {label: The Dice Roll against the Standard Array}
  roll_odds: {label: "One score: the best four of 5d4"}
  max_hp: {label: Maximum HP, also: Health Pool, term: Health Pool}
  max_mp: {label: Maximum MP, also: Mana Pool, term: Mana Pool}
  turns_left: {label: Turns to live}
  physical_dodge: {also: Dodge Score}
  physical_reduction: {also: Reduction Score}
  trial_hit: {label: A hit of 10 costs}
  speed_in_use: {label: Speed in use, term: Full Retreat}
  limited_fly_speed: {label: Limited Flight}
  fly_speed: {label: Natural Fly}
  winged_speed: {label: With wings}
  burrow_odds: {label: Burrowing on a rolled Strength}
  cmb: {label: CMB}
  cmd: {label: CMD}
  twin_chance: {label: Against your twin}
  maneuver_odds: {label: A maneuver's chance under each reading}
  size_odds: {label: A maneuver between two of one size}

actions:
  new_character:
    label: Roll a character
    inputs:
      method: &methods
        label: By method
        default: dice
        choices: {dice: Dice Roll, points: Point System, array: Standard Array}
      level: {label: At level}
      health_die: {hint: If you know your Race's}
  start_scores: {label: Start my scores again, inputs: {method: *methods}}
  swap_scores:
    label: Swap
    tiles: &abilities [strength, dexterity, constitution, sanity, intellect, empathy]
  spend_point: {label: Spend a point, tiles: *abilities}
  lock_scores: {label: Lock my starting scores}
  unlock_scores: {label: Unlock my scores}
  change_score:
    label: Change the score
    inputs: {cost: {label: Build Point cost, min: 0, outside: true}}
  roll_save:
    label: Roll a Save
    inputs:
      die: {type: die, outside: true}
      dc: {label: DC, outside: true}
  roll_pools: {label: Roll pool dice, inputs: {afresh: {label: Replace every roll}}}
  take_hit: {label: Take a hit, inputs: {damage: {min: 0}}}
  land_hit: {label: Land a hit, each: gear, with: [damage]}
  heal: {inputs: {amount: {min: 1}}}
  spend_mana: {label: Spend MP, inputs: {amount: {min: 1}}}
  regain_mana: {label: Regain MP, inputs: {amount: {min: 1}}}
  repair_armor: {inputs: {amount: {min: 1}}}
  bleed: {label: Bleed for a turn}
  first_aid: {label: First Aid, inputs: {bonus: {label: Helper's bonus, outside: true}}}
  life_spell: {label: Stabilize by Life spell}
  maneuver:
    label: Try a maneuver
    inputs: {target_cmd: {label: Target's CMD}, target: {label: Or a character}}
  gain_build_points: {label: Gain Build Points, inputs: {points: {min: 1, outside: true}}}
  spend_build_points:
    label: Spend Build Points
    inputs: {cost: {min: 1, outside: true}, purchase: {label: Spent on}}
  buy: {inputs: {price: {min: 0}}}
  roll_income: {label: Roll the Wealth Die}
  roll_age: {inputs: {chart: {label: Dice from the Age Chart, outside: true}}}

pools:
  hp: {of: max_hp, actions: [take_hit, heal]}
  mp: {of: max_mp, actions: [spend_mana, regain_mana]}
  armor_health: {of: max_armor_health, actions: [repair_armor]}

states:
  dead:
    say: This character is dead. If that is a mistake, undo it or type over the value that killed them.
    allows: [repair_armor, roll_pools]
  fallen:
    say: You are unconscious, and cannot act until you are healed.
    bars: [maneuver, land_hit, spend_mana, buy]
  comatose:
    say: At 0 Intellect you are comatose, and can neither act, learn nor gain a level.
    bars: [maneuver, land_hit, spend_mana, buy, level_up, spend_build_points]
  helpless:
    say: You are Helpless, and cannot act.
    bars: [maneuver, land_hit, spend_mana, buy]
  amnesiac:
    say: At 0 Sanity you cannot cast spells.
    bars: [spend_mana]
  unfinished:
    say: Fill in all six Ability Scores first.
    bars: [lock_scores, level_up]
  locked:
    say: Your starting scores are locked. To correct a slip, unlock them first.
    bars: [start_scores, swap_scores, spend_point]
    offers: unlock_scores

examples:
  run_example:
    label: The text's runner
    given: {strength: 13, dexterity: 10, constitution: 11}
    expect: {base_speed: 30, run_speed: 30}

widgets:
  new_character:
    show: [strength, dexterity, constitution, sanity, intellect, empathy, level, size_bonus,
           method_check, score_effects, max_hp, max_mp, conditions]
  race: {term: Race, show: [race, bloodline]}
  career: {term: Careers, show: [career, wealth, wealth_die], more: [buy, roll_income, skills, gear]}
  sign: {term: Astrological Sign, show: [sign]}
  traits: {term: Character Traits, show: [traits]}
  template:
    term: Class Templates
    show: [template, build_points]
    more: [gain_build_points, spend_build_points, spells, history]
  preset: {term: Character Templates, show: [character_template]}
  changes:
    term: Six Ability Scores
    show: [change_score, score_changes]
    more: [low_sanity, low_intellect, low_empathy, no_constitution]
  capacity: {term: Carrying Capacity, show: [carrying_capacity, load, overload]}
  saves:
    term: Saves
    show: [strength_save, dexterity_save, constitution_save, sanity_save, intellect_save, empathy_save]
    more: [roll_save]
  save_bonuses:
    term: Saves
    title: Bonuses to Saves
    show: [strength_save_bonus, dexterity_save_bonus, constitution_save_bonus, sanity_save_bonus,
           intellect_save_bonus, empathy_save_bonus]
  method:
    term: Calculating Ability Scores
    title: Get your scores
    show: [start_scores]
    more: [method, score_rolls, rolled_scores]
  placing:
    term: Calculating Ability Scores
    title: Place them
    show: [swap_scores, spend_point, method_check, lock_scores]
    more: [unlock_scores]
  method_odds: {term: Calculating Ability Scores, show: [roll_against_array], more: [roll_odds]}
  health: {term: Health Pool, show: [max_hp, hp, level_up]}
  pool_dice:
    term: Health Pool
    title: Your Race's dice
    show: [health_die, mana_die, pool_dice_check, roll_pools]
    more: [health_rolls, mana_rolls]
  bleeding: {term: Bleed, show: [turns_left, bleed, first_aid, life_spell], more: [stable, no_constitution]}
  mana: {term: Mana Pool, show: [max_mp, mana_gap, mp]}
  age: {term: Age, show: [age, maximum_age, years_left], more: [age_category, age_category_check, roll_age]}
  senses: {term: Senses, show: [senses]}
  gender: {term: Gender, show: [gender]}
  language:
    term: Language
    show: [linguistics, extra_languages, language_check]
    more: [native_languages, learned_languages, human_common]
  dodge:
    term: Dodge Score
    show: [physical_dodge, spell_dodge, dodge_note, physical_dodge_bonus, spell_dodge_bonus]
  reduction:
    term: Damage Reduction
    show: [armor, shield, natural_armor, physical_reduction_bonus, max_armor_health,
           physical_reduction, spell_reduction]
    more: [spell_armor, spell_shield, spell_natural_armor, spell_reduction_bonus, shield_health, armor_health]
  hit: {term: Damage Reduction, show: [take_hit]}
  body: {term: Move Speed, show: [legs, arms, wings, swims, climbs, primary_mode, primary_mode_check]}
  retreat: {term: Full Retreat, show: [moving_by, speed_in_use, full_retreat, double_move]}
  run: {term: Run Speed, show: [run_speed, base_speed], more: [run_example]}
  swim: {term: Swim Speed, show: [swim_speed, climb_speed]}
  burrow: {term: Burrow Speed, show: [burrow_speed]}
  burrow_claim: {term: Burrow Speed, show: [burrow_odds]}
  fly: {term: Fly Movement Score, show: [limited_fly_speed, fly_speed]}
  initiative: {term: Initiative, show: [initiative, initiative_bonus]}
  cmb: {term: Combat Maneuver Bonus, show: [cmb, cmb_bonus, maneuver]}
  cmd:
    term: Combat Maneuver Defense
    show: [cmd, cmd_bonus, cmd_penalty]
  maneuver_claims: {term: Combat Maneuver Defense, show: [size_odds], more: [maneuver_odds]}
  conditions:
    term: Conditions
    show: [flat_footed, prone, made_helpless, distracted, distraction_penalty]
  morals: {term: Corruption and Purity, show: [purity, corruption, award], more: [history]}

rulings:
  health_ruling:
    label: What a level adds to HP
    term: Health Pool
    text: The roll is repeated at each level, but the rules do not say how the results combine. It matters most from level 2.
    readings:
      each: Constitution and a new die, every level
      die_only: Later levels add only the die
      rerolled: Each level's roll replaces the last
      full_first: As the first, with the die's top face at level 1
    shows: [max_hp]
  mana_ruling:
    label: What a level adds to MP
    term: Mana Pool
    text: HP is rolled again at every level, but the rules do not say whether MP is.
    readings:
      once: Nothing; Sanity and one die, once
      each: Sanity and a new die, every level
      die_only: Later levels add only the die
    shows: [max_mp]
  wear_ruling:
    label: What wears out
    term: Damage Reduction
    text: >-
      The rules send all stopped damage to the armor, even what a shield or hide stopped, and do
      not say what breaking does. Here broken armor counts as 0 in both Reductions from the next
      hit, no Reduction goes below 0, and with no armor on there is no armor wear.
    readings:
      all: Armor takes all stopped damage, and any excess is lost
      share: Armor takes no more than its own rating
      shield: The shield takes its share first, on a Health of its own
      overflow: Wear beyond the armor's Health comes off HP
    shows: [trial_hit]
  fly_ruling:
    label: Rounding natural Fly
    term: Fly Movement Score
    text: This is the one speed with no word on rounding, yet a bird may use Fly as its Base Speed, which is rounded.
    readings:
      rounded: Down to a multiple of 5
      unrounded: The plain sum
    shows: [winged_speed]
  maneuver_ruling:
    label: Overcoming CMD
    term: Combat Maneuver Defense
    text: The rules do not say whether a tie overcomes CMD, and give no automatic results.
    readings:
      exceed: A tie fails
      tie: A tie succeeds
      natural: A tie fails, a 20 always succeeds and a 1 always fails
    shows: [twin_chance]

  absent_lists:
    label: What the table supplies
    text: >-
      Races, sizes, Careers, Signs, Templates, the Age Chart, skills, weapons, spell costs, Armor
      Health and Build Points per level are not in these rules, so you type them in.
  saved_races:
    label: Reusing a Race
    term: Race
    text: >-
      The rules list no Races, so fill one in on your sheet and save it. It takes your two dice,
      Size Bonus, Senses, native languages, natural armor and anatomy with it, and fills them in
      for whoever chooses it. They can change any of them afterwards.
  saved_templates:
    label: Reusing a Template
    term: Character Templates
    text: >-
      The rules list no Templates, so save your own. A Character Template fills in Race, Gender,
      Age, Career and Sign. A Class Template adds its Skills, Spells and Feats to yours, and spends
      no Build Points, as no prices are given.
  score_limits:
    label: Limits on scores
    term: Six Ability Scores
    text: >-
      Each of your six scores is its total, with every change counted. It stops at 0 and has no
      ceiling. No number is given for "too low", so your table may set one.
  moving_in_a_coma:
    label: Comatose, yet moving
    text: >-
      At 0 Intellect a character is called comatose and also able to move. Both are kept: you are
      Helpless with your speeds intact. At 0 Strength or Dexterity every speed is 0, though Base
      Speed is still worked out.
  save_scores:
    label: Working out a Save
    term: Saves
    text: >-
      No formula is given. A Save is taken to be its Ability Score plus bonuses, and the Will Save
      to be Sanity's. Your table picks the die and DC; the roll plus the Save must reach the DC.
  four_dice:
    label: Which four dice
    term: Calculating Ability Scores
    text: The lowest of the five is dropped, and the six results may be placed in any order.
  point_prices:
    label: What a point buys
    term: Calculating Ability Scores
    text: One point raises a score by 1. No score is sold below 10, and all 6 points should be spent.
  locking:
    label: When scores are fixed
    text: >-
      Starting scores are fixed when you lock them, or when play first changes one. From then on
      only they are checked against your method, and later edits show as changes in play.
  stand_in_dice:
    label: Health Die and Mana Die
    term: Health Pool
    text: >-
      Health Die and Hit Die are read as one die. Its size and the Mana Die's come from your Race.
      While either is blank a d8 is rolled, which is a stand-in and not from the rules. Once you
      enter your Race's die, a roll of any other die has to be made again.
  changed_constitution:
    label: When the maximum changes
    term: Health Pool
    text: >-
      Every level uses your present Constitution. Current HP cannot exceed the new maximum. When a
      level or a score raises the maximum, the unhurt stay at full and the wounded are not healed.
      MP works the same way.
  bleeding_out:
    label: Bleeding and First Aid
    term: Bleed
    text: >-
      HP stops at 0. You lose 1 Constitution as each of your turns ends. First Aid is 1d20 plus
      the helper's bonus, and passes on 20 or more. Stable is still unconscious. Healing wakes you
      and ends the bleeding but restores no Constitution, and fresh damage at 0 HP restarts it.
  recovery:
    label: Recovery
    text: There is no rule for rest. HP, MP, Constitution and armor come back only when you enter it.
  known_languages:
    label: Which languages
    text: You type them in. Native ones cost no Linguistics, and most Races, not all, know Human Common.
  what_the_helpless_do:
    label: What the Helpless can do
    term: Conditions
    text: >-
      The rules say only that Helpless denies CMD. Here a Helpless character, which includes the
      unconscious and the comatose, also lands no hit, tries no maneuver, casts no spell and buys nothing, but
      still makes Saves. The dead do nothing and gain nothing.
  attack_rolls:
    label: Attacks against Dodge
    term: Dodge Score
    text: >-
      No attack roll is given, so your table says what hits, and what Damage a weapon rolls. An
      attack counts as a check, so it fails at 0 in an Ability Score whose checks do. Nothing is added to the formula, and
      conditions leave Dodge as it is.
  physical_traits:
    label: Physical Traits and modes
    term: Move Speed
    text: >-
      In a sum, Physical Traits are Strength, Dexterity and Constitution, and a creature with no
      Constitution adds 0 for it. For the kinds of movement they are anatomy, and everyone climbs
      unless you say not. Swim, Climb or Burrow uses Base Speed when it is the primary mode.
  units:
    label: Units, slow speeds and overload
    text: No units are given, so none are shown. A speed may round to 0. An excess load only draws a warning.
  retreating:
    label: Retreat and double move
    term: Full Retreat
    text: >-
      Each covers twice your speed and takes the whole turn, so the two do not combine. The speed is
      that of your primary mode, unless you choose another that your body allows.
  turn_order:
    label: Turn order
    text: The highest Initiative goes first, with no die. The Verse Master settles ties.
  size_in_maneuvers:
    label: Size in maneuvers
    text: Size Bonus comes off CMB but adds to CMD, as printed, so two creatures of one size do not even out.
  cmd_terms:
    label: Penalties and several conditions
    term: Conditions
    text: >-
      Penalties are subtracted, though the formula has a plus sign. A score is denied only once,
      however many conditions deny it. Prone keeps size, bonuses and penalties, and CMD may go
      below 0. Helpless makes it exactly 0.
  two_scores:
    label: Purity against Corruption
    text: Neither cancels the other, and neither goes below 0.

key: [hp, mp, cmd, conditions, initiative, cmb, run_speed, physical_dodge, spell_dodge,
      physical_reduction, spell_reduction]

sheet:
  Race: [race, bloodline, health_die, mana_die, size_bonus, no_constitution, pool_dice_check]
  Career and background: [career, sign, traits, template, character_template, wealth,
                          wealth_die, build_points]
  Ability Scores: [strength, dexterity, constitution, sanity, intellect, empathy, method_check,
                   score_effects, start_scores, swap_scores, spend_point, lock_scores]
  Saves: [strength_save, dexterity_save, constitution_save, sanity_save, intellect_save,
          empathy_save, strength_save_bonus, dexterity_save_bonus, constitution_save_bonus,
          sanity_save_bonus, intellect_save_bonus, empathy_save_bonus]
  Health and Mana: [level, max_hp, max_mp, hp, mp, roll_pools, level_up]
  Personal details: [age_category, senses, gender, age, maximum_age, native_languages,
                     learned_languages, linguistics, human_common, language_check,
                     age_category_check]
  Defenses: [physical_dodge, spell_dodge, physical_dodge_bonus, spell_dodge_bonus,
             physical_reduction, spell_reduction, armor, shield, natural_armor, spell_armor,
             spell_shield, spell_natural_armor, physical_reduction_bonus, spell_reduction_bonus,
             armor_health]
  Movement: [legs, arms, wings, swims, climbs, primary_mode, primary_mode_check, base_speed,
             run_speed, swim_speed, climb_speed, burrow_speed, limited_fly_speed, fly_speed]
  Combat: [conditions, initiative, cmb, cmd, initiative_bonus, cmb_bonus, cmd_bonus,
           cmd_penalty, distraction_penalty]
  Corruption and Purity: [corruption, purity]
  Skills and spells: [skills, spells]
  Gear and ledger: [gear, carrying_capacity, load, overload, history]

play:
  Health and mana: [conditions, score_effects, hp, mp]
  Defenses: [flat_footed, prone, distracted, made_helpless, physical_dodge, spell_dodge,
             physical_reduction, spell_reduction, cmd]
  Your turn: [initiative, run_speed, moving_by, speed_in_use, full_retreat, cmb, maneuver]
  Weapons and Skills: [gear, carrying_capacity, load, overload, skills]
  At 0 HP: [turns_left, first_aid, bleed, life_spell]
  Saves: [roll_save, strength_save_bonus, dexterity_save_bonus, constitution_save_bonus,
          sanity_save_bonus, intellect_save_bonus, empathy_save_bonus]
  Armor: [armor, shield, max_armor_health, armor_health]
  Between fights: [level_up, build_points, gain_build_points, spend_build_points, change_score,
                   award, history]

roster:
  order: initiative
  ties: The rules give no tie-break, so the Verse Master decides.
  skip: fallen
  end_of_turn: bleed
  columns: [initiative, hp, mp, conditions, physical_dodge, physical_reduction, cmb, cmd]
  card: [race, level, strength, dexterity, constitution, sanity, intellect, empathy, hp, mp,
         armor_health, initiative, physical_dodge, spell_dodge, physical_reduction,
         spell_reduction, cmb, cmd, run_speed]
  actions: [take_hit, heal, first_aid, life_spell, maneuver, roll_save, spend_mana, regain_mana,
            repair_armor, change_score, level_up, gain_build_points, award]
