title: Couriers
theme: desert
board: {shape: routes, cards: places.csv, links: links.csv}
decks:
  letters:
    cards:
      - {Name: Love Letter, Address: Oasis, Fee: 3, Qty: 3}
      - {Name: Bill, Address: Salt Pans, Fee: 2, Qty: 3}
      - {Name: Map, Address: Old Fort, Fee: 4, Qty: 3}
      - {Name: Summons, Address: Tombs, Fee: 5, Qty: 3}
      - {Name: Recipe, Address: Bazaar, Fee: 2, Qty: 3}
rules:
  players: 2-4
  counters: {water: 4, coins: 0}
  marks: {owner: nobody}
  piles:
    deck: face down, holds letters, refills from discards
    hand: each, private
    discards: face up
  actions:
    ride it: pay water equal to its length, go along it
    deliver it: gain coins equal to its fee, move it to discards, draw 1 card
  setup: everyone draws 2 cards
  turn:
    - choose:
        - ride a link from your place
        - go along a road, lose 1 coin
        - gain 3 water
        - pay 2 coins, set the owner of a link from your place whose owner is nobody to you
    - for each card in hand: if your place is its address, deliver it
    - gain 1 water for each of your links
  rounds: 15
  win: most coins
