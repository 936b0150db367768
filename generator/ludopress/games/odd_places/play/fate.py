"""The Fate Bag, the Diary and the Revelation."""

from ludopress.games.odd_places.play.backpack import find_item
from ludopress.games.odd_places.play.popcorn import draw_popcorn
from ludopress.games.odd_places.play.pursuit import mark_prey
from ludopress.games.odd_places.play.state import Haunt, Player, State
from ludopress.kit import Table


def draw_token(state: State, player: Player, table: Table) -> None:
    area = player.area
    token = area.token = table.draw("Fate Bag", state.bag)
    if token == "Item":
        find_item(state, player, table)
    elif token == "PopCorn":
        draw_popcorn(state, player, table, by_fate=False)
    elif token == "Fate" and not state.haunt:
        _read_diary(state, table)
    elif token == "Fate" and draw_popcorn(state, player, table, by_fate=True):
        area.token = ""  # It lies on the card instead.


def _read_diary(state: State, table: Table) -> None:
    """The page that was put away unseen is the one that is never drawn."""
    table.draw("Diary page rules out", state.diary)
    if len(state.diary) == 1:
        name = table.draw("inhabitant", state.box.spec.stack_of(state.diary[0]))
        card = state.box.spec.inhabitants[name]
        crew = len(state.players) - 1
        state.haunt = Haunt(name, card, card.dice, card.wary[crew], card.savage[crew])
        state.revealed_in = state.round
        table.note("Revelation", name, black_dice=card.dice)
        mark_prey(state, state.haunt, table)


def refill_if_due(state: State, table: Table) -> None:
    """A room that has yet to be revealed counts as a free Fate square."""
    if len(state.bag) == len(state.full_bag):
        return
    areas = state.areas.values()
    # While rooms remain, some door always leads to one.
    if "Fate" in state.bag and (
        state.indoor_stack or any(area.kind == "room" and not area.token for area in areas)
    ):
        return
    state.bag = list(state.full_bag)
    for area in areas:
        area.token = ""
    for show in (*state.waiting, *(show for area in areas for show in area.shows)):
        show.fated = False
    table.note("refill the Fate Bag")
