# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: a new row is a new guest.
format: 1
title: Mind the Doors
description: >-
  The Hotel Splendide has nine floors, one lift and no patience. Get your guests aboard, floor after
  floor, and leave the lift where your rivals least want it.
icon: art/bell.svg
cover: art/cover.svg
colours: {main: "#14453e", trim: "#d4a944"}
fonts: {title: Cinzel}
icons:
  gripes: art/grumble.svg
rulebook: rules.md

decks:
  guests: {cards: cards.csv, layout: layout.yaml}

rules:
  players: 2-5
  counters: {gripes: 0}
  shared: {opener: nobody}
  piles:
    deck: face down, holds guests, refills from lift but the top card
    hand: each, private
    lift: face up
  terms:
    # Floor, Arrow, Gripes and Effect are columns of cards.csv.
    current floor: the floor of the top card in lift
    next stop: current floor plus 1 if the top card in lift is Up, otherwise current floor minus 1
    game length: 6 if the number of players is at most 3, otherwise the number of players
  actions:
    play it: move it to lift, do its effect
    wait: draw 1 card, move the top card in deck to lift
  setup: set opener to the first player
  play:
    - repeat game length times:
        - everyone draws 8 cards
        - move the top card in deck to lift
        - take turns from opener until any hand is empty:
            - if the top card in lift is Up: play a card in hand whose floor is more than current floor or else wait
            - otherwise: play a card in hand whose floor is less than current floor or else wait
            - repeat: play a card in hand whose floor is next stop or stop
        - each player: gain gripes equal to the total gripes of hand
        - move lift and every hand to deck, shuffle deck
        - set opener to the next player after opener
  win: fewest gripes

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  turns: {min: 40, max: 100}
  shared_win: {max: 12%}
