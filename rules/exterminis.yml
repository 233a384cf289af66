fields:
  level: {default: 1, min: 1}
  endurance: {roll: 1d10, usual: [1, 10]}
  speed: {roll: 1d10}
  hp: {label: HP}
  hp_rolled: {roll: "(health_dice)d10 + endurance"}
stats:
  health_dice: {formula: "min(level, 5)", term: Health Points}
  initiative: {formula: speed, term: Initiative}
pools:
  hp: {of: hp_rolled, term: Health Points}
rulings:
  daily: {text: Is it needed?, term: Akasha, readings: {a: Yes, b: No}, shows: [initiative]}
  other: {text: Fixed., term: Akasha}
roster: {order: initiative}
