"""Takes an edition; returns the Gatekeeper as one web page.

Its script comes from the package and never from a spec or an edition, so that opening somebody
else's game runs none of their code.
"""

from ludopress.games.atmosfear import wording
from ludopress.games.atmosfear.data import Atmosfear
from ludopress.games.atmosfear.draw import look
from ludopress.games.atmosfear.spec import COLOURS, HOUR
from ludopress.kit import File, Page, web_page

PAGE = "gatekeeper.html"


def extras(edition: Atmosfear) -> list[File]:
    spec = edition.spec
    evening = {
        "edition": edition.hash,
        "hour": HOUR,
        "greeting": spec.greeting,
        "beaten": spec.beaten,
        "forfeit": spec.forfeit,
        "events": [
            {
                "at": event.at,
                "left": event.left,
                "call": wording.call(event),
                "say": event.say,
                "order": wording.order_lines(event),
                "deadline": event.does("deadline"),
            }
            for event in edition.data.events
        ],
    }
    company = [look.figure(name, 50 + 100 * n, 120, 100) for n, name in enumerate(COLOURS)]
    page = web_page(
        "atmosfear/gatekeeper.html",
        title=edition.title,
        evening=evening,
        face=Page(100, 120, [look.figure("gatekeeper", 50, 120, 100)]),
        harbingers=Page(100 * len(COLOURS), 120, company),
        fence=Page(64, 40, look.railings(0, 64, 40, 40, "#07050c")),
    )
    return [File(PAGE, "companion", page)]
