"""All that a program remembers, saved and put back in place, so that every game starts fresh."""
from __future__ import annotations

import collections
import enum
import functools
import hashlib
import operator
import types
from typing import Any, Iterable

from . import meter
from .stubs import Stub

OWN_PREFIX = "tateti_program_"  # keeps the modules of a program apart from libraries of the same names
PLAIN = frozenset((type(None), bool, int, float, str, bytes, range))
EMPTY_CELL = types.CellType()
CACHE_SIZE = 100  # a dictionary that grows past this in a move is a cache


def is_array(value: object) -> bool:
    return type(value).__name__ == "ndarray"


def is_own(kind: type) -> bool:
    return kind.__module__.startswith(OWN_PREFIX)


def slots_of(value: object) -> list[str]:
    return [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]


def is_data(name: str, value: object) -> bool:
    return not name.startswith("__") and not isinstance(value, (property, types.MemberDescriptorType))


def contents(holder: Any) -> list[Any]:
    if isinstance(holder, dict):
        return [*holder, *holder.values()]
    if isinstance(holder, (list, set, collections.deque, bytearray)):
        return list(holder)
    if isinstance(holder, types.CellType):
        return [] if holder == EMPTY_CELL else [holder.cell_contents]
    if is_array(holder):
        return list(holder.ravel().tolist())
    if isinstance(holder, type):
        return contents({name: value for name, value in vars(holder).items() if is_data(name, value)})
    return contents({name: getattr(holder, name) for name in slots_of(holder)})


def refill(holder: Any, items: list[Any]) -> None:
    pairs = zip(items, items[len(items) // 2:])
    if isinstance(holder, dict):
        holder.clear()
        for key, value in pairs:
            holder[key] = value
    elif isinstance(holder, set):
        holder.clear()
        holder.update(items)
    elif isinstance(holder, (list, collections.deque, bytearray)):
        holder.clear()
        holder.extend(items)
    elif isinstance(holder, types.CellType):
        holder.cell_contents = items[0] if items else None
    elif is_array(holder):
        holder.flat = items
    else:
        for name, value in pairs:
            setattr(holder, name, value)


def parts(value: Any) -> Iterable[Any]:
    """What a value leads to, apart from any contents of its own that can change."""
    if isinstance(value, (tuple, frozenset)):
        return value
    if isinstance(value, types.FunctionType):
        is_programs = value.__code__.co_filename in meter.files
        return (vars(value), value.__defaults__, value.__kwdefaults__, value.__closure__) if is_programs else ()
    if isinstance(value, functools.partial):
        return value.func, value.args, value.keywords
    if isinstance(value, (staticmethod, classmethod, types.MethodType)):
        return value.__func__, getattr(value, "__self__", None)
    if isinstance(value, types.SimpleNamespace) or is_own(type(value)) and not isinstance(value, enum.Enum):
        return (getattr(value, "__dict__", None),)
    return ()


def can_change(value: Any) -> bool:
    if isinstance(value, type):
        return is_own(value) and not issubclass(value, (enum.Enum, tuple))
    if isinstance(value, (dict, list, set, collections.deque, bytearray, types.CellType)) or is_array(value):
        return True
    return is_own(type(value)) and not isinstance(value, tuple) and bool(slots_of(value))


def same(one: list[Any], other: list[Any]) -> bool:
    return len(one) == len(other) and all(map(operator.is_, one, other))


class Snapshot:
    def __init__(self, roots: list[Any], shared: dict[int, Any]) -> None:
        """Whatever is `shared` is left out."""
        self.saved: list[tuple[Any, list[Any]]] = []
        numbers = dict.fromkeys(shared, -1)
        shape: list[object] = []
        reached = list(roots)
        for value in reached:
            if type(value) in PLAIN:
                shape.append(value)
            elif id(value) in numbers and not isinstance(value, tuple):
                shape.append((numbers[id(value)],))
            else:
                numbers[id(value)] = len(shape)
                before = len(reached)
                reached += parts(value)
                if can_change(value):
                    self.saved.append((value, contents(value)))
                    reached += self.saved[-1][1]
                is_opaque = before == len(reached) and not can_change(value) and not isinstance(value, Stub)
                shape.append((id(type(value)), len(reached) - before, repr(value) if is_opaque else ""))
        self.digest = hashlib.sha1(repr(shape).encode(errors="replace")).digest()

    def changed(self) -> list[tuple[Any, list[Any]]]:
        return [(holder, items) for holder, items in self.saved if not same(contents(holder), items)]


class Memories:
    """Numbers the states of a program. Equal states have the same number."""

    def __init__(self, roots: list[Any], shares_caches: bool) -> None:
        self.roots, self.shares_caches = roots, shares_caches
        self.shared: dict[int, Any] = {}
        self.snapshots: list[Snapshot] = []
        self.numbers: dict[bytes, int] = {}
        self.current: Snapshot | None = None  # the state that the program is known to be in

    def save(self) -> int:
        self.current = Snapshot(self.roots, self.shared)
        number = self.numbers.setdefault(self.current.digest, len(self.snapshots))
        if number == len(self.snapshots):
            self.snapshots.append(self.current)
        return number

    def restore(self, number: int) -> None:
        if self.current is not self.snapshots[number]:
            for holder, items in self.snapshots[number].changed():
                if id(holder) not in self.shared:
                    refill(holder, items)
        self.current = None

    def after_move(self, before: int) -> int:
        changed = [holder for holder, _ in self.snapshots[before].changed() if id(holder) not in self.shared]
        if not changed:
            self.current = self.snapshots[before]
            return before
        for holder in changed if self.shares_caches else ():
            if isinstance(holder, dict) and len(holder) > CACHE_SIZE and all(holder is not r for r in self.roots):
                self.shared[id(holder)] = holder
        return self.save()
