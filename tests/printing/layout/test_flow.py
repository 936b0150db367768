"""Where a column of running text may not break."""

import pytest

from ludopress.printing.layout.flow.blocks import Paragraph
from ludopress.printing.layout.flow.setting import Typography, set_rows
from ludopress.printing.layout.text import Style
from ludopress.printing.layout.text.markup import marked


@pytest.mark.parametrize(
    ("words", "kept"),
    [("Then:", True), ("**Visit.**", True), ("**Fold.** Go.", False), ("**A** or **B**", False)],
)
def test_a_line_that_leads_in_stays_with_what_follows(words, kept):
    look = Typography(body=Style(), heading=Style(), accent="#000000", page=(180, 250))
    (row,) = set_rows([Paragraph(marked(words, "basic", bool))], 80, look)
    assert row.keep is kept
