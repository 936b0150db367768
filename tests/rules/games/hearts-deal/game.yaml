# One deal with no passing, as OpenSpiel plays it: the Queen of Spades also breaks hearts.
title: A Deal of Hearts
decks:
  playing:
    combine:
      suit: [Clubs, Diamonds, Spades, Hearts]
      rank: [2..10, Jack, Queen, King, Ace]
    each: {name: "{{ rank }} of {{ suit }}"}
rules:
  players: 4
  counters: {points: 0}
  shared: {lead: nobody}
  piles:
    deck: face down, holds playing
    hand: each, private
    trick: face up
    winnings: each, face up
  terms:
    penalty: 13 if it is the Queen of Spades, 1 if it is a heart, otherwise 0
    following: its suit is the suit of the bottom card in trick
    unbroken: there is no card in any winnings whose penalty is more than 0
  actions:
    play it: move it to trick
  setup:
    - everyone draws 13 cards
    - set lead to the holder of the 2 of Clubs
  play:
    - repeat 13 times:
        - each player from lead:
            - first possible:
                - play the 2 of Clubs in hand
                - play a following card in hand
                - only if all winnings are empty, play a card in hand whose penalty is 0
                - only if trick is empty and unbroken, play a card in hand whose suit is not Hearts
                - play a card in hand
        - set lead to the holder of the following card in trick with the highest rank
        - move trick to lead's winnings
    - each player:
        - if the total penalty of winnings is 26: others gain 26 points
        - otherwise: gain points equal to the total penalty of winnings
  win: fewest points
