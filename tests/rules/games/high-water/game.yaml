title: High Water
decks:
  supplies: {cards: supplies.csv}
  weather: {cards: weather.csv}
rules:
  players: 1-4
  shared: {water: 0, wall: 3}
  piles:
    deck: face down, holds supplies, refills from discards
    hand: each, private
    discards: face up
    sky: face down, holds weather
    past: face up
  actions:
    use it: do its effect, discard it
    build: discard 2 cards with the same type, add 3 to wall
  setup: deal 3 cards to each player
  turn:
    - draw a card
    - use a card in hand or build or give a card in hand to another player
    - flip the top card of sky to past, raise water by its rain, do its effect
    - if water is greater than wall plus 5, everyone loses
    - if sky is empty, everyone wins
