"""Where each move on a course leads. The simulator, the bot and the checks all ask here."""

from dataclasses import dataclass

from ludopress.declarative.race.model import Course, Step


def head_starts(given: tuple[int, ...], players: int) -> list[int]:
    """Seats beyond the list begin where its last does."""
    return [*given, *(given[-1:] or (0,)) * players][:players]


@dataclass(frozen=True)
class Moves:
    home: int
    finish: str
    stops: tuple[int, ...]
    """Where a player who arrives on each space is carried to."""
    marked: dict[str, tuple[int, ...]]

    @classmethod
    def on(cls, course: Course, finish: str) -> "Moves":
        ends = {jump.start: jump.end for jump in course.jumps}
        stops = []
        for space in range(course.home + 1):
            while space in ends:
                space = ends[space]
            stops.append(space)
        marked = {special.name: special.spaces for special in course.specials}
        return cls(course.home, finish, tuple(stops), marked)

    def starts(self, head_start: tuple[int, ...], players: int) -> list[int]:
        """Where each seat begins."""
        return [self.stops[min(space, self.home)] for space in head_starts(head_start, players)]

    def ahead(self, place: int, spaces: int) -> int:
        """The space that is arrived on, before any jump."""
        target = place + spaces
        if target <= self.home:
            return place if place == self.home else max(target, 0)
        if self.finish == "reach" or place == self.home:
            return self.home
        return place if self.finish == "exact" else max(2 * self.home - target, 0)

    def target(self, place: int, step: Step) -> int:
        """The same, for any step that is a move."""
        if place == self.home:
            return place
        if step.verb == "go":
            return step.amount
        if step.verb == "next":
            return min((n for n in self.marked[step.names[0]] if n > place), default=place)
        if step.verb == "previous":
            return max((n for n in self.marked[step.names[0]] if n < place), default=place)
        return self.ahead(place, step.amount if step.verb == "forward" else -step.amount)
