"""Ways to make and play a game of a few lines, inside a test."""

from ludopress.generators.edition import new_edition
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from ludopress.simulation.rules import Rules
from ludopress.spec.game import GameSpec
from ludopress.spec.models import Model


def toy(turn, *, players=2, aims=None, seed="1", title="Toy", **rules):
    """A match whose state is a dict that starts empty."""
    spec = GameSpec(title=title, seed=seed, aims=aims or {})
    rules = Rules(**{"setup": lambda edition, table: {}} | rules, turn=turn, players=[players])
    return new_match(rules, new_edition("toy", spec, Model()))


def played(game, games, *, players=2, bots=(), **settings):
    """A playtest of ``game``, a module such as `snakes`."""
    return playtest(new_match(game.RULES, game.edition(**settings), players, bots), range(games))


def kinds(result):
    return [finding.kind for finding in result.findings]
