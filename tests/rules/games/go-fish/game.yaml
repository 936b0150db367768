title: Go Fish
decks:
  playing:
    combine:
      suit: [Clubs, Diamonds, Spades, Hearts]
      rank: [Ace, 2..10, Jack, Queen, King]
    each: {name: "{{ rank }} of {{ suit }}"}
rules:
  players: 2-6
  counters: {books: 0}
  piles:
    deck: face down, holds playing
    hand: each, private
    creel: each, face up
  terms:
    helping: 7 if the number of players is less than 4, otherwise 5
  actions:
    make books:
      - for each rank in hand:
          - if you have 4 cards in hand whose rank is that rank:
              - move all cards in hand whose rank is that rank to creel, gain 1 book
  setup:
    - everyone draws cards equal to helping
    - everyone makes books
  turn:
    - if hand is empty: draw 1 card
    - if hand is not empty:
        - choose a rival, choose a rank in hand
        - if they have a card in hand whose rank is that rank:
            - show all cards in their hand whose rank is that rank
            - move all cards in their hand whose rank is that rank to hand, play again
        - otherwise:
            - draw 1 card
            - if its rank is that rank: show it, play again
        - make books
    - if the total books of everyone is 13: end the game
  win: most books
