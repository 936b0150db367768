"""What each edit in the Design view does to the card and to the designer's files."""

import json
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.base.problems import InputError, Problems
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.scene import Page, place
from ludopress.spec.printing import Printing
from ludopress.studio.layouts import routes
from ludopress.studio.layouts.editor import Editor
from ludopress.studio.session import Session
from tests.support.cardlists import write_xlsx
from tests.support.decks import write, write_deck

pytestmark = pytest.mark.usefixtures("here")

IMP = {"name": "Imp", "cost": 2, "type": "Beast", "text": "Bites.", "icon": "imp", "Hit Points": 3}
ROWS = [IMP, IMP | {"name": "Fog", "icon": "", "type": "it's {{ 7*7 }}"}]
OTHER_THEMES = ("plain", "modern", "starship", "storybook")
OWN = """\
# Our look.
front:
  padding: 5mm  # clear of the cut
  column:
    # The name comes first.
    title: {text: "{{ name }}", size: 14}
    rules:
      text: "{{ text }}"   # as typed
      grow: 1
    seal: {fill: red, right: 10%, bottom: 4mm, width: 8mm, height: 8mm}
"""


class Designer:
    def __init__(self, source="cards.csv", **flags):
        self.session = Session(source, flags)
        self.editor, self.showing = Editor(self.session), {}

    def view(self):
        asked = routes._Showing(**self.showing)
        return json.loads(routes.card(self.session, self.editor, asked).body)

    def boxes(self):
        return {box["path"][-1]: [box[key] for key in "xywh"] for box in self.view()["boxes"]}

    def do(self, action, name=None, *, trial=False, **more):
        if name:
            more["path"] = next(e["path"] for e in self.view()["elements"] if e["path"][-1] == name)
        asked = routes._Asked(action={"do": action, **more}, trial=trial, **self.showing)
        return json.loads(routes.act(self.session, self.editor, asked).body)

    def saved(self, name):
        self.session.drafts.save()
        return Path(name).read_text(encoding="utf-8")


def designing(layout="classic", rows=ROWS, game="", **deck):
    write_deck(rows)
    if "\n" in layout:
        layout = write("own.yaml", layout)
    keys = json.dumps({"cards": "cards.csv", "layout": layout, **deck})
    return Designer(write("game.yaml", f"title: T\n{game}decks:\n  cards: {keys}\n"))


def after(box, by):
    (x, y, w, h), (across, down, wider, taller) = box, by
    wanted = [x + across - wider / 2, y + down - taller / 2, w + wider, h + taller]
    return pytest.approx(wanted, abs=0.03)


@pytest.mark.parametrize(
    ("theme", "size"),
    [("classic", "tarot")]
    + [pytest.param(t, "mini", marks=pytest.mark.slow) for t in OTHER_THEMES],
)
@pytest.mark.parametrize(
    ("by", "leaves"),
    [([0.5, -0.25, 0, 0], False), ([1, 9, 0, 0], True), ([0.5, 0.25, -1, -0.5], False)],
)
def test_whatever_is_dragged_lands_where_it_is_dropped(theme, size, by, leaves):
    designer = designing(theme, size=size)
    before = designer.boxes()
    for name in before.keys() & {"title", "cost", "art", "emblem", "type", "rules", "frame"}:
        proof = designer.do("move", name, by=by, leaves=leaves, trial=True)
        now = {box["path"][-1]: [box[key] for key in "xywh"] for box in proof["boxes"]}
        assert now[name] == after(before[name], by), name
        if not (leaves or any(by[2:])):
            moved = {other for other in before if now[other] != before[other]}
            inside = {box["path"][-1] for box in proof["boxes"] if name in box["path"]}
            assert moved == inside
    assert designer.session.drafts.state()["unsaved"] == []


def test_an_edit_to_a_theme_is_a_short_file():
    write_deck(ROWS)
    designer = Designer()
    before = designer.boxes()
    designer.do("move", "art", by=[0, 2.5, 0, 5])
    now = designer.boxes()
    assert now["type"][1] == pytest.approx(before["type"][1] + 5, abs=0.01)
    assert now["body"][3] == pytest.approx(before["body"][3] - 5, abs=0.01)
    designer.do("move", "title", by=[1, 0.5, 0, 0])
    designer.do("move", "cost", by=[40, 70, 0, 0], leaves=True)
    designer.do("remove", "flavour")
    assert not Path("cards-layout.yaml").exists()
    assert designer.saved("cards-layout.yaml") == (
        "format: 1\nextends: classic\nchange:\n"
        f"  art:\n    height: {before['art'][3] + 5:.4g}mm\n"
        "  title:\n    offset: 1mm 0.5mm\n"
        "  cost:\n    inside: front\n    left: 44.3mm\n    top: 74.3mm\n"
        "  flavour: null\n"
    )
    assert "layout: cards-layout.yaml" in Path("game.yaml").read_text()
    for name in ("cost", "art", "title"):
        designer.do("put back", name)
    designer.session.drafts.save()
    assert designer.boxes() == before


@pytest.mark.parametrize(
    "edit", [("move", {"by": [0, 0, 0, 0], "leaves": True}), ("order", {"parent": ["front"]})]
)
def test_the_cost_stays_in_its_corner_when_the_title_leaves_the_row(edit):
    designer = designing("plain")
    before = designer.boxes()
    assert designer.do(edit[0], "title", **edit[1])["selected"] == ["front", "title"]
    for name, box in before.items():
        assert designer.boxes()[name] == pytest.approx(box, abs=0.01), name
    designer.do("put back", "title")
    assert designer.saved("cards-layout.yaml") == "format: 1\nextends: plain\n"


def test_a_file_of_the_new_ones_name_is_left_alone():
    write("cards-layout.yaml", "mine")
    designer = designing()
    assert designer.do("set", "title", values={"size": "9"})["file"] == "cards-layout-2.yaml"
    assert designer.saved("cards-layout.yaml") == "mine"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (("set", "title", {"values": {"size": "16"}}), "size: 14}", "size: 16}"),
        (("set", "rules", {"values": {"text": "No: 1"}}), '"{{ text }}" ', '"No: 1" '),
        (("move", "seal", {"by": [0, -3, 0, 0]}), "bottom: 4mm", "bottom: 7mm"),
        (("move", "seal", {"by": [-6.35, 0, 0, 0]}), "right: 10%", "right: 20%"),
        (("move", "seal", {"by": [-1, 0, 2, 0]}), "width: 8mm", "width: 10mm"),
    ],
)
def test_one_changed_value_changes_one_line(edit, old, new):
    designer = designing(OWN)
    spec = Path("game.yaml").read_bytes()
    designer.do(*edit[:2], **edit[2])
    assert designer.saved("own.yaml") == OWN.replace(old, new) != OWN
    assert Path("game.yaml").read_bytes() == spec


def test_what_is_dragged_to_the_edge_runs_into_the_bleed():
    designer = designing(size="tarot")
    x, y, width, _ = designer.boxes()["title"]
    proof = designer.do("move", "title", by=[-x / 2, -y, x, 0])
    assert proof["selected"] == ["front", "title"]
    assert designer.boxes()["title"][:3] == pytest.approx([0, 0, width + x], abs=5e-4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "deck"),
    [("", {}), ("colours: {main: teal}\nfonts: {title: Cinzel}\n", {"size": "bridge"})],
)
def test_the_card_that_is_shown_at_once_is_the_one_that_is_printed(game, deck):
    Image.new("RGB", (300, 300), "teal").save("seal.png")
    designer = designing(game=game, **deck)
    designer.view()
    designer.do("move", "cost", by=[30, 30, 0, 0], leaves=True)
    designer.do("add", kind="text", content="{{ card.serial }}/{{ card.total }}")
    proof = designer.do("add", kind="picture", content="seal.png")
    designer.session.drafts.save()
    game, edition, _ = Session("game.yaml", {}).opened()
    documents = game.draw(edition, Printing(bleed=3), Problems())
    card = next(part for doc in documents for part in doc.components if part.kind == "card")
    printed = Page(card.width + 6, card.height + 6, [place(card.front, 3, 3)])
    assert pixels(designer.editor.picture(proof["picture"], None, None)) == pixels(
        svg_bytes(printed)
    )


def pixels(svg):
    return pytest.importorskip("cairosvg").svg2png(svg, output_width=200)


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"size": "big"}, '"big" is not a length'),
        ({"font": "Nonesuch"}, 'there is no font called "Nonesuch"'),
        ({"text": "{{ nam }}"}, 'there is no column or value called "nam"'),
        ({"fill": "{{ name }}"}, '"Imp" is not a colour'),
        ({"layers": "x"}, 'an element has no "layers"'),
    ],
)
def test_a_value_at_fault_is_refused(values, said):
    designer = designing()
    with pytest.raises(InputError, match=said):
        designer.do("set", "title", values=values)
    assert designer.session.drafts.state()["unsaved"] == []


def test_a_layout_outside_the_project_is_shown_but_not_changed():
    write("elsewhere/own.yaml", OWN)
    write("game/cards.csv", "name\nImp\n")
    designer = Designer("game/cards.csv", layout="elsewhere/own.yaml")
    assert "title" in designer.boxes()
    with pytest.raises(InputError, match="outside the project"):
        designer.do("remove", "title")


@pytest.mark.slow
def test_every_column_and_condition_on_offer_means_what_it_says():
    designer = designing(rows=[row | {"Accent": "x", "if": "y", "a'}} b": "z"} for row in ROWS])
    offered = json.loads(routes.choices(designer.session, designer.editor).body)
    cells = IMP | {"Accent": "x", "if": "y", "a'}} b": "z"}
    for value, label in offered["text"][: len(cells)]:
        elements = designer.do("set", "title", values={"text": value}, trial=True)["elements"]
        [title] = [each for each in elements if each["path"][-1] == "title"]
        assert title["values"]["text"] == str(cells[label])
    [odd] = [value for value, label in offered["if"] if label == "type is it's {{ 7*7 }}"]
    designer.do("set", "title", values={"if": odd})
    assert "title" not in designer.boxes()
    designer.showing = {"card": 1}
    assert "title" in designer.boxes()


def test_the_hardest_cards_tell_what_an_edit_does_to_them():
    designer = designing(rows=[*ROWS, IMP | {"name": "Long", "text": "Bites hard. " * 20}])
    designer.do("set", "rules", values={"max_lines": "2"})
    found = json.loads(routes.hardest(designer.editor, routes._Showing()).body)
    told = {each["label"]: (each["name"], len(each["problems"])) for each in found}
    assert (told["Longest text"], told["No art"]) == (("Long", 1), ("Fog", 0))


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["classic", 'front: {text: "{{ name }}", valign: bottom}\n'])
def test_any_layout_takes_a_back_and_each_kind_of_element(layout):
    designer = designing(layout)
    for designer.showing in ({"side": "back"}, {}):
        if designer.showing:
            assert designer.view()["picture"] is None
            designer.do("give back")
        for kind in ("text", "icon", "shape", "line", "row", "column"):
            added = designer.do("add", kind=kind)["selected"][-1]
            assert added in designer.boxes()
    assert designer.do("duplicate", added)["selected"][-1] in designer.boxes().keys() - {added}
    designer.session.drafts.save()
    assert [p for p in ludopress.check("game.yaml").problems if p.level == "error"] == []


@pytest.mark.parametrize("kind", ["text", "icon"])
def test_what_is_added_in_the_ink_of_the_text_lands_on_the_paper_of_the_text(kind):
    designer = designing()
    added = designer.do("add", kind=kind)["selected"][-1]
    boxes = designer.boxes()
    (_, top, _, height), (_, paper_top, _, paper_height) = boxes[added], boxes["body"]
    assert paper_top <= top and top + height <= paper_top + paper_height


def test_each_sheet_of_a_workbook_has_its_own_look():
    write_xlsx(Path(), {"Imps": [["name"], ["Imp"]], "Owls": [["name"], ["Owl"]]})
    designer = Designer("cards.xlsx")
    designer.showing = {"deck": "Owls"}
    designer.do("remove", "frame")
    for _ in range(2):
        designer.showing = {"deck": "Owls"}
        assert "frame" not in designer.boxes()
        designer.showing = {"deck": "Imps"}
        assert "frame" in designer.boxes()
        designer.session.refresh()


def test_a_card_that_has_an_element_can_be_found():
    designer = designing()
    asked = designer.editor, routes._Showing(card=1)
    found = [json.loads(routes.finding(*asked, name).body) for name in ("emblem", "picture")]
    assert found == [{"card": 0}, {"card": None}]


def test_the_whole_deck_waits_for_a_pause_but_a_result_never_does(monkeypatch):
    monkeypatch.setattr(routes, "_PAUSE_SECONDS", 600)
    monkeypatch.setattr("ludopress.studio.session._QUIET_SECONDS", 0)
    designer = designing()
    designer.do("remove", "frame")
    assert not designer.session.is_due()
    [deck] = designer.session.opened().edition.data.decks
    assert deck.layout["front"]["layers"]["frame"] is None
    designer.session.hold(0)
    designer.session.drafts.undo()
    assert designer.session.is_due()


def test_an_element_can_take_any_of_the_games_colours():
    designer = designing(OWN, game="colours: navy\n")
    designer.do("set", "title", values={"colour": "{{ theme.gold }}"})
    assert not designer.view().get("faults")


def test_a_symbol_deck_opens_in_a_game_with_colours():
    game = write("game.yaml", "title: T\ncolours: navy\ndecks: {spot: {symbols: 7}}\n")
    view = Designer(game).view()
    assert view["boxes"] and not view.get("faults")
