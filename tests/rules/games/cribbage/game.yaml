title: Cribbage
decks:
  playing:
    combine:
      suit: [Clubs, Diamonds, Spades, Hearts]
      rank:
        - {rank: Ace, pips: 1}
        - {rank: Two, pips: 2}
        - {rank: Three, pips: 3}
        - {rank: Four, pips: 4}
        - {rank: Five, pips: 5}
        - {rank: Six, pips: 6}
        - {rank: Seven, pips: 7}
        - {rank: Eight, pips: 8}
        - {rank: Nine, pips: 9}
        - {rank: Ten, pips: 10}
        - {rank: Jack, pips: 10}
        - {rank: Queen, pips: 10}
        - {rank: King, pips: 10}
    each: {name: "{{ rank }} of {{ suit }}"}
rules:
  players: 2
  counters: {points: 0}
  shared: {dealer: nobody, latest: nobody, alike: 0, sequence: 0, skipped: 0}
  marks: {place: 0}
  piles:
    deck: face down, holds playing
    hand: each, private
    gift: each, private
    crib: face down
    starter: face up
    row: face up
    tableau: each, face up
  terms:
    count: the total pips of row
    fitting: its pips plus count is at most 31
    recent: its place is more than skipped
    scoring: the total pips of the group is 15
    paired: the number of different ranks in the group is 1
    best run: the longest run of rank in tableau and starter
    running: the number of cards in the group is best run and the longest run of rank in the group is best run
    cut suit: the suit of the top card in starter
  actions:
    play it:
      - if its rank is the rank of the top card in row: add 1 to alike
      - otherwise: set alike to 0
      - move it to row, set its place to the number of cards in row, set latest to you
      - gain points equal to 2/6/12 by alike
      - if count is 15 or count is 31: gain 2 points
      - set sequence to 0
      - for each number from 3 to the number of cards in row as length:
          - set skipped to the number of cards in row minus length
          - if the longest run of rank in recent cards in row is length:
              - set sequence to length
      - gain points equal to sequence
    count the show:
      - gain 2 points for each scoring group of tableau and starter
      - gain 2 points for each paired group of 2 cards in tableau and starter
      - if best run is at least 3:
          - gain points equal to best run times the number of running groups of tableau and starter
      - gain 1 point for each jack in tableau whose suit is cut suit
      - if the number of different suits in tableau and starter is 1: gain 5 points
  setup: set dealer to the first player
  play:
    - repeat:
        - everyone draws 6 cards
        - together: move 2 cards in hand to gift
        - move every gift to crib, move the top card in deck to starter
        - if it is a jack: dealer gains 2 points
        - take turns from the next player after dealer until every hand is empty:
            - play a fitting card in hand
            - if there is no fitting card in any hand:
                - if count is not 31: latest gains 1 point
                - for each card in row: move it to its holder's tableau
        - each player from the next player after dealer:
            - count the show
            - if the number of different suits in tableau is 1 and the suit of the top card in tableau is not cut suit:
                - gain 4 points
            - move tableau to deck
        - move crib to dealer's tableau, dealer counts the show
        - move every tableau and starter to deck, shuffle deck
        - set dealer to the next player after dealer
  win: first to 121 points
