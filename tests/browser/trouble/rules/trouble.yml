fields:
  score: {default: 3}
widgets:
  new_character: {show: [score, fail, spin, recurse, average]}
was: [bother]
