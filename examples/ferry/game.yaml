title: Ferry
decks: {harbour: {cards: cards.csv}}
rules:
  players: 2
  counters: {coins: 0, points: 0}
  piles:
    deck: face down, holds harbour, refills from discards
    hand: each, private
    discards: face up
  actions:
    play it: pay coins equal to its cost, move it to discards, do its effect
  turn: [draw 1 card, play a card in hand or gain 1 coin]
  rounds: 12
  win: most points
