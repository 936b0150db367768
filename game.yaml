
title: Siege
rules:
  players: 2
  practice: 9600
  counters: {walls: 3}
  shared: {weather: 0}
  setup: set weather to a throw of 1d40
  always: each player whose walls are 0 drops out
  turn:
    - if weather is more than 1: the first player loses 1 wall
    - otherwise:
        - choose: [set walls to 3, set walls to 2]
  win: last left
