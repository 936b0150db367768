# A deck-builder with a fixed market. Its coins, land and Forge have the numbers of pyminion's.
title: Estates
decks:
  purse: {cards: purse.csv}
  wares: {cards: market.csv}
rules:
  players: 2
  counters: {coins: 0, moves: 0, buys: 0, days: 0}
  piles:
    deck: each, face down, holds purse, refills from discards
    hand: each, private
    table: each, in play
    discards: each, face up
    market: face up, holds wares
    scrap: face up
  terms:
    wealth: the total points of deck and hand and table and discards
    sold out: there is no County in market or the number of different names in market is at most 12
  actions:
    play it: move it to table, do its effect
    use it: pay 1 move, play it
    buy it: pay 1 buy, pay coins equal to its cost, move it to discards
  setup: everyone draws 5 cards
  turn:
    - gain 1 day, set moves to 1, set buys to 1, set coins to 0
    - repeat: use a worker in hand or stop
    - play each treasure in hand
    - repeat: buy a card in market or stop
    - move hand to discards, move table to discards, draw 5 cards
    - if sold out: end the game
  win: most wealth, then fewest days
