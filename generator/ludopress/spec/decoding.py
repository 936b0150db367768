"""Turns a text file's bytes into text, however it was saved."""

from pathlib import Path

from ludopress.problems import Place, Problems
from ludopress.spec.files import marked_encoding, read_bytes, shown


def read_text(path: Path, problems: Problems, *, limit: int, encoding: str | None = None) -> str:
    """The file's text with ``\\n`` line ends. A guessed encoding is reported as a warning."""
    data = read_bytes(path, limit=limit)
    try:
        text = data.decode(encoding or marked_encoding(data) or "utf-8")
    except UnicodeDecodeError:
        problems.warn("the file is not UTF-8; read as Windows-1252", place=Place(shown(path)))
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
