import subprocess
import sys

import pytest

from ludopress.base.problems import InputError, Problems
from ludopress.spec.decoding import read_text

WESTERN = [
    "Épée,Inflige 2 dégâts à une créature",
    "Drache,Fügt allen Gegnern großen Schaden zu. Rückseite",
    "Dragón,¡Añade una carta más!",
    "Poção,Você não pode atacar",
    "Städer,Gå två steg framåt",
    "Café,Draw a card",
    "Città,Può pescare più carte",
    "Roi,le roi français arrive à Paris en août",
]
TYPOGRAPHIC = ["Imp,It’s yours", "Imp,“Run” – she said…", "Shop,Costs £5"]
CENTRAL = [
    "Żółć,Dobierz kartę i zadaj obrażenia każdemu. Złoto się kończy",
    "Kůň,Přidej dvě karty a zaútoč na soupeře. Štít",
    "Sárkány,Húzz egy lapot, erős tűz",
]
RUSSIAN = ["Дракон,Возьмите две карты", "Меч,Урон 2"]
JAPANESE = ["竜,カードを１枚引く", "火の玉,敵に３ダメージ", "勇者,攻撃"]
SAVED = [
    *((codec, text) for codec in ("cp1252", "cp850", "mac-roman") for text in WESTERN),
    *((codec, text) for codec in ("cp1252", "mac-roman") for text in TYPOGRAPHIC),
    *((codec, text) for codec in ("cp1250", "cp852", "iso8859-2") for text in CENTRAL),
    *((codec, text) for codec in ("cp1251", "koi8-r", "cp866") for text in RUSSIAN),
    *((codec, text) for codec in ("cp932", "euc_jp") for text in JAPANESE),
    ("cp1253", "Ελένη,Τράβηξε μία κάρτα"),
    ("cp1254", "Kılıç,Düşmana iki hasar ver ve bir kart çek"),
    ("cp1255", "דרקון,משוך שני קלפים מהחפיסה"),
    ("cp1256", "تنين,اسحب بطاقتين من المجموعة"),
    ("cp1257", "Pūķis,Paņem divas kārtis un uzbrūc vēlreiz"),
    ("gbk", "火龙,抽两张牌并造成三点伤害"),
    ("big5", "火龍,抽兩張牌並造成三點傷害"),
    ("euc_kr", "용,카드를 두 장 뽑습니다"),
]
MISREAD = [
    ("cp1252", "Dragón,¡Añade una carta más!"),
    ("cp850", "Café,Draw a card"),
    ("mac-roman", "Café,Draw a card"),
    ("cp1252", "Shop,Costs £5"),
    ("mac-roman", "Shop,Costs £5"),
    ("euc_jp", "勇者,攻撃"),
]
"""Too short for chardet 7.8, which takes them for other encodings."""


def decode(folder, data, encoding=None):
    (folder / "cards.csv").write_bytes(data)
    problems = Problems()
    text = read_text(folder / "cards.csv", problems, limit=1 << 20, encoding=encoding)
    return text, list(problems)


@pytest.mark.parametrize(("codec", "row"), [each for each in SAVED if each not in MISREAD])
def test_one_row_is_often_enough_to_guess_and_the_guess_is_reported(tmp_path, codec, row):
    saved = f"name,text\n{row}\n"
    text, (warning,) = decode(tmp_path, saved.encode(codec))
    assert text == saved
    assert (warning.level, warning.place.line) == ("warning", 2)
    named = warning.hint.partition("--encoding ")[2].partition(";")[0]
    assert decode(tmp_path, saved.encode(codec), named) == (saved, [])


@pytest.mark.parametrize(("codec", "row"), MISREAD)
def test_a_doubtful_guess_shows_its_line_and_the_encoding_settles_it(tmp_path, codec, row):
    saved = f"name,text\n{row}\n"
    text, (warning,) = decode(tmp_path, saved.encode(codec))
    assert (warning.place.line, warning.place.excerpt) == (2, text.splitlines()[1])
    assert decode(tmp_path, saved.encode(codec), codec) == (saved, [])


@pytest.mark.parametrize(
    "saved",
    ["", "name\nImp\n", "name\n" + "Imp\n" * 100_000 + "Épée\n", "# coding: cp1252\nÉpée\n"],
    ids=["empty", "ascii", "late accent", "false declaration"],
)
def test_utf8_is_read_without_a_warning(tmp_path, saved):
    assert decode(tmp_path, saved.encode()) == (saved, [])


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("saved", ["name,text\nImp,Żółć 竜 🐉\n", "名前\t効果\n竜\t一枚引く\n"])
def test_unicode_with_and_without_a_mark(tmp_path, codec, saved):
    assert decode(tmp_path, f"\ufeff{saved}".encode(codec)) == (saved, [])
    text, problems = decode(tmp_path, saved.encode(codec))
    assert text == saved
    assert len(problems) == (codec != "utf-8")


def test_a_mark_overrules_the_given_encoding(tmp_path):
    assert decode(tmp_path, "é".encode("utf-8-sig"), "cp1252") == ("é", [])


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_line_ends(tmp_path, end):
    assert decode(tmp_path, f"a{end}b{end}".encode()) == ("a\nb\n", [])


def test_what_pads_the_end_is_dropped(tmp_path):
    rows = "Imp,Draw a card\n" * 10
    assert decode(tmp_path, f"{rows}\x1a".encode()) == (rows, [])
    padded = rows.encode().ljust(512, b"\0")
    with pytest.raises(InputError, match=r"(?s)not a text file.*--encoding"):
        decode(tmp_path, padded)
    assert decode(tmp_path, padded, "utf-8") == (rows, [])


def test_a_stray_byte_in_a_utf8_file_is_reported_and_can_be_found(tmp_path):
    data = "Épée\nFée\n".encode() + "Café\n".encode("cp1252")
    _, (warning,) = decode(tmp_path, data)
    assert "is not UTF-8" in str(warning)
    with pytest.raises(InputError, match=r"cards\.csv:3: error: this line is not valid utf-8"):
        decode(tmp_path, data, "utf-8")


def test_the_wrong_encoding_is_an_error_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"cards\.csv:2: error: this line is not valid utf-8"):
        decode(tmp_path, b"name\r\nCaf\xe9\r\n", "utf-8")


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "unicode_escape", "", "a\0"])
def test_names_that_are_no_encoding(tmp_path, name):
    with pytest.raises(InputError, match="is not an encoding"):
        decode(tmp_path, b"a", name or " ")


@pytest.mark.parametrize("data", [bytes(range(256)) * 4, b"ab\0\0\0cde\0f"])
def test_binary_files_are_refused(tmp_path, data):
    with pytest.raises(InputError, match="not a text file"):
        decode(tmp_path, data)


def test_a_clean_csv_imports_no_workbook_reader(tmp_path):
    (tmp_path / "cards.csv").write_text("name\nÉpée\n", encoding="utf-8")
    script = (
        "import pathlib, sys; from ludopress.base.problems import Problems;"
        "from ludopress.spec.cardlists import read_card_lists;"
        "read_card_lists(pathlib.Path('cards.csv'), Problems()); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    late = {"ludopress.spec.cardlists.xlsx", "openpyxl", "yaml"}
    assert late.isdisjoint(loaded.split())
