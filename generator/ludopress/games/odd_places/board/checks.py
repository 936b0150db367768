"""Exact checks of an edition: takes the spec and its tiles, and reports what cannot be played."""

from collections.abc import Iterable, Sequence

from ludopress.games.odd_places.data import SIZE, Tile, square_name
from ludopress.games.odd_places.effects import Modifiers
from ludopress.games.odd_places.play.odds import capture_chance, stays, weakening_chance
from ludopress.games.odd_places.spec import BAG, PLAYERS, Explorer, OddSpec
from ludopress.kit import Problems, listed, quoted

_COUNTERS = 4
"""Actions, Run, Health and Sanity: a Turn token each."""


def prove(spec: OddSpec, tiles: Sequence[Tile], problems: Problems) -> None:
    for tile in tiles:
        _every_square_is_reachable(tile, problems)
    _every_inhabitant_can_be_faced(spec, problems)
    for token, most in tokens_needed(spec, tiles).items():
        if (printed := getattr(spec.tokens, token)) < most:
            message = f"a game may need {most} {quoted(token)} tokens, and there are {printed}"
            problems.error(message, f"raise tokens.{token} to {most}", key=("tokens", token))


def _every_square_is_reachable(tile: Tile, problems: Problems) -> None:
    grid = tile.grid
    for entry in tile.entries:
        if lost := grid.unreachable(entry):
            what = "the Fate square" if tile.fate in lost else listed(map(square_name, lost))
            message = f"on {quoted(tile.name)}, {what} cannot be reached from {square_name(entry)}"
            problems.error(message, "try another seed", key=("seed",))
            return


def _every_inhabitant_can_be_faced(spec: OddSpec, problems: Problems) -> None:
    """Each 6 earns a die, so every line of a table can come up."""
    deck = [item for item in spec.items.values() if item.count]
    for name, inhabitant in spec.inhabitants.items():
        met = stays(inhabitant)
        devices = [item for item in deck if item.area or met]
        wary = max(inhabitant.wary)
        if not any(capture_chance(d, act, wary) for d in devices for act in inhabitant.actions):
            problems.error(
                f"no device in the deck can film {quoted(name)}",
                "give an action a signal that a device registers, at a power that its dice reach",
                key=("inhabitants", name, "actions"),
            )
        if not (met and any(weakening_chance(item, inhabitant) for item in deck)):
            problems.error(
                f"no weapon in the deck can weaken {quoted(name)}",
                f"add one that deals {inhabitant.weakness}, or lower the resistance"
                if met
                else "it always vanishes before anyone can strike: let it stay",
                key=("inhabitants", name, "weakness"),
            )


def tokens_needed(spec: OddSpec, tiles: Sequence[Tile]) -> dict[str, int]:
    """The most of each token that can be in use at once."""
    most = PLAYERS[-1]
    cards = [[spec.explorers[name] for name in card] for card in spec.profile_cards]

    def greediest(players: int, needs: Iterable[Iterable[int]]) -> int:
        return sum(sorted(map(max, needs))[-players:])

    chances = [chance for tile in tiles for chance in tile.chances if chance]
    popcorn = greediest(most, ([side.popcorn for side in card] for card in cards))
    fateful = sum(card.count for card in spec.popcorn.values() if card.fate)
    return {
        # One in the bag, and one for each PopCorn token that is drawn before it is refilled.
        "fate": 1 + min(popcorn, fateful),
        "prey": 1,
        "footage": most,
        "turn": most * _COUNTERS,
        "item": max(items for items, _ in BAG.values()),
        "popcorn": popcorn,
        # Doors use those that the bag leaves, and the oldest is moved when all are on doors.
        "padlock": max(padlocks for _, padlocks in BAG.values()) + 1,
        # Every player may have a search laid out at once.
        "foliage": most * (SIZE - min(chances)),
        "path": max(
            greediest(players, ([side.paths[players - 1] for side in card] for card in cards))
            + players * (max(chances) - 1)
            for players in PLAYERS
        ),
        # Those who are already hiding keep one token each.
        "found": most,
        "not_found": most - 1 + max(_best_cover(spec, one) for one in spec.explorers.values()),
    }


def _best_cover(spec: OddSpec, explorer: Explorer) -> int:
    def gain(modifiers: Modifiers) -> int:
        return max(0, modifiers.get("hide", 0))

    held = max((gain(item.modifiers) for item in spec.items.values() if item.count), default=0)
    lying = sum(gain(card.modifiers) * card.count for card in spec.popcorn.values())
    return explorer.cover + gain(explorer.traits) + gain(explorer.panic.modifiers) + held + lying
