title: Catacomb
theme: night
board:
  shape: grid
  cards: rooms.csv
  cells:
    - Stairs, Passage, Passage, Crypt, Passage, Shrine
    - Passage, ., Pit, Passage, ., Passage
    - Passage, Passage, Passage, Passage, Pit, Passage
    - Crypt, ., Shrine, ., Passage, Crypt
    - Passage, Passage, Passage, Passage, Passage, .
rules:
  players: 2-3
  counters: {gems: 0, torches: 2}
  shared: {ghost: no card}
  marks: {searched: 0}
  actions:
    search it: only if its searched is 0, set its searched to 1, gain gems equal to its loot
  setup: set ghost to a random Shrine
  turn:
    - choose:
        - go to a neighbouring space
        - pay 1 torch, go to a space 2 steps away
        - go to the nearest Shrine, lose 1 gem
        - search your place
    - if a rival is next to you: steal 1 gem from a neighbouring rival
    - if the distance from your place to ghost is at most 1: lose 1 torch
    - if you are on Stairs: set ghost to a random neighbour of ghost
  rounds: 12
  win: most gems
