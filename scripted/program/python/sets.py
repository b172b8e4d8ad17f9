"""A set of strings is in another order on every run of Python, so a move that rests on it is only a sample."""
from __future__ import annotations

import ast
import builtins
from typing import Any, Callable, Iterator

from . import dice


class Watched(set[Any]):
    def note_order(self) -> None:
        if len(self) > 1 and any(isinstance(item, str) for item in super().__iter__()):
            dice.give_up("order")

    def __iter__(self) -> Iterator[Any]:
        self.note_order()
        return super().__iter__()

    def pop(self) -> Any:
        self.note_order()
        return super().pop()


def staying_watched(name: str) -> Callable[..., Watched]:
    return lambda self, *others: Watched(getattr(set, name)(self, *others))


for method in "__sub__ __rsub__ __and__ __or__ __xor__ copy difference intersection union".split():
    setattr(Watched, method, staying_watched(method))
vars(builtins)["_tateti_set"] = Watched


class Watcher(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.has_pythons_set = not any(getattr(node, "name", "") == "set" for node in ast.walk(tree))

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "set" and self.has_pythons_set:
            return self.watched(node)
        return self.watched(node) if isinstance(node, (ast.Set, ast.SetComp)) else node

    @staticmethod
    def watched(node: ast.expr) -> ast.AST:
        call = ast.Call(ast.Name("_tateti_set", ast.Load()), [node], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))
