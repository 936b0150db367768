"""The settings of the tasks that one game has: playtests, downloads, `balance` and `deal`."""

from pydantic import BaseModel

from ludopress.app.export import ExportOptions
from ludopress.app.playtest import PlaytestOptions
from ludopress.base.problems import InputError
from ludopress.declarative.model import DesignerData
from ludopress.game.spec import Opened
from ludopress.spec.options import options_for
from ludopress.studio.field_words import at_field
from ludopress.studio.forms import Steps, Value, model_fields
from ludopress.studio.preview import Json
from ludopress.studio.tasks import BALANCE, DEAL, DOWNLOAD, FORMATS, PLAYTEST, TARGETS

_TUNE = {
    "steps": (BALANCE, "tune"),
    "kind": "lines",
    "value": [],
    "help": "Numbers to search, each with a range, such as Cost=1..9. You get a changed copy.",
}


class Settings:
    """The page may set only these. None names a file or a folder."""

    def __init__(self) -> None:
        self.tasks: list[str] = []
        """Those that only some games have."""
        self._values: dict[Steps, Value] = {}
        self._has_rules = False

    def note(self, opened: Opened) -> None:
        self._has_rules = opened.game.rules is not None
        is_own = isinstance(opened.edition.data, DesignerData)
        keys = {BALANCE: "rules", DEAL: "run"} if is_own else {}
        self.tasks = [task for task, key in keys.items() if getattr(opened.edition.spec, key, None)]

    def change(self, steps: Steps, value: Value) -> bool:
        """False if it is no setting."""
        if is_known := any(field["steps"] == steps for field in self._fields()):
            self._values[steps] = value
        return is_known

    def of(self, task: str) -> Json:
        group = DOWNLOAD if task in (*FORMATS, *TARGETS) else task
        offered = (field["steps"] for field in self._fields())
        given: Json = {s[1]: v for s in offered if s[0] == group and (v := self._values.get(s))}
        if task != "tts":
            given.pop("base_url", None)
        if "tune" in given:
            pairs = (line.partition("=") for line in given["tune"])
            given["tune"] = {name.strip(): span.strip() for name, _, span in pairs}
        return given

    def fields(self) -> list[Json]:
        """Each with its value, and what is wrong with that."""
        told: dict[Steps, list[Json]] = {}
        for group, (model, _) in self._groups().items():
            try:
                to = {"to": "tts"} if group == DOWNLOAD else {}
                options_for(model, self.of("tts" if to else group) | to)
            except InputError as error:
                for problem in error.problems:
                    steps = group, *map(str, problem.key[:1])
                    told.setdefault(steps, []).append(at_field(problem, steps).as_json())
        return [
            field
            | {"value": self._values.get(field["steps"], field["value"])}
            | {"problems": told.get(field["steps"], [])}
            for field in self._fields()
        ]

    def _groups(self) -> dict[str, tuple[type[BaseModel], tuple[str, ...]]]:
        playtest = ("games", "players", "bots") if self._has_rules else ("hand",)
        groups: dict[str, tuple[type[BaseModel], tuple[str, ...]]] = {
            PLAYTEST: (PlaytestOptions, playtest),
            DOWNLOAD: (ExportOptions, ("base_url", "force")),
        }
        if BALANCE in self.tasks:
            from ludopress.app.balance import BalanceOptions

            groups[BALANCE] = BalanceOptions, ("games", "players")
        if DEAL in self.tasks:
            from ludopress.app.deal import DealOptions

            groups[DEAL] = DealOptions, ("count", "start", "cover", "line")
        return groups

    def _fields(self) -> list[Json]:
        fields = [
            field | ({"choices": ["", *field["choices"]]} if field["steps"][1] == "cover" else {})
            for group, (model, names) in self._groups().items()
            for field in model_fields(model, group, dict.fromkeys(names))
        ]
        return [*fields, _TUNE] if BALANCE in self.tasks else fields
