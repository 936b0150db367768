title: Ferry
icons: {fame: {icon: star, colour: blue}}
decks:
  cargo: {cards: cards.csv, layout: modern}
dice:
  tide: [1, 1, 2, 2, 3, 3]
rules:
  players: 2-3
  practice: 64
  counters: {coins: 1, fame: 0}
  shared: {pilot: nobody}
  piles:
    deck: each, face down, holds cargo, refills from quay
    hand: each, private
    quay: each, face up
    cup: face up, holds tide
  terms:
    afloat: its weight is at most the total value of cup
  actions:
    ship it: move it to quay, do its effect, set pilot to you
  setup: everyone draws 2 cards
  turn:
    - throw cup
    - ship an afloat card in hand or else move a card in hand to quay
    - draw 1 card
  rounds: 5
  win: most fame, then most coins
