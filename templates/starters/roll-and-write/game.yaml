# `ludopress build` prints samples, and `ludopress deal` makes a pad of sheets that all differ.
# The rules are in sheet.yaml. A new row in orders.csv is a new order.
format: 1
title: Beeline
description: >-
  One die is the way, and the other is how far. Gather what you can in twelve flights, and be home
  by dusk. For any number of players, in about ten minutes.
needs: [Two dice, A pencil for each player]
icon: art/bee.svg
theme: meadow
colours: {main: "#6b4410", trim: "#ffd65e", paper: "#fff8e3"}

run:
  count: 30
  layout: sheet.yaml
  values:
    orders: {pick: 3, from: orders.csv}
    meadow:
      map:
        shape: hex
        grid: 7x7
        terrain:
          Grass: {colour: "#a5cb62"}
          Hive: {count: 1, icon: art/hive.svg, colour: "#f2a900"}
          Daisy: {count: 7, spread: apart, icon: art/daisy.svg, colour: "#f2d04a"}
          Poppy: {count: 5, spread: apart, icon: art/poppy.svg, colour: "#e8604a"}
          Bluebell: {count: 4, spread: apart, icon: art/bluebell.svg, colour: "#6f8fe6"}
          Web: {count: 4, spread: apart, icon: art/web.svg, colour: "#55505e"}
