# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: a new row is a new dish.
format: 1
title: Slightly Singed
description: >-
  Your café's stove is a small, excitable dragon. The best dishes need two puffs of flame, and
  three will burn the lot.

decks:
  dishes: {cards: cards.csv}
dice:
  kitchen dice: {count: 6, faces: [Bread, Bread, Egg, Mushroom, Fish, Flame]}

rules:
  players: 2-4
  counters: {buckets: 1}
  piles:
    pan: face up, holds kitchen dice
    deck: face down, holds dishes
    menu: face up
    table: each, face up
  terms:
    # Bread, Egg, Mushroom, Fish, Flame, Price and Effect are columns of cards.csv.
    ready: >-
      its bread is at most the number of bread in pan and its egg is at most the number of eggs in pan
      and its mushroom is at most the number of mushrooms in pan and its fish is at most the number of fish in pan
      and its flame is at most the number of flames in pan
    takings: the total price of table
  actions:
    stir: only if there are fewer than 3 flames in pan, throw any number of dice in pan whose name is not Flame
    douse: pay 1 bucket, throw a flame in pan
    serve it: move it to table, do its effect, move the top card in deck to menu
  setup: move the top 4 cards in deck to menu
  turn:
    - throw pan
    - repeat: stir or douse or stop
    - first possible:
        - only if there are fewer than 3 flames in pan, serve a ready card in menu
        - gain 1 bucket
  win: first to 30 takings, then most buckets
  equal_turns: true
