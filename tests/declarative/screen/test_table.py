"""The exported page in headless Chromium, used as a friend would use it."""

import html
import random
from itertools import combinations
from pathlib import Path

import pytest

import ludopress
from tests.support.browser import browser, context  # noqa: F401
from tests.support.table import (
    MARKUP,
    NAMES,
    SMALL,
    STARTERS,
    assert_same_in_python,
    click_any,
    kept,
    play_out,
    playable,
    replayed,
    small_game,
    start,
    tab,  # noqa: F401
    waiting,
)

GAMES = Path(__file__).parents[2] / "rules" / "games"
HASTY = {"rules.practice": 2000}

# Notes every name and picture of a face that is ever in the page, if only while a card flies.
_WATCH = """async () => {
  const { game, pictures } = await import("table/game.js");
  const faces = game.faces.filter(Boolean);
  window.present = () => {
    const copy = document.documentElement.cloneNode(true);
    for (const script of copy.querySelectorAll("script, style")) script.remove();
    const all = [...copy.querySelectorAll("*")];
    const said = copy.textContent + all.flatMap((e) => [...e.attributes].map((a) => a.value));
    return faces.filter((f) => said.includes(f.name) || said.includes(pictures[f.front]))
      .map((f) => f.name);
  };
  window.ever = new Set();
  new MutationObserver(() => present().forEach((name) => ever.add(name)))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def opened(page, source, **options):
    file = ludopress.export(source, to="web", **options).files[0]
    page.goto(file.resolve().as_uri())
    page.wait_for_selector("#start")
    return file


def in_sight(game, setup, player):
    """By Python's game, and with 0 for what everyone sees."""
    machine, faces = replayed(game, setup), game.code.material.faces
    seen = [machine["T", "seen_by"][pile] for pile in machine["S", "pile"]]
    return {
        faces[face].name
        for face, eyes in zip(machine["S", "face"], seen, strict=True)
        if face and (eyes >> player & 1 if player else eyes.bit_count() > 1)
    }


def test_a_game_is_played_offline_with_its_secrets_kept_and_survives_a_reload(tab):  # noqa: F811
    game = playable(spec := small_game())
    file = opened(tab, spec)
    assert not any(name in file.read_text("utf-8") for name in (*NAMES, html.escape(MARKUP)))
    assert tab.title() == "Pocket </title> Money"
    start(tab, "person", "search", "learned")
    assert waiting(tab) == "yours"
    click_any(tab, random.Random(1))
    assert waiting(tab) == "yours"
    before = kept(tab), tab.inner_text("#felt"), tab.inner_text("#log")
    tab.reload()
    assert waiting(tab) == "yours"
    assert (kept(tab), tab.inner_text("#felt"), tab.inner_text("#log")) == before

    def shows_just_what_is_seen():
        assert set(tab.evaluate("present()")) == in_sight(game, kept(tab), 1)

    tab.evaluate(_WATCH)
    tab.select_option("#pace", "0.4")
    play_out(tab, shows_just_what_is_seen)
    assert_same_in_python(tab, game)
    assert set(tab.evaluate("[...ever]")) == in_sight(game, kept(tab), 1) != set(NAMES)
    assert {url for url in tab.asked if url.startswith(("file:", "http"))} == {tab.url}


def test_only_a_whole_game_with_rules_in_yaml_is_exported(run):
    Path("cards.csv").write_text("name\nImp\n")
    for arguments, words in (
        (["cards.csv"], "as it has no rules"),
        (["bad-dreams"], "its rules are in Python"),
        ([small_game(), "--where", "name=Harp"], "needs the whole game"),
    ):
        result = run("export", *arguments, "--to", "web")
        assert result.exit_code == 2 and words in result.output
    assert not Path("output").exists()


@pytest.mark.slow
@pytest.mark.parametrize("starter", STARTERS)
def test_each_starter_is_played_to_its_end(tab, starter):  # noqa: F811
    ludopress.new("game", starter=starter)
    assert opened(tab, "game").stat().st_size < 5_000_000
    game = playable("game")
    assert tab.evaluate(
        "import('table/game.js').then(({ game }) => game.faces.slice(1).every("
        "(face, n) => Number.isInteger(face.front) || game.board.spaces[n + 1].noun == 'link'))"
    )
    start(tab)
    play_out(tab)
    assert_same_in_python(tab, game)


@pytest.mark.slow
def test_people_who_share_a_screen_see_only_their_own_cards(tab):  # noqa: F811
    game = playable(spec := small_game())
    opened(tab, spec)
    tab.evaluate(_WATCH)
    start(tab, "person", "person", "person")
    curtains, shown = [], set()

    def check():
        present, setup = set(tab.evaluate("present()")), kept(tab)
        if waiting(tab) == "curtain":
            curtains.append(int(tab.inner_text("#curtain h2")[-1]))
            tab.keyboard.press("Escape")
            assert waiting(tab) == "curtain" and present == in_sight(game, setup, 0)
        else:
            assert present == in_sight(game, setup, curtains[-1])
            shown.update(present)
        assert tab.evaluate("window.ran") is None and not tab.locator("img[src=x]").count()

    play_out(tab, check)
    assert curtains == [1, 2, 3] * 3
    assert MARKUP in shown
    assert_same_in_python(tab, game)


@pytest.mark.slow
def test_a_card_that_is_turned_face_down_loses_its_name_in_the_log(tab):  # noqa: F811
    peek = "    - repeat 2 times:\n"
    rules = SMALL.replace(peek, f"    - each player: look at the next player's vault\n{peek}")
    opened(tab, small_game(rules.replace("  win:", "        - move stall to deck\n  win:")))
    tab.evaluate(_WATCH)
    start(tab, "person", "learned")
    for hidden in (0, 1):
        assert waiting(tab) == "yours"
        assert len(tab.evaluate("present()")) == 4 + hidden
        tab.locator("#felt .lit, #options button").first.click()
    assert waiting(tab) == "yours"
    sold = tab.locator("#felt .lit").first.get_attribute("aria-label").removeprefix("Sell ")
    tab.locator("#felt .lit").first.click()
    assert waiting(tab) == "yours"
    assert sold not in tab.evaluate("present()") and len(tab.evaluate("present()")) == 3
    assert "You: Sell a card." in tab.inner_text("#log")


@pytest.mark.slow
def test_it_is_played_by_keys_alone_at_the_width_of_a_phone(tab):  # noqa: F811
    ludopress.new("game", starter="drafting")
    tab.set_viewport_size({"width": 360, "height": 700})
    opened(tab, "game", set=HASTY)
    tab.eval_on_selector("#pace", "(list) => { list.value = '0'; }")
    tab.keyboard.press("Enter")
    for _ in range(200):
        if waiting(tab) == "over":
            break
        tab.keyboard.press("ArrowRight")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360
        box = tab.locator(":focus").bounding_box()
        assert box["x"] >= 0 and 0 <= box["y"] < 700
        tab.keyboard.press("Enter")
        if tab.locator("#sheet[open]").count():
            tab.keyboard.press("Enter")
    assert waiting(tab) == "over"


@pytest.mark.slow
def test_picks_of_several_are_marked_and_can_be_put_back(tab):  # noqa: F811
    ludopress.new("game", starter="dice")
    opened(tab, "game", set=HASTY)
    start(tab)
    assert waiting(tab) == "yours"
    dice = tab.locator('[aria-label="The pan"] .card')
    last = dice.count() - 1
    for die in (last, 0, 1, 0):
        dice.nth(die).click()
        assert waiting(tab) == "yours"
    picked = dice.evaluate_all("(all) => all.map((die) => die.classList.contains('picked'))")
    assert picked == [n in (1, last) for n in range(last + 1)]
    assert len(kept(tab)["answers"]) == 2


@pytest.mark.slow
def test_a_group_is_offered_by_its_cards_and_those_are_the_ones_that_move(tab):  # noqa: F811
    pairs = "move a group of 2 cards in hand to stall or move a group of 1 card in vault to stall"
    opened(tab, small_game(SMALL.replace("sell a card in hand or gain 1 point", pairs)))
    start(tab, "person", "learned")
    assert waiting(tab) == "yours"
    tab.locator("#felt .lit").first.click()
    assert waiting(tab) == "yours"

    def cards(pile):
        found = tab.locator(f'[aria-label="{pile}"] .card')
        return found.evaluate_all("(all) => all.map((card) => card.ariaLabel)")

    labels = tab.locator("#options button").all_inner_texts()
    offered = [{name for name in NAMES if name in label} for label in labels]
    assert offered[-1] == set(cards("Your vault"))
    assert sorted(map(sorted, offered[:-1])) == sorted(
        map(sorted, combinations(cards("Your hand"), 2))
    )
    held = set(cards("Your hand"))
    tab.locator("#options button").nth(1).click()
    waiting(tab)
    assert held - set(cards("Your hand")) == offered[1]


@pytest.mark.slow
def test_a_race_with_no_choices_waits_for_each_roll(tab):  # noqa: F811
    Path("game.yaml").write_text("title: Dash\nboard: {spaces: 12}\nrules: {players: 2}\n")
    opened(tab, ".")
    start(tab, "person", "racer", pace="0.4")
    rolls = []
    play_out(tab, lambda: rolls.append(tab.inner_text("#log").count("You roll")))
    assert rolls == list(range(len(rolls))) and len(rolls) > 2
    winner = tab.locator(".seat:has(.flag)").first.get_attribute("aria-label")
    assert tab.locator(f'.pawn[aria-label="{winner}, on the finish"]').count() == 1


@pytest.mark.slow
def test_a_kept_game_of_other_rules_does_not_go_on(tab):  # noqa: F811
    opened(tab, small_game())
    start(tab)
    assert waiting(tab) == "yours"
    opened(tab, small_game(SMALL.replace("gain 1 point", "gain 2 points")))
    assert "The rules have changed" in tab.inner_text("#stale")


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(game.name for game in GAMES.iterdir() if game.is_dir()))
def test_what_is_shown_between_halts_ends_where_the_module_is(tab, name):  # noqa: F811
    """And every option of these games can be put into words, and offered."""
    opened(tab, GAMES / name, set={"rules.practice": 32}, force=True)
    faults = tab.evaluate(
        """async () => {
          const [{ game }, machine, { Record, beatsOf }, { Position }] = await Promise.all(
            ["game", "machine", "record", "position"].map((name) => import(`table/${name}.js`)));
          const told = (p) => JSON.stringify([p.pileOf, p.faces, p.values, p.holders, p.out]);
          const faults = [];
          for (const players of game.counts) {
            const record = new Record(players), truth = new Position(players);
            let events = machine.start(players, players);
            for (let halt = 0; halt < 1500 && !machine.isOver(); halt++) {
              for (const beat of beatsOf(events)) { record.release(beat); record.add(beat); }
              record.release();
              truth.read();
              const round = game.slots.round ?? 0;  // it changes with no event
              record.position.values[round] = truth.values[round];
              if (!machine.S.alone[0] && told(record.position) !== told(truth)) faults.push(halt);
              record.settle();
              const count = machine.isAsking() ? machine.question().offers.length : 1;
              events = machine.playOn(halt * 7919 % count);
            }
          }
          return faults;
        }"""
    )
    assert faults == []
    start(tab)
    luck = random.Random(1)
    for _ in range(25):
        if waiting(tab) == "yours":
            said = tab.inner_text("#table")
            assert not any(word in said for word in ("undefined", "NaN", "\ue000", "null"))
            click_any(tab, luck)
