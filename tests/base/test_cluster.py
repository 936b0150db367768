"""Chunks of work on a real Dask cluster on this computer."""

import os
import sys
import time

import psutil
import pytest

from ludopress.base.problems import InputError
from ludopress.base.workers import workers_for
from tests.support.big_runs import Cluster, processes

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")]


@pytest.fixture
def cluster(tmp_path):
    with processes() as started:
        yield Cluster(started, tmp_path)


def test_finished_chunks_do_not_pile_up(cluster):
    """300 MB pass through, to a reader that is slower than the worker."""
    cluster.worker()
    watched, held, sizes = [psutil.Process(), psutil.Process(cluster.scheduler.pid)], [], []
    with cluster.client() as client, workers_for(100, scheduler=cluster.address) as workers:
        for result in workers.map(os.urandom, [3_000_000] * 100):
            assert len(result) == 3_000_000
            time.sleep(0.02)
            held.append(sum(client.run(lambda dask_worker: len(dask_worker.data)).values()))
            sizes.append(sum(process.memory_info().rss for process in watched))
    assert (len(held), max(held) <= 4) == (100, True)
    assert sizes[-1] - sizes[10] < 60_000_000


def test_an_error_in_a_chunk_is_reported(cluster):
    cluster.worker()
    with (
        pytest.raises(InputError, match="invalid literal"),
        workers_for(1, scheduler=cluster.address) as workers,
    ):
        list(workers.map(int, ["x"]))
