"""Every verb, target, condition and modifier: what it does, and what the card says that it does."""

from typing import get_args

import pytest

from ludopress.games.odd_places import wording
from ludopress.games.odd_places.effects import VERBS, Condition, Effect, Trait
from ludopress.games.odd_places.play import resolving
from ludopress.games.odd_places.play.inhabitant import inhabitant_turn
from ludopress.games.odd_places.play.locks import pick_lock
from ludopress.games.odd_places.play.state import Device
from ludopress.games.odd_places.play.turns import explorer_turn, turn
from tests.support.ranch import Ranch
from tests.support.scripted import ScriptedTable


def read(*written):
    return [Effect.model_validate(effect) for effect in written]


def run(ranch, effect, *script, by_inhabitant=False):
    you = None if by_inhabitant else ranch.me
    ranch.play(lambda state, table: resolving.resolve(state, read(effect), you, table), *script)


def dice_to_pick(ranch):
    """The dice that a failed try at a lock rolls."""
    table = ScriptedTable(*[1] * 9)
    pick_lock(ranch.state, ranch.me, table)
    return 9 - len(table.answers)


def worn_out():
    ranch = Ranch(health=6, sanity=6, run=6)
    me = ranch.me
    me.health = me.sanity = me.run = me.actions = 3
    me.active, me.backpack = "Axe", ["Key", "Trap"]
    return ranch


# The effect, its sentence, the luck that it needs, and what it must change about the explorer.
ON_YOU = [
    ("hurt 2", "Lose 2 Health.", [], {"health": 1}),
    ("scare 2", "Lose 2 Sanity.", [], {"sanity": 1}),
    ("tire 4", "Lose 4 Run.", [], {"run": 0}),
    ("heal 2", "Regain 2 Health.", [], {"health": 5}),
    ("calm 5", "Regain 5 Sanity.", [], {"sanity": 6}),
    ("rest 1", "Regain 1 Run.", [], {"run": 4}),
    ("hurry 4", "Regain 4 Actions.", [], {"actions": 6}),
    ("find 1", "Draw 1 Item card.", ["Camera", "hand"], {"active": "Camera"}),
    ("hold", "You are held.", [], {"held": True}),
    ("drop", "Discard your Active Item.", [], {"active": ""}),
    ("muddle", "Shuffle your backpack.", [], {"backpack": [], "muddled": ["Key", "Trap"]}),
    ("forget", "Forget a Path.", [], {"paths": 3}),
]
ON_IT = [
    ("chase 2", "The inhabitant moves 2 tiles towards the Prey.", (0, -3), 2),
    ("rage", "The inhabitant gains a die.", (0, -1), 3),
    ("weaken", "The inhabitant loses a die.", (0, -1), 1),
    ("vanish", "The inhabitant leaves the map.", None, 2),
]


def test_every_verb_is_simulated_worded_and_tested():
    simulated = {*resolving.TO_EXPLORERS, *resolving.BY_EXPLORER, *resolving.TO_INHABITANT}
    tested = {case[0].split()[0] for case in (*ON_YOU, *ON_IT)}
    assert set(VERBS) == simulated == tested | {"lock", "unlock", "trail", "check", "smash"}
    assert all(wording.sentences(read(verb)).endswith(".") for verb in VERBS)


@pytest.mark.parametrize(("effect", "sentence", "script", "after"), ON_YOU)
def test_effects_on_an_explorer(effect, sentence, script, after):
    ranch = worn_out()
    run(ranch, effect, *script)
    assert {field: getattr(ranch.me, field) for field in after} == after
    assert wording.sentences(read(effect)) == sentence


@pytest.mark.parametrize(("effect", "sentence", "place", "dice"), ON_IT)
def test_effects_on_the_inhabitant(effect, sentence, place, dice):
    ranch = Ranch()
    run(ranch, effect)  # Before the Revelation it does nothing.
    haunt = ranch.haunt(ranch.wood, dice=2)
    run(ranch, effect)
    assert (haunt.place, haunt.dice) == (place, dice)
    assert wording.sentences(read(effect)) == sentence


def test_lock_padlocks_doors_but_not_paths_and_a_key_opens_one():
    ranch = Ranch()
    me = ranch.me
    me.area, me.active = ranch.entrance, "Key"
    run(ranch, "lock")
    assert (ranch.entrance.locked, ranch.hall.locked) == (["N"], ["S"])
    assert "use" not in ranch.can()
    me.square = "c1"
    ranch.do("use")
    assert (ranch.hall.locked, me.active, ranch.state.used_items) == ([], "", ["Key"])


def test_when_padlocks_run_out_the_oldest_is_moved():
    ranch = Ranch()
    for n in range(12):
        ranch.me.area = ranch.lay("Passage", 0, -4 - n)
        run(ranch, "lock")
    assert (len(ranch.state.locks), ranch.hall.locked) == (11, [])


def test_trail_makes_the_token_a_path():
    ranch = Ranch(built=False, items={"Blade": {"kind": "aid", "does": ["trail"]}})
    ranch.me.square, ranch.me.active = "e2", "Blade"
    assert "use" not in ranch.can()
    ranch.do("pathfind")
    ranch.do("use", "Copse")
    assert ranch.wood.ways["E"] == 1


def test_smash_discards_devices_and_leaves_their_footage():
    ranch = Ranch()
    ranch.hall.devices = [Device("Trap", footage=True)]
    ranch.haunt(ranch.hall)
    run(ranch, "smash", by_inhabitant=True)
    assert (ranch.hall.devices, ranch.hall.items, ranch.hall.footage) == ([], ["Trap"], 1)


def test_check_looks_only_on_its_tile():
    ranch = Ranch(2)
    ranch.me.hiding, ranch.friend.hiding = ["Found"], ["Found"]
    ranch.friend.area = ranch.entrance
    ranch.haunt(ranch.hall)
    run(ranch, "check", "Found", by_inhabitant=True)
    assert (ranch.me.hiding, ranch.friend.hiding) == ([], ["Found"])


def test_being_held_lasts_through_the_next_turn():
    ranch = Ranch()
    run(ranch, "hold")
    for movable in (False, True):
        table = ranch.play(lambda state, table: explorer_turn(state, ranch.me, table), "end")
        assert bool({"walk", "run"} & set(table.asked[0][2])) == movable


def test_being_held_again_in_that_turn_lasts_through_one_more():
    ranch = Ranch(items={"Glue": {"kind": "aid", "does": ["hold"]}})
    ranch.me.active = "Glue"
    run(ranch, "hold")
    ranch.play(lambda state, table: explorer_turn(state, ranch.me, table), "use", "end")
    assert ranch.me.held


def test_run_lost_to_a_card_is_not_running_so_one_may_still_wait():
    ranch = Ranch(popcorn={"Sit": {"kind": "wait", "followers": 2, "fate": ["tire 1"]}})
    script = "draw", "PopCorn", "Sit", "Fate", "wait"
    ranch.play(lambda state, table: explorer_turn(state, ranch.me, table), *script)
    assert (ranch.me.run, ranch.me.followers) == (2, 2)


@pytest.mark.parametrize(
    ("who", "struck", "subject"),
    [
        ("here", "A", "Everyone on its tile"),
        ("near", "AB", "Everyone within 1 wall"),
        ("prey", "C", "The Prey"),
        ("all", "ABC", "Everyone"),
    ],
)
def test_targets_and_the_safety_of_hiding(who, struck, subject):
    ranch = Ranch(4)
    _, b, c, d = ranch.state.players
    b.area, c.area, d.hiding = ranch.entrance, ranch.wood, ["Not Found"]
    ranch.haunt(ranch.hall)
    ranch.state.prey = c
    run(ranch, f"hurt 1 {who}", by_inhabitant=True)
    assert "".join(p.name for p in ranch.state.players if p.health < 4) == struck
    said = wording.sentences(read(f"hurt 1 {who}", f"scare 2 {who}"), inhabitant=True)
    assert said == f"{subject} loses 1 Health and 2 Sanity."


CHANGES = {
    "alone": lambda r: setattr(r.friend, "area", r.wood),
    "outdoors": lambda r: setattr(r.me, "area", r.wood),
    "hidden": lambda r: r.me.hiding.append("Found"),
    "panicking": lambda r: setattr(r.me, "sanity", 0),
    "footage": lambda r: setattr(r.me, "footage", True),
    "blood": lambda r: run(r, "hurt 1 prey", by_inhabitant=True),
    "found": lambda r: (r.me.hiding.append("Found"), run(r, "check", "Found", by_inhabitant=True)),
}
UNDOINGS = {
    "together": CHANGES["alone"],
    "indoors": CHANGES["outdoors"],
    "rested": lambda r: r.do("run", "c2"),
    "missed": lambda r: run(r, "scare 1 prey", by_inhabitant=True),
}
CLAUSES = {
    "alone": "the Prey is alone",
    "together": "the Prey has company",
    "indoors": "the Prey is indoors",
    "outdoors": "the Prey is outdoors",
    "rested": "the Prey did not run",
    "hidden": "the Prey is hidden",
    "panicking": "the Prey is panicking",
    "footage": "the Prey has Footage",
    "blood": "it wounded anyone",
    "found": "it found anyone hiding",
    "missed": "it struck nobody",
}


@pytest.mark.parametrize("condition", get_args(Condition))
@pytest.mark.parametrize("changed", [False, True])
def test_each_condition_both_holds_and_fails(condition, changed):
    ranch = Ranch(2)
    haunt = ranch.haunt(ranch.hall)
    if changed:
        (CHANGES | UNDOINGS)[condition](ranch)
    run(ranch, f"rage if {condition}", by_inhabitant=True)
    assert haunt.dice == 1 + (changed == (condition in CHANGES))
    said = wording.sentences(read(f"rage if {condition}"), inhabitant=True)
    assert said == f"If {CLAUSES[condition]}, it gains a die."


def test_a_condition_on_a_group_asks_each_of_them():
    ranch = Ranch(2)
    ranch.friend.footage = True
    run(ranch, "hurt 1 all if footage")
    assert (ranch.me.health, ranch.friend.health) == (4, 3)
    said = wording.sentences(read("hurt 1 all if footage"))
    assert said == "Everyone who has Footage loses 1 Health."


def test_panic_begins_once_and_lasts_until_sanity_returns():
    ranch = Ranch(panic={"name": "Fit", "does": ["tire 1"], "modifiers": {"lockpick": 1}})
    ranch.do("draw", "Padlock")
    run(ranch, "scare 5")
    run(ranch, "scare 1")
    assert (ranch.me.sanity, ranch.me.run) == (0, 2)
    assert dice_to_pick(ranch) == 2
    run(ranch, "calm 1")
    assert dice_to_pick(ranch) == 1


def test_a_cooldown_can_help_a_hidden_friend():
    ranch = Ranch(2, cooldown=["heal 1 here if hidden"])
    ranch.me.health, ranch.me.hiding = 1, ["Found"]
    ranch.play(turn)
    assert (ranch.me.health, ranch.me.hiding) == (3, [])


def _dice_for(trait, ranch):
    ranch.haunt(ranch.hall)
    ranch.hall.token = "Padlock"
    ranch.show("Look")
    ranch.state.items = []
    action = {"capture": "use", "attack": "use"}.get(trait, trait)
    ranch.me.active = {"capture": "Camera", "attack": "Axe"}.get(trait, "")
    dice = 3 if action == "use" else 2
    ranch.do(action, *[1] * (dice - 1), 6)
    # Only the extra die succeeds.
    won = {
        "lockpick": ranch.hall.token == "open Padlock",
        "investigate": ranch.me.followers == 1,
        "capture": ranch.me.footage,
        "attack": ranch.state.haunt.place is None,
    }
    assert [name for name, done in won.items() if done] == [trait]


def _hide(trait, ranch):
    ranch.me.square = "a1"
    ranch.do("hide")
    assert ranch.me.hiding.count("Not Found") == 3


def _soften(trait, ranch):
    verb, counter = {"armour": ("hurt", "health"), "nerve": ("scare", "sanity")}[trait]
    run(ranch, f"{verb} 1")
    run(ranch, f"{verb} 3")
    assert getattr(ranch.me, counter) == 1


def _recovery(trait, ranch):
    ranch.me.run = 0
    ranch.play(turn)
    assert ranch.me.run == 2


def _actions(trait, ranch):
    ranch.me.square = "a1"
    ranch.play(lambda state, table: explorer_turn(state, ranch.me, table), "walk", "e5", "end")
    assert len(ranch.hall.plan.routes["a1"][ranch.me.square]) == 5


MODIFIERS = {
    "lockpick": "+1 die to pick locks.",
    "investigate": "+1 die to investigate.",
    "capture": "+1 die to capture.",
    "attack": "+1 die to attack.",
    "hide": "+1 Not Found token to hide.",
    "actions": "−1 Action as a turn begins.",
    "armour": "A loss of 2 or more Health is 1 smaller.",
    "nerve": "A loss of 2 or more Sanity is 1 smaller.",
    "recovery": "+1 to each cooldown gain.",
}


@pytest.mark.parametrize("trait", get_args(Trait))
def test_each_modifier(trait):
    by = -1 if trait == "actions" else 1
    look = {"Look": {"kind": "investigate", "followers": 1}}
    ranch = Ranch(traits={trait: by}, cooldown=["rest 1"], popcorn=look)
    checks = {"hide": _hide, "armour": _soften, "nerve": _soften}
    (checks | {"recovery": _recovery, "actions": _actions}).get(trait, _dice_for)(trait, ranch)
    assert wording.changes({trait: by}) == MODIFIERS[trait]


def test_an_item_helps_only_while_active_and_dice_stay_from_one_to_three():
    ranch = Ranch(items={"Picks": {"kind": "key", "modifiers": {"lockpick": 3}}})
    ranch.do("draw", "Padlock")
    ranch.me.backpack = ["Picks"]
    assert dice_to_pick(ranch) == 1
    ranch.do("swap")
    assert dice_to_pick(ranch) == 3
    clumsy = Ranch(traits={"lockpick": -3})
    clumsy.do("draw", "Padlock")
    assert dice_to_pick(clumsy) == 1


def test_dice_gain_is_judged_after_the_other_traits():
    ranch = Ranch()
    haunt = ranch.haunt(ranch.hall, traits=["rage if blood", "hurt 1 here"])
    ranch.play(lambda state, table: inhabitant_turn(state, haunt, table), 1)
    assert haunt.dice == 2
