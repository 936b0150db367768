"""The inhabitant's turn."""

from ludopress.games.odd_places.data import SIDES
from ludopress.games.odd_places.play import pursuit, site
from ludopress.games.odd_places.play.resolving import gain_die, resolve
from ludopress.games.odd_places.play.state import Haunt, State
from ludopress.games.odd_places.play.traits import DIE
from ludopress.games.odd_places.play.using import evaluate_devices
from ludopress.games.odd_places.spec import COMPASS, SUCCESSES
from ludopress.kit import Table


def inhabitant_turn(state: State, haunt: Haunt, table: Table) -> None:
    haunt.action, haunt.trail = None, []
    haunt.blood = haunt.found = haunt.struck = False
    table.note("the turn of", haunt.name)

    # 1. Mark the Prey.
    pursuit.mark_prey(state, haunt, table)

    # 2. Seek, or spawn if it is off the map.
    if haunt.place:
        haunt.trail.append(haunt.place)
        pursuit.chase(state, haunt, haunt.card.speed, table)
    elif not _spawn(state, haunt, table):
        return

    # 3. Roll all its dice, and do that line of its table. Each 6 earns a die for later turns.
    dice = [table.chance("black die", DIE) for _ in range(haunt.dice)]
    successes = sum(SUCCESSES[die] for die in dice)
    action = haunt.action = haunt.card.actions[successes]
    table.note("action", action.name, successes=successes, signal=action.signal, power=action.power)
    for _ in range(dice.count(6)):
        gain_die(state, haunt, 1, table)
    resolve(state, action.does, None, table)

    # 4. Its traits, and then its other ways of gaining dice.
    resolve(state, sorted(haunt.card.traits, key=lambda trait: trait.do == "rage"), None, table)

    # 5. Placed devices roll to capture.
    evaluate_devices(state, haunt, table)


def _spawn(state: State, haunt: Haunt, table: Table) -> bool:
    assert state.prey
    face = table.chance("Compass die", COMPASS)
    if face == "Fate":
        gain_die(state, haunt, 1, table)
    for side in SIDES:
        if side == face:
            place = site.next_to(state.prey.area.place, side)
            if haunt.card.virtual or pursuit.in_bounds(state, place):
                pursuit.move(haunt, place, state, table)
                return True
    table.note("the inhabitant loses its turn")
    return False
