title: Windfall
decks:
  fruit:
    combine: {worth: [1..6]}
rules:
  players: 2
  counters: {points: 0}
  piles:
    deck: face down, holds fruit
    basket: face up
  actions:
    take it: move it to basket, gain points equal to its worth
  turn: take the top card in deck or subtract 1 from points
  rounds: 3
  win: most points
