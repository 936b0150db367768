"""A run on a real Dask cluster on this computer, and every way in which one can let it down."""

import os
import signal
import socket
import sys

import psutil
import pytest

from tests.support.big_runs import Cluster, closed_port, contents, ended, kill, parts_in, until
from tests.support.big_runs import processes as new_processes

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")]
RUN = "--count", 250
HASTY = "from ludopress.base import cluster; cluster._PATIENCE = 3"


@pytest.fixture
def started():
    with new_processes() as started:
        yield started


@pytest.fixture
def cluster(started, tmp_path):
    return Cluster(started, tmp_path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("whole")
    with new_processes() as started:
        ended(started.scratch(*RUN, "--jobs", 1, "--out", out))
    return contents(out)


@pytest.fixture
def deal(started, out):
    return lambda address, **k: started.scratch(*RUN, "--out", out, "--scheduler", address, **k)


@pytest.mark.parametrize("threads", [[1, 1], [4]], ids=["two workers", "four threads"])
def test_a_cluster_makes_the_bytes_of_one_process(cluster, deal, out, whole, threads):
    members = [psutil.Process(p.pid) for p in (cluster.scheduler, *map(cluster.worker, threads))]
    ended(deal(cluster.address))
    assert contents(out) == whole
    with cluster.client() as client:
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert min(done.values()) > 0
    assert sum(done.values()) >= parts_in(out)
    members += [child for member in members for child in member.children(recursive=True)]
    listening = [c for member in members for c in member.net_connections() if c.status == "LISTEN"]
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}


def test_a_lost_worker_costs_nothing(cluster, deal, out, whole):
    doomed, _ = cluster.worker(), cluster.worker()
    process = deal(cluster.address)
    until(lambda: parts_in(out) >= 2)
    kill(doomed)
    assert not (out / "manifest.json").exists()
    ended(process)
    assert contents(out) == whole


@pytest.mark.parametrize(
    ("victim", "blow", "message"),
    [
        ("worker", "SIGKILL", "has had no workers for 3 seconds"),
        ("scheduler", "SIGKILL", "stopped before its work was done"),
        ("scheduler", "SIGTERM", "stopped before its work was done"),
        ("scheduler", "SIGSTOP", "stopped before its work was done"),
    ],
    ids=["all workers die", "scheduler dies", "scheduler is shut down", "scheduler hangs"],
)
def test_a_cluster_that_fails(cluster, started, deal, out, whole, victim, blow, message):
    victims = {"worker": cluster.worker(), "scheduler": cluster.scheduler}
    process = deal(cluster.address, setup=HASTY)
    until(lambda: parts_in(out) >= 2)
    os.killpg(victims[victim].pid, getattr(signal, blow))
    said = ended(process, 2)
    assert message in said
    assert "the same command again" in said
    assert "of them earlier" in ended(started.scratch(*RUN, "--out", out))
    assert contents(out) == whole


def test_ctrl_c_leaves_the_cluster_fit_to_carry_on(cluster, deal, out, whole):
    cluster.worker()
    process = deal(cluster.address)
    until(lambda: parts_in(out) >= 2)
    process.send_signal(signal.SIGINT)
    said = process.communicate(timeout=60)[1]
    assert ("To carry on" in said, "Traceback" in said) == (True, False), said
    ended(deal(cluster.address))
    assert contents(out) == whole


def test_a_cluster_with_no_workers(cluster, deal):
    assert "has had no workers" in ended(deal(cluster.address, setup=HASTY), 2)


def test_a_worker_with_another_release(cluster, deal, out, tmp_path):
    (other := tmp_path / "site" / "ludopress-0.0.1.dist-info").mkdir(parents=True)
    (other / "METADATA").write_text("Name: ludopress\nVersion: 0.0.1\n", encoding="utf-8")
    cluster.worker(PYTHONPATH=str(other.parent))
    assert "a Dask worker has ludopress 0.0.1" in ended(deal(cluster.address), 2)
    assert not parts_in(out)


def test_a_worker_without_ludopress(cluster, deal, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/ludopress.py").write_text("raise ModuleNotFoundError('x')", encoding="utf-8")
    cluster.worker(PYTHONPATH=str(tmp_path / "site"))
    assert "install the same release of ludopress" in ended(deal(cluster.address), 2)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "nonsense://", "127.0.0.1:port"])
def test_an_address_with_no_scheduler(deal, address):
    said = ended(deal(address.format(closed_port()), setup=HASTY), 2)
    assert said.count("no Dask scheduler answers") == 1


def test_a_port_that_never_answers(deal):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        process = deal(f"tcp://127.0.0.1:{silent.getsockname()[1]}", setup=HASTY)
        assert "no Dask scheduler answers" in ended(process, 2)
