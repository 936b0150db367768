# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
format: 1
title: TITLE
description: Race through the woods to the picnic. Gather acorns on the way, and spend them well.
theme: meadow  # or sea, desert, snow, night, space
seed: 1        # another seed gives another board

board:
  spaces: 44
  ladders: 3
  snakes: 2
  special:
    Luck: {effect: draw luck, icon: shamrock, every: 5}
    Oak: {effect: gain 2 acorns, count: 4}
    Ferry: {effect: "pay 2 acorns, forward 4", icon: canoe, count: 3}
    Bog: {effect: miss 1 turn, count: 2}

decks:
  luck: {cards: luck.csv}

standees:
  animals: [Fox, Owl, Frog, Rabbit]
dice:
  die: [1, 2, 3, 4, 5, 6]
boxes:
  luck:

rules:
  players: 2-4
  turn: roll die or pay 1 acorn, pick from die and die
  counters: {acorns: 1}
  equal_turns: true

rulebook: rules.md

aims:
  rounds: {min: 6, max: 14}
