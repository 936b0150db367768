# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: a new row is a new toy or trick, in both decks.
format: 1
title: The Wind-Up War
description: >-
  At midnight two tin armies fight for the attic floor. Every blow that a toy strikes or takes
  unwinds its spring, and there are never enough keys to go round.
icon: art/key.svg
cover: art/cover.svg
colours: {main: "#17505a", trim: "#e8b23a"}
fonts: {title: Oswald}
icons:
  life: {icon: heart, colour: "#c22f2f"}
  keys: art/small-key.svg
  winds: art/spring.svg
rulebook: rules.md

decks:
  toy box: {cards: cards.csv, layout: layout.yaml}

rules:
  players: 2
  counters: {life: 20, keys: 0}
  marks: {winds: 0}  # tokens that lie on a card
  piles:
    deck: each, face down, holds toy box
    hand: each, private
    floor: each, in play
    scrap: each, face up
  terms:
    exposed: it is a guard or its holder has no guard
  actions:
    # Cost, Power and Spring are columns of cards.csv. `play it` sets off the column
    # When played, and `break it` sets off When broken.
    play it: pay keys equal to its cost, move it to floor, set its winds to its spring
    rewind it: pay 1 key, set its winds to its spring
    break it: move it to its holder's scrap
  always:
    - break each card whose winds are 0
    - if there is a player whose life is 0: end the game
  setup:
    - everyone draws 4 cards
    - the next player after the first player gains 2 keys
    - the first player draws 1 card
  turn:
    - if deck is empty: end the game
    - gain 3 keys, draw 1 card
    - for each toy in floor as attacker:
        - choose:
            - an exposed rival toy loses winds equal to attacker's power
            - only if there is no rival guard, others lose life equal to attacker's power
        - attacker loses 1 wind
    - repeat: play a card in hand or rewind a toy in floor or stop
  win: most life

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  rounds: {min: 9, max: 16}
  shared_win: {max: 8%}
