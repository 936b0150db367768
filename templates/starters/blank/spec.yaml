# `ludopress build` prints this game, and `ludopress studio` opens it.
format: 1
title: TITLE

decks:
  cards:
    cards: cards.csv
    layout: classic
