"""The player aid: a turn on one side; the round, the bag and the cards' words on the other."""

from collections.abc import Iterator, Mapping

from ludopress.games.odd_places.data import OddData
from ludopress.games.odd_places.draw.look import (
    BODY,
    HEADING,
    INK,
    NIGHT,
    PAPER,
    WHITE,
    Ink,
    sign,
    viewfinder,
)
from ludopress.games.odd_places.draw.profiles import LONG, SHORT
from ludopress.games.odd_places.spec import ACTIONS, ASSIST_COST, MOST_DICE, ORGANISE_COST
from ludopress.games.odd_places.wording import OUTDOOR_DOORS
from ludopress.kit import Box, Component, Item, Paragraphs, Shape, bled, card, circle, rect, text

Sections = Mapping[str, Mapping[str, str]]

_SPEND = f"Spend up to {ACTIONS} Actions"
_TURN: Sections = {
    _SPEND: {
        "Walk · 1": "One square, never diagonally or through a wall or a hedge.",
        "Flip · 1": "A pathfinding token beside your square.",
        "Pick a lock · 1": "On the padlock's square or at its door: roll a die for a success.",
        "Use an item": "Your Active Item, for the Actions on its card.",
        "Swap · 1": "Look at one backpack card. You may make it your Active Item.",
        f"Organise · {ORGANISE_COST}": "Look at your whole backpack and rearrange it.",
        f"Assist · {ASSIST_COST}": "Step one square, and pull a neighbour onto the one you left.",
        "PopCorn": "Investigate or Search on the Fate square, as the card says.",
        "Maze roll · 1": "On its Compass square: N, E, S or W takes you out that way.",
    },
    "Free": {
        "Run": "One square for each Run that you spend.",
        "Lay a search": "On an outdoor edge: five tokens, as many Paths as its number.",
        "Draw": "From the bag, on an empty indoor {fate} Fate square.",
        "Take, discard": "Take what lies on your tile, or put down your Active Item.",
        "Exchange": "Active Items or Footage, with a neighbour who agrees.",
    },
    "End your turn": {
        "Hide": "On a free {hide} spot: shuffle your hiding tokens, and lay one there.",
        "Wait": "Claim a Wait card, if you have not acted, run or used an item.",
        "Squeeze out": "From the maze's Lose Turn square. Miss your next turn.",
        "Leave": "From the Start/Goal tile, for good.",
    },
    "Dice": {"5 and 6": f"One success, and two. Always roll from 1 to {MOST_DICE} dice."},
}
_ROUND: Sections = {
    "A round": {
        "1 Cooldown": "Apply your Cooldown, then stop hiding.",
        "2 Explorers": "One turn each, in any order.",
        "3 Inhabitant": "Mark the Prey. Spawn or seek. Roll, and do that action. Traits. "
        "Then placed devices that it came near roll to capture.",
        "Spawn": "Compass die. N, E, S, W: on that side of the Prey's tile. Turn: no turn. "
        "Fate: no turn, but it gains a die.",
        "Out of bounds": "Empty places and Start/Goal. It never goes there, unless its profile "
        "says that it spawns anyway.",
    },
    "The Fate Bag": {
        "Item": "Draw an Item card.",
        "Padlock": "Open it to draw an Item card.",
        "PopCorn": "Draw a PopCorn card. If it has a Fate line, roll the Compass die: "
        "on Turn or Fate, that line plays.",
        "Fate": "Read a Diary page. After the third, draw a PopCorn card instead, and play "
        "its Fate line. Refill the bag as your turn ends.",
    },
    "With the inhabitant in range": {
        "Capture": "Match its last action's signal. Roll that power in successes, "
        "plus any Power for your number of players.",
        "Attack": "Match its Dice loss. It loses a die. With one, it leaves the map.",
        "Doors": OUTDOOR_DOORS,
    },
    "Words on the cards": {
        "Held": "No moving until your next turn has ended, or you are assisted.",
        "Locked in": "Padlock each door that joins your tile to another. Never a Path.",
        "Forget a Path": "Take any Path token off the map, and keep it.",
        "Checks": "Flip each hiding token on its tile. Found ends your hiding.",
        "Knocks over": "Placed devices on its tile are discarded there.",
        "Within 1 wall": "That tile and the four beside it.",
        "Alone": "No other explorer is on your tile. Otherwise you have company.",
    },
}
_COLOURS = ("#33475b", "#3f7046", "#9a3028", "#5a4a8a")
_EMBLEMS = {
    "Walk": "boot-prints", "Flip": "fern", "Pick a lock": "lockpicks", "Use an item": "flashlight",
    "Swap": "card-exchange", "Organise": "backpack", "Assist": "shaking-hands",
    "PopCorn": "popcorn", "Maze roll": "compass", "Run": "run", "Lay a search": "magnifying-glass",
    "Draw": "fate", "Take, discard": "card-pickup", "Exchange": "trade", "Hide": "hide",
    "Wait": "hourglass", "Squeeze out": "maze", "Leave": "exit-door", "5 and 6": "die-6",
    "1 Cooldown": "stopwatch", "2 Explorers": "person", "3 Inhabitant": "wraith",
    "Spawn": "compass", "Item": "backpack", "Padlock": "padlock", "Fate": "fate",
    "Capture": "footage", "Attack": "wood-axe", "Held": "grab", "Locked in": "padlock",
    "Forget a Path": "boot-prints", "Checks": "sight", "Knocks over": "cctv-camera",
    "Within 1 wall": "brick-wall", "Alone": "person", "Out of bounds": "cancel",
    "Doors": "wooden-door", "Mark a tile": "position-marker",
}  # fmt: skip


def draw_aid(data: OddData, ink: Ink) -> Component:
    turn = {title: dict(rows) for title, rows in _TURN.items()}
    if data.markers:
        turn["Free"]["Mark a tile"] = "A marker on the tile; its cards under the matching tag."
    if data.truce_at_start:
        turn[_SPEND]["Use an item"] += " No device or weapon on the Start/Goal tile."
    front, back = _side("YOUR TURN", turn, ink), _side("THE NIGHT", _ROUND, ink)
    return card("player-aids", front, back, size=(SHORT, LONG), count=2)


def _side(title: str, sections: Sections, ink: Ink) -> list[Item]:
    light = ink.on_dark(WHITE)
    style = HEADING.but(size=22, colour=light, align="centre", tracking=0.15)
    return [
        *ink.rich(Shape(bled(SHORT, LONG), NIGHT)),
        *viewfinder(Box(5, 5, SHORT - 10, 14), light),
        text(title, SHORT / 2, 12, style, middle=True),
        Shape(rect(5, 22, SHORT - 10, LONG - 27), ink.ground(PAPER), INK, 0.2),
        *_table(sections, Box(7, 23, SHORT - 14, LONG - 30)),
    ]


def _table(sections: Sections, box: Box) -> Iterator[Item]:
    """A term may end in its cost, after a dot. That is drawn as a counter."""
    body, indent, heading = BODY.but(size=8.75), 29.0, 7.2
    blocks = {
        (title, term): Paragraphs(words, body).fit(box.width - indent - 1)
        for title, rows in sections.items()
        for term, words in rows.items()
    }
    spare = box.height - heading * len(sections) - sum(block.height for block in blocks.values())
    pad, y = spare / len(blocks) / 2, box.y
    for (title, rows), colour in zip(sections.items(), _COLOURS, strict=True):
        yield Shape(rect(box.x, y + 1, box.width, 5.8, 0.8), colour)
        style = HEADING.but(size=10, colour=WHITE, tracking=0.08)
        yield text(title.upper(), box.x + 1.6, y + 3.9, style, middle=True)
        y += heading
        for number, term in enumerate(rows):
            block = blocks[title, term]
            height = block.height + 2 * pad
            name, _, cost = term.partition(" · ")
            middle = y + height / 2
            if number % 2:
                yield Shape(rect(box.x, y, box.width, height), colour, opacity=0.09)
            yield sign(_EMBLEMS[name], box.x + 2.8, middle, 4.2, colour)
            yield text(name, box.x + 6, middle, body.but(weight=700), middle=True)
            if cost:
                figure = HEADING.but(size=8, colour=WHITE, align="centre", tracking=0)
                yield Shape(circle(box.x + indent - 3.4, middle, 2), colour)
                yield text(cost, box.x + indent - 3.4, middle, figure, middle=True)
            yield from block.drawn(box.x + indent, y + pad, box.width - indent - 1)
            y += height
