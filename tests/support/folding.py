"""Folds a part in three dimensions, knowing only its lines to cut and to score."""

from typing import NamedTuple

import numpy as np


class Leaf(NamedTuple):
    flat: np.ndarray
    """Its corners on the paper."""
    motion: np.ndarray

    def moved(self, points):
        points = np.array([[x, y, 0, 1] for x, y in points], float)
        return (points @ self.motion.T)[:, :3].round(3) + 0.0

    @property
    def corners(self):
        return self.moved(self.flat)

    @property
    def normal(self):
        """The way that its printed side faces."""
        return tuple((-self.motion[:3, 2]).round(3) + 0.0)


def _points(outline):
    numbers = [round(n, 3) for n in outline.numbers]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def panels(part):
    """The regions into which the folds part the outline."""
    regions = [_points(part.outline)]
    ends = _points(part.folds)
    for a, b in zip(ends[::2], ends[1::2], strict=True):
        regions.remove(region := next(r for r in regions if _splits(r, a, b)))
        visits = [
            (i, j) for i, p in enumerate(region) for j, q in enumerate(region) if (p, q) == (a, b)
        ]
        i, j = sorted(visits[0])
        regions += [region[i : j + 1], region[j:] + region[: i + 1]]
    return regions


def _splits(region, a, b):
    return a in region and b in region


def fold(part, angle=lambda a, b: 90):
    """Each panel, with every fold turned away from the print by ``angle`` of its two ends."""
    waiting = panels(part)
    leaves = [Leaf(np.array(waiting.pop(0)), np.eye(4))]
    for leaf in leaves:
        known = list(map(tuple, leaf.flat))
        for region in list(waiting):
            shared = [point for point in region if point in known]
            if len(shared) == 2:
                waiting.remove(region)
                turn = _hinge(*shared, np.mean(region, axis=0), angle(*shared))
                leaves.append(Leaf(np.array(region), leaf.motion @ turn))
    assert not waiting, "a panel is joined to nothing"
    return leaves


def _hinge(a, b, inside, degrees):
    """Turns about the line from a to b, so that the side with ``inside`` moves towards +z."""
    a, b, inside = (np.array([*point, 0.0]) for point in (a, b, inside))
    axis = (b - a) / np.linalg.norm(b - a)
    turn = np.radians(degrees) * np.sign(np.cross(axis, inside - a)[2])
    cross = np.cross(np.eye(3), axis)
    motion = np.eye(4)
    motion[:3, :3] = np.eye(3) + np.sin(turn) * cross + (1 - np.cos(turn)) * cross @ cross
    motion[:3, 3] = a - motion[:3, :3] @ a
    return motion
