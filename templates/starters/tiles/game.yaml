# `ludopress build` prints this game. To change it, start with land.csv: a new row is a new tile.
format: 1
title: Good Neighbours
description: >-
  Raise a little island from the sea, one tile at a time. Each scores for what lies beside
  it. For 2 to 4 players.
theme: sea
icon: lighthouse
fonts: {title: Fredoka}
icons:
  wood: {icon: pine-tree, colour: "#23633f"}
  field: {icon: wheat, colour: "#8a6310"}
  hill: {icon: peaks, colour: "#55507a"}
  water: {icon: drop, colour: "#1c6aa3"}
  town: {icon: house, colour: "#b0412c"}
  shore: {icon: anchor, colour: "#14405e"}
  shell: {icon: scallop, colour: "#b8506e"}
rulebook: rules.md
needs: [A pencil]

tiles:
  land: {cards: land.csv, shape: hex, size: 55.8mm, layout: layout.yaml, back: Good Neighbours}
  harbours:
    cards: [{Name: Harbour, Type: Town, Count: 4, Points: 0, Bonus: 1, Beside: Water, Image: art/harbour.svg}]
    shape: hex
    size: 55.8mm
    layout: layout.yaml
    back: Start
tokens:
  shells: {icon: scallop, colour: "#c9607e", count: 12, size: 19mm}
pads:
  score:
    rows: ["{wood} Woods", "{field} Fields", "{hill} Hills", "{water} Water", "{town} Towns", "{shell} Shells"]
    text: Each tile scores its points, and its bonus for each neighbour that it names.
    count: 2
