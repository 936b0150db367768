
title: Nim
rules:
  players: 2
  practice: 32
  shared: {sticks: 1}
  turn:
    - choose a number from 1 to 2, subtract that number from sticks
    - if sticks is at most 0: win
