"""Takes a spreadsheet's count of days and a date format's tokens; returns the date as shown."""

from datetime import datetime, timedelta

# Spelt out because the calendar module follows the machine's locale, and a deck must not.
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_EPOCH = datetime(1899, 12, 30)
_DAYS_TO_1904 = 1462
_LAST_DAY = 2_958_465
_FIRST_OF_MARCH_1900 = 61
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def serial_of(iso: str) -> float:
    """The count of days for a date, or a time of day, that was saved as ISO text."""
    full = iso if "-" in iso[:5] else f"{_EPOCH.date()}T{iso.removeprefix('T')}"
    return (datetime.fromisoformat(full).replace(tzinfo=None) - _EPOCH) / timedelta(days=1)


def show_date(days: float, tokens: list[str], *, from_1904: bool) -> str | None:
    """None for a number that is no date."""
    # Excel counts a 29 February in 1900, which puts the days before it out by one.
    shift = _DAYS_TO_1904 if from_1904 else 0 <= days < _FIRST_OF_MARCH_1900 - 1
    if not -693_000 < days + shift < _LAST_DAY:
        return None
    places = min(tokens.count("0"), 3)
    seconds = round(days * 86400, places)
    moment = _EPOCH + timedelta(days=shift, seconds=seconds)
    decimals = iter(f"{moment.microsecond:06}")
    twelve = "am/pm" in tokens or "a/p" in tokens
    shown = []
    for at, token in enumerate(tokens):
        if token == "0":
            shown.append(next(decimals, "0"))
        elif token.startswith("["):
            shown.append(str(int(seconds / _SECONDS[token[1]])).zfill(len(token) - 2))
        elif token in ("m", "mm") and _is_minutes(tokens, at):
            shown.append(str(moment.minute).zfill(len(token)))
        else:
            shown.append(_part(moment, token, twelve))
    return "".join(shown)


def _is_minutes(tokens: list[str], at: int) -> bool:
    """An m is minutes after hours or before seconds, and the month anywhere else."""
    before, after = (
        [token.lstrip("[")[0] for token in side if token.lstrip("[")[0] in "ymdhs"]
        for side in (tokens[:at], tokens[at + 1 :])
    )
    return before[-1:] == ["h"] or after[:1] == ["s"]


def _part(moment: datetime, token: str, twelve: bool) -> str:
    letter, length = token[0], len(token)
    if token in ("am/pm", "a/p"):
        return token.upper().split("/")[moment.hour >= 12]
    if letter == "y":
        return f"{moment.year:04}"[0 if length > 2 else 2 :]
    if letter == "m" and length > 2:
        return _MONTHS.split()[moment.month - 1][: {3: 3, 5: 1}.get(length)]
    if letter == "d" and length > 2:
        return _DAYS.split()[moment.weekday()][: 3 if length == 3 else None]
    hour = (moment.hour - 1) % 12 + 1 if twelve else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    if letter in numbers:
        return str(numbers[letter]).zfill(min(length, 2))
    return token.removeprefix('"')
