"""Takes a text file's bytes; gives its text, and then bytes for a new text, saved the same way."""

import codecs
import re
from difflib import SequenceMatcher

from ludopress.base.problems import InputError, Place, quoted
from ludopress.spec.decoding import codec_of, decoded

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_LINE_END = re.compile("(\r\r\n|\r\n|\r|\n)")
_AS_UTF_8 = 'save the file as UTF-8 ("CSV UTF-8" in Excel)'


class SavedText:
    """The encoding, the byte order mark and each unchanged line's own ending are kept."""

    def __init__(self, data: bytes, file: str, encoding: str | None = None) -> None:
        self._place = Place(file)
        self._mark = next(filter(data.startswith, _MARKS), b"")
        codec = _MARKS.get(self._mark) or codec_of(data, file, encoding)
        # A code page is guessed for ASCII with a control character in it, too.
        plain = not encoding and data.isascii() and not codec.startswith("utf")
        self.codec = "utf-8" if plain else codec
        whole = decoded(data[len(self._mark) :], self.codec, file)
        if self._mark + whole.encode(self.codec, "replace") != data:
            cause = f"the file cannot be written back exactly in {self.codec}"
            raise InputError(cause, _AS_UTF_8, place=self._place)
        body = whole.lstrip("\ufeff")
        self._head, bare = whole[: len(whole) - len(body)], body.rstrip("\x1a\0")
        self._tail = body[len(bare) :]
        pieces = _LINE_END.split(bare)
        self._lines, self._ends = pieces[::2], pieces[1::2]
        self.text = "\n".join(self._lines)
        """As `read_text` gives it."""

    def bytes_for(self, text: str) -> bytes:
        lines = text.split("\n")
        ends = self._ends_for(lines)
        ends[-1] = ""
        whole = self._head + "".join(map(str.__add__, lines, ends)) + self._tail
        try:
            return self._mark + whole.encode(self.codec)
        except UnicodeEncodeError as error:
            cause = f"the file is in {self.codec}, which has no {quoted(whole[error.start])}"
            raise InputError(cause, _AS_UTF_8, place=self._place) from None

    def _ends_for(self, lines: list[str]) -> list[str]:
        usual = self._ends[0] if self._ends else "\n"
        ends = [usual] * len(lines)
        if len(set(self._ends)) > 1:
            known = [*self._ends, usual]
            for _, start, stop, new, new_stop in SequenceMatcher(
                None, self._lines, lines
            ).get_opcodes():
                # From the last up: a line's ending belongs to its row, not to a break in a cell.
                kept = min(stop - start, new_stop - new)
                ends[new_stop - kept : new_stop] = known[stop - kept : stop]
        return ends
