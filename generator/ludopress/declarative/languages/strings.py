"""Reads the strings file: a table of a game's fixed words, with a column for each language."""

import re
import unicodedata
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problems, quoted
from ludopress.spec.cardlists.languages import dialects, translation_of
from ludopress.spec.cardlists.records import Records, read_records
from ludopress.spec.files import names_in
from ludopress.spec.folder import Folder

DEFAULT_FILE = "strings.csv"
_NAMES = (DEFAULT_FILE, "strings.tsv", "strings.xlsx", "strings.ods")
_NO_WORDS = re.compile(r"\{[^{}]*\}|<[^<>]*>|(?<=\d)[dx](?![^\W\d])|\bd(?=\d)")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]")


def has_words(text: str) -> bool:
    """Numbers, icons, dice and a lone X are the same in every language."""
    return bool(_WORD.search(_NO_WORDS.sub(" ", text)))


def _file(folder: Folder, named: str) -> Path | None:
    present = [name for name in names_in(folder.root) if name.lower() in _NAMES]
    return folder.find(named or present[0]) if named or present else None


def _heading(cell: str) -> str | None:
    if found := translation_of(cell):
        return f"text@{found[1]}"
    return "text" if cell.casefold() == "text" else None


def _read(path: Path, problems: Problems) -> Records:
    return read_records(path, problems, _heading, "start with a row such as: text,text@fr")


def languages_in(folder: Folder, named: str) -> list[str]:
    """Those that have a column. A file that is no strings file has none, unless it was named."""
    with (folder.problems if named else Problems()).catching():
        if path := _file(folder, named):
            headings = map(translation_of, _read(path, Problems()).headings)
            return [found[1] for found in headings if found]
    return []


class Strings:
    def __init__(self, folder: Folder, named: str, language: str) -> None:
        self.language, self.problems = language, folder.problems
        self.file = named or DEFAULT_FILE
        self.known: dict[str, str] = {}
        with self.problems.catching(folder.spec.nearest(("strings",)).place):
            if path := _file(folder, named):
                self.file = path.name
                self._learn(path)
        self._phrases = Phrases(self.known, language, self.problems, self.file)

    def _learn(self, path: Path) -> None:
        headings, entries = _read(path, self.problems)
        originals = [heading for heading in headings if not translation_of(heading)]
        if not originals:
            hint = "put the words as they are in the game under the heading text"
            raise InputError("every column is a translation", hint, place=Place(self.file))
        source = "text" if "text" in originals else originals[0]
        columns = [f"text@{code}" for code in dialects(self.language)]
        for cells, place in entries:
            words = next((cells[column] for column in columns if column in cells), "")
            original = _key(cells.get(source, ""))
            if original and words and self.known.setdefault(original, words) != words:
                message = f"{quoted(original)} is translated twice; the first is used"
                self.problems.warn(message, "remove one of the rows", place=place)

    def get(self, text: str) -> str:
        return self._phrases.get(text)

    def translated(self, text: str, place: Place | None) -> str:
        return self._phrases.translated(text, place)


class Phrases:
    """Looks words up among a strings file's translations, which an edition keeps."""

    def __init__(self, known: dict[str, str], language: str, problems: Problems, file: str) -> None:
        self._known, self._language, self._problems, self._file = known, language, problems, file
        self._done = set(known.values())

    def get(self, text: str) -> str:
        """Empty if there is no translation. What is one already stays as it is."""
        return self._known.get(_key(text), text if text in self._done else "") if text else ""

    def translated(self, text: str, place: Place | None = None) -> str:
        """The translation; or else the text itself, with a warning."""
        if (found := self.get(text)) or not has_words(text):
            return found or text
        self._problems.warn(
            f"{quoted(text, 400)} has no translation into {self._language}",
            f"add a row to {self._file}, under the headings text and text@{self._language}",
            place=place,
        )
        return text


def _key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
