"""Steps a second of a random Snake learner in Python: `snake env` beside a new bot process for each game.

PYTHONPATH=examples python3 bench/training.py target/release/snake
"""

import json
import os
import random
import shlex
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np
from gym_env import MOVES, ArcadeEnv

SNAKE, FLAGS = sys.argv[1], ["--size", "10x10"]
BOT = f"""
import json, random, sys
for line in sys.stdin:
    json.loads(line)
    print(random.choice({MOVES}), flush=True)
"""
STEPS = 20_000


def by_bot_command() -> int:
    bot = shlex.join([sys.executable, "-c", BOT])
    command = [SNAKE, "sim", *FLAGS, "--games", "60", "--jobs", "1", "--json", "--bot-command", bot]
    results = subprocess.run(command, check=True, capture_output=True).stdout
    return sum(json.loads(line)["ticks"] for line in results.splitlines())


def by_lines() -> int:
    with ArcadeEnv(SNAKE, *FLAGS) as env:
        assert isinstance(env, ArcadeEnv)
        for _ in range(STEPS):
            if env.ask(do="step", move=random.choice(MOVES))["terminated"]:
                env.ask(do="reset")
    return STEPS


def by_gymnasium() -> int:
    with ArcadeEnv(SNAKE, *FLAGS) as env:
        for _ in range(STEPS):
            if env.step(np.int64(random.randrange(len(MOVES))))[2]:
                env.reset()
    return STEPS


def measure(play: Callable[[], int]) -> None:
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    steps = play()
    wall, cpu = time.perf_counter() - wall, sum(os.times()[:4]) - cpu
    print(f"{play.__name__:15} {steps / wall:7.0f} steps a second, {steps / cpu:7.0f} a second of CPU")


for play in [by_bot_command, by_lines, by_gymnasium]:
    measure(play)
