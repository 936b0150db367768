# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: a new row is a new room.
format: 1
title: Tall Storeys
description: >-
  The town has run out of ground, so the only way is up. Stack rooms into a tower, one on another,
  and mind who lives over whom.
icon: house
cover: art/cover.svg
colours: {main: "#b5482f", trim: "#f3d9a4"}
fonts: {title: Fredoka}
icons:
  points: {icon: star, colour: "#c98a00"}
  bricks: art/brick.svg
rulebook: rules.md

decks:
  rooms: {cards: cards.csv, layout: layout.yaml}

rules:
  players: 2-5
  counters: {points: 0, bricks: 4}
  piles:
    deck: face down, holds rooms
    hand: each, private
    plan: each, private
    tower: each, in play
    scrap: face up
  terms:
    previous room: the top card in tower
  actions:
    # Cost, Points, Effect and Dusk bonus are columns of cards.csv.
    build it: pay bricks equal to its cost, gain points equal to its points, do its effect, move it to tower
    sell it: move it to scrap, gain 3 bricks
  play:
    - repeat 3 times:
        - everyone draws 7 cards
        - repeat 6 times:
            - together: move a card in hand to plan
            - each player: build a card in plan or sell a card in plan
            - pass each hand left
        - each player: do the dusk bonus of each card in tower
        - each player with the most cards in tower gains 3 points
        - move every tower and every hand and scrap to deck, shuffle deck
  win: most points, then most bricks

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  held_at_the_end[bricks]: {max: 6}  # bricks should stay scarce
  shared_win: {max: 8%}
