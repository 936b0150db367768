"""One module for each reader: it makes an input, and takes it as far as a user could."""

from tests.fuzz.readers.card_lists import card_lists
from tests.fuzz.readers.editions import editions
from tests.fuzz.readers.layouts import layouts
from tests.fuzz.readers.rules import rules
from tests.fuzz.readers.specs import specs

READERS = {
    "specs": specs,
    "card-lists": card_lists,
    "layouts": layouts,
    "editions": editions,
    "rules": rules,
}
