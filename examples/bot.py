"""A bot for all three games: pacman --bot-command 'python3 examples/bot.py'. See docs/reference/bots.md."""

import json
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]
WALLS = "#-RNBY"
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def choose(state: dict[str, Any], rows: list[list[str]], wrap: bool) -> str | None:
    """The first step of a shortest safe way to a dot, food, a key, a gem, an exit or the unseen."""
    wanted = ".o?rnby*" if state.get("gems_left") else ".o?rnbyE"
    ghosts = [g["cell"] for g in state.get("ghost_states", []) if not g.get("frightened")]
    shunned = {(x + dx, y + dy) for x, y in ghosts for dx, dy in [(0, 0), *STEPS.values()]}
    shunned |= {(x, y) for snake in state.get("snakes", []) for x, y in snake["body"]}
    shunned |= {(x, y) for x, y in state.get("poison", [])}
    queue: deque[tuple[Cell, str | None]] = deque([(state["player"], None)])
    first = None
    while queue:
        (x, y), first = queue.popleft()
        if first and (rows[y][x] in wanted or [x, y] in state.get("foods", [])):
            break
        for move in STEPS if first else state["legal"]:
            ahead = x + STEPS[move][0], y + STEPS[move][1]
            cell = ahead[0] % len(rows[0]), ahead[1] % len(rows)
            if (wrap or cell == ahead) and rows[cell[1]][cell[0]] not in WALLS and cell not in shunned:
                shunned.add(cell)
                queue.append((cell, first or move))
    return first


for state in map(json.loads, sys.stdin):
    if "maze" in state:
        rows, wrap = [list(row) for row in state["maze"]["rows"]], state["maze"]["wrap"]
    for x, y, symbol in state["changes"]:
        rows[y][x] = symbol
    print(json.dumps(choose(state, rows, wrap)), flush=True)
