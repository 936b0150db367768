"""Turns a text file's bytes into text, however it was saved."""

import codecs
import re
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problems, printable, quoted
from ludopress.spec.files import marked_encoding, read_bytes, shown

_SAVE = 'save the file as UTF-8 ("CSV UTF-8" in Excel)'
_SAVE_OR_NAME = f"{_SAVE}, or name its encoding with --encoding"
# Python counts these among its text encodings, but no file is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "utf-7")
# What Windows saves under these names holds more characters than the standards do.
_WIDER = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949"}
# Left to choose among all that it knows, chardet takes English for a DOS code page.
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_GUESSED = (
    *("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "cp1254", "cp1257", "cp850", "cp852", "mac-roman", "iso8859-2"),
    *("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256"),
    *("cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)


def known_encoding(name: str) -> str:
    """Python's name for the encoding that a user has named."""
    try:
        codec = codecs.lookup(name.strip()).name
        if codec not in _NOT_FOR_FILES:
            "a".encode(codec)
            return _WIDER.get(codec, codec)
    except (LookupError, ValueError):
        pass
    raise InputError(
        f"{quoted(name)} is not an encoding",
        "use a name such as utf-8, utf-16, cp1252, cp850, mac-roman or shift-jis",
    )


def unfenced(text: str) -> str:
    """Without the lines of backticks that come with text copied from a Markdown page."""
    if not text.lstrip().startswith("```"):
        return text
    return "\n".join("" if line.startswith("```") else line for line in text.split("\n"))


def read_text(path: Path, problems: Problems, *, limit: int, encoding: str | None = None) -> str:
    """The file's text with ``\\n`` line ends. A guessed encoding is reported as a warning.

    A byte order mark leaves no doubt, so it overrules ``encoding``.
    """
    data = read_bytes(path, limit=limit)
    file = shown(path)
    codec = codec_of(data, file, encoding)
    text = decoded(data, codec, file)
    # ASCII with a control character in it is given a code page's name, which changes nothing.
    guessed = not encoding and codec not in _CERTAIN and text.encode() != data
    # DOS ended its files with Ctrl-Z, and some programs still pad theirs with zeros.
    text = _unix_lines(text).lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise InputError(
            "this line holds a zero byte, so the file is damaged or is not a text file",
            _SAVE_OR_NAME,
            place=Place(file, text.count("\n", 0, text.index("\0")) + 1),
        )
    if guessed:
        problems.warn(
            f"the file is not UTF-8, so its encoding was guessed: {codec}",
            f"if the letters look right, confirm it with --encoding {codec}; "
            f"if not, name the right one (often cp1252), or {_SAVE}",
            place=_line_to_check(text, file),
        )
    return text


def codec_of(data: bytes, file: str, encoding: str | None) -> str:
    if encoding:
        return marked_encoding(data) or known_encoding(encoding)
    return _detected(data, file) if data else "utf-8"


def _unix_lines(text: str) -> str:
    if "\r" not in text:
        return text
    # Python's csv module writes \r\r\n on Windows unless it is told not to.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def decoded(data: bytes, encoding: str, file: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        line = _unix_lines(before.decode(encoding, "replace")).count("\n") + 1
        raise InputError(
            f"this line is not valid {encoding.removesuffix('-sig')}",
            f"{_SAVE}, or name the right encoding with --encoding",
            place=Place(file, line),
        ) from None


def _detected(data: bytes, file: str) -> str:
    import chardet  # slow to load, and not needed where the encoding is named

    found = chardet.detect(
        data,
        max_bytes=max(1, len(data)),
        prefer_superset=False,  # it would report ASCII as cp1252; the list holds the supersets
        compat_names=False,
        include_encodings=[*_CERTAIN, *_GUESSED],
    )
    if found["encoding"] is None:
        raise InputError("this is not a text file", _SAVE_OR_NAME, place=Place(file))
    return found["encoding"]


def _line_to_check(text: str, file: str) -> Place:
    """The first that is not plain ASCII, showing the words round it for the user to judge."""
    match = re.search("[^\0-\x7f]", text)
    at = match.start() if match else 0
    lines = text[:at].split("\n")
    after = text[at : at + 60].partition("\n")[0]
    return Place(file, len(lines), printable(lines[-1][-30:] + after, 100))
