import json

import pytest

from ludopress.generators.edition import new_edition
from ludopress.kit import GameSpec, InputError, Model, Run


class Prizes(Model):
    most: int


EDITION = new_edition("raffle", GameSpec(), Prizes(most=3))


def opened(path, game="raffle"):
    return Run.saved(path, game, GameSpec, Prizes)


def test_a_saved_run_is_the_same_run(tmp_path):
    run = Run(edition=EDITION, serials=range(5, 9), settings={"paper": "a4"})
    (tmp_path / "run.json").write_bytes(run.to_json())
    assert opened(tmp_path / "run.json") == run
    assert run.seed not in repr(run)
    assert run.seed != Run(edition=EDITION, serials=range(5, 9)).seed


def test_an_edition_is_not_a_run(tmp_path):
    (tmp_path / "edition.json").write_bytes(EDITION.to_json())
    assert opened(tmp_path / "edition.json") is None
    assert opened(tmp_path / "game.yaml") is None


def test_another_games_run_and_a_changed_one_are_refused(tmp_path):
    saved = json.loads(Run(edition=EDITION, serials=range(1, 2)).to_json())
    saved["edition"]["data"]["most"] = 4
    (tmp_path / "run.json").write_text(json.dumps(saved), encoding="utf-8")
    with pytest.raises(InputError, match="not a run of bingo"):
        opened(tmp_path / "run.json", "bingo")
    with pytest.raises(InputError, match="was changed"):
        opened(tmp_path / "run.json")


@pytest.mark.parametrize(
    ("serials", "parts"),
    [
        (range(1, 21), {1: range(1, 11), 2: range(11, 21)}),
        (range(20, 22), {2: range(20, 21), 3: range(21, 22)}),
    ],
)
def test_a_part_spans_the_same_serials_in_every_range(serials, parts):
    assert Run(edition=EDITION, serials=serials).parts(10) == parts
