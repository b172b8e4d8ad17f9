"""Counts a program's steps, notes which lines it runs, and can halt it."""
from __future__ import annotations

import ast
import builtins
import operator
import signal
from typing import Iterator, NoReturn

BODIES = ("body", "orelse", "finalbody")

files: set[str] = set()  # the program's own
lines_of_block: list[list[int]] = []
last_visit: list[int] = []  # by block: the step at which it last ran, or 0
halted = ""  # why: "input", "time" or "steps"
limit = 0
steps_left: Iterator[int] = iter(())


class Halt(BaseException):
    pass


def reset() -> None:
    files.clear()
    lines_of_block.clear()


def start(steps: int, seconds: float) -> None:
    global limit
    limit = steps
    last_visit[:] = [0] * len(lines_of_block)
    resume()
    signal.setitimer(signal.ITIMER_REAL, seconds)


def resume() -> None:
    global halted, steps_left
    halted = ""
    # Once the range is spent every block raises, the handlers too, so no `except` can keep the program going.
    steps_left = iter(range(max(last_visit, default=0) + 1, limit + 1))
    vars(builtins).update(_tateti_visit=last_visit, _tateti_step=steps_left.__next__)


def halt(why: str) -> NoReturn:
    global halted
    halted = halted or why
    vars(builtins)["_tateti_step"] = iter(()).__next__
    raise Halt


def stop() -> int:
    """Returns the steps taken."""
    global halted
    signal.setitimer(signal.ITIMER_REAL, 0)
    steps = limit - operator.length_hint(steps_left)
    if steps == limit:
        halted = halted or "steps"
    return steps


def lines_run() -> list[int]:
    """In the order in which they last ran."""
    visits = sorted((step, block) for block, step in enumerate(last_visit) if step)
    return [line for _, block in visits for line in lines_of_block[block]]


def own_lines(statement: ast.stmt) -> range:
    body = getattr(statement, "body", None)
    last = max(statement.lineno, body[0].lineno - 1) if body else statement.end_lineno or statement.lineno
    return range(statement.lineno, last + 1)


def step() -> ast.expr:
    return ast.Call(ast.Name("_tateti_step", ast.Load()), [], [])


def marker(before: ast.stmt) -> ast.stmt:
    visit = ast.Subscript(ast.Name("_tateti_visit", ast.Load()), ast.Constant(len(lines_of_block)), ast.Store())
    mark = ast.Assign([visit], step())
    lines_of_block.append([])
    return ast.fix_missing_locations(ast.copy_location(mark, before))


def metered(body: list[ast.stmt], traced: bool) -> list[ast.stmt]:
    result: list[ast.stmt] = []
    opens_block = True
    for statement in body:
        if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
            if opens_block:
                result.append(marker(statement))
            if traced:
                lines_of_block[-1].extend(own_lines(statement))
            opens_block = hasattr(statement, "body") or hasattr(statement, "cases")
        result.append(statement)
    return result


def instrument(tree: ast.Module, traced: bool) -> None:
    """Puts a marker before each straight run of statements. Only `traced` lines are reported."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.fix_missing_locations(ast.copy_location(step(), node.target)))
        if not isinstance(node, (ast.Module, ast.ClassDef, ast.expr)):
            for field in BODIES:
                if getattr(node, field, None):
                    setattr(node, field, metered(getattr(node, field), traced))
    last_visit.extend([0] * (len(lines_of_block) - len(last_visit)))


signal.signal(signal.SIGALRM, lambda *_: halt("time"))
