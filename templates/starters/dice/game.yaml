# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: a new row is a new dish.
format: 1
title: Slightly Singed
description: >-
  Your café's stove is a small, excitable dragon. The best dishes need two puffs of flame, and
  three will burn the lot.
icon: art/dragon.svg
cover: art/cover.svg
colours: {main: "#3f7433", trim: "#f2b13c"}
fonts: {title: Fredoka}
icons:
  bread: {icon: art/bread.svg, colour: "#8a4f1f"}
  eggs: {icon: art/egg.svg, colour: "#d99a00"}
  fish: {icon: art/fish.svg, colour: "#2c6f99"}
  flame: art/flame.svg
rulebook: rules.md

decks:
  dishes: {cards: cards.csv, layout: layout.yaml}
dice:
  kitchen dice: {count: 5, faces: [Bread, Bread, Egg, Egg, Fish, Flame]}

rules:
  players: 2-4
  counters: {bread: 0, eggs: 0, fish: 0}
  piles:
    pan: face up, holds kitchen dice
    stove: face up
    deck: face down, holds dishes
    menu: face up
    table: each, face up
  terms:
    fire: the number of dice in stove
    takings: the total price of table
  actions:
    # Bread, Eggs, Fish, Heat, Price and Effect are columns of cards.csv.
    serve it:
      - only if its heat is at most fire, pay bread equal to its bread, pay eggs equal to its eggs,
        pay fish equal to its fish, move it to table
      - do its effect, move the top card in deck to menu
  always: move each flame in pan to stove
  setup: move the top 4 cards in deck to menu
  turn:
    - move stove to pan, throw pan
    - repeat 2 times:
        - if fire is less than 3: throw any number of dice in pan
    - if fire is less than 3:
        - gain 1 bread for each bread in pan, gain 1 egg for each egg in pan, gain 1 fish for each fish in pan
        - serve a card in menu
  win: first to 40 takings, then most takings
  equal_turns: true
  rounds: 30

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  rounds: {min: 8, max: 14}
  shared_win: {max: 8%}
