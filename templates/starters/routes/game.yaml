# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# The islands are in places.csv and the links in links.csv. Another seed makes another map.
format: 1
title: Puffin Post
description: >-
  Sail the mail round the outer isles. Pick letters that lie on your way, and chart the crossings
  that everyone will need.
seed: 1
theme: sea
icon: art/puffin.svg
icons:
  stamps: {icon: post-stamp, colour: "#c22f2f"}
  wind: {icon: whirlwind, colour: "#1d6f9f"}
rulebook: rules.md

board: {shape: routes, cards: places.csv, links: links.csv}
decks:
  letters: {cards: cards.csv, layout: layout.yaml}
standees:
  pawns: [Dolphin, {name: Gull, icon: seagull}, {name: Seal, icon: juggling-seal}, Crab]

rules:
  players: 2-4
  counters: {wind: 0, stamps: 0}
  marks: {owner: nobody}  # a marker that lies on a link
  piles:
    deck: face down, holds letters, refills from discards
    mailbag: face up
    hand: each, face up
    discards: face up
  terms:
    # Length is a column of links.csv; Address and Postage are columns of cards.csv.
    effort: 1 if its owner is you, otherwise its length
    due: you are at its address
  actions:
    sail it:
      - pay wind equal to its effort, go along it
      - if its owner is a rival: its owner gains 1 stamp
      - deliver each due card in hand
    chart it: only if its owner is nobody, pay 2 wind, set its owner to you
    deliver it: gain stamps equal to its postage, move it to discards
  setup:
    - everyone draws 3 cards, deal 4 cards to mailbag
    - everyone gains 1 stamp for each player before them
  turn:
    - gain 5 wind
    - repeat: sail a link from your place or stop
    - chart a link from your place
    - repeat until you have 3 cards in hand: take a card from mailbag
    - repeat until there are 4 cards in mailbag: deal 1 card to mailbag
  rounds: 12
  win: most stamps, then most wind

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  shared_win: {max: 5%}
