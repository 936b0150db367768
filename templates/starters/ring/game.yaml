# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with spaces.csv: a new row is a new space, and the ring makes room.
format: 1
title: Moonrise Market
description: >-
  Keep a stall at the night market, and spend the takings at everyone else's. Your own stalls
  bring in coins, but the most delight comes from being a customer.
colours: {main: "#2b2566", trim: "#f6b93b"}
fonts: {title: Fredoka}
icon: asian-lantern
cover: art/market.svg
icons:
  delight: {icon: star, colour: "#b0368a"}
  lanterns: {icon: asian-lantern, colour: "#d1491f"}
rulebook: rules.md

board:
  shape: ring
  cards: spaces.csv
  picture: art/market.svg
  corners: [Moon Gate, Bandstand, Fireworks, Carousel]
decks:
  fortunes: {cards: cards.csv, layout: storybook, size: mini}
standees:
  pawns: [Owl, Cat, {name: Moth, icon: butterfly}, Bat]

rules:
  players: 2-4
  counters: {coins: 16, delight: 0}
  marks: {owner: nobody, lanterns: 0}  # markers and tokens that lie on a space
  terms:
    # Price and Treat are columns of spaces.csv.
    bill: its lanterns plus 2
    glow: its lanterns times 2
    charm: its treat plus its glow
  actions:
    visit it:
      - if its owner is nobody: >-
          pay coins equal to its price, set its owner to you, gain delight equal to its treat
      - otherwise if its owner is you: pay 1 coin, it gains 1 lantern, gain 3 delight
      - otherwise: >-
          pay coins equal to its bill, its owner gains coins equal to its bill,
          gain delight equal to its charm
  setup: everyone gains 1 coin for each player before them
  turn: pick from d6 and d6 or pay 1 coin, choose a number from 1 to 3, forward that number
  rounds: 14
  win: most delight, then most coins

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  shared_win: {max: 5%}
