# One look, stated once. `ludopress build` prints the cards, board, tokens, box and rulebook in it.
format: 1
title: Salt & Plunder
description: Sail round the reefs, board your rivals, and reach port with the most {loot}.
colours: {main: "#14304f", trim: "#e0b34a"}
fonts: {title: Cinzel, text: Crimson Pro}
icon: pirate-flag
icons:
  loot: {icon: two-coins, colour: "#b07d0c"}
  sail: sailboat
keywords:
  Boarding: Take a card from a rival's hand.
  Plunder N: take N {loot} from the bank
needs: [A pawn for each player]
rulebook: rules.md

decks:
  crew: {cards: cards.csv}
board:
  spaces: 34
  size: 260x180mm
  special:
    Wreck: {icon: ship-wreck, effect: miss 1 turn, count: 4}
tokens:
  loot: {count: 30, icon: two-coins}
boxes:
  crew:
