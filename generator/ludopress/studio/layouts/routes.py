"""The routes behind the Design view."""

from contextlib import nullcontext
from typing import Annotated, Literal
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

from ludopress.base.problems import InputError, Problem
from ludopress.declarative.model import decks_of
from ludopress.printing.components.component import RIM
from ludopress.printing.formats.svg import path_data
from ludopress.printing.layout.icons import icon_names
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.printing.layout.templates.tree import Way
from ludopress.studio.answers import SESSION, OpenSession, as_json, as_picture, edited
from ludopress.studio.drafts import Edit
from ludopress.studio.layouts import fields
from ludopress.studio.layouts.actions import Action, Shown
from ludopress.studio.layouts.document import Document
from ludopress.studio.layouts.editor import Editor, Source
from ludopress.studio.layouts.proofs import BLEED, Proof, colour, evaluated
from ludopress.studio.preview import SAFE, Json
from ludopress.studio.session import Session

router = APIRouter(prefix=f"{SESSION}/layout")

_EDITORS: WeakKeyDictionary[Session, Editor] = WeakKeyDictionary()
_THEME_VALUES = ("title_font", "text_font", "accent")
_MOST_SEARCHED = 2000
_PAUSE_SECONDS, _DRAG_SECONDS = 1.0, 3.0
"""Between one edit and the next, and from picking up to dropping, as a designer works."""


class _Showing(BaseModel):
    deck: str = ""
    card: int = 0
    side: Literal["front", "back"] = "front"

    def within(self, source: Source) -> int:
        return max(0, min(self.card, len(source.cards.values) - 1))


class _Asked(_Showing):
    action: Action
    trial: bool = False
    """Only show what it would do."""


async def _editor(session: OpenSession) -> Editor:
    if session not in _EDITORS:
        _EDITORS[session] = Editor(session)
    return _EDITORS[session]


OpenEditor = Annotated[Editor, Depends(_editor)]
Showing = Annotated[_Showing, Depends()]


@router.get("")
def card(session: OpenSession, editor: OpenEditor, asked: Showing) -> Response:
    revision = session.drafts.revision
    with editor.reading(asked.deck) as source:
        try:
            view = _view(editor, source, editor.proof(source), asked)
        except InputError as error:  # another deck, or another card, may be sound
            view = {"faults": list(map(session.problem_json, error.problems))}
        return as_json(_about(source) | view | {"revision": revision})


@router.post("")
def act(session: OpenSession, editor: OpenEditor, asked: _Asked) -> Response:
    action, drafts, selected = asked.action, session.drafts, list[Way]()
    session.hold(_PAUSE_SECONDS)
    with editor.reading(asked.deck) as source:
        shown = Shown(editor.proof(source), asked.within(source), asked.side)
        editor.supply(source, shown.proof, shown.card)

        def apply(document: Document) -> None:
            selected.append(action.apply(document, shown))

        step = drafts.editing(action.label(), merge=action.merge())
        with nullcontext(Edit(drafts)) if asked.trial else step as edit:
            try:
                proof, file = editor.edited(source, edit, apply)
                view = _about(source) | _view(editor, source, proof, asked)
            except InputError as error:  # the lines that it names were never written
                raise InputError.of(Problem(p.message, p.hint) for p in error.problems) from None
        view |= {"file": file, "revision": drafts.revision, "selected": selected[0][::2]}
        return as_json(view) if asked.trial else edited(session, **view)


@router.get("/hardest")
def hardest(editor: OpenEditor, asked: Showing) -> Response:
    with editor.reading(asked.deck) as source:
        proof, found = editor.proof(source), []
        editor.supply(source, proof, asked.within(source))
        for number, label in source.cards.hardest:
            problems = proof.problems(number, asked.side)
            is_drawn = all(problem.level == "warning" for problem in problems)
            is_drawn = is_drawn and bool(proof.placed(number, asked.side))
            picture = editor.offer(proof, number, asked.side) if is_drawn else None
            about = {"card": number, "label": label, "name": source.cards.name(number)}
            found.append(about | {"picture": picture, "problems": [p.as_json() for p in problems]})
        return as_json(found)


@router.get("/finding")
def finding(editor: OpenEditor, asked: Showing, name: str) -> Response:
    """The number of the next card that has an element, if any has."""
    with editor.reading(asked.deck) as source:
        proof, first, count = editor.proof(source), asked.within(source), len(source.cards.values)
        editor.supply(source, proof, first)
        numbers = ((first + step) % count for step in range(min(count, _MOST_SEARCHED)))
        return as_json({"card": next((n for n in numbers if proof.has(n, asked.side, name)), None)})


@router.get("/choices")
def choices(session: OpenSession, editor: OpenEditor, deck: str = "") -> Response:
    with editor.reading(deck) as source:
        return as_json(fields.choices(editor.proof(source), session.project.root))


@router.get("/fields")
def inspector() -> Response:
    return as_json({"fields": fields.fields(), "icons": icon_names()})


@router.get("/pictures/{picture}.svg")
def picture(
    session: OpenSession,
    editor: OpenEditor,
    picture: str,
    without: int | None = None,
    only: int | None = None,
) -> Response:
    if only is not None:  # an element has been picked up
        session.hold(_DRAG_SECONDS)
    return as_picture(editor.picture(picture, without, only))


def _about(source: Source) -> Json:
    deck = source.cards.deck
    return {
        "deck": deck.name,
        "decks": [each.name for each in decks_of(source.cards.opened.edition) if each.rows],
        "file": source.name if source.path else "",
        "size": deck.size,
        "bleed": BLEED,
        "safe": min(SAFE, min(deck.size) / 10) if deck.shape == "rectangle" else RIM,
    }


def _view(editor: Editor, source: Source, proof: Proof, asked: _Showing) -> Json:
    card, side, document = asked.within(source), asked.side, proof.document
    editor.supply(source, proof, card)
    boxes, problems = proof.boxes(card, side), proof.problems(card, side)
    if errors := [problem for problem in problems if problem.level == "error"]:
        raise InputError.of(errors)
    offered = proof.layout.lets_read().intersection(_THEME_VALUES)
    scope = proof.layout.scope(source.cards.values[card])
    lets = {n: str(v.value or "") for n, v in proof.node.fields("let").items() if n in offered}
    values = {name: evaluated(text, scope) for name, text in lets.items()}
    theme = str(document.own.get("extends")).lower()
    return {
        "card": card,
        "outline": path_data(outline) if (outline := proof.cut().outline) else None,
        "side": side,
        "picture": editor.offer(proof, card, side) if boxes else None,
        "boxes": boxes,
        "elements": proof.elements(card, side),
        "problems": [problem.as_json() for problem in problems],
        "removed": document.removed,
        "theme": theme if theme in theme_names() and document.origin((side,)) else "",
        "lets": {
            "sources": lets,
            "values": values,
            "colours": {"accent": colour("colour", values.get("accent", ""))},
            "changed": [
                n for n in document.own.get("let") or () if n in document.base.fields("let")
            ],
        },
    }
