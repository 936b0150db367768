format: 1
title: Fells
tiles:
  land: {cards: land.csv, shape: hex, size: 50mm, back: Fells}
tokens:
  wool: {cards: [{name: Wool, worth: 1, count: 4}, {name: Wool, worth: 5}]}
standees:
  herders: {cards: [Fox, Owl], count: 2}
dice:
  weather: {cards: [{name: Sun, count: 4}, {name: Fog, count: 2}]}
mats:
  farms: {cards: [{name: High Fold, zones: "Pen, Barn"}, {name: Low Fold}], zones: [Pen], track: 5}
pads:
  score: {rows: [Sheep, Walls], players: 3}
decks:
  omens: {cards: [Rain, Wind], shape: round, size: 70mm}
  hives: {cards: [Bee], shape: hex}
  spot: {symbols: [ewe, tup, gimmer, hogg, wether, teg, shearling], words: true}
