"""Takes a press job's settings; returns what its ticket tells the print shop."""

from ludopress.games.portalnomicon.draw.measures import HEIGHT, OVERLAP, WIDTH
from ludopress.games.portalnomicon.draw.ticket import Rows
from ludopress.games.portalnomicon.run.settings import Settings
from ludopress.kit import counted


def job_rows(settings: Settings, serials: range, *, boards: int, sheets: int, files: int) -> Rows:
    press = settings.press()
    layout = (
        "One card to a page, for you to impose. Impose every file alike."
        if press.one_up
        else f"{press.size[0]:g} × {press.size[1]:g} mm, {len(press.trims)} up, with "
        f"{settings.gripper:g} mm clear at the gripper. {counted(sheets, 'sheet')}, net."
    )
    return [
        (
            "Cards",
            f"{counted(len(serials), 'scratch card')}, numbered {serials[0]:,} to "
            f"{serials[-1]:,}, on {counted(boards, 'board')}, in {counted(files, 'file')}. "
            f"{WIDTH:g} × {HEIGHT:g} mm, with {press.bleed:g} mm of bleed.",
        ),
        ("Sheet", layout),
        ("Stock", "Coated board of 300 g/m² or more, which a lamp does not shine through."),
        (
            "Files",
            f"CMYK with no profile, at most {press.ink_limit}% ink. Type is outlined. "
            "Transparency is live. Print at 100%.",
        ),
        (
            "Security",
            "Every card is different. Print each once, and destroy all spoils and overs. Until "
            "it is masked, a card shows its answers.",
        ),
    ]


def work_rows(settings: Settings, *, boards: int, fronts: str, piles: str) -> Rows:
    one_up, each = settings.press_sheet is None, " Each board has its own." * (boards > 1)
    steps = [
        ("Fronts", f"{fronts} and no others, in four colours. Keep each file’s sheets in order.")
    ]
    if settings.backs != "none":
        turn = " Turn the sheet from side to side, keeping the gripper edge."
        steps.append(("Backs", f"backs.pdf, on every card.{turn * (not one_up)}"))
    steps += [
        ("Seal", "Gloss varnish or laminate over the fronts, so that the mask comes off."),
        (
            "Mask",
            f"mask*.pdf is solid black where opaque scratch-off ink goes. It may drift by "
            f"{OVERLAP:g} mm in any direction, and no further.{each}",
        ),
    ]
    if settings.overprint:
        steps.append(("Overprint", f"overprint*.pdf, in four colours, on the mask.{each}"))
    cut = (
        "Deliver the cards in the order of their pages."
        if one_up
        else "Stack a file’s sheets face up with sheet 1 on top, and cut. Lay pile 1 on pile "
        f"2, and so on: the cards are then in order. {piles} lists every pile."
    )
    return [(f"{n}. {name}", how) for n, (name, how) in enumerate([*steps, ("Cut", cut)], 1)]
