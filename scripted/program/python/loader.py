"""Runs a file's top level, less its game loop."""
from __future__ import annotations

import ast
import builtins
import os
import sys
import tokenize
import traceback
import types
from typing import Any

from . import dice, meter, sets, stubs, widgets
from .memory import OWN_PREFIX

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
real_import = builtins.__import__


def name_of(node: ast.AST) -> str:
    """The last part of `a.b.c`."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def calls_in(node: ast.AST) -> set[str]:
    """The names that it calls, with "input" for any way of waiting for the player."""
    names = set()
    for call in ast.walk(node):
        if isinstance(call, ast.Call):
            dotted = f"{name_of(getattr(call.func, 'value', call))}.{name_of(call.func)}"
            waits = dotted.endswith((*stubs.WAITS_FOR_PLAYER, "stdin.readline", "stdin.read"))
            names.add("input" if waits else name_of(call.func))
        elif isinstance(call, ast.For) and name_of(call.iter) == "stdin":
            names.add("input")
    return names


def waiting_functions(tree: ast.Module) -> set[str]:
    """Those that wait for the player, or call one that does."""
    calls = [(node.name, calls_in(node)) for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
    waiting = {"input"}
    while more := {name for name, called in calls if called & waiting} - waiting:
        waiting |= more
    return waiting


class Unnester(ast.NodeTransformer):
    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.stmt:
        return ast.copy_location(ast.Global(node.names), node)


def parse(text: str) -> ast.Module:
    """A game loop that holds the program's other functions is opened up, so that they can be called."""
    tree = ast.parse(text)
    waiting = waiting_functions(tree)
    for node in list(tree.body):
        inner = [one for one in getattr(node, "body", ()) if isinstance(one, FUNCTIONS)]
        if isinstance(node, ast.FunctionDef) and inner and not node.args.args and node.name in waiting:
            kept = [one for one in node.body if one in inner or isinstance(one, ast.Assign)]
            node.body = [one for one in node.body if one not in kept] or [ast.copy_location(ast.Pass(), node)]
            tree.body += (Unnester().visit(one) for one in kept)
    return tree


def top_level(tree: ast.Module) -> list[ast.stmt]:
    """With the body of `if __name__ == "__main__"`, which may set the program's globals."""
    statements: list[ast.stmt] = []
    for node in tree.body:
        if isinstance(node, ast.If) and name_of(getattr(node.test, "left", node)) == "__name__":
            statements += node.body
        else:
            statements.append(node)
    return statements


def is_game_loop(statement: ast.stmt, waiting: set[str]) -> bool:
    if isinstance(statement, ast.Expr) and name_of(getattr(statement.value, "func", statement)) == "print":
        return True
    return not isinstance(statement, DEFINITIONS) and bool(calls_in(statement) & waiting)


class Program:
    def __init__(self, path: str) -> None:
        self.path = path
        self.modules: dict[str, types.ModuleType] = {}  # its own, by the names that they are imported by
        self.missing: list[str] = []  # libraries that are not installed
        self.drawn: list[str] = []  # globals that were set by chance
        self.stumbles: list[dict[str, Any]] = []  # what the top level raised
        self.used_names: set[str] = set()
        meter.reset()

    def load(self, name: str, path: str, text: str) -> types.ModuleType:
        compile(text, path, "exec", dont_inherit=True)
        tree = parse(text)
        waiting = waiting_functions(tree)
        statements = [node for node in top_level(tree) if not is_game_loop(node, waiting)]
        self.used_names |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        meter.files.add(path)
        sets.Watcher(tree).visit(tree)
        meter.instrument(tree, traced=path == self.path)
        module = self.modules[name] = types.ModuleType(OWN_PREFIX + name)
        sys.modules[module.__name__] = module
        vars(module).update(__file__=path, __builtins__=builtins)
        if path == self.path:
            widgets.start(vars(module))
        self.run(statements, module, path)
        return module

    def run(self, statements: list[ast.stmt], module: types.ModuleType, path: str) -> None:
        future: list[ast.stmt] = [node for node in statements if getattr(node, "module", "") == "__future__"]
        for statement in statements:
            before, drawn = set(vars(module)), len(dice.draws)
            try:
                exec(compile(ast.Module([*future, statement], []), path, "exec", dont_inherit=True), vars(module))
            except BaseException as error:
                if meter.halted == "input":
                    meter.resume()
                elif not isinstance(error, SystemExit):
                    self.stumbles.append(self.trouble(error))
            if len(dice.draws) > drawn:
                self.drawn += set(vars(module)) - before
                self.drawn += (node.id for node in ast.walk(statement) if isinstance(node, ast.Name))

    def trouble(self, error: BaseException) -> dict[str, Any]:
        """An exception, and the last line of the file on its way."""
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        text = f"{type(error).__name__}: {error}".replace(OWN_PREFIX, "")
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 0))
            text = f"SyntaxError: {error.msg}"
        own = [place for place in places if place[0] in meter.files or place[0] == self.path]
        if own and own[-1][0] != self.path:
            text += f" ({os.path.basename(own[-1][0])}:{own[-1][1]})"
        lines = [line for path, line in own if path == self.path]
        return {"text": text[:300].encode(errors="replace").decode(), "line": lines[-1] if lines else 0}

    def stub_module(self, name: str, wanted: Any, scope: dict[str, Any]) -> Any:
        if "*" not in (wanted or ()):
            return stubs.Stub(name)
        unknown = self.used_names - set(dir(builtins)) - set(scope)
        return types.SimpleNamespace(**{one: stubs.Stub(one) for one in unknown})

    def imported(self, name: str, scope: Any = None, local: Any = None, wanted: Any = (), level: int = 0) -> Any:
        """`__import__`. The program's other files are loaded as it is, and its interface is stubbed."""
        importer = (scope or {}).get("__file__")
        if importer not in meter.files:
            return real_import(name, scope, local, wanted, level)
        top = name.partition(".")[0]
        if top in stubs.INTERFACES:
            return self.stub_module(name, wanted, scope)
        path = os.path.join(os.path.dirname(self.path), *name.split(".")) + ".py"
        is_library = top in getattr(sys, "stdlib_module_names", sys.modules)
        if not is_library and os.path.isfile(path) and (wanted or name == top):
            if name not in self.modules:
                with tokenize.open(path) as file:
                    self.load(name, path, file.read())
            return self.modules[name]
        try:
            module = real_import(name, scope, local, wanted, level)
        except ImportError:
            self.missing.append(top)
            return self.stub_module(name, wanted, scope)
        if top == "numpy":
            dice.install_in_numpy(real_import("numpy.random").random)
        return module
