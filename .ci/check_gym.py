"""Checks of examples/gym_env.py, Gymnasium's own among them, on the programs in the folder that is given."""

import copy
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import gymnasium as gym
import numpy as np
from gym_env import ArcadeEnv
from gymnasium.utils.env_checker import check_env

os.environ["PATH"] = f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}"

for game, *flags in [["pacman"], ["pacman", "--set", "mode=turns"], ["snake", "--size", "10x10"], ["maze"]]:
    with gym.make(
        f"GridArcade/{game.title()}-v0", args=[*flags, "--ticks", "400"], render_mode="ansi"
    ) as made:
        env = made.unwrapped
        check_env(env)
        assert isinstance(env, ArcadeEnv)
        start, _ = env.reset(seed=1)
        assert np.count_nonzero(start == ord("P")) == str(env.render()).count("P") == 1
        snapshot = env.snapshot()
        env.step(np.int64(4))
        with copy.deepcopy(env) as twin, tempfile.TemporaryDirectory() as folder:
            is_over = False
            while not is_over:
                action = env.action_space.sample()
                board, _reward, terminated, truncated, info = env.step(action)
                assert np.array_equal(twin.step(action)[0], board)
                is_over = terminated or truncated
            env.save_replay(replay := Path(folder, "game.replay"))
            verified = json.loads(subprocess.check_output([game, "replay", "--verify", "--json", replay]))
            assert all(verified[key] == info["state"][key] for key in ("score", "ticks", "player"))
            assert isinstance(twin, ArcadeEnv) and np.array_equal(twin.restore(snapshot)[0], start)
        assert np.array_equal(env.restore(snapshot)[0], start)
    print(game, *flags, "passes")

# A bonus comes and goes, and so does a number in `info`.
envs = gym.vector.SyncVectorEnv([lambda: ArcadeEnv("snake", "--size", "6x6", "--set", "bonus_every=1")] * 4)
envs.reset(seed=0)
envs.action_space.seed(0)
assert sum("bonus" in envs.step(envs.action_space.sample())[4]["state"] for _ in range(500)) > 0
worker = multiprocessing.get_context("fork").Process(target=time.sleep, args=(600,), daemon=True)
worker.start()
envs.close()
assert worker.is_alive(), "closing waited for the worker"

try:
    ArcadeEnv("no-such-game")
except FileNotFoundError as error:
    assert "cargo install" in str(error)
else:
    raise AssertionError("a missing program went unnoticed")
