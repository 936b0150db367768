title: Lost Property
decks:
  lots: {cards: cards.csv}
rules:
  players: 3-5
  counters: {coins: 12, points: 0}
  shared: {high bid: 0, high bidder: nobody, auctioneer: nobody}
  piles:
    deck: face down, holds lots
    block: face up
    shelf: each, in play
    bin: face up
  terms:
    fortune: the total worth of shelf plus points
  actions:
    bid:
      - choose a number from high bid plus 1 to coins
      - set high bid to that number, set high bidder to you
    pass: drop out
    claim it: move it to shelf
  setup:
    - set auctioneer to the first player
  play:
    - repeat until deck is empty:
        - reveal the top card of deck and put it on the block
        - set high bid to 0, set high bidder to nobody
        - take turns from auctioneer until only 1 player is left:
            - bid or pass
        - bring everyone back
        - if there is a high bidder:
            - high bidder must pay high bid coins and claim the card on the block
        - otherwise: move block to bin
        - pass auctioneer to the left
        - everyone gains 1 coin
    - each player: gain 3 points for each different type on your shelf
  win: highest fortune, then most coins
