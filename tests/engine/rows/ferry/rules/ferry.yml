fields:
  calling: {pick: Callings}
  name: {table: calling.Names}
  past: {table: calling.tables}
  brawn: {roll: 1d4}
  wits: {roll: 1d4}
  pennies: {min: 0}
  gear:
    rows:
      damage: dice
      uses: number
      weight: number
      quantity: {default: 1}
      bulky: flag
      load: {formula: weight * quantity}
    from: Market
    start: [calling.Kit, Blanket]
    was: pack
  knacks:
    rows:
      score: [Brawn, Wits]
      rank: number
      bonus: {formula: score + rank}
  boat:
    type: pick
    columns: {seats: number}
  chill: {track: 2 + brawn, verbs: [Catch, Shake off]}
stats:
  slots: {formula: count(gear) + count(gear.bulky)}
  burden: {formula: sum(gear.load)}
  stride: {formula: calling.pace + 1}
  worth: {each: gear}
actions:
  attack: {each: gear, formula: damage + brawn}
  punch: {formula: calling.fists}
  test: {each: knacks, formula: 2d6 + score + rank, target: 9}
  sell: {each: gear, with: weight}
