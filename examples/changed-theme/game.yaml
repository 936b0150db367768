format: 1
title: Harbour Lights
description: Fill your hold, and be back in port before the weather turns.
needs: [Two dice, Twenty coins or beans]

decks:
  ships:
    cards: ships.csv
    layout: harbour.yaml
    back: Ships
  weather:
    layout: harbour.yaml
    size: mini
    back: Weather
    cards:
      - {name: Fair Wind, count: 4, icon: windy-stripes, text: Every ship sails **1** further.}
      - {name: Fog, count: 2, icon: fog, text: No ship may enter port.}
      - {name: Squall, count: 2, icon: lightning-storm, text: "Each ship at sea loses {cargo}."}
