format: 1
game: portalnomicon
title: Portalnomicon
subtitle: The Temple of Malice
designer: Coincidence Games

# The board seed. It is public, and draws a different board for each difficulty.
seed: malice
difficulty: normal
boards: 1

tablet:
  highest: 4 # the numbers run from 1 to this
  copies: 12 # of each number
  block: 3 # numbers a turn
talismans: 3
spike_chance: 2/3

# The medallions that each rank needs. On every card the highest can be reached.
ranks:
  - {name: Neophyte, medallions: 0}
  - {name: Zelator, medallions: 6}
  - {name: Practicus, medallions: 8}
  - {name: Philosophus, medallions: 10}
  - {name: Dominus Liminis, medallions: 12}

# A board's grade is the exact chance that the best honest player reaches the highest rank.
# Boards of this shape are drawn until one has a grade in the band.
levels:
  easy:
    grade: {min: 65%, max: 85%}
    length: 82
    forks: 3
    medallions: 13
    traps: 17
    colour: "#17423a"
  normal:
    grade: {min: 35%, max: 55%}
    length: 92
    forks: 3
    medallions: 13
    traps: 20
    colour: "#1f2f52"
  hard:
    grade: {min: 10%, max: 25%}
    length: 100
    forks: 3
    medallions: 13
    traps: 22
    colour: "#40203f"

rules: rules.md
samples: 4
