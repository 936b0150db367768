"""What the engine is given: the rules, the bot, what to look for and what must always hold."""

from collections import Counter

from ludopress.games.odd_places.data import OddData
from ludopress.games.odd_places.play.bots.crew import crew
from ludopress.games.odd_places.play.pursuit import in_bounds
from ludopress.games.odd_places.play.state import State
from ludopress.games.odd_places.play.turns import setup, turn
from ludopress.games.odd_places.spec import ACTIONS, BAG, MOST_DICE, PLAYERS, OddSpec
from ludopress.kit import Checklist, Count, Edition, Rules

_ABOUT = {
    "escape_with_footage": "Games in which someone got back to the Start/Goal tile with Footage.",
    "escape_by_inhabitant": "The same, by who lived there.",
    "escape_by_explorer": "How often each explorer got out with Footage.",
    "death_by_explorer": "How often each explorer died.",
    "deaths": "Explorers who died in a game.",
    "rounds": "Rounds until nobody was left on the map.",
    "revelation_round": "The round in which the third Diary page was found.",
    "captured_by": "Footage taken by a device in the hand (active) or a placed one (area).",
    "item used": "An item was used or placed, or changed a roll or a loss.",
    "PopCorn used": "A card was claimed, played its Fate, or acted on its tile.",
}


def checklist(edition: Edition[OddSpec, OddData], players: int, bot: str) -> Checklist:
    spec = edition.spec
    items, popcorn = (list(dict.fromkeys(deck)) for deck in (spec.item_deck, spec.popcorn_deck))
    return Checklist(
        counts=[
            Count("inhabitant", list(spec.inhabitants), of="cards"),
            Count("Item card", items, of="cards"),
            Count("item used", items, of="cards"),
            Count("PopCorn card", popcorn, of="cards"),
            Count("PopCorn used", popcorn, of="cards"),
            Count("room", list(spec.rooms), of="cards", every=False),
        ],
        # The crew picks its own order of play, so a seat means nothing.
        even=(),
        about=_ABOUT,
    )


def invariant(state: State) -> None:
    """Counters and the inhabitant stay in bounds, and no card or token is made, lost or short."""
    spec, players, areas = state.box.spec, state.players, state.areas.values()
    for player in players:
        card = player.card
        assert 0 <= player.actions <= ACTIONS and 0 <= player.run <= card.run
        assert 0 <= player.health <= card.health and 0 <= player.sanity <= card.sanity
        assert (player.status == "dead") == (not player.health)
    if haunt := state.haunt:
        assert 1 <= haunt.dice <= MOST_DICE
        assert haunt.card.virtual or all(in_bounds(state, place) for place in haunt.trail)

    devices = [device for area in areas for device in area.devices]
    carried = sum(player.footage for player in players)
    lying = sum(area.footage for area in areas) + sum(device.footage for device in devices)
    assert state.footage + carried + lying == len(players)

    items = Counter(state.items + state.used_items + [device.name for device in devices])
    items.update(name for area in areas for name in area.items)
    items.update(n for p in players for n in (p.active, *p.backpack, *p.muddled) if n)
    assert not items - Counter(spec.item_deck)
    assert items.total() >= len(spec.item_deck) - 1, "only the card being looked at is elsewhere"

    searches = [player.search for player in players if player.search]
    owned = sum(player.card.paths[len(players) - 1] for player in players)
    assert sum(player.paths for player in players) + len(state.paths) + len(searches) == owned
    borrowed = sum(search.area.plan.chances[search.side] - 1 for search in searches)
    assert owned + borrowed <= spec.tokens.path
    assert len(state.locks) + BAG[len(players)][1] <= spec.tokens.padlock
    shows = [*state.waiting, *(show for area in areas for show in area.shows)]
    assert sum(show.fated for show in shows) + ("Fate" in state.bag) <= spec.tokens.fate


RULES = Rules(
    setup=setup,
    turn=turn,
    players=PLAYERS,
    bots={"crew": crew},
    checklist=checklist,
    invariant=invariant,
    turn_limit=2000,
    build_games=80,
)
