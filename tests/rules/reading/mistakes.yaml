# Each changes the game of tests/support/designer.py, or adds lines to its turn.
- change: "  players: 2-4\n"
  to: ''
  told:
  - 'game.yaml:3: warning: the rules do not say how many play, so it is 2 to 4 | add a line such as players: 2-5'
- change: 'players: 2-4'
  to: 'players: two to four'
  told:
  - 'game.yaml:4: error: "two to four" is not a number of players | write it like 2-4'
- change: 'players: 2-4'
  to: 'players: 2+'
  told:
  - 'game.yaml:4: error: "2+" is not a number of players | write it like 2-4'
- change: 'players: 2-4'
  to: 'player: 2-4'
  told:
  - 'game.yaml:4: error: unknown key "player" | did you mean "players" or "play"?'
- change: 'players: 2-4'
  to: 'players: 2-10'
  told:
  - 'game.yaml:4: error: "players" must be at most 8, not 10 | make it at most 8'
- change: "  win: first to 10 points\n"
  to: ''
  told:
  - 'game.yaml:3: error: the rules do not say who wins | add a line such as win: most points; or the step `win`'
- change: 'win: first to 10 points'
  to: 'winner: most points'
  told:
  - 'game.yaml:27: error: unknown key "winner" | did you mean "win"?'
- change: first to 10 points
  to: most pionts
  told:
  - 'game.yaml:27: error: the rules do not know the word "pionts" | did you mean "points"?'
- change: first to 10 points
  to: most victory points
  told:
  - 'game.yaml:27: error: the rules do not know the word "victory" | here it takes coins, life or points; a new counter goes under counters'
- change: first to 10 points
  to: most points
  told:
  - 'game.yaml:27: warning: nothing ends the game | add a line such as rounds: 10; or a step such as: if deck is empty, end the game'
- change: first to 10 points
  to: first player to reach 10 points
  told: []
- change: first to 10 points
  to: last player standing
  told:
  - 'game.yaml:27: error: the last left wins, but nobody ever drops out | add a line such as always: each player whose life is 0 drops out'
- change: first to 10 points
  to: 10 points
  told:
  - 'game.yaml:27: error: "10" cannot come first | write it like: most points; fewest points; first to 10 points; last left. For any other way, leave `win` out, and use a step: if hand is empty, win'
- change: first to 10 points
  to: empty your hand
  told:
  - 'game.yaml:27: error: "empty" cannot come first | write it like: most points; fewest points; first to 10 points; last left. For any other way, leave `win` out, and use a step: if hand is empty, win'
- change: first to 10 points
  to: first to 10 life
  told:
  - 'game.yaml:27: warning: "life" decides who wins, but nothing changes it | add a step such as: gain 1 life'
- change: first to 10 points
  to: '[most points, most coins]'
  told:
  - 'game.yaml:27: error: `win` is one phrase | write it like: most points, then most coins'
- change: first to 10 points
  to: first home
  told:
  - 'game.yaml:27: error: the rules do not know the word "home" | write it like: most points; fewest points; first to 10 points; last left. For any other way, leave `win` out, and use a step: if hand is empty, win'
- change: '  piles:'
  to: '  pile:'
  told:
  - 'game.yaml:8: error: unknown key "pile" | did you mean "piles"?'
- change: '  counters:'
  to: '  counter:'
  told:
  - 'game.yaml:5: error: unknown key "counter" | did you mean "counters"?'
- change: '  counters:'
  to: 'counters:'
  told:
  - 'game.yaml:6: error: this is not valid YAML: did not find expected key | check the indentation here and above: keys or dashes of one level must line up'
- change: '  turn:'
  to: '  turns:'
  told:
  - 'game.yaml:23: error: unknown key "turns" | did you mean "turn"?'
- change: '  actions:'
  to: '  action:'
  told:
  - 'game.yaml:17: error: unknown key "action" | did you mean "actions"?'
- change: '  setup:'
  to: '  set up:'
  told:
  - 'game.yaml:20: error: unknown key "set up" | did you mean "setup"?'
- change: '  win:'
  to: 'win:'
  told:
  - 'game.yaml:27: error: unknown key "win" | it belongs under "rules": indent it there'
- change: '  win:'
  to: '    - win:'
  told:
  - 'game.yaml:27: error: "win" lies among the steps | remove its dash, and indent it as far as the other keys of `rules`'
- change: '  win:'
  to: '    win:'
  told:
  - 'game.yaml:27: error: this is not valid YAML: did not find expected ''-'' indicator | check the indentation here and above: keys or dashes of one level must line up'
- change: '  turn:'
  to: '    turn:'
  told:
  - 'game.yaml:23: error: this is not valid YAML: did not find expected ''-'' indicator | check the indentation here and above: keys or dashes of one level must line up'
- change: '    hand: each'
  to: '  hand: each'
  told:
  - 'game.yaml:11: error: this is not valid YAML: mapping values are not allowed in this context | check the indentation; a value that holds '': '' or starts with a symbol needs quotes'
- change: '    hand: each'
  to: '      hand: each'
  told:
  - 'game.yaml:10: error: this is not valid YAML: mapping values are not allowed in this context | check the indentation; a value that holds '': '' or starts with a symbol needs quotes'
- change: '    hand: each'
  to: "\thand: each"
  told:
  - 'game.yaml:10: error: this is not valid YAML: found a tab character that violates indentation | indent with spaces, not tabs'
- change: '{coins: 0, life: 9, points: 0}'
  to: '[coins, life, points]'
  told:
  - 'game.yaml:5: error: each name here needs a colon after it | write it like {coins: 0, life: 20}'
- change: '{coins: 0, life: 9, points: 0}'
  to: coins, life, points
  told:
  - 'game.yaml:5: error: each name here needs a colon after it | write it like {coins: 0, life: 20}'
- change: '{coins: 0, life: 9, points: 0}'
  to: '{coins, life, points}'
  told:
  - 'game.yaml:5: error: "coins" has no value | write it like {coins: 0, life: 20}'
  - 'game.yaml:5: error: "life" has no value | write it like {coins: 0, life: 20}'
  - 'game.yaml:5: error: "points" has no value | write it like {coins: 0, life: 20}'
- change: 'coins: 0,'
  to: coins:0,
  told:
  - 'game.yaml:5: error: "coins:0" has no value | put a space after the colon'
- change: 'coins: 0,'
  to: 'coins: none,'
  told:
  - 'game.yaml:5: error: a value cannot start as "none" | write a whole number, a word from the cards, or nobody, no card, no name or no type'
- change: 'coins: 0,'
  to: 'coins: 1.5,'
  told:
  - 'game.yaml:5: error: a value cannot start as "1.5" | write a whole number, a word from the cards, or nobody, no card, no name or no type'
- change: 'coins: 0,'
  to: 'coins: 0, cards: 0,'
  told:
  - 'game.yaml:5: error: "cards" is a word of the rules language | rename it'
- change: 'coins: 0,'
  to: 'coins: 0, hand: 0,'
  told:
  - 'game.yaml:10: error: "hand" is also the name of a counter | rename it'
- change: 'pot: 0'
  to: 'pot: false'
  told:
  - 'game.yaml:6: error: a value cannot start as "false" | write 1 for yes and 0 for no'
- change: 'damage: 0'
  to: 'damage: 0, cost: 0'
  told:
  - 'game.yaml:7: error: "cost" is also the name of a column | rename it'
- change: 'coins: 0, '
  to: ''
  told:
  - 'game.yaml:19: error: the rules do not know the word "coins" (also at cards.csv:2) | here it takes life or points; a new counter goes under counters'
- change: each, private
  to: private
  told:
  - 'game.yaml:10: error: "hand" is private, but to nobody | add `each`; or write `face down` for a pile that nobody sees'
- change: each, private
  to: each private
  told:
  - 'game.yaml:10: error: a pile cannot be "each private" | put a comma between its parts, as in: each, face down, holds crew'
- change: each, private
  to: each, secret
  told:
  - 'game.yaml:10: error: a pile cannot be "secret" | a pile can be face up, face down, private, in play, each, 4 piles, holds … or refills from …'
- change: each, private
  to: each
  told:
  - 'game.yaml:10: error: the pile "hand" does not say who sees it | add face up, face down, private or in play'
- change: each, private
  to: ''
  told:
  - 'game.yaml:10: error: "hand" has no value | write it like hand: each, private'
- change: holds harbour
  to: holds harbor
  told:
  - 'game.yaml:9: error: there is no deck, die or kind called "harbor" | did you mean "harbour"?'
- change: holds harbour
  to: contains harbour
  told:
  - 'game.yaml:9: error: a pile cannot be "contains harbour" | a pile can be face up, face down, private, in play, each, 4 piles, holds … or refills from …'
- change: holds harbour
  to: hold harbour
  told: []
- change: ' holds harbour,'
  to: ''
  told:
  - 'game.yaml:8: error: no pile holds the cards or dice | say where they start, as in deck: face down, holds harbour'
- change: refills from discards
  to: refills from discard pile
  told:
  - 'game.yaml:9: error: there is no pile called "discard pile" | did you mean "discards"?'
- change: refills from discards
  to: refill form discards
  told:
  - 'game.yaml:9: error: a pile cannot be "refill form discards" | write it like: refills from discards'
- change: refills from discards
  to: refills from graveyard
  told:
  - 'game.yaml:9: error: there is no pile called "graveyard" | choose from deck, hand, fleet, discards, market or trash'
- change: 'market: face up'
  to: 'market: 5 cards, face up'
  told:
  - 'game.yaml:13: error: a pile cannot be "5 cards" | put cards there under `setup`, as in: deal 5 cards to market'
- change: 'market: face up'
  to: 'market: {face up}'
  told:
  - 'game.yaml:13: error: "market" must be text, not a mapping | put text that starts with { or [ in quotes'
- change: "    - everyone moves the top card in deck to market\n"
  to: ''
  told:
  - 'game.yaml:13: warning: nothing puts a card in the pile "market" | say what it `holds` at the start; or move cards to market; or remove it'
- change: "    hand: each, private\n"
  to: ''
  told:
  - 'game.yaml:20: error: this step needs a pile called hand, and there is none (also at game.yaml:23 and cards.csv:3) | add it under piles; or name the piles, as in: move the top card in stock to tray'
- change: '    deck:'
  to: '    library:'
  told:
  - 'game.yaml:21: error: this step needs a pile called deck, and there is none (also at game.yaml:22 and cards.csv:3) | add it under piles; or name the piles, as in: move the top card in stock to tray'
- change: its cost is at most 2
  to: its cost is at most 2 and it is cheap
  told:
  - 'game.yaml:16: error: the term "cheap" uses itself | define it from other things'
- change: '    cheap: its cost is at most 2'
  to: "    cheap: it is not dear\n    dear: it is not cheap"
  told:
  - 'game.yaml:16: error: the term "cheap" uses itself, by way of "dear" | define it from other things'
- change: its cost is at most 2
  to: cost is at most 2
  told:
  - 'game.yaml:16: error: "cost" belongs to a card, and none is named | write it like: its cost'
- change: its cost is at most 2
  to: gain 2 coins
  told:
  - 'game.yaml:16: error: "gain" cannot come first | write it like: its cost is at most 3; the number of cards in hand; 2 if it is red, otherwise 0'
- change: its cost is at most 2
  to: 1 if it is a ship
  told:
  - 'game.yaml:16: error: the phrase stops short after "it is a ship" | write it like: its cost is at most 3; the number of cards in hand; 2 if it is red, otherwise 0'
- change: 'play it: move'
  to: 'play: move'
  told:
  - 'game.yaml:18: error: the action "play" speaks of `it`, but takes no card | call it "play it"'
- change: 'play it: move'
  to: 'play a card: move'
  told:
  - 'game.yaml:18: error: the action "play a card" speaks of `it`, but takes no card | call it "play it"'
- change: 'play it: move it to fleet, do its effect'
  to: 'play it: move it to fleet, play it'
  told:
  - 'game.yaml:18: error: the action "play it" uses itself | use `repeat`'
- change: 'play it: move it to fleet, do its effect'
  to: 'play it: move it to fleet'
  told:
  - 'game.yaml:27: warning: "points" decides who wins, but nothing changes it | add a step such as: gain 1 points'
  - 'cards.csv:2: warning: no rule does the column "Effect", so bots ignore it | add `do its effect` to an action; or, if it is only to print, head it Text'
- change: '    play it:'
  to: '    - play it:'
  told:
  - 'game.yaml:19: error: this is not valid YAML: did not find expected ''-'' indicator | check the indentation here and above: keys or dashes of one level must line up'
- change: do its effect
  to: do its ability
  told:
  - 'game.yaml:18: error: the card list has no column "ability" | its columns are name, type, cost, attack, qty and effect'
- change: '    buy it:'
  to: "    show it: move it to market\n    peek: show a card in hand\n    buy it:"
  told:
  - 'game.yaml:20: error: this can be read in two ways: "[show a card in hand]", as a built-in step; or "[show a card in hand]", as your action | name one part as a term, put it in another order, or rename one of the two'
- change: "    play it: move it to fleet, do its effect\n    buy it: pay coins equal to its cost, move it to discards"
  to: '    {play it: move it to fleet, do its effect}'
  told:
  - 'game.yaml:18: error: "do its effect" has no value | write it like play it: move it to discards; between { and } a comma ends a value, so give each name a line of its own'
- change: everyone draws 3 cards
  to: draw 3 cards
  told:
  - 'game.yaml:21: error: "draw 3 cards" needs a player, and nobody acts here | say who, as in: everyone draws 5 cards; or put it under `each player` or `take turns`'
- change: everyone draws 3 cards
  to: shuffle your deck
  told:
  - 'game.yaml:21: error: "your" needs a player, and nobody acts here | say who, as in: everyone draws 5 cards; or put it under `each player` or `take turns`'
- change: everyone draws 3 cards
  to: everyone draws 3 cards, gain 2 coins
  told:
  - 'game.yaml:21: error: "gain 2 coins" needs a player, and nobody acts here | say who, as in: everyone draws 5 cards; or put it under `each player` or `take turns`'
- change: everyone draws 3 cards
  to: everyone draws 3 cards and gains 2 coins
  told: []
- add: "    - if coins are 3\n        - draw a card"
  told:
  - 'game.yaml:27: error: a colon is missing after "if coins are 3" | a line that has steps under it ends with a colon'
- add: "    - if coins are 3:\n    - draw a card"
  told:
  - 'game.yaml:27: error: this line has no steps | indent its steps further than this line; or write: nothing'
- add: "    - if coins are 3:\n    draw a card"
  told:
  - 'game.yaml:28: error: this is not valid YAML: could not find expected '':'' | this line needs a dash before it, or a colon after its key; or indent it further'
- add: '    - if coins are 3:draw a card'
  told: []
- add: '    - if coins are 3: pay 1 coin: draw a card'
  told:
  - 'game.yaml:27: error: this is not valid YAML: mapping values are not allowed in this context | a value that holds a colon needs quotes; in rules, use a comma for the second colon'
- add: '      - draw a card'
  told:
  - 'game.yaml:26: error: two lines have run together, after "move a card in fleet to trash" | line the two dashes up; a line that has steps under it ends with a colon'
- add: '      draw a card'
  told:
  - 'game.yaml:26: error: a new step begins at "draw", with no comma | put a comma before it; in a list, begin each line with a dash'
- add: '    -draw a card'
  told:
  - 'game.yaml:27: error: this is not valid YAML: could not find expected '':'' | begin an item of a list with a plain dash and a space'
- add: '   - draw a card'
  told:
  - 'game.yaml:27: error: this is not valid YAML: did not find expected key | check the indentation here and above: keys or dashes of one level must line up'
- add: '    – draw a card'
  told:
  - 'game.yaml:27: error: this is not valid YAML: could not find expected '':'' | begin an item of a list with a plain dash and a space'
- add: '    - otherwise: draw a card'
  told:
  - 'game.yaml:27: error: this `otherwise` has no `if` | put it straight after a line like `if …:`, at the same depth'
- add: "    - if cions are 3: draw a card\n    - otherwise: gain 1 coin"
  told:
  - 'game.yaml:27: error: the rules do not know the word "cions" | did you mean "coins"?'
- add: '    - repaet 3 times: draw a card'
  told:
  - 'game.yaml:27: error: "repaet 3 times" cannot have a colon after it | did you mean "repeat"?'
- add: '    - repeat 3: draw a card'
  told:
  - 'game.yaml:27: error: the phrase stops short after "repeat 3" | write it like: repeat 3 times; repeat until deck is empty'
- add: "    - buy phase:\n        - buy a card in market"
  told:
  - 'game.yaml:27: error: "buy phase" cannot have a colon after it | join steps with commas; to name a group of steps, put it under `actions`'
- add: '    - pay 2 coins: draw a card'
  told: []
- add: "    - pay 2 coins:\n       - draw a card"
  told:
  - 'game.yaml:27: error: "pay 2 coins" cannot have a colon after it | join steps with commas; to name a group of steps, put it under `actions`'
- add: "    - pay 2 coins\n    - draw a card"
  told:
  - 'game.yaml:27: warning: "pay 2 coins" may be refused, and buys nothing | join the steps that depend on it with commas, as in: pay 2 coins, draw 1 card; if it must be paid, write `lose`'
- add: '    - draw: 2 cards'
  told:
  - 'game.yaml:27: error: "draw" cannot have a colon after it | write it like: draw 2 cards; draw 1 card from discards'
- add: '    - for each card in hand'
  told:
  - 'game.yaml:27: error: "for each card in hand" has no steps to do | end it with a colon, and put steps under it'
- add: '    - for each player: gain 1 coin'
  told:
  - 'game.yaml:27: warning: the steps of "for each player" never speak of that player | for each of them to act, leave out `for`; or say `they` or `their`'
- add: '    - foreach card in hand: discard it'
  told:
  - 'game.yaml:27: error: "foreach card in hand" cannot have a colon after it | did you mean "for each"?'
- add: "    - choose a rivl\n    - they lose 2 life"
  told:
  - 'game.yaml:27: error: the rules do not know the word "rivl" | did you mean "rival"?'
- add: "    - choose a tpye\n    - move all cards in hand whose type is that type to trash"
  told:
  - 'game.yaml:27: error: the rules do not know the word "tpye" | did you mean "type"?'
- add: '    - choose:'
  told:
  - 'game.yaml:27: error: this line has no steps | indent its steps further than this line; or write: nothing'
- add: '    - 1. draw a card'
  told:
  - 'game.yaml:27: error: steps have no numbers, such as "1." | leave it out: the rulebook numbers them'
- add: '    - discard this card'
  told:
  - 'game.yaml:27: error: only a card''s own text can say "this card" | write: it'
- add: "    - gain 2 gold\n    - lose 1 gold\n    - pay 3 gold, draw a card"
  told:
  - 'game.yaml:27: error: the rules do not know the word "gold" (also at game.yaml:28 and game.yaml:29) | here it takes coins, life or points; a new counter goes under counters'
- add: '    - together: add 1 to pot'
  told:
  - 'game.yaml:27: error: within `together`, a player cannot change "pot", unless it is their own | move that step out of `together`, to just before or after it'
- add: '    - together: move a card in hand to market'
  told:
  - 'game.yaml:27: error: within `together`, a player cannot change "market", unless it is their own | move that step out of `together`, to just before or after it'
- add: '    - together: a rival loses 1 life'
  told:
  - 'game.yaml:27: error: within `together`, a player cannot change "life", unless it is their own | move that step out of `together`, to just before or after it'
- add: "    - gian 1 coin\n    - buy a card in deck\n    - together: add 1 to pot"
  told:
  - 'game.yaml:27: error: the rules do not know the word "gian" | did you mean "gain"?'
  - 'game.yaml:28: error: what "buy a card in deck" offers depends on cards in "deck", which the player cannot see | show them first; or take them with `all` or `the top`; or test with `if`'
  - 'game.yaml:29: error: within `together`, a player cannot change "pot", unless it is their own | move that step out of `together`, to just before or after it'
- add: '    - gain 1 coin for each card in hand whose cost is the highest cost of cards in fleet whose attack is 1 plus 2'
  told:
  - 'game.yaml:27: error: this can be read in two ways: "… fleet whose attack is [1 plus 2]"; or "… in fleet whose attack [is 1] plus 2" | name one part as a term, put it in another order, or rename one of the two'
- add: '    - move a card in hand whose cost is the cost of the top card in market whose attack is 1 and whose type is Ship to trash'
  told:
  - 'game.yaml:27: error: this can be read in two ways: "… cost of the top [card in market whose attack is 1 and whose type is Ship] to trash"; or "… cost of the top [card in market whose attack is 1] and whose type is Ship to …" | name one part as a term, put it in another order, or rename one of the two'
- add: '    - gain 2 coins #1 rule'
  told:
  - 'game.yaml:27: warning: YAML takes "#1 rule" for a comment | if it is part of the text, put the whole value in quotes; if not, put a space after the #'
- add: '    - ''gain 2 coins'
  told:
  - 'game.yaml:27: error: this is not valid YAML: found unexpected end of stream | check the indentation; a value that holds '': '' or starts with a symbol needs quotes'
- add: "    - +2 coins\n    - -1 life"
  told: []
- change: "  turn:\n    - play a card in hand\n    - you may buy a card in market\n    - move"
  to: "  turn:\n    play a card in hand\n    you may buy a card in market\n    move"
  told:
  - 'game.yaml:23: error: a new step begins at "you may", with no comma | put a comma before it; in a list, begin each line with a dash'
- change: '  turn:'
  to: '  play:'
  told:
  - 'game.yaml:24: error: "hand" needs a player, and nobody acts here (also at game.yaml:25 and game.yaml:26) | say who, as in: everyone draws 5 cards; or put it under `each player` or `take turns`'
- change: '  setup:'
  to: '  play:'
  told:
  - 'game.yaml:23: error: the rules have both `turn` and `play` | put the turn inside `play`, under `take turns:`'
- change: '  players: 2-4'
  to: "  players: 2-4\n  teams: 2"
  told: []
- change: Barge,Ship,2
  to: Barge,Ship,2 coins
  told:
  - 'cards.csv:3: error: the rules count with "Cost", but "2 coins" is no number | write a whole number alone, or leave the cell blank; or add a column of numbers'
- change: Cost,
  to: Price,
  told:
  - 'game.yaml:16: error: the rules do not know the word "cost" (also at game.yaml:19) | here it takes name, type, price, attack or qty; a new column goes in the card list'
- change: Effect
  to: Efect
  told:
  - 'game.yaml:18: error: the card list has no column "effect" | its columns are name, type, cost, attack, qty and efect'
- change: draw 1 card
  to: draw 1 card, gain 1 coin
  told:
  - 'cards.csv:3: error: this row has 7 cells but the header has 6, which leaves "gain 1 coin" with no column | put double quotes round a cell that holds '','', or add a heading'
- change: everyone draws 3 cards
  to: stop
  told:
  - 'game.yaml:21: error: there is no loop here for `stop` to leave | it leaves a `repeat` or `take turns` in the same text, outside `together`'
- add: '    - move a ship in a rival''s hand to hand'
  told:
  - 'game.yaml:27: error: what "move a ship in a rival''s hand to hand" offers depends on cards in "hand", which the player cannot see | show them first; or take them with `all` or `the top`; or test with `if`'
- change: everyone draws 3 cards
  to: move 3 cards in market to trash
  told:
  - 'game.yaml:21: error: nobody acts here, to choose "3 cards in market" | make a player the step''s subject; or leave it to luck, as in: the top 2 cards in deck'
- change: "    play it: move it to fleet, do its effect\n    buy it: pay coins equal to its cost, move it to discards"
  to: '    buy it: pay coins equal to its cost, do its effect'
  told:
  - 'game.yaml:23: error: the rules do not say what it is to play a card | add one under actions, as in play it: move it to discards'
- change: move it to discards
  to: "move it to discards, haggle\n    haggle: buy a card in market"
  told:
  - 'game.yaml:20: error: the action "buy it" uses itself, by way of "haggle" | use `repeat`'
- add: '    - the player with the most coins pays 2 coins'
  told:
  - 'game.yaml:27: warning: "the player with the most coins pays 2 coins" may be refused, and buys nothing | join the steps that depend on it with commas, as in: pay 2 coins, draw 1 card; if it must be paid, write `lose`'
- change: 'rules:'
  to: "```yaml\nrules:"
  told:
  - 'game.yaml:3: error: this is not valid YAML: found character that cannot start any token | remove the lines of backticks that came with the copied text'
- change: 'players: 2-4'
  to: "players:\_2-4"
  told:
  - 'game.yaml:4: error: this is not valid YAML: mapping values are not allowed in this context | this line has a no-break space, as copied text may; type an ordinary one'
- add: '  teams: 1'
  told:
  - 'game.yaml:27: error: a co-operative game needs no `teams` | leave it out, and use the steps `everyone wins` and `everyone loses`'
