import os

import pytest

from ludopress.base.problems import InputError
from ludopress.base.workers import Workers, local_workers


def test_workers_keep_order_and_read_only_a_little_ahead():
    chunks = iter(range(0, -1000, -1))
    with local_workers(2) as workers:
        results = workers.map(abs, chunks)
        assert [next(results) for _ in range(5)] == list(Workers().map(abs, range(5)))
    assert next(chunks) > -12


def test_a_worker_that_dies_is_a_clear_error():
    with pytest.raises(InputError, match="worker process stopped"), local_workers(2) as workers:
        list(workers.map(os._exit, [1]))
