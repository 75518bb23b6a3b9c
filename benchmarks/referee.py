"""The referee's decisions a second, beside the floor that any referee would have.

The floor is a bare loop that trades one JSON view and one answer with four Python children. The
docker figures need an engine and the bot image, and Kaggle's needs `kaggle-environments`.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout
from importlib.util import find_spec

from benchmarks.report import report
from nimmt import Rules
from nimmt_runner.bundles import house_entrant
from nimmt_runner.limits import Limits
from nimmt_runner.referee import play_match
from nimmt_runner.sandboxes import Sandbox, SandboxUnavailable, open_sandbox
from nimmt_runner.sandboxes.containers import engine, image
from nimmt_runner.sandboxes.inside.clock import ProcessClock
from nimmt_runner.sandboxes.inside.frames import HEADER

TARGET = 0.6
SEATS = 4
# The two take turns, and other work on the machine only ever slows a round, so the best counts.
ROUNDS = 5
FLOOR_TURNS = 4000
GAMES = 100

VIEW = {
    "seat": 0,
    "deal": 1,
    "turn": 4,
    "hand": [3, 17, 40, 58, 77, 101],
    "rows": [[5, 12, 19], [33, 35], [61, 64, 66, 70], [90]],
    "scores": [12, 7, 20, 3],
    "played": [19, 35, 70, 90],
}
CHILD = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"card": json.loads(line)["hand"][0]}), flush=True)
"""

Link = tuple[Callable[[bytes], object], Callable[[], bytes]]


def trade(links: Sequence[Link], turns: int) -> int:
    for _ in range(turns):
        for send, _ in links:
            send(json.dumps(VIEW).encode() + b"\n")
        for _, receive in links:
            json.loads(receive())
    return turns * len(links)


def native_floor() -> float:
    """By the CPU time of all five processes, which on one free core is the wall time."""
    with ExitStack() as held:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        command = [sys.executable, "-I", "-c", CHILD]
        children = [held.enter_context(subprocess.Popen(command, **pipes)) for _ in range(SEATS)]
        links = [(child.stdin.write, lambda c=child: c.stdout.read(4096)) for child in children]
        trade(links, 10)
        clocks, started = [ProcessClock(child.pid) for child in children], time.process_time()
        decisions = trade(links, FLOOR_TURNS)
        own = time.process_time() - started
        return decisions / (own + sum(clock.read().cpu_seconds for clock in clocks))


def native_referee(sandbox: Sandbox) -> float:
    started = time.process_time()
    reports = long_match(sandbox)
    seconds = time.process_time() - started + sum(each.cpu_seconds for each in reports)
    return sum(each.decisions for each in reports) / seconds


@contextmanager
def attached_child(docker) -> Iterator[Link]:
    container = docker.create_container(
        image.image_name(),
        entrypoint=["python", "-I", "-c", CHILD],
        stdin_open=True,
        host_config=docker.create_host_config(network_mode="none", log_config={"Type": "none"}),
    )["Id"]
    try:
        attachment = docker.attach_socket(container, {"stream": 1, "stdin": 1, "stdout": 1})
        descriptor = attachment.fileno()
        os.set_blocking(descriptor, True)
        docker.start(container)
        yield (
            lambda line: os.write(descriptor, line),
            lambda: os.read(descriptor, 4096)[HEADER.size :],
        )
    finally:
        engine.remove(docker, container)


def docker_floor() -> float:
    """By wall time and on every core, since the engine's own processes do much of the work."""
    with ExitStack() as held:
        docker = held.enter_context(engine.connect())
        links = [held.enter_context(attached_child(docker)) for _ in range(SEATS)]
        trade(links, 10)
        started = time.perf_counter()
        return trade(links, FLOOR_TURNS) / (time.perf_counter() - started)


def docker_referee(sandbox: Sandbox) -> float:
    """From the first game's end, as the floor too leaves out the containers' start."""
    ends, decisions = [], []

    def after_game(game) -> None:
        ends.append(time.perf_counter())
        turns = [turn for deal in game.deals for turn in deal.moves]
        decisions.append(sum(SEATS + (turn.row is not None) for turn in turns))

    long_match(sandbox, after_game)
    return sum(decisions[1:]) / (ends[-1] - ends[0])


def long_match(sandbox: Sandbox, after_game=None):
    entrants = [house_entrant("lowest")] * SEATS
    options = {"sandbox": sandbox, "limits": Limits(), "after_game": after_game}
    reports = play_match(entrants, Rules(SEATS), games=GAMES, seed=1, **options).reports
    assert not any(each.faults for each in reports)
    return reports


def kaggle() -> float:
    """Its lightest game, with two constant agents in its own process."""
    with redirect_stdout(sys.stderr):
        import kaggle_environments

    game = kaggle_environments.make("rps", {"episodeSteps": 1000})
    started = time.process_time()
    steps = game.run([lambda observation, configuration: 0] * 2)
    return 2 * (len(steps) - 1) / (time.process_time() - started)


def compare(kind: str, floor: Callable[[], float], referee: Callable[[Sandbox], float]) -> None:
    try:
        sandbox = open_sandbox(kind)
    except SandboxUnavailable as error:
        report(f"referee, {kind}", f"not measured: {error}")
        return
    with sandbox:
        rounds = [(floor(), referee(sandbox)) for _ in range(ROUNDS)]
    bare, ours = map(max, zip(*rounds, strict=True))
    measured = f"{ours:,.0f} decisions/s, {ours / bare:.2f} of the floor's {bare:,.0f}"
    report(f"referee, {kind}, four trivial bots", measured, f"{TARGET}", ours / bare >= TARGET)


@contextmanager
def one_core() -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def main() -> None:
    with one_core():
        compare("native", native_floor, native_referee)
        what = "kaggle-environments, rock-paper-scissors in process"
        if find_spec("kaggle_environments"):
            report(what, f"{max(kaggle() for _ in range(ROUNDS)):,.0f} decisions/s")
        else:
            report(what, "not measured: run `pip install kaggle-environments`")
    compare("docker", docker_floor, docker_referee)


if __name__ == "__main__":
    main()
