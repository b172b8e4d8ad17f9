"""What a file's text says about it: its functions, how they are called, and who sets which variable."""
from __future__ import annotations

import ast
import builtins
import contextlib
import inspect
import re
import types
from typing import Any, Iterator

from . import loader, meter, values
from .loader import FUNCTIONS, name_of
from .memory import is_own

GROWS = frozenset("append add extend insert remove pop discard update setdefault".split())
MAKES_BOARD = re.compile("(?i)(new|init|cre|make|empty|inicia|cria).*(board|grid|tablero|tabuleiro)")
HARMLESS_CALLS = frozenset(
    "range list tuple dict str int float len zip enumerate zeros full array ones reshape".split())


def evaluated(node: ast.expr, scope: values.Scope, local: set[str]) -> dict[str, Any]:
    """{"value"} of an expression that has the same one wherever it stands; otherwise {}."""
    inner = {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)}
    uses = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)} - inner
    if uses & local or not loader.calls_in(node) <= HARMLESS_CALLS:
        return {}
    try:
        return {"value": values.encode(eval(compile(ast.Expression(node), "", "eval"), dict(scope)))}
    except Exception:
        return {}


def locals_of(function: ast.AST) -> set[str]:
    nodes = list(ast.walk(function))
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return names - {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def walk(node: ast.AST, local: set[str]) -> Iterator[tuple[ast.AST, ast.AST, set[str]]]:
    """Each node, with its parent and the names that are local there."""
    for child in ast.iter_child_nodes(node):
        yield child, node, local
        yield from walk(child, local | locals_of(child) if isinstance(child, (*FUNCTIONS, ast.Lambda)) else local)


def is_literal(node: ast.AST) -> bool:
    return not any(isinstance(inner, (ast.Name, ast.Call)) for inner in ast.walk(node))


def step_of(operator: ast.operator) -> str:
    return "down" if isinstance(operator, ast.Sub) else "up" if isinstance(operator, ast.Add) else "set"


def use_of(node: ast.Name | ast.Attribute, parents: dict[ast.AST, ast.AST]) -> str:
    parent = parents[node]
    if isinstance(parent, ast.AugAssign) and parent.target is node:
        return step_of(parent.op)
    if isinstance(node.ctx, ast.Store):
        statement = parents[parent] if isinstance(parent, ast.Tuple) else parent
        value = getattr(statement, "value", None)
        if isinstance(value, ast.BinOp) and name_of(value.left) == name_of(node):
            return step_of(value.op)
        return "reset" if isinstance(statement, ast.Assign) and is_literal(statement.value) else "set"
    if isinstance(parent, ast.Attribute) and parent.attr in GROWS:
        return "fill"
    target: ast.AST = node
    while isinstance(parents[target], ast.Subscript) and getattr(parents[target], "value") is target:
        target = parents[target]
    return "read" if isinstance(getattr(target, "ctx"), ast.Load) else "fill"


class Survey:
    def __init__(self, text: str, scope: values.Scope) -> None:
        self.tree, self.scope = loader.parse(text), scope
        self.nodes = list(walk(self.tree, set()))
        self.waiting = loader.waiting_functions(self.tree)

    def mentions(self) -> list[tuple[str, int, str]]:
        """A field is written with its dot."""
        parents = {node: parent for node, parent, _ in self.nodes}
        return [("." * isinstance(node, ast.Attribute) + name_of(node), node.lineno, use_of(node, parents))
                for node, _, local in self.nodes
                if isinstance(node, ast.Attribute) or isinstance(node, ast.Name) and node.id not in local]

    def unset(self) -> list[str]:
        """Globals that only the game loop would have set."""
        stored = {name for name, _, use in self.mentions() if use in ("set", "reset") and name[0] != "."}
        return sorted(stored - set(self.scope) - set(dir(builtins)))

    def literals(self) -> list[Any]:
        """The containers and strings that it builds from nothing. The empty board is likely among them."""
        found = (evaluated(node.value, self.scope, local) for node, _, local in self.nodes
                 if isinstance(node, (ast.Assign, ast.AnnAssign, ast.Return)) and node.value)
        built = [*(one.get("value") for one in found), *self.new_boards()]
        return [value for value in built if isinstance(value, (list, dict, str))]

    def new_boards(self) -> Iterator[Any]:
        for name, function in list(self.scope.items()):
            if MAKES_BOARD.search(name) and isinstance(function, types.FunctionType) and name not in self.waiting:
                with contextlib.suppress(Exception, SystemExit, meter.Halt):
                    yield values.encode(function())

    def call_sites(self, name: str, parameters: list[str]) -> list[dict[str, Any]]:
        sites = []
        for node, _, local in self.nodes:
            if isinstance(node, ast.Call) and name_of(node.func) == name:
                given = dict(zip(parameters, node.args)) | {named.arg or "": named.value for named in node.keywords}
                sites.append({"line": node.lineno, "arguments": {
                    key: {"name": name_of(value), **evaluated(value, self.scope, local)}
                    for key, value in given.items() if key}})
        return sites

    def is_game_loop(self, node: ast.AST) -> bool:
        loops = (inner for inner in ast.walk(node) if isinstance(inner, ast.While))
        return "input" in loader.calls_in(node) or any(loader.calls_in(loop) & self.waiting for loop in loops)

    def signature(self, function: Any, name: str, bound: bool) -> dict[str, Any]:
        try:
            listed = list(inspect.signature(function).parameters.values())[bound:]
        except (TypeError, ValueError):
            listed = []
        listed = [one for one in listed if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]
        return {"parameters": [{"name": one.name, "optional": one.default is not one.empty} for one in listed],
                "sites": self.call_sites(name, [one.name for one in listed])}

    def functions(self) -> list[dict[str, Any]]:
        found = []
        for node, parent, _ in self.nodes:
            if not isinstance(node, FUNCTIONS):
                continue
            owner = parent.name if isinstance(parent, ast.ClassDef) else ""
            name = f"{owner}.{node.name}" if owner else node.name
            function = values.look_up(self.scope, name)
            bound = bool(owner) and isinstance(function, types.FunctionType) and not any(
                name_of(decorator) == "staticmethod" for decorator in node.decorator_list)
            is_reachable = callable(function) and values.is_code(function) and not node.name.startswith("__")
            found.append({"name": name, "line": node.lineno, "end": node.end_lineno, "owner": owner if bound else "",
                          "callable": is_reachable and not self.is_game_loop(node),
                          **self.signature(function, node.name, bound)})
        return found

    def classes(self) -> list[dict[str, Any]]:
        return [{"name": name, **self.signature(kind.__init__, name, True),  # type: ignore[misc]
                 "instance": next((path for path, value in self.scope.items() if type(value) is kind), "")}
                for name, kind in self.scope.items() if isinstance(kind, type) and is_own(kind)]

    def definitions(self) -> list[tuple[str, int, int | None]]:
        """The lines that give each global or field its first value."""
        found: dict[str, tuple[str, int, int | None]] = {}
        for node, _, local in self.nodes:
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value and is_literal(node.value):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if name_of(target) and (isinstance(target, ast.Attribute) or name_of(target) not in local):
                    found.setdefault(name_of(target), (name_of(target), node.lineno, node.end_lineno))
        return list(found.values())

    def report(self) -> dict[str, Any]:
        return {"functions": self.functions(), "classes": self.classes(), "mentions": self.mentions(),
                "unset": self.unset(), "literals": self.literals(), "definitions": self.definitions()}
