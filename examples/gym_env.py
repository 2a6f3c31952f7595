"""The three games for Gymnasium: ArcadeEnv("snake", "--size", "10x10"). See docs/reference/training.md."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

Board = NDArray[np.uint8]
Info = dict[str, Any]
MOVES = ("up", "left", "down", "right", None)
PIXELS_A_CELL = 8
COLORS = np.full((128, 3), 200, np.uint8)
for symbols, color in {
    " ?": (0, 0, 0),
    "#": (40, 60, 200),
    ".": (70, 60, 50),
    "P": (255, 230, 0),
    "Gx": (240, 50, 50),
    "g": (120, 160, 255),
    "sS": (60, 200, 90),
    "fFE": (255, 130, 200),
}.items():
    COLORS[list(symbols.encode())] = color


class State(Info):
    """Holds no None, which a vector environment cannot stack with numbers. A missing key gives None."""

    def __init__(self, fields: Info) -> None:
        given = ((key, value) for key, value in fields.items() if value is not None)
        super().__init__((key, State(value) if isinstance(value, dict) else value) for key, value in given)

    def __missing__(self, key: str) -> None:
        return None


class ArcadeEnv(gym.Env[Board, np.int64]):
    """An action is a place in MOVES. An observation holds the ASCII code of each cell's symbol."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        program: str,
        *flags: str,
        args: Sequence[str] = (),
        shape: tuple[int, int] | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`flags` or `args` are those of `PROGRAM env`. `shape`, rows by columns, must hold every maze."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"`render_mode` is one of {self.metadata['render_modes']}")
        if not shutil.which(program):
            advice = (
                "install the game with `cargo install --path games/NAME`, or give the path of its program"
            )
            raise FileNotFoundError(f"there is no program `{program}`: {advice}")
        self.command, self.render_mode = [program, "env", *flags, *args], render_mode
        # The requests that lead to the game in hand, and to each snapshot. A copy plays them again.
        self.requests: list[Info] = [{"do": "reset", "seed": 0}]
        self.snapshots: list[list[Info]] = []
        maze = self.start()["state"]["maze"]
        self.board: Board = np.zeros(shape or (maze["height"], maze["width"]), np.uint8)
        self.shown = self.board
        self.observation_space = gym.spaces.Box(0, 127, self.board.shape, np.uint8)
        self.action_space = gym.spaces.Discrete(len(MOVES))

    def start(self) -> Info:
        self.process = Popen(self.command, stdin=PIPE, stdout=PIPE)
        for requests in self.snapshots:
            self.repeat(requests)
        return self.repeat(self.requests)

    def repeat(self, requests: list[Info]) -> Info:
        return [self.ask(**request) for request in requests][-1]

    def __getstate__(self) -> Info:
        return {name: value for name, value in vars(self).items() if name != "process"}

    def __setstate__(self, state: Info) -> None:
        vars(self).update(state)
        self.start()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Board, Info]:
        super().reset(seed=seed)
        self.requests = [
            {"do": "reset", "seed": int(self.np_random.integers(2**63)) if seed is None else seed}
        ]
        return self.observe(self.repeat(self.requests))

    def step(self, action: np.int64) -> tuple[Board, float, bool, bool, Info]:
        reply = self.ask(do="step", move=MOVES[action])
        self.requests.append({"do": "step", "move": MOVES[action]})
        board, info = self.observe(reply)
        return board, float(reply["reward"]), reply["terminated"], reply["truncated"], info

    def snapshot(self) -> int:
        snapshot = int(self.ask(do="snapshot")["snapshot"])
        self.snapshots.append([*self.requests, {"do": "snapshot"}])
        self.requests = [{"do": "restore", "snapshot": snapshot}]
        return snapshot

    def restore(self, snapshot: int) -> tuple[Board, Info]:
        reply = self.ask(do="restore", snapshot=snapshot)
        self.requests = [{"do": "restore", "snapshot": snapshot}]
        return self.observe(reply)

    def render(self) -> str | Board | None:
        if self.render_mode == "rgb_array":
            return COLORS[self.shown].repeat(PIXELS_A_CELL, axis=0).repeat(PIXELS_A_CELL, axis=1)
        return "".join(row.tobytes().decode() + "\n" for row in self.shown) if self.render_mode else None

    def save_replay(self, path: str | Path) -> None:
        """Writes the game so far to a new file, for `PROGRAM replay`."""
        replay = self.ask(do="replay")["replay"]
        with open(path, "x", encoding="utf-8") as file:
            file.write(replay)

    def close(self) -> None:
        # The end of its input would never come while a forked worker holds the pipe.
        with self.process:
            self.process.terminate()

    def ask(self, **request: object) -> Info:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        reply: Info = json.loads(self.process.stdout.readline() or '{"error": "the game has exited"}')
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply

    def observe(self, reply: Info) -> tuple[Board, Info]:
        state = reply["state"]
        if maze := state.get("maze"):
            size = maze["height"], maze["width"]
            if size[0] > self.board.shape[0] or size[1] > self.board.shape[1]:
                raise ValueError(f"this maze needs a `shape` of at least {size}")
            cells = np.frombuffer("".join(maze["rows"]).encode(), np.uint8)
            self.board.fill(ord("#"))
            self.board[: size[0], : size[1]] = cells.reshape(size)
        for x, y, symbol in state["changes"]:
            self.board[y, x] = ord(symbol)

        pieces = [(state.get("food"), "f"), (state.get("bonus"), "F"), (state.get("fruit"), "F")]
        pieces += [(cell, "f") for cell in state.get("foods", ())]
        pieces += [(cell, "x") for cell in state.get("poison") or ()]
        for snake in state.get("snakes", ()):
            pieces += [(cell, "s") for cell in snake["body"]] + [(snake["body"][0], "S")]
        for ghost in state.get("ghost_states", ()):
            symbol = "e" if ghost.get("state") == "eyes" else "g" if ghost.get("frightened") else "G"
            pieces.append((ghost["cell"], symbol))
        board = self.board.copy()
        for cell, symbol in [*pieces, (state["player"], "P")]:
            if cell:
                board[cell[1], cell[0]] = ord(symbol)
        self.shown = board.copy()
        return board, {"state": State(state), "events": reply["events"]}


for game in ("pacman", "snake", "maze"):
    gym.register(f"GridArcade/{game.title()}-v0", f"{__name__}:ArcadeEnv", kwargs={"program": game})
