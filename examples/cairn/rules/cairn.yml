catalogues: {Scars Table: {}}
creatures: Bestiary
fields:
  background: {pick: Backgrounds}
  name: {table: background.Names}
  max_str: {label: Max STR, roll: 3d6, min: 0}
  max_dex: {label: Max DEX, roll: 3d6, min: 0}
  max_wil: {label: Max WIL, roll: 3d6, min: 0}
  max_hp: {label: Max HP, roll: 1d6, min: 0}
  strength: {label: STR}
  dexterity: {label: DEX}
  willpower: {label: WIL}
  hp: {label: HP}
  age: {roll: 2d20 + 10}
  gold: {also: Gold Pieces, default: 0, min: 0}
  inventory:
    rows: {damage: dice, armor: number, uses: {also: charges}, slots: {label: Slots added},
           petty: flag, bulky: flag, blast: flag, ignores_armor: flag, stowed: flag}
    from: [Marketplace / Armor, Marketplace / Weapons, Marketplace / Gear]
    start: [background.Starting Gear, Backpack (petty)]
  traits: {type: notes}
  past: {type: notes, label: "Past, Bond and Omen"}
  deprived: {type: flag}
  panicked: {type: flag}
  critical: {type: flag, label: Critical Damage}
  detachment: {type: flag}
pools:
  hp: {of: hp_limit, actions: [take_damage]}
  strength: {of: max_str}
  dexterity: {of: max_dex}
  willpower: {of: max_wil}
actions:
  str_save: {label: STR save, formula: d20, target: "min(max(STR, 1), 19) or less"}
  dex_save: {label: DEX save, formula: d20, target: "min(max(DEX, 1), 19) or less"}
  wil_save: {label: WIL save, formula: d20, target: "min(max(WIL, 1), 19) or less"}
  attack: {with: [damage], inputs: {edge: {default: normal}, allies: {hint: "Their dice: d6, d8"}}}
  take_damage: {inputs: {roll: {label: Damage}, pierce: {label: Ignores armor}}}
  rest: {inputs: {length: {default: moment}}}
states:
  down: {say: Out of the fight., bars: [attack, rest]}
  deprived: {say: The deprived cannot recover., bars: [rest]}
roster: {sides: true, skip: down, actions: [dex_save, str_save, wil_save, take_damage, rest]}

rulings:
  coins:
    term: Inventory Slots
    text: The book does not say how many slots 100gp or more take.
    readings: {each: One for each full 100gp., one: One in all.}
  packing:
    term: Inventory Slots
    text: The Backpack takes no slot here, and neither does a stowed item, left at home or on a
      mount. What would fill a new character's last slot starts stowed. Only the plain gifts in
      a rolled Past are packed, so read it for others. HP lost to a full pack returns with rest.
  edges:
    term: Attack Modifiers
    text: An attack may be both impaired and enhanced, as when a detachment fights in the dark.
    readings: {cancel: The weapon rolls its own die., impaired: It is impaired.}
  stacking: {term: Armor, text: All carried Armor adds up here. Stow what is not worn.}

key: [hp, strength, armor, dexterity, willpower]
widgets: {new_character: {show: [background, max_hp, max_str, max_dex, max_wil, inventory]}}
sheet:
  Character: [background, max_str, max_dex, max_wil, max_hp, age, traits, past]
  Condition: [hp, strength, dexterity, willpower, armor, deprived, panicked, critical]
  Inventory: [inventory, slots, full, gold]
play:
  Fight: [hp, armor, strength, str_save, dex_save, wil_save]
  Inventory: [inventory, slots, full, gold, add_fatigue]
  Condition: [dexterity, willpower, deprived, panicked, critical, detachment, rest]
