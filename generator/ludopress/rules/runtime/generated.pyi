# What the compiler writes for each game: see `compiler/layout.py` and `compiler/emitting.py`.

THINKS: int  # whether the learned and search bots, and what players know, are linked in
CARDS: int
FACES: int  # counting face 0
PILES: int
PILE_KINDS: int
SPACES: int
FIXED: int  # the cards that are spaces or links
FIXED_PILES: int
LANDED: int  # the count of space 0
PASSING: int  # the column of text that passing sets off, or -1
TEAMS: int
VALUES: int
COUNTERS: int
MARKS: int
FIRST_MARK: int
COPIES: int  # whether two cards can be alike
SHOWS: int
TOGETHER: int
DEPTH: int
QUEUE: int
DRAWN: int  # the column of text that drawing sets off, or -1
ANOTHER_DRAWN: int
FRAME: int
TEXT_FRAME: int
LIST: int
OFFERS: int
GROUP: int
GROUPS: int  # whether any is ever offered
LINES: int
COUNTS: int
MEASURES: int
LAST_LEFT: int
MOST_TURNS: int
FEATURES: int
HOLDINGS: int
INPUTS: int
TRAITS: int
ROWS: int

class T:
    # By card.
    start_face: list[int]
    start_pile: list[int]
    # By pile.
    owner: list[int]
    pile_kind: list[int]
    seen_by: list[int]
    in_play: list[int]
    refills: list[int]
    keeps_top: list[int]
    # By face. A die's stock is its first side.
    stock: list[int]
    side_count: list[int]
    first_side: list[int]
    features: list[float]
    standard_features: list[float]
    # By site.
    site_label: list[int]
    site_question: list[int]
    site_sort: list[int]
    site_describer: list[int]
    site_kinds: list[int]
    site_traits: list[int]
    site_row: list[int]
    # By pairs of spaces; and two for each link.
    distances: list[int]
    linked: list[int]
    ends: list[int]
    # The rest.
    sides: list[int]
    values: list[int]
    counters: list[int]
    texts: list[int]
    most: list[int]

def advance() -> None: ...
def measure(key: int, me: int) -> int: ...
def advice(key: int, value: int, me: int) -> int: ...
def read_inputs(me: int) -> None: ...
def read_traits(key: int, value: int, me: int, at: int) -> None: ...
