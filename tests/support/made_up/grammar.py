"""Every form of the rules language, as patterns about one fixed table.

`{rule}` is any pattern of that rule. `?it` marks a pattern that needs something in scope, and `!it`
one that puts it there. `?acts` keeps actions from using themselves.
The simplest pattern comes first.
"""

import re

_RULES = """
small:  1 | 2 | 3
any number:  1 | 0 | 2 | 3 | 5 | -1
counter:  points | coins | life
type:  beast | spell | fort
suit:  Suns | Moons | Stars
rank:  Low | Middle | High
column:  cost | power
relation:  at least | at most | more than | less than
player:  the first player | ?you you | ?you the next player | ?you the previous player | lead
  | ?they they | ?it its holder | ?you ?teams your partner | the next player after lead | ?you foe
  | the player with the most {counter} | ?it its keeper | ?this this card's holder
whose:  the first player's | ?you your | ?they their | lead's | ?it its holder's
  | ?you the next player's
open:  market | ?you field | ?you hand | ?you discards | row {small} | {whose} field | altar
  | ?row that row | ?you lane 1 | {whose} lane 2 | ?number row that number | row pot
hidden:  supply | ?you deck | ?you stash | {whose} hand | {whose} stash
own:  hand | field | discards | deck | stash | lane 2
pile:  {open} | {open} | {hidden}
open piles:  {open} | {open} | {open} | every field | all rows | {open} and {open} | every lane
  | ?you all your lanes
piles:  {open piles} | {pile} | every hand | {pile} and {pile}
target:  {pile} | {pile} | {pile} | ?you a row | ?you a lane | ?you an empty row
  | the row with the fewest cards | ?you a rival's hand | a random row
kind:  card | card | card | {type} | {suit} card | cheap card | hurt card | {type}
narrowing:  whose {column} is {relation} {any number} | whose suit is {suit}
  | with the highest {column} | with the lowest rank | whose damage is 0 | whose suit is trump
  | ?it whose cost is its cost | whose cost is at most {number} and whose suit is not {suit}
  | ?it whose suit is its suit | whose power is the power of the top card in market
  | whose rank is {relation} {rank} | ?suit whose suit is that suit
  | whose worth is more than 1 with the lowest cost | ?you whose holder is you
  | whose keeper is nobody | whose suit is no suit | that is in {open}
cards:  card in {open} | card in {piles} | {kind} in {open piles}
  | {kind} in {open piles} {narrowing} | {kind} | ?you rival {kind} | ?it other {kind}
  | card in {pile} | ?teams ?you allied card | ?dice die in cup
read cards:  {cards} | {kind} in {piles} | ?you your {kind} | {cards}
players:  player | ?you rival | player whose {counter} is {relation} {number} | ?you other player
  | player with the fewest {counter} | player who has a {type} | player with the most cards in hand
  | player whose hand is not empty | player with the highest total cost of field
  | player with the most wealth | ?teams ?you allied player
card:  the top card in {open} | ?it it | ?it it | ?this this card
  | the bottom {kind} in {open piles} | the {kind} in {open piles} {narrowing} | prize | the Imp
  | the top card in {pile}
of card:  {column} | worth | damage
operand:  {any number} | pot | {whose} {counter} | ?you {counter} | ?you wealth | ?it its {of card}
  | the {of card} of {card} | the number of {read cards} | the number of {players} | crowd
  | the total {of card} of {open piles} | the highest {of card} of {read cards}
  | ?number that number | the lowest {counter} of everyone
  | the number of different {differing} in {open piles}
  | the longest run of {running} in {open piles} | 1/3/6 by {operand} | ?luck a throw of 2d3
  | the number of matched groups of 2 cards in row {small} | the number of groups of cards in altar
  | ?named that one's cost | the number of suits in {open piles} | the number of empty rows
  | the number of different sum in groups of 2 cards in row 1
differing:  suit | cost | name | holder | rank | keeper
running:  rank | cost | damage | suit
number:  {operand} | {operand} | {operand} | {operand} plus {operand} | {operand} minus {operand}
  | {operand} times {any number} | {operand} divided by {operand}
word:  {suit} | trump | ?it its suit | the suit of {card} | ?suit that suit | no suit
  | the highest suit of {open piles} | trump plus {any number}
clause:  pot is {relation} {any number} | {whose} {counter} is {relation} {number}
  | {piles} is empty | the {of card} of {card} is {number} | ?it it is a {type}
  | ?it it is not cheap | any row is empty | there is a {read cards} | there is no {read cards}
  | there are {relation} {small} {read cards} | {player} has a {kind} in hand
  | {player} has no {type} | {player} has at least {small} {counter} | lead is {player}
  | lead is not nobody | trump is {word} | trump is not {word} | {player} is out
  | {player} is before {player}
  | ?you {player} is a rival | {card} is in {piles} | every player has a card in hand | busy
  | no card in {open} is hurt | ?it its holder is nobody | ?it its suit is no suit
  | prize is no card | ?it its rank is {relation} the rank of {card}
  | ?it its power is the power of {card} | everyone has at least 1 coin
  | ?luck a throw of d4 is more than 2 | ?it it is prize
test:  {clause} | {clause} | {clause} | {clause} and {clause} | {clause} or {clause}
amount:  {small} {counter} | {small} {counter} | {counter} equal to {number} | all {counter}
  | {small} {counter} for each {read cards} | 1 {counter} for every 2 {read cards}
  | {small} {counter} and {small} {counter} | {small} pot
one card:  the top card in {pile} | ?you a {cards} | ?you a {cards} | ?you a card in hand
  | a random {cards} | the {cards} | the bottom card in {piles} | the top {kind} in {piles}
  | ?you a card in a rival's hand | ?you a card in a row | ?it ?you another {kind}
some cards:  the top 2 cards in {pile} | ?you 2 {cards} | ?you up to 2 {cards} | each {cards}
  | ?you any number of {cards} | {pile} | the bottom 3 cards in {piles} | 2 random {cards}
  | ?you a group of 2 cards in row {small} | ?you a matched group of cards in altar
  | ?you pot {cards} | all {read cards} | the top pot cards in {pile} | ?you coins cards in hand
acted on:  !it {one card} | !it {one card} | {some cards} | ?it it | ?this this card | prize
action:  refresh | ?you !it play {one card} | ?you play {acted on} | ?you buy {acted on}
  | destroy {acted on} | ?you charge {acted on} | ?you ?acts rest | ?you ?acts trade
demand:  only if {test} | ?you pay {amount} | ?you pay {small} coins | ?you !it choose a {cards}
  | ?you !they choose a {players} | ?you !suit choose a suit | ?you !row choose a row
  | ?you !number choose a number from {any number} to {operand} | ?you !suit choose a suit in hand
  | ?you !named !it choose a {cards} as that one | !it choose {one card} | ?it it pays 1 damage
  | !number choose a random number from 1 to {operand} | !they choose a random {players}
deed:  add {number} to pot | ?you gain {amount} | ?you lose {amount} | subtract 1 from pot
  | ?you steal {small} {counter} | ?you steal {small} coins from {player} | set pot to {number}
  | ?you set {counter} to {number} | set lead to {player} | set trump to {word}
  | set prize to {card} | ?you set lead to a {players} | ?it set its keeper to {player}
  | ?you set foe to {player} | move {acted on} to {target} | move {acted on} to {target}
  | move {acted on} to {target} | move {acted on} to the bottom of {pile}
  | ?you !it draw {small} cards | shuffle {piles} | ?you !it draw 1 card from {target}
  | ?you !it draw cards equal to {number} | swap {pile} with {target} | pass each {passed} left
  | pass each {passed} right by {number} | show {acted on} | show {acted on} to {player}
  | ?you look at {acted on} | ?dice throw cup | ?dice throw {dice} | ?dice move {dice} to {target}
  | ?dice ?you throw pocket | ?dice ?you move {dice} to pocket | do the effect of {acted on}
  | ?it do its bonus | {action} | {action} | {action} | {action} | {acted on} gains {small} damage
  | ?it it loses 1 damage | {rare} | ?you set prize to a {cards}
passed:  hand | field | stash
dice:  a random die in cup | ?you up to 2 dice in cup | ?you a die in pocket | each Skull in cup
rare:  nothing | ?you miss {small} turns | ?you play again | reverse | ?loop stop | ?loop stop
  | bring everyone back | {ending}
ending:  nothing | ?you drop out | ?you drop out | ?you win | end the game
  | each player whose life is 0 wins
subject:  everyone | the first player | ?you !they a rival | ?you others | each {players} | {player}
  | ?you !they a {players} | !they a random player | ?they they | ?you you
by subject:  draws 1 card | gains {amount} | loses {amount} | pays {small} coins | misses 1 turn
  | moves a card in hand to {own} | plays a card in hand | buys a card in market | ?acts rests
  | ?acts trades | moves up to 2 cards in field to discards | shows a card in hand to {player}
  | shuffles deck | chooses a card in hand | charges the top card in field | steals 1 coin | {rare}
  | does the effect of the top card in field
step:  {deed} | {deed} | {deed} | {demand} | {demand} | {subject} {by subject}
steps:  {deed} | {deed} | {step}, {traced} | {step}, {steps} | {demand}, {deed}, {traced}
  | {demand}, {demand}, {deed} | {subject} {by subject}, {traced} | {demand}, {deed}
traced:  add 1 to trace | add 10 to trace | add 100 to trace | {deed}
option:  {steps} | {steps} | {steps} | {steps} | {steps} | if {test}, {steps} | ?you you may {steps}
  | if {test}, {step}, otherwise {step} | {step}, if {test}, {step} | repeat 2 times, {step}
  | for each {cards}, {steps}
sentence:  {option} | {option} | {option} | ?you {steps} or {option} | {steps} or else {option}
  | ?you {steps} or {steps} or {steps} | {steps} or else {steps} or else {step}
phrase:  {sentence} | {sentence} | {sentence} | {sentence}. {sentence}
own cards:  a card in hand | the top card in {own} | 2 cards in {own} | a random card in {own}
  | any number of {kind} in hand | each {kind} in field | a {kind} in hand {narrowing}
  | a card in stash
own step:  gain {small} {counter} | move {own cards} to {own} | move {own cards} to {own}
  | draw 1 card | pay 1 coin | shuffle {own} | show {own cards} | swap {own} with {own}
  | miss 1 turn | {own cards} gains 1 damage | only if pot is {relation} {any number}
  | ?acts keep {own cards} | gain points equal to the total power of field | ?dice throw pocket
  | set foe to a rival | choose {one card} | look at {own cards} | do the perk of {own cards}
  | gain points equal to {number}
own phrase:  {own step} | {own step}, {own step} | {own step} or {own step} | you may {own step}
  | {own step}, {own step} or else {own step} | if {test}, {own step}
structure:  if {test} | if {test} | ?you choose | ?you choose | first possible | ?you you may
  | !loop repeat {small} times | !loop repeat {operand} times | !loop repeat until {test}
  | !it for each {cards} | !it !named for each {cards} as that one | !they for each {players}
  | !suit for each suit | !row for each row | !number for each number from 1 to {small}
  | ?you !it for up to 2 {cards} | !you each {players} | !you each player from {player}
  | ?you !you a rival | !you {player} | !you together | !you together | !you !loop take turns
  | !you !loop take turns from {player} until {test} | ?you !it for a {cards}
else:  otherwise | otherwise if {test}
lasting:  this card has +1 power | your other {type} have +{small} power | {type} have -1 power
  | rival cards have +1 power for each card in market | cards in every hand have +2 power
  | if pot is more than 1, your cards whose cost is at least 2 have +1 power
keeping:  destroy each card whose damage is at least 3 | each player whose life is 0 drops out
  | if market is empty, move the top card in supply to market | set crest to the top card in altar
  | each player whose coins are more than 9 loses 5 coins | if pot is more than 9, set pot to 0
  | each player who has at least 7 cards in hand moves a card in hand to discards
  | set peek to the cost of the top card in supply | set heir to the next player after lead
goal:  most points | fewest points | last left | first to {goal score} points | most wealth
  | most points, then fewest coins | last left, then most life | most cards in field
  | first to {goal score} points, then most coins
goal score:  4 | 9 | 20
"""


def _patterns(written):
    for pattern in map(str.split, written.split("|")):
        marked = {mark: {word[1:] for word in pattern if word[0] == mark} for mark in "?!"}
        yield " ".join(word for word in pattern if word[0] not in "?!"), marked["?"], marked["!"]


RULES = {
    name: list(_patterns(written))
    for name, written in re.findall(r"(?m)^([a-z ]+):  (.*(?:\n  .*)*)", _RULES)
}
_DEEPEST = 11
_BRANCHING = re.compile(r"\bor\b|\bif |^you may|^for |^repeat ")
_UNLUCKY = re.compile(r"only if|pay |whose|choose a")


PRONOUNS = {"it", "they", "suit", "row", "number", "named"}


class Grammar:
    """Each game favours other patterns, so that those meet each other often."""

    def __init__(self, rng):
        self._rng = rng
        self._weights = {rule: rng.choices([1, 2, 2, 12], k=len(RULES[rule])) for rule in RULES}

    def made(self, rule, scope, depth=0):
        """Words for a rule. What they pick is added to ``scope``, a set, and soon spoken of."""
        allowed = {
            (words, frozenset(gives), n): weight * (3 if needs & PRONOUNS else 1)
            for n, ((words, needs, gives), weight) in enumerate(
                zip(RULES[rule], self._weights[rule], strict=True)
            )
            if needs <= scope and (n == 0 or depth < _DEEPEST)
        }
        [(pattern, gives, _)] = self._rng.choices(list(allowed), list(allowed.values()))

        def part(found):
            inner = scope - {"luck"} if _UNLUCKY.search(pattern) else scope
            return self.made(
                found[1], set(inner) if _BRANCHING.search(pattern) else inner, depth + 1
            )

        words = re.sub(r"\{([a-z ]+)\}", part, pattern)
        scope |= gives
        return words
