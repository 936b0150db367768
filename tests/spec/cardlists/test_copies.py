import shlex
import sys

import pytest

from ludopress.base.problems import InputError
from ludopress.spec.cardlists.copies import parse_copies


@pytest.mark.skipif(sys.platform == "win32", reason="its prompt quotes in another way")
@pytest.mark.parametrize("cell", ["many", "9999999999"])
def test_the_flag_in_a_hint_can_be_pasted_whatever_the_heading(cell):
    heading = 'Qty "$US" (Al\'s)'
    with pytest.raises(InputError) as caught:
        parse_copies(cell, heading)
    flag = caught.value.problems[0].hint.partition(" use ")[2]
    assert shlex.split(flag) == ["--column", f"{heading}=line"]
    assert flag.startswith("--column '")  # Within double quotes, $US would be expanded.
