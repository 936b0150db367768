title: Euchre
decks:
  playing:
    combine:
      suit:
        - {suit: Clubs, colour: Black}
        - {suit: Diamonds, colour: Red}
        - {suit: Spades, colour: Black}
        - {suit: Hearts, colour: Red}
      rank:
        - {rank: Nine, order: 1}
        - {rank: Ten, order: 2}
        - {rank: Jack, order: 3}
        - {rank: Queen, order: 4}
        - {rank: King, order: 5}
        - {rank: Ace, order: 6}
    each: {name: "{{ rank }} of {{ suit }}"}
rules:
  players: 4
  teams: 2
  counters: {points: 0, tricks: 0}
  shared: {trump: no suit, dealer: nobody, maker: nobody, lead: nobody}
  piles:
    deck: face down, holds playing
    hand: each, private
    upcard: face up
    trick: face up
    waste: face down
  terms:
    trump colour: Black if trump is Clubs or trump is Spades, otherwise Red
    bower: it is a jack and its colour is trump colour
    true suit: trump if it is bower, otherwise its suit
    following: its true suit is the true suit of the bottom card in trick
    power: >-
      21 if it is bower and its suit is trump, 20 if it is bower,
      its order plus 10 if its suit is trump, its order if it is following, otherwise 0
    team tricks: your tricks plus your partner's tricks
  actions:
    play it: move it to trick
    pass: nothing
    order up:
      - set trump to the suit of the top card in upcard, set maker to you
      - move upcard to dealer's hand
      - dealer moves a card in hand to waste
    call trumps:
      - choose a suit, only if that suit is not the suit of the top card in upcard
      - set trump to that suit, set maker to you
    go alone: your partner drops out
  setup: set dealer to the previous player before the first player
  play:
    - repeat:
        - everyone draws 5 cards, move the top card in deck to upcard
        - each player from the next player after dealer:
            - if maker is nobody: order up or pass
        - each player from the next player after dealer:
            - if maker is nobody: call trumps or pass
        - if maker is not nobody:
            - maker: you may go alone
            - set lead to the next player after dealer
            - repeat 5 times:
                - each player from lead: play a following card in hand or else play a card in hand
                - set lead to the holder of the card in trick with the highest power
                - lead gains 1 trick, move trick to waste
            - maker:
                - if team tricks is less than 3: the next player gains 2 points
                - otherwise if team tricks is less than 5: gain 1 point
                - otherwise if your partner is out: gain 4 points
                - otherwise: gain 2 points
        - bring everyone back, everyone sets tricks to 0
        - move every hand and upcard and waste to deck, shuffle deck
        - set maker to nobody, set trump to no suit, set dealer to the next player after dealer
  win: first to 10 points
