"""The speed of the rules in random play, beside other engines; the cost of a copy; the gain of a second job.

    python -m tests.benchmarks engine [--peers PYTHON] [--games nox diary] [--only speed|jobs] [--repeats 5]

PYTHON is that of the peers' own environment, which peer_speed.py describes. Ours and theirs take turns, so
that a busy machine slows both alike. Each figure is the median of the repeats.
"""

import argparse
import json
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from timeit import timeit

from game.bots import choose, move_seed
from game.playtest.simulate import Simulation, simulate
from game.rules import Match, registry

ROOT = Path(__file__).parents[2]
SEED = 9001
SEATS = ("random", "random")
GAMES = {"nox": 1200, "phase10": 16, "diary": 800, "manhattan": 30}
"""How many games of each take about a second."""
TARGETS = {
    "nox": ("uno", 1),
    "phase10": ("gin_rummy", 1.5),
    "diary": ("catanatron", 1.5),
    "manhattan": ("catanatron", 1.5),
}
"""The peer, and the share of its speed to reach."""
JOBS_TIMES = 8
"""The jobs play this many times as many, so that starting the processes does not decide the figure."""
LEAST_GAIN = 1.7


def our_speed(game):
    """In a new process, as `simulate` would be, since a repeat must not find its moves in a cache."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(time_games, (game,))


def time_games(game):
    registry.games()  # imports them
    plan = Simulation(game, SEATS, GAMES[game], SEED)
    started = process_time()
    decisions = simulate(plan, jobs=1)["decisions"]
    seconds = process_time() - started
    return {"decisions": decisions / seconds, "games": plan.games / seconds, "copy": copy_microseconds(game)}


def half_played(game):
    match = Match(Simulation(game, SEATS, 1, SEED).setup(0))
    while not match.over and len(match.steps) < Simulation.max_moves:
        match.play(choose(match.rules, match.view(match.to_move), "random", move_seed(0, len(match.steps))))
    for _ in range(len(match.steps) // 2):
        match.undo()
    return match


def copy_microseconds(game, copies=2000):
    """Of a whole match with its history. A position alone never changes, and so needs no copy."""
    return timeit(half_played(game).copy, number=copies, timer=process_time) / copies * 1e6


def peer_speed(python, peer):
    script = Path(__file__).with_name("peer_speed.py")
    try:
        run = subprocess.run([python, script, peer], stdout=subprocess.PIPE, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The peer “{peer}” could not be run with {python}: {error}")
    return json.loads(run.stdout.splitlines()[-1])


def medians(runs):
    return {figure: median(run[figure] for run in runs) for figure in runs[0]}


def row(name, figures, verdict=""):
    speed = f"{figures['decisions']:,.0f} | {figures['games']:,.1f} | {figures['copy']:,.1f}"
    print(f"| {name} | {speed} | {verdict} |", flush=True)


def compare_speed(games, python, repeats):
    """Whether every target is met. Without the peers there is none."""
    peers = dict.fromkeys([*(TARGETS[game][0] for game in games), "catanatron"] if python else [])
    runs = {name: [] for name in (*games, *peers)}
    for _ in range(repeats):
        for name in runs:
            runs[name].append(peer_speed(python, name) if name in peers else our_speed(name))
    figures, all_met = {name: medians(each) for name, each in runs.items()}, True
    print("| Engine | Decisions a second | Games a second | Copy, µs | Target |\n|---|--:|--:|--:|---|")
    for game in games:
        ours, (peer, share), verdict = figures[game], TARGETS[game], "needs --peers"
        if peers:
            ratio = ours["decisions"] / figures[peer]["decisions"]
            met = ratio >= share and ours["copy"] <= figures["catanatron"]["copy"]
            verdict = f"{ratio:.2f} of {peer}, at least {share}: {'met' if met else '**missed**'}"
            all_met &= met
        row(f"`{game}`", ours, verdict)
    for peer in peers:
        row(peer, figures[peer])
    return all_met


def wall_seconds(game, jobs, copies=1):
    """Of one `simulate`, or of several side by side that each play their share of the games."""
    command = [sys.executable, ROOT / "main.py", "simulate", game, "--seats", ",".join(SEATS)]
    command += ["--games", str(GAMES[game] * JOBS_TIMES // copies), "--jobs", str(jobs)]
    started = perf_counter()
    runs = [
        subprocess.Popen([*command, "--seed", str(SEED + copy)], stdout=subprocess.DEVNULL)
        for copy in range(copies)
    ]
    if sum(run.wait() != 0 for run in runs):
        sys.exit(f"simulate {game} failed")
    return perf_counter() - started


def compare_jobs(games, repeats):
    """By the wall clock, so it needs two idle cores. Two separate commands show what the machine allows."""
    print("\n| Game | Games | One job, s | Two jobs, s | Gain | Target | Gain of two separate commands |")
    print("|---|--:|--:|--:|--:|---|--:|")
    ways = {"one": (1, 1), "two": (2, 1), "separate": (1, 2)}
    gains = []
    for game in games:
        times = medians([{way: wall_seconds(game, *ways[way]) for way in ways} for _ in range(repeats)])
        gains.append(times["one"] / times["two"])
        print(
            f"| `{game}` | {GAMES[game] * JOBS_TIMES:,} | {times['one']:.1f} | {times['two']:.1f} |"
            f" {gains[-1]:.2f} | {'met' if gains[-1] >= LEAST_GAIN else '**missed**'} |"
            f" {times['one'] / times['separate']:.2f} |",
            flush=True,
        )
    return min(gains) >= LEAST_GAIN


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peers", metavar="PYTHON")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--only", choices=("speed", "jobs"))
    parser.add_argument("--repeats", type=int, help="default: 5 for speed, 1 for jobs")
    args = parser.parse_args()
    if args.repeats is not None and args.repeats < 1:
        parser.error("--repeats must be at least 1")
    if hasattr(os, "getloadavg"):
        print(f"Load average at the start: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores\n")
    speed_met = args.only == "jobs" or compare_speed(args.games, args.peers, args.repeats or 5)
    jobs_met = args.only == "speed" or compare_jobs(args.games, args.repeats or 1)
    return int(not (speed_met and jobs_met))


if __name__ == "__main__":
    sys.exit(main())
