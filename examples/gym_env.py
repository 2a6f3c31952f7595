"""The three games for Gymnasium: ArcadeEnv("snake", "--size", "10x10"). See docs/training.md."""

import json
from subprocess import PIPE, Popen
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

Board = NDArray[np.uint8]
Info = dict[str, Any]
MOVES = ("up", "left", "down", "right", None)


class ArcadeEnv(gym.Env[Board, np.int64]):
    """An action is a place in MOVES. An observation holds the ASCII code of each cell's symbol."""

    def __init__(self, program: str, *flags: str, shape: tuple[int, int] | None = None) -> None:
        """`flags` are those of `PROGRAM env`. `shape`, as rows and columns, must hold the largest maze."""
        self.process = Popen([program, "env", *flags], stdin=PIPE, stdout=PIPE)
        maze = self.ask(do="reset")["state"]["maze"]
        self.board: Board = np.zeros(shape or (maze["height"], maze["width"]), np.uint8)
        self.observation_space = gym.spaces.Box(0, 127, self.board.shape, np.uint8)
        self.action_space = gym.spaces.Discrete(len(MOVES))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Board, Info]:
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        return self.observe(self.ask(do="reset", seed=seed))

    def step(self, action: np.int64) -> tuple[Board, float, bool, bool, Info]:
        reply = self.ask(do="step", move=MOVES[action])
        board, info = self.observe(reply)
        return board, float(reply["reward"]), reply["terminated"], reply["truncated"], info

    def snapshot(self) -> int:
        return int(self.ask(do="snapshot")["snapshot"])

    def restore(self, snapshot: int) -> tuple[Board, Info]:
        return self.observe(self.ask(do="restore", snapshot=snapshot))

    def close(self) -> None:
        if self.process.returncode is None:
            self.process.communicate()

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
        return board, {"state": state, "events": reply["events"]}
