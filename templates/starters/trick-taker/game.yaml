# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: try other Points, or another reward under When hoisted.
format: 1
title: Fickle Wind
description: >-
  It is a blustery day on Kite Hill, and everything loose is in the air. The highest flyer takes
  the trick, but the lowest turns the weathervane and so names the next trumps.
icon: art/kite.svg
cover: art/cover.svg
colours: {main: "#23628c", trim: "#fbd27a"}
fonts: {title: Crimson Pro}
icons:
  points: art/ribbon.svg
  sun: art/sun.svg
  rain: art/rain.svg
  frost: art/frost.svg
  leaf: art/leaf.svg
rulebook: rules.md

decks:
  flyers: {cards: cards.csv, layout: layout.yaml}

rules:
  players: 3-5
  counters: {points: 5}
  shared: {opener: nobody, leader: nobody}
  piles:
    deck: face down, holds flyers
    hand: each, private
    trick: face up
    vane: face up
    discards: face up
  terms:
    following: its suit is the suit of the bottom card in trick
    trump: its suit is the suit of the top card in vane
  actions:
    # Suit, Rank, Points and When hoisted are columns of cards.csv.
    play it: move it to trick
    hoist it: move it to vane
  setup: set opener to the first player
  play:
    - repeat the number of players times:
        - everyone draws 8 cards
        - set leader to opener
        - repeat 8 times:
            - each player from leader: play a following card in hand or else play a card in hand
            - if there is a trump card in trick: set leader to the holder of the trump card in trick with the highest rank
            - otherwise: set leader to the holder of the following card in trick with the highest rank
            - for the card in trick with the lowest rank: its holder hoists it
            - leader gains points equal to the total points of trick
            - move trick to discards
        - move vane and discards to deck, shuffle deck
        - set opener to the next player after opener
  win: most points

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  held_at_the_end[points]: {min: 15, max: 30}
  shared_win: {max: 12%}
