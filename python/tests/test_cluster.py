"""Against a scheduler and two workers, each a process started as docs/many-machines.md says."""

import json
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client
from support import BLOCKERS, CLASSIC, LEVELS, MANOR, SPARKS, STUCK, played

from tercet import Game, Level, TercetError, _native, compare, learn, playtest, seeds


def eventually(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    contact = folder / "scheduler.json"
    shared = ["--host", "127.0.0.1", "--scheduler-file", contact]
    shared += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    processes = {}

    def start(name, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *shared]
        processes[name] = subprocess.Popen(command, cwd=folder)

    try:
        start("scheduler", "scheduler", "--port", "0")
        for name in ("victim", "survivor"):
            start(name, "worker", "--name", name, "--nthreads", "1", "--no-nanny")
        eventually(lambda: contact.exists() and contact.read_text().endswith("}"))
        with Client(json.loads(contact.read_text())["address"], set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield client, processes["victim"]
    finally:
        for process in processes.values():
            process.kill()
            process.wait()


@pytest.mark.parametrize(
    "options",
    [
        {"games": 1},
        {"games": 1501, "first_game": 77, "seed": 2**64 - 1, "bot": "greedy", "extra_moves": 3},
        {"precision": 0.06},
        {"precision": 0.001, "games": 130, "threads": 2},
    ],
)
def test_results_equal_the_local_ones(cluster, options):
    client, _ = cluster
    levels = [BLOCKERS, CLASSIC, LEVELS / "showcase/portals.json", Level(STUCK), BLOCKERS]
    assert playtest(levels, client=client, **options) == playtest(levels, **options)


def test_the_workers_need_no_rulebook(cluster):
    client, _ = cluster
    assert playtest(SPARKS, client=client, games=30) == playtest(SPARKS, games=30)


def test_experiments_equal_the_local_ones(cluster):
    client, _ = cluster
    aided = {"bot": {"overlooks": 0.2}, "boosters": {"hammer": 1}, "start_with": ["bomb"]}
    shorter = Level.load(BLOCKERS).with_settings({"moves": 12})
    games = [played(Game(BLOCKERS, seed), 12, seed) for seed in range(15)]
    for run in (
        lambda **on: playtest(BLOCKERS, games=30, deal=4, set={"moves": [9, 20]}, **aided, **on),
        lambda **on: playtest(MANOR, games=12, bot=lambda game: game.legal_moves()[0], **on),
        lambda **on: compare(BLOCKERS, shorter, games=60, **on),
        lambda **on: seeds(BLOCKERS, deals=9, games=10, range=(0, 1), count=1, **on),
        lambda **on: learn(games, **on),
    ):
        assert run(client=client) == run()


def test_the_mistakes_of_a_function_come_back(cluster):
    client, _ = cluster
    with pytest.raises(ZeroDivisionError):
        playtest(CLASSIC, client=client, bot=lambda game: 1 / 0)
    with pytest.raises(TercetError, match='In game 0, the bot chose "shuffle"'):
        playtest(CLASSIC, client=client, bot=lambda game: "shuffle")
    lock = threading.Lock()
    with pytest.raises(TypeError, match="cannot be pickled"):
        playtest(CLASSIC, client=client, bot=lambda game: lock)


def test_mistakes_are_reported(cluster, monkeypatch):
    client, _ = cluster
    assert playtest([], client=client) == []
    with pytest.raises(TercetError, match="games"):
        playtest(CLASSIC, client=client, games=-1)
    monkeypatch.setattr(_native, "version", "0.0.1")
    with pytest.raises(RuntimeError, match=r"the client 0\.0\.1"):
        playtest(CLASSIC, client=client)


def test_ctrl_c_leaves_no_work_behind(cluster):
    client, _ = cluster
    eventually(lambda: not any(client.processing().values()))

    def interrupt():
        eventually(lambda: all(client.processing().values()))
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Thread(target=interrupt).start()
        with pytest.raises(KeyboardInterrupt):
            playtest(BLOCKERS, client=client, games=10**12)
    finally:
        signal.signal(signal.SIGINT, before)
    eventually(lambda: not any(client.processing().values()))


# Last, since it leaves one worker.
def test_a_worker_killed_in_mid_run_changes_nothing(cluster):
    client, victim = cluster
    address = {about["name"]: at for at, about in client.scheduler_info()["workers"].items()}
    levels, options = [BLOCKERS, CLASSIC], {"games": 20_000, "bot": "greedy", "seed": 5}

    def freeze_with_work():
        """The tasks that the victim holds, and can no longer finish."""
        victim.send_signal(signal.SIGSTOP)
        time.sleep(0.2)  # For its last messages to arrive.
        held = client.processing()[address["victim"]]
        if not held:
            victim.send_signal(signal.SIGCONT)
        return held

    def finished_by(name):
        return {task["key"] for task in client.get_task_stream() if task["worker"] == address[name]}

    earlier = finished_by("victim")
    with ThreadPoolExecutor() as pool:
        results = pool.submit(playtest, levels, client=client, **options)
        try:
            eventually(lambda: finished_by("victim") - earlier)
            held = eventually(freeze_with_work)
            assert not results.done()
        finally:
            victim.kill()
        assert results.result() == playtest(levels, **options)
    assert set(held) <= finished_by("survivor")
    assert list(client.nthreads()) == [address["survivor"]]
