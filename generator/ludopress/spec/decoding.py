"""Turns a text file's bytes into text, however it was saved."""

import codecs
import re
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problems, printable, quoted
from ludopress.spec.files import marked_encoding, read_bytes, shown

_SAVE = 'save the file as UTF-8 ("CSV UTF-8" in Excel)'
# Python counts these among its text encodings, but no file is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "utf-7")
# What Windows saves under these names holds more characters than the standards do.
_WIDER = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949"}
_STRAY = re.compile("[\udc80-\udcff]")
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])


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


def read_text(path: Path, problems: Problems, *, limit: int, encoding: str | None = None) -> str:
    """The file's text with ``\\n`` line ends. A guessed encoding is reported as a warning.

    A byte order mark leaves no doubt, so it overrules ``encoding``.
    """
    data = read_bytes(path, limit=limit)
    file = shown(path)
    if marked := marked_encoding(data):
        text = _decode(data, marked, file)
    elif encoding:
        text = _decode(data, known_encoding(encoding), file)
    else:
        text = _decode_unmarked(data, file, problems)
    # DOS ended its files with Ctrl-Z, and some programs still pad theirs with zeros.
    text = _unix_lines(text).lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise InputError(
            "this line holds a zero byte, so the file is damaged or is not a text file",
            f"{_SAVE}, or name its encoding with --encoding",
            place=Place(file, text.count("\n", 0, text.index("\0")) + 1),
        )
    return text


def _unix_lines(text: str) -> str:
    if "\r" not in text:
        return text
    # Python's csv module writes \r\r\n on Windows unless it is told not to.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, encoding: str, file: str) -> str:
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


def _decode_unmarked(data: bytes, file: str, problems: Problems) -> str:
    if wide := _wide_encoding(data):
        text = _decode(data, wide, file)
        problems.warn(_guessed(wide.upper()), _how_to_set(wide), place=Place(file))
        return text
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        start = data[:4096]
        if len(start.translate(None, _CONTROLS)) < 0.97 * len(start):
            raise InputError("this is not a text file", _SAVE, place=Place(file)) from None
    if _is_mostly_utf8(data):
        return _decode_mixed(data, file, problems)
    from ludopress.spec.charsets import guess_charset

    charset = guess_charset(data)
    text = _decode(data, charset.codec, file)
    place = _first(re.compile("[^\0-\x7f]"), text, text, file)
    problems.warn(_guessed(charset.name), _how_to_set(charset.codec), place=place)
    return text


def _guessed(name: str) -> str:
    return f"the file is not UTF-8, so its encoding was guessed: {name}"


def _how_to_set(codec: str) -> str:
    return f"if the letters look right, confirm it with --encoding {codec}; if not, {_SAVE}"


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark, known by the zero bytes in its commas and line ends."""
    start = data[:4096]
    if b"\0" not in start.rstrip(b"\0") or len(data) % 2:
        return None
    found = {}
    for codec in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        try:
            text = codecs.getincrementaldecoder(codec)().decode(start)
        except UnicodeError:
            continue
        plain = len(re.findall("[\t\n\r -~]", text))
        if plain > max(1, len(text) / 50) and not re.search("[\0-\x08]", text):
            found[codec] = plain
    return max(found, key=found.__getitem__, default=None)


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether this is UTF-8 into which a few bytes of another encoding were pasted."""
    text = data[: 1 << 20].decode("utf-8", "surrogateescape")
    stray = len(_STRAY.findall(text))
    sound = len(text) - len(text.encode("ascii", "ignore")) - stray
    # Other encodings form valid UTF-8 by chance, but hardly ever these characters in a word.
    western = len(re.findall("[a-z][à-ÿ’]|[à-ÿ][a-z]", text))
    scattered = not re.search(_STRAY.pattern + "{3}", text)
    return sound > 3 * stray or (scattered and 0 < sound <= 2 * western)


def _decode_mixed(data: bytes, file: str, problems: Problems) -> str:
    escaped = _unix_lines(data.decode("utf-8", "surrogateescape"))
    as_western = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
    text = escaped.translate(as_western)
    problems.warn(
        "the file is UTF-8 mixed with another encoding, which was read as Windows-1252",
        f"check the letters on this line, then {_SAVE}; --encoding sets one for the whole file",
        place=_first(_STRAY, escaped, text, file),
    )
    return text


def _first(pattern: re.Pattern[str], searched: str, text: str, file: str) -> Place:
    """The line of the first match, showing the words round it for the user to judge."""
    match = pattern.search(searched)
    at = match.start() if match else 0
    lines = _unix_lines(text[:at]).split("\n")
    after = _unix_lines(text[at : at + 60]).partition("\n")[0]
    return Place(file, len(lines), printable(lines[-1][-30:] + after, 100))
