"""The command, its report, and what it refuses."""

import json
import re
from pathlib import Path

import pytest

import ludopress
from tests.support.balancing import FAIR_WARES, HIGH_CARDS, STALLS, high_cards, stalls
from tests.support.big_runs import Cluster, processes
from tests.support.browser import browser, context  # noqa: F401

WORTHS = {f"Card {n}": worth for n, worth in enumerate([4, 4, 5, 5, 5, 6, 6])}
HOSTILE = "<script>{{ 7 * 7 }}</script>"


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    folder = stalls(tmp_path_factory.mktemp("stalls"), FAIR_WARES | {HOSTILE: (1, 14)})
    return ludopress.balance(folder, games=150_000)


def test_the_report_opens_with_what_to_change_and_a_game_that_shows_it(broken):
    page = broken.html().decode()
    headings = re.findall("<h2>(.*?)</h2>", page)
    assert headings[0].endswith("to change")
    assert headings[1:3] == ["The cards, by edge", "Against cost"]
    assert headings[-1] == "What bots cannot tell"
    first = page.partition("</article>")[0]
    assert "is too strong: change its Cost from 1 to" in first
    assert re.search(r"<li><small>Turn \d+</small>[^<]*&lt;script&gt;", first)
    assert page.count('<img src="data:image/webp') >= 12


def test_the_report_needs_no_other_file_and_names_stay_text(broken):
    page = broken.html().decode()
    assert "<script" not in page
    assert "{{ 7 * 7 }}" in page
    assert not re.findall(r'(?:src|href)="(?!data:)', page)


@pytest.mark.slow
def test_the_report_fits_a_phone(broken, context):  # noqa: F811
    page = context.new_page()
    page.set_viewport_size({"width": 360, "height": 700})
    page.set_content(broken.html().decode())
    page.click("summary")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")


def test_the_replay_in_the_report_is_the_one_that_its_command_plays(run, one_core):
    folder = high_cards("high", WORTHS | {"Crown": 15})
    result = run("balance", folder, "--seed", 7)
    assert (result.exit_code, "Crown is too strong" in result.stdout) == (1, True)
    page = Path("output/high/balance/report.html").read_text("utf-8")
    told, command = re.search(r"<pre[^>]*>(.*?)</pre>\s*<code>(.*?)</code>", page, re.S).groups()
    assert "Crown" in told
    assert run(*command.split()[1:]).stdout.strip() == told.replace("&#39;", "'")


def test_a_seat_s_edge_that_two_bots_agree_on_is_named(tmp_path):
    spec = STALLS.replace("  turn:", "  setup: the first player gains 6 points\n  turn:")
    result = ludopress.balance(stalls(tmp_path, FAIR_WARES, spec), games=30_000)
    assert "Even out the seats. Seat 1 has an edge" in result.text
    assert result.as_json()["games"] <= 30_000


def test_a_sound_game_exits_with_nought(run, one_core):
    result = run("balance", high_cards("high", WORTHS), "--json")
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (0, "balanced")


@pytest.mark.slow
def test_a_race_is_judged_with_no_set_up(run, one_core):
    ludopress.new("race", starter="race")
    luck = Path("race/luck.csv")
    luck.write_text(luck.read_text().replace("Tailwind,forward 3", "Tailwind,forward 25"))
    found = json.loads(run("balance", "race", "--json", "--games", 100_000).stdout)
    card = found["cards"][0]
    assert (card["name"], card["verdict"]) == ("Tailwind", "strong")
    assert int(card["suggestion"]["to"].removeprefix("forward ")) < 12
    assert 0.25 < found["lead"]["early_leader_wins"]["mean"] < 0.9
    assert found["skill"][0]["wins"]["ci95"][0] > 0.25


def test_an_unplayable_game_is_not_judged(run, one_core):
    spec = HIGH_CARDS.replace(
        "  win:", "    - repeat until your points are 0: gain 0 points\n  win:"
    )
    spec = spec.replace("- repeat until", "- each player:\n        - repeat until")
    result = run("balance", high_cards("high", WORTHS, spec), "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["verdict"], found["cards"]) == (1, "unplayable", [])


@pytest.mark.slow
def test_a_saved_edition_is_judged_but_not_mended(run, one_core):
    run("build", high_cards("high", WORTHS | {"Crown": 15}), "--out", "kit")
    card = json.loads(run("balance", "kit/edition.json", "--json").stdout)["cards"][0]
    assert (card["name"], card["verdict"], card["suggestion"]) == ("Crown", "strong", None)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["tomorrowz-end"], "has no rules in YAML to balance"),
        (["high/cards.csv"], "add `rules` to its spec"),
        (["high", "--players", 5], "cannot be played by 5"),
        (["high", "--games", 3], "200"),
    ],
)
def test_what_cannot_be_judged_is_refused(run, words, told):
    high_cards("high", WORTHS)
    result = run("balance", *words)
    assert (result.exit_code, told in result.stderr) == (2, True), result.stderr
    assert not Path("output").exists()


@pytest.mark.slow
def test_one_core_two_and_a_cluster_agree(run, tmp_path):
    folder = stalls("stalls", FAIR_WARES | {"Bargain": (1, 14)})
    with processes() as started:
        cluster = Cluster(started, tmp_path)
        cluster.worker(threads=2)
        ways = (["--jobs", 1], ["--jobs", 2], ["--scheduler", cluster.address])
        for command, games in (("balance", 150_000), ("playtest", 5000)):
            one, *others = (
                run(command, folder, "--games", games, "--json", *w).stdout for w in ways
            )
            assert "Bargain" in one
            assert others == [one, one]
        with cluster.client() as client:
            done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(done.values()) > 50
