"""Takes the text of a CSV, TSV or TXT file; returns its table, whatever separates the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ludopress.base.problems import quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.header import MAX_TITLE_ROWS
from ludopress.spec.cardlists.kinds import SAMPLE
from ludopress.spec.cardlists.model import DELIMITERS
from ludopress.spec.cardlists.table import Table
from ludopress.spec.cardlists.vocabulary import roles_named

_SAMPLE_LENGTH = 1 << 16
_DECLARATION = re.compile(r'"?sep=([^"\n])"?[,;\t ]*(?=\n|$)', re.IGNORECASE)
_FENCE = re.compile(r"```\w*(?=\n)")
"""What a list copied from a Markdown page starts with."""
NO_DELIMITER = "\x1f"
"""A control character that no card holds, so that each line is read as one cell."""
_MOST_CELLS_SAVED = 1 << 14


def read_delimited(text: str, file: str, delimiter: str | None, *, prose: bool) -> Table:
    """``prose`` is for a TXT file, in which a comma is more often just a comma."""
    table = Table(file)
    if text.count("\n") > limits.MAX_LINES:
        raise limits.past_limit(limits.MAX_LINES, "lines", table.place())
    if fence := _FENCE.match(text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    if declared := _DECLARATION.match(text):
        text, delimiter = text[declared.end() :], delimiter or declared[1]
    delimiter = delimiter or _find_delimiter(text[:_SAMPLE_LENGTH].lstrip("\n"), prose)
    if delimiter == "none" and prose:
        for line, cell in enumerate(text.split("\n"), 1):
            table.add(line, [cell])
        return table
    table.delimiter = NO_DELIMITER if delimiter == "none" else delimiter
    for line, cells in _records(text, table):
        table.add(line, cells)
    if table.delimiter not in (",", NO_DELIMITER):
        names = {character: f"{name}s" for name, character in DELIMITERS.items()}
        table.notes.append(f"Cells are separated by {names.get(delimiter, repr(delimiter))}.")
    return table


def _find_delimiter(sample: str, prose: bool) -> str:
    """The delimiter that reveals known headings, or else that cuts the rows most evenly."""
    best, best_score = "none", (0, 0.0, 0)
    for delimiter in DELIMITERS.values():
        trial = Table("", delimiter=delimiter)
        records = (cells for _, cells in _records(sample, trial) if any(cells))
        rows = list(islice(records, SAMPLE)) if delimiter in sample else []
        if delimiter in sample and not rows:
            return delimiter
        split = [cells for cells in rows if len(cells) > 1]
        if not split:
            continue
        width, even = Counter(map(len, split)).most_common(1)[0]
        named = max(len(roles_named(cells[:50])) for cells in split[:MAX_TITLE_ROWS])
        headed = named > 1 or (len(rows[0]) > 1 and bool(roles_named(rows[0][:50])))
        if not headed and _is_punctuation(delimiter, sample, rows, prose):
            continue
        # Decimal commas cut rows as evenly as the semicolons between them, so on a tie the
        # delimiter that is rarer in text wins, unless it finds far fewer cells.
        score = (named * headed, round((even - len(trial.faults)) / len(rows), 1), width)
        if score > (*best_score[:2], 2 * best_score[2]):
            best, best_score = delimiter, score
    return best


def _is_punctuation(delimiter: str, sample: str, rows: list[list[str]], prose: bool) -> bool:
    """Whether the character is part of the cards' text, in a list of one column."""
    split = sum(len(cells) > 1 for cells in rows)
    spaced = delimiter in ",;" and sample.count(delimiter) == sample.count(delimiter + " ")
    if spaced and (prose or len(rows[0]) == 1):
        return split < len(rows) or len(set(map(len, rows))) > 1
    return 2 * split <= len(rows)


def _records(text: str, table: Table) -> Iterator[tuple[int, list[str]]]:
    """Each record, with the line on which it starts."""
    stream = io.StringIO(text)
    reader = csv.reader(stream, delimiter=table.delimiter, skipinitialspace=True, strict=True)
    offset = 1
    while True:
        start, line = stream.tell(), reader.line_num + offset
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells, end = _typed_record(text, start, line, table)
            stream.seek(end)
            offset = line + text.count("\n", start, end) - reader.line_num
        yield line, cells


def cell_pattern(delimiter: str) -> re.Pattern[str]:
    """Its groups are the inside of a quoted cell, or else a bare one; and what ends the cell."""
    stop = re.escape(delimiter)
    return re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *|([^{stop}\n]*+))({stop}|\n|\Z)')


def _typed_record(text: str, start: int, line: int, table: Table) -> tuple[list[str], int]:
    """A record whose quotes break the rules, as hand-typed ones do, and where it ends.

    The csv module's own lenient mode would drop the quotes from ``"Run!" she said``, and let one
    that is never closed swallow the cards below it.
    """
    pattern = cell_pattern(table.delimiter)
    cells: list[str] = []
    for match in islice(pattern.finditer(text, start), _MOST_CELLS_SAVED):
        inside, bare, after = match.groups()
        cells.append(bare if inside is None else inside.replace('""', '"'))
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            table.error(
                line,
                f"the quotation mark that opens {quoted(bare.lstrip()[1:], 30)} is not closed",
                'close it at the end of the cell, and write "" for each one inside',
            )
        if after != table.delimiter:
            return cells, match.end()
    raise limits.past_limit(limits.MAX_COLUMNS, "columns", table.place(line))
