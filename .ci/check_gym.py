"""Gymnasium's own checks of examples/gym_env.py, on the programs in the folder that is given."""

import sys
from pathlib import Path

import numpy as np
from gym_env import ArcadeEnv
from gymnasium.utils.env_checker import check_env

for game, *flags in [["pacman"], ["pacman", "--set", "mode=turns"], ["snake", "--size", "10x10"], ["maze"]]:
    with ArcadeEnv(str(Path(sys.argv[1], game)), *flags, "--ticks", "400") as env:
        check_env(env, skip_render_check=True)
        assert isinstance(env, ArcadeEnv)
        start, _ = env.reset(seed=1)
        assert np.count_nonzero(start == ord("P")) == 1
        snapshot = env.snapshot()
        while not any(env.step(env.action_space.sample())[2:4]):
            pass
        assert np.array_equal(env.restore(snapshot)[0], start)
    print(game, *flags, "passes")
