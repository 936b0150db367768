title: Snakes and Ladders
description: The old race of virtue and vice. Climb every ladder that you can, and mind your step.
theme: desert
icon: snake

board:
  spaces: 100
  ladders: {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
  snakes: {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}

dice:
  die: [1, 2, 3, 4, 5, 6]

rules:
  players: 1-4
  finish: exact
