# `ludopress build` prints this game, and `ludopress playtest` has bots play it.
# To change the game, start with cards.csv: a new row is a new act.
format: 1
title: Sawdust & Starlight
description: >-
  Build a travelling circus from a roll of tickets and two buskers. Matinees fill the cash box,
  evenings win the cheers, and each day there is time for only one show.
icon: art/tent.svg
cover: art/cover.svg
colours: {main: "#27366b", trim: "#f0b23a"}
fonts: {title: Vollkorn}
icons:
  cheers: art/cheer.svg
  coins: {icon: art/coin.svg, colour: "#99620a"}
  sun: art/sun.svg
  moon: art/moon.svg
rulebook: rules.md

decks:
  acts: {cards: cards.csv, layout: layout.yaml}

rules:
  players: 2-4
  counters: {cheers: 0, coins: 0}
  piles:
    # Each player gets their own copy of the cards whose Type is Starter.
    deck: each, face down, holds starters, refills from discards
    hand: each, private
    ring: each, in play
    discards: each, face up
    # 48 cards make 12 markets, which 2, 3 or 4 players share evenly.
    road: face down, holds acts, refills from wayside
    market: face up
    wayside: face up
    retirement home: face up
  actions:
    hire it: pay coins equal to its cost, move it to discards
    retire it: move it to retirement home
  setup: everyone draws 5 cards
  turn:
    - move the top 4 cards in road to market
    - move hand to ring
    - choose:  # Matinee and Evening are columns of cards.csv
        - do the matinee of each card in ring
        - do the evening of each card in ring
    - repeat: hire a card in market or stop
    - move market to wayside
    - move ring to discards, draw 5 cards
  win: first to 60 cheers, then most cheers
  equal_turns: true
  rounds: 30

# `ludopress playtest` warns if a change takes the game outside these.
aims:
  rounds: {min: 10, max: 15}
  shared_win: {max: 8%}
