# Every way to move round a ring.
title: Whirl
theme: meadow
board:
  shape: ring
  corners: [Green, Stocks, Fair, Mill]
  cards:
    - {Name: Green, When passed: gain 1 coin}
    - {Name: Lane, Type: Road, Qty: 3}
    - {Name: Well, Effect: go to the next Well}
    - {Name: Gust, Effect: forward 2 or back 1 space for each rival at your place}
    - {Name: Stocks, Effect: miss 1 turn}
    - {Name: Toll Bar, Type: Road, When passed: lose 1 coin}
    - {Name: Omen, Qty: 2, Effect: draw omens}
    - {Name: Well, Effect: go to the previous Well}
    - {Name: Lane, Type: Road, Qty: 5}
    - {Name: Fair, Effect: each player within 2 steps gains 1 coin}
    - {Name: Lane, Type: Road, Qty: 4}
    - {Name: Mill, Effect: swap places with a rival}
    - {Name: Omen, Qty: 2, Effect: draw omens}
    - {Name: Lane, Type: Road, Qty: 6}
decks:
  omens:
    cards:
      - {Name: Home, Effect: forward to start}
      - {Name: Caught, Effect: go to Stocks}
      - {Name: Slip, Effect: back to the previous Road}
      - {Name: Gale, Effect: everyone goes back 3}
      - {Name: Luck, Effect: roll 2d4}
dice:
  steady: [2, 2, 3, 3, 4, 4]
rules:
  players: 2-4
  counters: {coins: 2}
  turn:
    - roll steady or roll d6 and steady or pay 1 coin, pick from d6 and d20
    - if you are on a Road: gain 1 coin
    - if the distance to Fair is more than 10: you may pay 1 coin, forward a throw of d4
  win: first to 3 laps, then most coins
  equal_turns: true
