"""A turn of a race, in the order of the rules that `wording.py` prints."""

from ludopress.declarative.race.model import MOVES, Step
from ludopress.declarative.race.state import Offers, Play
from ludopress.simulation.rules import Outcome, Table

LANDED = "landed"


def turn(play: Play, table: Table) -> Outcome | None:
    player, book = play.player, play.book
    began = play.places[player]
    if play.missing[player]:
        play.missing[player] -= 1
        table.note("misses a turn", player=player)
    elif began != book.moves.home:
        table.turn_of(player)

        # 1. Do what a turn is: most often, roll and move.
        play.on_space = False
        _do(book.turn, play, table)

        # 2. If you are on a new space, do what it says.
        place, play.on_space = play.places[player], True
        if place != began and place in book.spaces:
            _do(book.spaces[place], play, table)

        # 3. Bump anyone who is there.
        if book.rules.bump != "none":
            _bump(began, play, table)
    return _pass_on(play, table)


def _do(offers: Offers, play: Play, table: Table) -> None:
    offer = offers[0]
    if len(offers) > 1 and not play.won:
        player, purses = play.player, play.purses
        affordable = [
            o for o in offers if not o.price or purses[o.price.names[0]][player] >= o.price.amount
        ]
        offer = table.choose(player, "option", affordable)
    for step in offer.steps:
        if not play.won:
            _step(step, play, table)


def _step(step: Step, play: Play, table: Table) -> None:
    player, book, verb = play.player, play.book, step.verb
    if verb in ("roll", "pick"):
        numbers = [table.chance(name, book.dice[name]).number for name in step.names]
        spaces = sum(numbers)
        if verb == "pick":
            spaces = table.choose(player, "result", sorted(set(numbers)))
        _arrive(player, book.moves.ahead(play.places[player], spaces), play, table)
    elif verb in ("throw", "spin"):
        faces = (book.dice if verb == "throw" else book.spinners)[step.names[0]]
        _do(table.chance(step.names[0], faces).offers, play, table)
    elif verb == "draw":
        # No card can draw from its own deck, so every other card of it is among the discards.
        pile = play.piles[step.names[0]]
        pile += () if pile else book.decks[step.names[0]]
        _do(table.draw(step.names[0], pile).offers, play, table)
    elif verb in ("swap", "steal"):
        for rival in _picked("rival", step, play, table):
            _meet(step, rival, play, table)
    elif verb == "again":
        play.again = True
    elif verb == "win":
        play.won = True
    elif verb != "nothing":
        for one in (player,) if step.who == "you" else _picked(step.who, step, play, table):
            _befall(step, one, play, table)


def _picked(who: str, step: Step, play: Play, table: Table) -> list[int]:
    racing = [one for one, place in enumerate(play.places) if place != play.book.moves.home]
    others = [one for one in racing if one != play.player]
    if who == "rival":
        if not others or (step.verb == "swap" and play.player not in racing):
            return []
        to = " ".join((step.verb, *step.names))
        seats = [one + 1 for one in others]
        return [table.choose(play.player, "seat", seats, to=to) - 1]
    if who in ("leader", "last"):
        end = (max if who == "leader" else min)((play.places[one] for one in racing), default=0)
        return [one for one in racing if play.places[one] == end]
    return others if who == "others" else racing


def _befall(step: Step, player: int, play: Play, table: Table) -> None:
    if step.verb in MOVES:
        _arrive(player, play.book.moves.target(play.places[player], step), play, table)
    elif step.verb == "miss":
        play.missing[player] += step.amount
        table.note("will miss", play.missing[player], player=player)
    else:
        _give(player, step.names[0], step.amount * (1 if step.verb == "gain" else -1), play, table)


def _meet(step: Step, rival: int, play: Play, table: Table) -> None:
    player, places = play.player, play.places
    if step.verb == "swap":
        mine, theirs = places[player], places[rival]
        _arrive(player, theirs, play, table)
        _arrive(rival, mine, play, table)
    else:
        taken = min(step.amount, play.purses[step.names[0]][rival])
        _give(rival, step.names[0], -taken, play, table)
        _give(player, step.names[0], taken, play, table)


def _give(player: int, counter: str, amount: int, play: Play, table: Table) -> None:
    purse = play.purses[counter]
    purse[player] = max(0, purse[player] + amount)
    table.note(f"now has {counter}:", purse[player], player=player)


def _arrive(player: int, space: int, play: Play, table: Table) -> None:
    if space != play.places[player]:
        table.note(LANDED, space, player=player)
        stop = play.places[player] = play.book.moves.stops[space]
        if stop != space:
            table.note(LANDED, stop, player=player, carried_from=space)


def _bump(began: int, play: Play, table: Table) -> None:
    place = play.places[play.player]
    if place not in (began, 0, play.book.moves.home):
        for other, theirs in enumerate(play.places):
            if theirs == place and other != play.player:
                _arrive(other, began if play.book.rules.bump == "swap" else 0, play, table)


def _pass_on(play: Play, table: Table) -> Outcome | None:
    rules = play.book.rules
    if play.won:
        return _outcome([play.player], "won outright", play, table)
    _see_who_qualifies(play, table)
    again, play.again = play.again and play.player not in play.qualified, False
    last_of_round = not again and play.player == table.players - 1
    if play.qualified and (last_of_round or not rules.equal_turns):
        winners = _best(play) if play.book.goal.kind == "most" else sorted(play.qualified)
        return _outcome(winners, "played out", play, table)
    if last_of_round and play.round == rules.rounds:
        return _outcome(_best(play), "out of rounds", play, table)
    play.round += last_of_round
    play.player = (play.player + (not again)) % table.players
    return None


def _see_who_qualifies(play: Play, table: Table) -> None:
    goal, home = play.book.goal, play.book.moves.home
    if goal.kind != "collect" and home not in play.places:
        return
    for player, place in enumerate(play.places):
        enough = not goal.amount or play.purses[goal.counter][player] >= goal.amount
        if player not in play.qualified:
            if enough and (place == home or goal.kind == "collect"):
                play.qualified.append(player)
            elif place == home:
                _arrive(player, 0, play, table)


def _best(play: Play) -> list[int]:
    scores = play.purses.get(play.book.goal.counter, play.places)
    return [player for player, score in enumerate(scores) if score == max(scores)]


def _outcome(winners: list[int], ending: str, play: Play, table: Table) -> Outcome:
    table.measure("rounds", play.round)
    table.measure("shared_win", len(winners) > 1)
    for counter, purse in play.purses.items():
        table.measure("held_at_the_end", sum(purse) / len(purse), by=counter)
    return Outcome(winners, ending=ending)
