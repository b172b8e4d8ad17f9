#!/usr/bin/env python3
"""A tic-tac-toe player for `tateti verify --rules tic-tac-toe --bot`.

It wins if it can, blocks if it must, and otherwise prefers the centre, then corners, then sides.
It can be beaten: tateti shows how.
"""

import sys

NAMES = "ABCDEFGHI"
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
PREFERENCE = [4, 0, 2, 6, 8, 1, 3, 5, 7]


def completes_line(board: str, cell: int, mark: str) -> bool:
    return any(cell in line and all(board[i] == mark for i in line if i != cell) for line in LINES)


def choose(board: str, mark: str) -> int:
    free = [cell for cell in range(9) if board[cell] == "."]
    for player in (mark, "O" if mark == "X" else "X"):
        for cell in free:
            if completes_line(board, cell, player):
                return cell
    return min(free, key=PREFERENCE.index)


if __name__ == "__main__":
    for question in sys.stdin:
        print(NAMES[choose(*question.split())], flush=True)
