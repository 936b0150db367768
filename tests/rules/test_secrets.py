"""Bots never see a hidden card, and a redeal knows just what its player knows."""

import ast
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from itertools import permutations

import pytest

from ludopress.rules import runtime
from ludopress.rules.playing import machine as machines
from tests.support.card_games import CARD_GAMES, read
from tests.support.made_up import MadeUp
from tests.support.secrets import Leak, Watcher, faces, put_back, thinking, thoughts, view, watch
from tests.support.sketches import first, sketch

ASK = "gain 1 point or gain 1 coin"


def test_no_bot_or_view_depends_on_an_unseen_card():
    checks = watch(*read("crazy-eights"), [0], most=24)
    assert checks["redeals"] and checks["worlds"]


@pytest.mark.slow
@pytest.mark.parametrize("name", CARD_GAMES)
def test_in_every_example_and_starter(name):
    assert watch(*read(name), range(4), most=150)["redeals"]


@pytest.mark.slow
def test_in_made_up_games():
    games = map(MadeUp, range(200, 240))
    checks = sum((watch(game.program, game.playable, range(3)) for game in games), Counter())
    assert checks["worlds"] > 500


def top_of_deck(machine):
    return faces(machine)[1][-1:]


@pytest.mark.parametrize(
    ("peeker", "what"),
    [
        ({"thoughts": top_of_deck}, "changed a bot's mind"),
        ({"view": lambda machine, _: top_of_deck(machine)}, "changed the view"),
    ],
    ids=["bot", "view"],
)
def test_one_that_peeks_is_caught(peeker, what):
    program, game = read("crazy-eights")
    with pytest.raises(Leak, match=what):
        Watcher(program, game, thinking(game), 0, **peeker).play()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "what"),
    [
        ("if seen_by >> seat_of(observer) & 1:", "if True:", "an unseen card changed the view"),
        (" redeal(me)\n", " pass\n", "changed a bot's mind"),
        ("spread(observer, source, to)\n", "pass\n", "true deal is ruled out|cards changed"),
    ],
    ids=["all see every draw", "search plays the true deal", "a drawn card stays in the deck"],
)
def test_a_leak_planted_in_the_runtime_is_caught(monkeypatch, right, wrong, what):
    sources = [(files(runtime) / f"{name}.py").read_text("utf-8") for name in runtime.MODULES]
    assert any(right in source for source in sources)
    planted = [ast.parse(source.replace(right, wrong)) for source in sources]
    monkeypatch.setattr(machines, "_runtime", lambda: planted)
    program, game = read("crazy-eights")
    with pytest.raises(Leak, match=what):
        watch(program, replace(game), range(6))


class Deals:
    """A sketch, played up to a question. It counts what a player takes the piles to hold."""

    def __init__(self, play, *answers, seed=0, **keys):
        program, game = sketch(play=play, **keys)
        self.machine, self._piles = thinking(game), game.compiled.layout.piles
        self._names = ["", *(face.name for face in program.material.faces.values())]
        self.machine.call("begin", program.material.players[0], seed)
        for answer in answers:
            self.machine.call("resume", answer)

    def pile(self, name, owner=0):
        found = ((kind.name, whose) for kind, whose, _ in self._piles)
        return tuple(self._names[f] for f in faces(self.machine)[[*found].index((name, owner)) + 1])

    def counted(self, player, look, times=200):
        found = Counter()
        for seed in range(times):
            with put_back(self.machine):
                self.machine.call("disguise", player, seed)
                found[look(self)] += 1
        return found


def assert_evenly(counts, shares):
    assert set(counts) == set(shares)
    for key, count in counts.items():
        expected = counts.total() * shares[key] / sum(shares.values())
        assert abs(count - expected) < 3.5 * expected**0.5, (key, counts)


def test_a_card_that_was_seen_going_into_a_hand_stays_there_and_so_do_known_places():
    play = [
        "the next player after the first player moves the Urn to hand, everyone shuffles hand",
        "move the top card in market to deck, move the top card in market to the bottom of deck",
        *first(ASK),
    ]
    deals = Deals(play)
    hands = deals.counted(1, lambda deal: tuple(sorted(deal.pile("hand", 2))))
    assert set(hands) == {("Ant", "Bat", "Cat", "Urn")}
    decks = deals.counted(1, lambda deal: deal.pile("deck"))
    orders = set(permutations(["Oak", "Oak", "Yew"]))
    assert_evenly(decks, {("Gem", *order, "Gem"): 1 for order in orders})


def test_what_one_player_has_looked_at_is_known_to_them_alone_until_a_shuffle():
    look = "look at the top card in deck"
    deals = Deals(first(look, ASK))
    assert len(deals.counted(1, lambda deal: deal.pile("deck")[-1], 30)) == 1
    assert len(deals.counted(2, lambda deal: deal.pile("deck")[-1], 30)) == 2
    deals = Deals(first(look, "shuffle deck", ASK))
    assert len(deals.counted(1, lambda deal: deal.pile("deck")[-1], 30)) == 2


def test_an_unseen_draw_and_an_unseen_discard_are_dealt_at_their_true_odds():
    """The rival draws one of three trees, and puts one of their four cards in the box."""
    rival = "the next player after the first player"
    deals = Deals(
        [f"{rival} draws 1 card, {rival} moves a random card in hand to box", *first(ASK)]
    )
    boxes = deals.counted(1, lambda deal: deal.pile("box")[0], 3000)
    assert_evenly(boxes, {"Ant": 3, "Bat": 3, "Cat": 3, "Oak": 2, "Yew": 1})


def test_cards_from_two_piles_that_meet_in_a_third_are_dealt_at_their_true_odds():
    rival = "the next player after the first player"
    play = [f"{rival} moves a random card in hand to box", "move the top card in deck to box"]
    deals = Deals([*play, "shuffle box", *first(ASK)])
    boxes = deals.counted(1, lambda deal: tuple(sorted(deal.pile("box"))), 3000)
    trees = {"Oak": 2, "Yew": 1}
    assert_evenly(boxes, {(pet, t): n for pet in ("Ant", "Bat", "Cat") for t, n in trees.items()})


def test_together_shows_nothing_until_all_have_finished():
    together = [{"together": ["move a card in hand to field, it gains 1 damage", ASK]}]
    play, minds = [*together, *first(ASK)], []
    for answers in ((0, 0), (1, 1), (2, 0)):
        machine = Deals(play, *answers).machine
        assert machine["S", "asker"][0] == 2
        minds.append((view(machine, 2), thoughts(machine)))
    assert minds[0] == minds[1] == minds[2]
    assert len({Deals(play, answer, 0, 0, 0).pile("field", 1) for answer in range(3)}) == 3


def test_a_swap_within_together_does_not_show_where_anothers_cards_went():
    piles = {"bag": "each, face down", "tray": "each, face up"}
    together = "move field to bag, move hand to bag, shuffle bag, swap field with tray"
    play = ["everyone moves the Ant in hand to field", {"together": together}, *first(ASK)]
    assert len(Deals(play, piles=piles).counted(1, lambda deal: deal.pile("bag", 1), 60)) == 6


def test_a_die_in_a_bag_shows_nobody_a_side():
    keys = {"dice": ["Hit", "Miss"], "piles": {"bag": "each, face down, holds bones"}}
    program, game = sketch(play=first("move a random die in bag to field", ASK, ASK), **keys)
    assert watch(program, game, range(3), every=1)["redeals"]
