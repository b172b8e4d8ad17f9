"""Answers tateti's requests, a line of JSON for each."""
from __future__ import annotations

import ast
import builtins
import inspect
import json
import os
import sys
import warnings
from typing import Any, Callable

from . import dice, meter, stubs, values, widgets
from .loader import Program
from .memory import Memories
from .survey import Survey

Message = dict[str, Any]
MOST_GLIMPSES = 12


class Session:
    """One program, as it was loaded."""

    def __init__(self, request: Message) -> None:
        self.program = Program(request["path"])
        stubs.cells = request["cells"]
        stubs.on_output = lambda: None
        setattr(builtins, "__import__", self.program.imported)
        sys.argv = [request["path"]]
        if (folder := os.path.dirname(request["path"])) not in sys.path:
            sys.path.append(folder)

    def load(self, request: Message) -> Message:
        program = self.program
        self.begin(request)
        try:
            module = program.load("main", program.path, request["text"])
            if adapter := request.get("adapter"):
                meter.files.add(adapter["path"])
                program.run(ast.parse(adapter["text"], adapter["path"]).body, module, adapter["path"])
        except (SyntaxError, ValueError) as error:
            return {"error": program.trouble(error)}
        finally:
            steps = meter.stop()
        if meter.halted:
            return {"halted": meter.halted, "error": program.stumbles[0] if program.stumbles else {}}
        self.scope = vars(module)
        self.scope["$board"] = None
        scopes = [vars(one) for one in program.modules.values()]
        self.memories = Memories(scopes, request["shares_caches"])
        self.memories.save()
        self.caches = [value for scope in scopes for value in scope.values()
                       if type(value).__name__ == "_lru_cache_wrapper"]
        dice.cached_code = {inspect.unwrap(cache).__code__ for cache in self.caches}
        reply = {"steps": steps, "lines": meter.lines_run(),
                 "clicks": len(widgets.commands) == stubs.cells and all(widgets.commands),
                 "missing": program.missing, "drawn": sorted(program.drawn),
                 "stumbles": program.stumbles, "imports": [name + ".py" for name in program.modules if name != "main"]}
        self.begin(request)
        reply.update(Survey(request["text"], self.scope).report() if request["survey"] else {})
        meter.stop()
        self.memories.current = None  # the survey calls some of its functions
        return reply

    def begin(self, request: Message, tape: Any = (), number: int = 0) -> None:
        stubs.consulted = ""
        stubs.timers.clear()
        dice.start(request, tape, number)
        meter.start(request["steps"], request["seconds"])

    def prepare(self, request: Message) -> Message:
        """Makes the objects that a game needs."""
        self.memories.restore(0)
        widgets.made, widgets.are_kept = 0, True
        self.begin(request)
        try:
            for name, kind, arguments in request["objects"]:
                made = self.scope[kind]
                if arguments is not None:
                    made = made.__new__(made)
                    self.initialise(made, values.decode(self.scope, arguments))
                self.scope[name] = made
        except BaseException as error:
            return {"error": self.program.trouble(error)}
        finally:
            meter.stop()
        return {"memory": self.memories.save(), "variables": values.variables(self.scope), "drew": bool(dice.draws)}

    @staticmethod
    def initialise(made: Any, arguments: list[Any]) -> None:
        """A constructor may go on to play the game. By then the object is ready."""
        try:
            made.__init__(*arguments)
        except BaseException:
            if meter.halted != "input":
                raise
            meter.resume()

    def run(self, request: Message) -> Message:
        runs = []
        for number, tape in enumerate(request["tapes"]):
            runs.append(self.run_once(request, tape, number))
            if runs[-1].get("halted") == "time":
                break
        return {"runs": runs, "caches": len(self.memories.shared)}

    def run_once(self, request: Message, tape: list[int], number: int) -> Message:
        scope = self.scope
        self.memories.restore(request["memory"])
        for cache in self.caches if request["board"] != "$board" else ():
            cache.cache_clear()  # its function may look at a board that is not among its arguments
        widgets.are_kept = request["board"] == "$page" or not request["sets_board"]
        undo: list[Callable[[], object]] = []
        glimpses: list[Any] = []

        def glimpse() -> None:
            """A program that announces the end of a game may then clear the board."""
            board = values.encode(values.look_up(scope, request["board"]))
            if board not in glimpses[-1:]:
                glimpses[:] = [*glimpses[1 - MOST_GLIMPSES:], board]

        stubs.on_output = glimpse if request["writes"] else lambda: None
        run: Message = {}
        self.begin(request, tape, number)
        try:
            for path, value in request["set"]:
                values.assign(scope, path, values.decode(scope, value), undo)
            result = values.look_up(scope, request["function"])(*values.decode(scope, request["arguments"]))
            run["result"] = values.encode(awaited(result) if inspect.iscoroutine(result) else result)
            stubs.run_timers()
        except SystemExit:
            pass
        except BaseException as error:
            if meter.halted != "input":
                run["error"] = self.program.trouble(error)
        finally:
            steps = meter.stop()
        run.update(steps=steps, lines=meter.lines_run(), draws=dice.draws, unlisted=dice.unlisted,
                   consulted=stubs.consulted, halted=meter.halted,
                   watched=[values.encode(values.look_up(scope, path)) for path in request["watch"]])
        if request["writes"]:
            glimpse()
            run["boards"] = glimpses
        for step in reversed(undo):
            step()
        run["memory"] = self.memories.after_move(request["memory"])
        return run


def awaited(coroutine: Any) -> Any:
    import asyncio
    return asyncio.run(coroutine)


def serve() -> None:
    requests = sys.stdin.buffer
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    warnings.simplefilter("ignore")
    dice.install()
    stubs.install()
    for line in requests:
        request = json.loads(line)
        if request["do"] == "load":
            session = Session(request)
        replies.write(json.dumps(getattr(session, request["do"])(request), separators=(",", ":")) + "\n")
        replies.flush()
