"""What is offered can never be taken back, so offering more is a deliberate edit of public.txt."""

import csv
import inspect
import json
import shutil
from pathlib import Path

import click
import pytest

import ludopress
from ludopress import kit
from ludopress.cli import commands
from ludopress.cli import ludopress as command_line
from ludopress.declarative.parts.model import OwnSpec
from ludopress.games import find_game, game_names
from ludopress.generators.edition import StoredEdition
from ludopress.printing.layout.templates.model import Layout
from ludopress.spec.models import models_in
from ludopress.spec.printing import Printing
from tests.support import own_runs
from tests.support.decks import write

TESTS = Path(__file__).parent
LISTED = set((TESTS / "public.txt").read_text(encoding="utf-8").splitlines())
RACE = "board: {spaces: 20}\ndice: {die: [1, 2, 3, 4, 5, 6]}\nrules: {players: 2}\n"
RACE += "aims: {turns: {min: 1, max: 500}}\n"


def listed(*kinds):
    return {line for line in LISTED if line.split()[0] in kinds}


def offered():
    names = {f"ludopress.{name}" for name in ludopress.__all__}
    names |= {f"kit.{name}" for name in kit.__all__}
    for name in commands():
        command = command_line.get_command(click.Context(command_line), name)
        names.add(f"ludopress {name}")
        names |= {f"ludopress {name} {p.opts[0]}" for p in command.params if p.opts[0][0] == "-"}
    return names


def keys_of(model, within=(Printing,)):
    """With dots, and no step for an item of a list or a name that the user chooses.

    The keys under `printing` are listed as flags.
    """
    model.model_rebuild()
    for name, field in model.model_fields.items():
        yield (key := field.alias or name)
        for inner in models_in(field.annotation):
            if inner not in (*within, model):
                yield from (f"{key}.{rest}" for rest in keys_of(inner, (*within, model)))


def fields_of(name, record, *inner):
    """The record's fields, and those within each of ``inner``, where * is any name."""
    found = set(record)
    for path in inner:
        records = [record]
        for step in path.split("."):
            values = [v for r in records for v in (r.values() if step == "*" else [r[step]])]
            records = [r for v in values for r in (v if isinstance(v, list) else [v])]
        assert records, f"{name} has no {path} to look into"
        found |= {f"{path}.{field}" for r in records for field in r}
    return {f"field {name} {field}" for field in found}


def read(path):
    return json.loads(Path(path).read_bytes())


def columns_of(path):
    heading = Path(path).read_text("utf-8-sig").splitlines()[:1]
    return fields_of(Path(path).name, *csv.reader(heading))


def test_exactly_the_listed_names_and_flags_are_offered():
    assert offered() == LISTED - listed("key", "field")


def test_exactly_the_listed_keys_are_read():
    models = {"game.yaml": OwnSpec, "layout": Layout}
    models |= {name: find_game(name).spec for name in game_names()}
    keys = {f"key {name} {key}" for name, model in models.items() for key in keys_of(model)}
    assert keys == listed("key")


@pytest.fixture
def printed(run, one_core):
    """What a command prints with --json."""
    return lambda *words: json.loads(run(*words, "--json").stdout)


def fields_of_a_deck(run, printed):
    cards = write("cards.csv", "name,text\nImp,{no-such-icon}\n")
    yield fields_of("check", printed("check", cards), "problems", "decks")
    write(cards, "name,text\nImp,Bites.\n")
    run("build", cards, "--label", "v1", "--out", "kit")
    yield fields_of("manifest.json", read("kit/manifest.json"), "files", "components")
    yield fields_of("edition.json", {*read("kit/edition.json"), *StoredEdition.model_fields})
    yield from map(columns_of, ["kit/card-ids.csv", *Path("cards-playtests").glob("*.csv")])
    run("export", cards, "--to", "mpc", "--where", "name=Imp", "--out", "shop")
    yield fields_of("manifest.json", read("shop/mpc/manifest.json"))
    yield from map(columns_of, Path("shop/mpc").glob("*.csv"))


def fields_of_playtests(printed):
    race = (write("game.yaml", RACE), "--games", 20)
    inner = ("player_counts", "metrics.*", "aims", "random")
    yield fields_of("playtest", printed("playtest", *race), *inner)
    yield fields_of("playtest", printed("playtest", *race, "--search"), "search")
    yield fields_of("playtest", printed("playtest", *race, "--set", "board.spaces=20,21"))
    yield fields_of("playtest", printed("playtest", *race, "--replay", "2p-random-1"))
    unfair = printed("playtest", *race, "--set", "rules.head_start=[18,0]")
    yield fields_of("playtest", unfair, "findings")
    shutil.copytree(TESTS / "stored/tide-pools", "pools")
    logged = printed("log", "pools", "--games", 0)
    yield fields_of("log", logged, "printings", "printings.by_players", "notes")


def fields_of_a_balance(run, printed):
    run("new", "race", "--starter", "race")
    found = printed(
        "balance",
        "race",
        "--games",
        20000,
        "--set",
        "aims.rounds.max=7",
        "--tune",
        "board.spaces=30..50",
    )
    inner = ("cards", "skill", "lead", "strategies", "strategies.duels", "tuned")
    yield fields_of("balance", found, *inner)


def fields_of_a_run(run, printed):
    run("scratch", "--count", 2, "--format", "jsonl,csv", "--out", "run")
    yield fields_of("manifest.json", read("run/manifest.json"), "files", "boards", "expected")
    yield fields_of("run.json", read("run/private/run.json"))
    record = json.loads(Path("run/private/cards.jsonl").read_bytes().splitlines()[0])
    yield fields_of("cards.jsonl", record, "rules", "spaces")
    yield columns_of("run/private/cards.csv")
    yield fields_of("audit", printed("audit", "run"), "checks", "boards")


def fields_of_own_runs(run, printed):
    for name in ("lucky", "75", "pack"):
        run("deal", own_runs.spec(name), "--format", "jsonl,csv", "--out", f"{name}-run")
        manifest = read(f"{name}-run/manifest.json")
        yield fields_of("manifest.json", manifest, *["calls"] * (name == "75"))
        inner = "values", *["values.cards"] * (name == "pack")
        yield fields_of("cards.jsonl", own_runs.records(f"{name}-run")[0], *inner)
        yield columns_of(f"{name}-run/private/cards.csv")
    yield fields_of("run.json", ["assets"])
    yield fields_of("audit", printed("audit", "lucky-run"), "boards")
    run("verify", "lucky-run", "--code", own_runs.number("lucky-run", 1), "--redeem")
    yield from (columns_of(f"lucky-run/private/{name}.csv") for name in ("winners", "redeemed"))


def test_exactly_the_listed_fields_are_written(run, printed):
    found = (
        *fields_of_a_deck(run, printed),
        *fields_of_playtests(printed),
        *fields_of_a_balance(run, printed),
        *fields_of_a_run(run, printed),
        *fields_of_own_runs(run, printed),
    )
    assert set().union(*found) == listed("field")


def test_every_name_exists_and_is_described():
    for module in (ludopress, kit):
        for name in module.__all__:
            assert getattr(module, name) is not None
    assert all(inspect.getdoc(getattr(ludopress, name)) for name in ludopress.__all__)


def test_the_api_takes_its_options_by_keyword():
    for name in ludopress.__all__:
        if inspect.isfunction(function := getattr(ludopress, name)):
            _, *options = inspect.signature(function).parameters.values()
            assert all(option.kind >= option.KEYWORD_ONLY for option in options), name
