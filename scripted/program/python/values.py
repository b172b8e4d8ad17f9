"""A program's values as JSON, and its variables by their paths, such as `game.board`."""
from __future__ import annotations

import collections.abc
import enum
import math
import sys
import types
from typing import Any, Callable

from .memory import is_array, is_data, is_own, slots_of
from .stubs import Stub

MOST_ITEMS = 100
DEEPEST = 4
USUAL_CELLS = frozenset((*range(-1, 10), *" .-_XOxo0123456789", ""))  # a short cut, since boards are encoded often

Scope = dict[str, Any]


def is_object(value: object) -> bool:
    is_record = isinstance(value, types.SimpleNamespace) or is_own(type(value))
    return is_record and not isinstance(value, (enum.Enum, tuple, list, dict))


def fields(value: Any) -> Scope:
    found = dict(vars(value if isinstance(value, type) else type(value)))
    if not isinstance(value, type):
        found.update(getattr(value, "__dict__", {}))
        found.update({name: getattr(value, name) for name in slots_of(value)})
    return {name: field for name, field in found.items() if is_data(name, field) and not is_code(field)}


def is_code(value: object) -> bool:
    is_definition = callable(value) or isinstance(value, (types.ModuleType, staticmethod, classmethod))
    return is_definition and not isinstance(value, Stub) and not is_object(value)


def encode(value: Any, depth: int = DEEPEST) -> Any:
    if type(value) in (str, int) and value in USUAL_CELLS:
        return value
    if isinstance(value, Stub):
        return {"kind": "stub"}
    if isinstance(value, enum.Enum):
        return {"kind": "path", "path": f"{type(value).__name__}.{value.name}"}
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        plain = encode(value.tolist(), depth)
        return {"kind": "array", "items": plain} if isinstance(plain, list) else plain
    if isinstance(value, (int, float)) and not abs(value) < 2**53:
        return {"kind": "infinity", "sign": -1 if value < 0 else 1}
    if value is None or isinstance(value, (int, float)):
        return value
    if isinstance(value, str):
        return value[:MOST_ITEMS].encode(errors="replace").decode()
    if isinstance(value, collections.abc.Iterator):
        return {"kind": "iterator"}
    table = fields(value) if is_object(value) else value
    if depth == 0 or not isinstance(table, (list, tuple, set, range, dict)) or len(table) > MOST_ITEMS:
        return {"kind": "other"}
    items = [encode(item, depth - 1) for item in (table.values() if isinstance(table, dict) else table)]
    if isinstance(table, dict):
        return {"kind": "dict" if table is value else "object", "keys": [encode(k) for k in table], "items": items}
    return items if isinstance(table, list) else {"kind": "set" if isinstance(table, set) else "tuple", "items": items}


def variables(scope: Scope, prefix: str = "", depth: int = 3) -> Scope:
    found = {}
    for name, value in scope.items():
        is_class = isinstance(value, type) and is_own(value) and not issubclass(value, enum.Enum)
        if is_data(name, value) and not is_code(value):
            found[prefix + name] = {"kind": "object"} if is_object(value) else encode(value)
        if depth > 1 and (is_object(value) or is_class):
            found.update(variables(fields(value), f"{prefix}{name}.", depth - 1))
    return found


def look_up(scope: Scope, path: str) -> Any:
    first, *rest = path.split(".")
    value = scope.get(first)
    for name in rest:
        value = getattr(value, name, None)
    return value


def decode(scope: Scope, value: Any) -> Any:
    if isinstance(value, list):
        return [decode(scope, item) for item in value]
    if not isinstance(value, dict):
        return value
    kind, items = value["kind"], decode(scope, value.get("items", []))
    if kind == "path":
        return look_up(scope, value["path"])
    if kind == "infinity":
        return math.inf * value["sign"]
    if kind == "array":
        return sys.modules["numpy"].array(items)
    if kind == "dict":
        return dict(zip(decode(scope, value["keys"]), items))
    return tuple(items) if kind == "tuple" else set(items) if kind == "set" else Stub("interface")


def fill(target: Any, value: Any, undo: list[Callable[[], object]]) -> bool:
    """Changes a container in place, since the program may have other names for it."""
    if is_array(target) and is_array(value) and target.shape == value.shape:
        old = target.copy()
        undo.append(lambda: target.__setitem__(..., old))
        target[...] = value
    elif isinstance(target, list) and isinstance(value, list):
        old = list(target)
        undo.append(lambda: target.__setitem__(slice(None), old))
        target[:] = [old[i] if i < len(old) and fill(old[i], item, undo) else item for i, item in enumerate(value)]
    elif isinstance(target, dict) and isinstance(value, dict):
        old = dict(target)
        undo.append(lambda: target.update(old))
        target.update(value)
    else:
        return False
    return True


def assign(scope: Scope, path: str, value: Any, undo: list[Callable[[], object]]) -> None:
    owner, _, name = path.rpartition(".")
    holder, old = look_up(scope, owner), look_up(scope, path)

    def bind(new: Any) -> None:
        if owner:
            setattr(holder, name, new)
        else:
            scope[name] = new

    undo.append(lambda: bind(old))
    if not fill(old, value, undo):
        bind(value)
