"""Grids and mazes, against Floyd–Warshall and the count of a tree's edges."""

from itertools import pairwise, product

import pytest

from ludopress.kit import Grid, InputError, Stream, grid_maze, routes_from, steps_from


def all_distances(grid):
    def apart(a, b):
        beside = abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
        return 0 if a == b else 1 if beside and tuple(sorted((a, b))) not in grid.walls else 999

    far = {(a, b): apart(a, b) for a, b in product(grid.squares, repeat=2)}
    for via, a, b in product(grid.squares, repeat=3):
        far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    return far


@pytest.mark.parametrize("seed", range(6))
def test_distances_and_routes_are_the_shortest(seed):
    field = Grid(5, 4)
    pairs = [(a, b) for a in field.squares for b in field.neighbours(a)]
    grid = field.with_walls(Stream(seed).sample(pairs, 16))
    far = all_distances(grid)
    for start in grid.squares:
        expected = {end: far[start, end] for end in grid.squares if far[start, end] < 999}
        assert grid.distances(start) == expected
        assert set(grid.unreachable(start)) == set(grid.squares) - set(expected)
        for end, route in grid.routes(start).items():
            assert len(route) == expected[end]
            assert (start, *route)[-1] == end
            assert all(far[step] == 1 for step in pairwise((start, *route)))


def test_a_walled_in_square_is_unreachable():
    grid = Grid(3, 3).with_walls([((1, 0), (0, 0)), ((0, 0), (0, 1))])
    assert grid.unreachable((2, 2)) == [(0, 0)]


@pytest.mark.parametrize(("columns", "rows", "loops"), [(1, 1, 0), (5, 5, 0), (9, 4, 3), (3, 3, 4)])
def test_a_maze_is_a_tree_with_that_many_more_openings(columns, rows, loops):
    for seed in range(10):
        maze = grid_maze(Stream(seed), columns, rows, loops=loops)
        assert maze.unreachable((0, 0)) == []
        openings = sum(len(maze.neighbours(square)) for square in maze.squares) // 2
        assert openings == columns * rows - 1 + loops


def test_the_seed_alone_decides_a_maze():
    assert grid_maze(Stream(1), 6, 6) == grid_maze(Stream(1), 6, 6)
    assert len({grid_maze(Stream(seed), 6, 6) for seed in range(20)}) == 20


@pytest.mark.parametrize(("size", "loops"), [((0, 3), 0), ((3, 3), 5), ((3, 3), -1)])
def test_an_impossible_maze_is_refused(size, loops):
    with pytest.raises(InputError):
        grid_maze(Stream(1), *size, loops=loops)


def test_of_equal_routes_the_first_offered_is_kept():
    ways = {"a": "cb", "b": "d", "c": "d", "d": "a"}
    assert ["".join(route) for route in routes_from("a", ways.get)] == ["a", "ac", "ab", "acd"]


def test_routes_are_sought_only_as_far_as_they_are_read():
    endless = routes_from(1, lambda n: (n + 1, n * 2))
    assert next(route for route in endless if route[-1] == 10) == (1, 2, 4, 5, 10)


def test_two_short_ways_beat_one_long_one():
    ways = {"a": {"c": 5, "b": 1}, "b": {"c": 2}, "c": {"d": 1}, "d": {}}
    steps = steps_from("a", ways.get, length=lambda here, there: ways[here][there])
    assert steps == {"a": 0, "b": 1, "c": 3, "d": 4}
