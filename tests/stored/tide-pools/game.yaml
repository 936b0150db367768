format: 1
title: Tide Pools
designer: The ludopress project
description: Hop from pool to pool before the tide turns.
needs: [A pencil]
assembly: [Shuffle the waves.]
theme: sea
icon: art/shell.svg
seed: low water

board:
  spaces: 16
  size: 260x180mm
  ladders: {3: 8}
  snakes: {13: 6}
  special:
    Wave: {effect: draw waves, icon: big-wave, at: 2 7 11}
    Bed: {effect: gain 1 pearl, colour: pink, count: 2}
    Eddy: {effect: spin current, at: [10]}

decks:
  waves: {cards: waves.csv, layout: pool.yaml, back: Waves}
  shells:
    size: mini
    layout: plain
    combine: {type: [Whelk, Limpet], cost: 1..2}
    each: {name: "{{ type }} {{ cost }}"}

standees:
  waders: [Crab, {name: Gull, icon: seagull}]
tokens:
  flags: {shape: square, size: 18, pieces: [{name: Mine, count: 2}, Yours]}
tiles:
  shore: {grid: 2x1, edges: {sand: 2, stream: 1}}
dice:
  die: [1, 1, 2, 2, 3, {name: Slip, effect: back 1}]
spinners:
  current: [{name: Flood, effect: forward 2}, {name: Ebb, effect: back 1, count: 2}]
maps:
  bay: {grid: 3x2, shape: square, terrain: {sea: 2, rocks: {count: 1}}}
mazes:
  weed: {grid: 3x3, finds: [Key]}
boxes:
  waves:
screens:
  hide: {text: Keep your **pearls** here.}

rules:
  players: 2
  counters: {pearls: 1}
  finish: bounce
  bump: swap

aims:
  rounds: {min: 3, max: 40}
