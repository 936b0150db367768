"""Files that users saved in format 1 still open whole, and still give the same game."""

import gzip
import hashlib
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

import ludopress
from ludopress.app.load import LOADER
from ludopress.app.pull.save import _record
from ludopress.app.screen import replay_of
from ludopress.base.problems import reporting
from ludopress.kit import Printing
from ludopress.spec.options import LoadOptions
from tests.support.big_runs import record_lines
from tests.support.pages import page_texts
from tests.support.type import fronts

STORED = Path(__file__).parent
PRINTING = "tide-pools/playtests/printings/edition-91c08ef8598f.json"
FELLS = "fells/playtests/printings/edition-af07520eda16.json"
BUILT_IN = json.loads((STORED / "editions/parts.json").read_bytes())

WAVES = [
    ["Swell", "forward 2", "Up, and over.", "007", "art/shell.svg", "3", "too kind?"],
    ["Undertow", "back 2", 'They call it "the hand".', "No", "", "2", ""],
    ["Marée", "gain 1 pearl, forward 1", "Two lines,\none wave.", "1.50", "", "1", ""],
]
# fmt: off
TIDE_POOLS = {
    "board board": 1, "card waves": 6, "card shells": 4, "board bay": 1, "board weed": 1,
    "tile shore": 2, "standee waders": 2, "token flags": 3, "token pearls": 12, "die die": 1,
    "spinner current": 1, "box waves-box": 1, "sheet hide": 1, "rulebook rulebook": 1,
}
# fmt: on


@pytest.fixture
def samples(here):
    """A copy in the working folder, since commands write beside what they read."""
    shutil.copytree(STORED, here, dirs_exist_ok=True)
    for path in here.glob("editions/*.gz"):
        path.with_suffix("").write_bytes(gzip.decompress(path.read_bytes()))
    return here


def lost(saved, read, key=()):
    """The way to each saved value that was not read back. A later release may add keys."""
    if isinstance(saved, dict) and isinstance(read, dict) and saved.keys() <= read.keys():
        return [way for name in saved for way in lost(saved[name], read[name], (*key, name))]
    if isinstance(saved, list) and isinstance(read, list) and len(saved) == len(read):
        return [way for n, item in enumerate(saved) for way in lost(item, read[n], (*key, n))]
    return [] if saved == read else [key]


def parts(source):
    with reporting() as problems:
        game, edition, _ = LOADER.open(source, LoadOptions(), problems)
        documents = game.draw(edition, Printing(), problems)
    counts = Counter()
    for part in (part for document in documents for part in document.components):
        counts[f"{part.kind} {part.name}"] += part.count
    return counts


def printed(source, **options):
    return " ".join(page_texts(ludopress.build(source, out="out", **options).files[0]))


@pytest.mark.parametrize(
    "path",
    [
        PRINTING,
        FELLS,
        "deck/edition.json",
        "ferry/edition.json",
        "couriers/edition.json",
        "whirl/edition.json",
        *(f"editions/{game}.json" for game in BUILT_IN),
    ],
)
def test_an_edition_opens_with_every_value_that_was_saved(samples, path):
    saved, edition = json.loads(Path(path).read_bytes()), ludopress.generate(path)
    assert edition.hash == saved["edition"]
    assert lost(saved["spec"], edition.spec.model_dump(mode="json")) == []
    assert lost(saved["data"], edition.data.model_dump(mode="json")) == []
    assert list(edition.assets) == saved["assets"]
    assert json.loads(edition.to_json()) == saved


def test_the_comparison_notices_what_is_lost_and_allows_what_is_added():
    saved = {"a": [1, {"b": 2}], "c": [3], "d": {"e": 4}}
    read = {"a": [1, {"b": 0, "new": 1}], "c": [], "d": {}}
    assert lost(saved, read) == [("a", 1, "b"), ("c",), ("d",)]


def test_a_spec_means_what_it_meant_when_it_was_printed(samples):
    saved = json.loads(Path(PRINTING).read_bytes())
    assert lost(saved["spec"], ludopress.load("tide-pools").values.model_dump(mode="json")) == []


@pytest.mark.parametrize("source", ["tide-pools", PRINTING])
def test_a_designers_game_has_the_same_parts_and_cards(samples, source):
    assert parts(source) == TIDE_POOLS
    waves, shells = ludopress.generate(source).data.decks
    assert [(row[0], row[2]) for row in waves.rows] == [(row[0], row[2]) for row in WAVES]
    names = [row["name"] for row in shells.as_json()["rows"]]
    assert names == ["Whelk 1", "Whelk 2", "Limpet 1", "Limpet 2"]


@pytest.mark.parametrize("source", ["fells", FELLS])
def test_parts_from_lists_are_the_same(samples, source):
    # fmt: off
    assert parts(source) == {
        "tile land": 5, "token wool": 5, "standee herders": 4, "die weather": 1, "mat farms": 2,
        "pad score": 4, "card omens": 2, "card hives": 1, "card spot": 7,
    }
    # fmt: on


def test_no_part_from_a_list_needs_printing_again(samples):
    assert ludopress.build("fells", since="v1", out="out").files == ()
    with Path("fells/land.csv").open("a", encoding="utf-8") as file:
        file.write("Beck,Water,1,,1\n")
    later = ludopress.build("fells", since="v1", out="out")
    assert '"land","MYDA75","c010","Tarn"' in (later.folder / "card-ids.csv").read_text("utf-8")
    (added,) = json.loads((later.folder / "manifest.json").read_bytes())["components"]
    assert (added["name"], added["count"]) == ("land", 1)


@pytest.mark.parametrize(
    "source", [pytest.param("ferry", marks=pytest.mark.slow), "ferry/edition.json"]
)
def test_a_card_game_has_the_same_cards_dice_and_counters(samples, source):
    counts = parts(source)
    wanted = {"card cargo": 18, "die tide": 1, "card player aid": 3, "board fame track": 1}
    assert {name: counts[name] for name in wanted} == wanted
    assert counts["token coin tokens"] >= 18


@pytest.mark.slow
def test_a_card_games_edition_prints_its_sentences_and_is_played_by_its_rules(samples):
    text = printed("ferry/edition.json")
    assert (text.count("Gain 2"), text.count("Pay two coins for five fame.")) == (9, 6)
    metrics = ludopress.playtest("ferry/edition.json", games=40, bots="random").as_json()["metrics"]
    assert (metrics["rounds"]["mean"], metrics["cards_at_the_end[hand]"]["mean"]) == (5, 2)


@pytest.mark.parametrize(("game", "spaces", "links"), [("couriers", 10, 16), ("whirl", 30, 30)])
def test_a_boards_spec_lays_it_out_as_it_was(samples, game, spaces, links):
    made, saved = (ludopress.generate(path).data.board for path in (game, f"{game}/edition.json"))
    assert (saved.graph.spaces, len(saved.graph.links)) == (spaces, links)
    assert (made.graph, made.spots) == (saved.graph, saved.spots)


@pytest.mark.slow
def test_a_boards_edition_prints_its_board_and_is_played_on(samples):
    assert parts("couriers/edition.json")["board board"] == 1
    found = ludopress.playtest("whirl/edition.json", games=40, bots="random").as_json()
    assert found["counts"]["landed"]["Stocks"]["times"] > 0


@pytest.mark.parametrize("source", ["tide-pools/waves.csv", "deck/edition.json"])
def test_a_deck_has_the_same_cells_and_prints_them(samples, source):
    (deck,) = ludopress.check(source).as_json()["decks"]
    assert [list(row.values()) for row in deck["rows"]] == WAVES
    text = printed(source).casefold()
    assert [text.count(name) for name in ("swell", "undertow", "marée")] == [3, 2, 1]


def test_a_layout_prints_the_same_words(samples):
    text = printed("tide-pools/waves.csv", layout="tide-pools/pool.yaml", back="Waves")
    assert text.count("SWELL forward 2 Up, and over. Depth 007") == 3
    assert text.count('UNDERTOW back 2 They call it "the hand". Depth No') == 2
    assert text.count("MARÉE gain 1 pearl, forward 1 Two lines, one wave. Depth 1.50") == 1
    assert text.count("Waves") == 6
    (cards,) = json.loads(Path("out/manifest.json").read_bytes())["components"]
    assert cards["size_mm"] == [57.15, 88.9]


def test_a_playtest_log_has_all_its_games_forms_and_notes(samples, run):
    log = json.loads(run("log", "tide-pools", "--games", 0, "--json").stdout)
    (printing,) = log["printings"]
    assert (printing["label"], printing["edition"], printing["games"]) == ("v1", "91c08ef8598f", 3)
    # The third game, of 26 turns and 21 minutes, is only in logged.json.
    means = {name: metric["mean"] for name, metric in printing["by_players"][0]["metrics"].items()}
    assert (means["turns"], means["minutes"], means["score_by_seat[seat 1]"]) == (20, 15, 2)
    assert means["wins_by_seat[seat 2]"] == pytest.approx(2 / 3)
    ratings = {name: metric["mean"] for name, metric in printing["feedback"]["metrics"].items()}
    assert ratings == {"fun": 3, "clarity": 4.5, "choices": 1.5, "length": 3, "again": 3}
    notes = {note["text"]: note["card"] for note in log["notes"]}
    card = notes.pop("Harsh, so near the end.")
    assert (card["name"], card["id"], card["revision"]) == ("Undertow", "SD0Y5H", "d76f")
    assert set(notes) == {"The eddy", "More choices", "Quick to teach."}


def test_games_that_were_played_on_screen_still_count_and_replay(samples, run):
    (printing,) = json.loads(run("log", "on-screen", "--games", 0, "--json").stdout)["printings"]
    (sitting,) = printing["by_players"]
    assert (sitting["on_screen"], sitting["games"]) == (True, 2)
    assert sitting["metrics"]["score_by_seat[seat 1]"]["mean"] == (-3 + 15) / 2
    code = Path("on-screen/playtests/on-screen.csv").read_text("utf-8").split('"')[-2]
    with reporting() as problems:
        opened = LOADER.open("on-screen", LoadOptions(), problems)
    assert replay_of(opened, code) == {"seed": "6", "bots": ("", ""), "answers": [0, 0, 0, 1, 0, 1]}


def test_a_manifest_still_says_which_files_a_build_may_replace(samples):
    built = ludopress.build("tide-pools/waves.csv", layout="plain", out="deck")
    assert Path("deck/edition.json").read_bytes() == built.edition.to_json()


def test_pull_still_knows_its_own_file():
    path = STORED / "tide-pools/waves.csv"
    assert _record(path).files == {path.name: (hashlib.sha256(path.read_bytes()).hexdigest(),)}


@pytest.mark.slow
def test_nothing_has_changed_since_the_labelled_printing_but_what_was_edited(samples, run):
    cards = Path("tide-pools/waves.csv")
    cards.write_bytes(cards.read_bytes().replace(b"Up, and over.", b"Up we go."))
    told = run("build", "tide-pools", "--since", "v1").stderr
    (change,) = [line for line in told.splitlines() if "× waves" in line or "× shells" in line]
    assert "3 × waves: Swell" in change
    assert "GX4E89 ab85 to GX4E89" in change


def changes(run, game):
    told = run("build", game, "--since", "v1").stderr
    assert "since v1" in told
    return [" ".join(line.split()[:5]) for line in told.splitlines() if re.search(r"\d × \D", line)]


@pytest.mark.parametrize(
    "game",
    [
        "quiz-night",
        "finished",
        "photos",
        "outpost",
        pytest.param("tide-pools", marks=pytest.mark.slow),
    ],
)
def test_an_upgrade_reprints_nothing(samples, run, game):
    assert changes(run, game) == []
    assert run("build", game, "--label", "v1").exit_code == 0


@pytest.mark.slow
def test_a_printings_reading_is_kept_by_those_that_follow_it(samples, run):
    (quiz, *_) = ludopress.generate("quiz-night").data.decks
    assert quiz.roles["Answer"] == "back"
    for name, old, new in (
        ("boats.csv", "Cut from", "Back in"),
        ("game.yaml", "one att", "an att"),
    ):
        path = Path("quiz-night", name)
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    assert changes(run, "quiz-night") == ["replace 1 × boats: Old", "replace 1 × shore: Guard"]
    run("build", "quiz-night", "--since", "v1", "--label", "v2")
    assert "Nothing has changed" in run("build", "quiz-night", "--since", "v2").stderr
    told = run("build", "quiz-night", "--since", "v2", "--column", "1=line").stderr
    assert "× quiz" in told


def test_finished_faces_and_a_json_list_have_the_same_cards(samples):
    (edition,) = Path("finished/playtests/printings").glob("edition-*.json")
    for source in ("finished", edition):
        assert parts(source) == {"card listed": 3, "card drawn": 3, "card paged": 2}
        text = printed(source)
        assert [text.count(word) for word in ("Ferry", "Toll", "Gull", "Pier")] == [2, 1, 1, 1]


def test_an_edition_with_a_look_prints_its_keywords(samples):
    cards, *_, rules = (" ".join(page_texts(f)) for f in ludopress.build("salt/edition.json").files)
    assert "Plunder 2 (take" in cards and "Boarding. Take a card" in rules


def letters(text):
    """A name may be set in capitals, or broken over two lines."""
    return "".join(filter(str.isalpha, text.casefold()))


def words_of(spec):
    """The names on a built-in game's cards, from the saved file itself."""
    named = [card["name"] for card in spec.get("fate", ())]
    named += [lair[key] for lair in spec.get("lairs", ()) for key in ("monster", "piece")]
    for group in ("harbingers", "apparitions"):
        named += [figure["name"] for figure in spec.get(group, {}).values()]
    for group in ("events", "explorers", "inhabitants", "items", "popcorn"):
        if isinstance(cards := spec.get(group), dict):
            named += [name for name, card in cards.items() if card.get("count", 1)]
    return [spec["title"], *named]


@pytest.mark.slow
@pytest.mark.parametrize("game", BUILT_IN)
def test_a_built_in_game_is_playable_and_prints_the_same_parts_and_names(samples, game):
    path = Path(f"editions/{game}.json")
    counts = parts(path)
    assert {name: counts[name] for name in BUILT_IN[game]} == BUILT_IN[game]
    files = [file for file in ludopress.build(path, out="out").files if file.suffix == ".pdf"]
    text = letters(" ".join(page for file in files for page in page_texts(file)))
    names = words_of(json.loads(path.read_bytes())["spec"])
    assert [name for name in names if letters(name) not in text] == []


def test_a_runs_folder_is_verified_and_topped_up(samples, run, one_core):
    assert "5 records: all valid" in run("verify", "run").output
    assert "is genuine" in run("verify", "run", "--code", "104-0VHW-6M2R").output
    assert "6 cards dealt, 5 of them earlier" in run("scratch", "run", "--count", 6).output
    assert "6 records: all valid" in run("verify", "run").output


def test_a_run_deals_the_same_cards_and_codes_and_keeps_its_settings(samples, run, one_core):
    run("scratch", "run/private/run.json", "--format", "pdf,jsonl", "--out", "again")
    saved, dealt = (map(json.loads, record_lines(Path(name))) for name in ("run", "again"))
    for old, new in zip(saved, dealt, strict=True):
        assert old.items() <= new.items()
    assert "482.6 × 330.2 mm" in page_texts("again/print/ticket.pdf")[0]
    assert "Tide Pool Fête" in page_texts("again/print/proof.pdf")[-1]
    assert Path("again/print/overprint-board-2.pdf").exists()


def test_a_raffle_keeps_its_tickets_its_picture_and_who_was_paid(samples, run, one_core):
    assert "exactly as stated: 1 Kite, 2 Mug" in run("verify", "raffle").output
    paid = Path("raffle/private/redeemed.csv").read_text("utf-8").splitlines()[1].split(",")[0]
    assert "ALREADY REDEEMED" in run("verify", "raffle", "--code", paid).output
    shutil.copy("raffle/private/run.json", "alone.json")
    again = ludopress.deal("alone.json", format="pdf,jsonl", out="again")
    assert record_lines(again.folder) == record_lines(Path("raffle"))
    assert [Path("raffle", key).read_bytes() for key in again.edition.assets] == [
        *again.edition.assets.values()
    ]
    assert paid[7:] in "".join(page_texts("again/private/winners.pdf"))


@pytest.mark.parametrize("kind", ["lucky", "reveal", "75", "90", "words", "values", "pack"])
def test_a_run_of_ones_own_deals_the_same_copies_and_codes(here, kind):
    stored = STORED / "own-runs" / kind
    Path("run.json").write_bytes(gzip.decompress(stored.with_suffix(".json.gz").read_bytes()))
    saved = stored.with_suffix(".jsonl").read_bytes().splitlines()
    assert record_lines(ludopress.deal("run.json", out="again").folder) == saved


def test_an_edition_keeps_its_cells_emphasis_and_an_earlier_printings_alignment(samples):
    [(first, second, *_)] = fronts(ludopress.build("emphasis/edition.json", out="again").edition)
    assert (first.text, first.colour, first.font[-3:]) == ("Swift.", "#c00000", "700")
    assert second.colour == "#000000"
    assert first.x > 5.5
