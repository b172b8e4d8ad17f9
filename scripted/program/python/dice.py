"""Stands in for `random` and the clock. A run's draws follow a tape, so that each outcome can be had."""
from __future__ import annotations

import datetime
import itertools
import math
import os
import random
import sys
import time
from types import CodeType, FrameType
from typing import Any, Callable, Sequence

from . import meter

MOST_REPORTED = 1000
SITE_DEPTH = 3

chance = random.Random()  # decides where the tape does not
tape: Sequence[int] = ()
lap = 0  # if not 0, the tape's last so many draws repeat for ever
brief = False  # the run is halted once it has made all the draws that are reported
draws: list[tuple[int, int, int]] = []  # where, among how many, and which
unlisted = ""  # why the draws are not all that the run depends on: "draws", "clock" or "order"
cached_code: set[CodeType] = set()  # a draw in one of these would not be made again
seed = 0
seeded = False


def start(request: dict[str, Any], values: Sequence[int] = (), number: int = 0) -> None:
    global tape, lap, brief, seed, draws, unlisted, seeded
    tape, lap, brief, seed = values, request.get("lap", 0), request.get("brief", False), request.get("seed", 0) + number
    draws, unlisted, seeded = [], "", False


def luck() -> float:
    global seeded
    if not seeded:
        chance.seed(seed)
        seeded = True
    return chance.random()


def give_up(why: str) -> None:
    global unlisted
    unlisted = unlisted or why


def site() -> int:
    """The place of a draw, with that of its callers: a helper that draws is a new site at each of its uses.

    A function that calls itself to draw again is not.
    """
    places: list[int] = []
    frame: FrameType | None = sys._getframe(2)
    while frame and (cached_code or len(places) < 2 * SITE_DEPTH):
        if frame.f_code in cached_code:
            give_up("draws")
        if frame.f_code.co_filename in meter.files and frame.f_code.co_firstlineno not in places[::2]:
            places += (frame.f_code.co_firstlineno, frame.f_lasti)
        frame = frame.f_back
    return hash(tuple(places[:2 * SITE_DEPTH])) % 2**31


def pick(count: int, weights: Sequence[float] = ()) -> int:
    if count <= 1:
        return 0
    at = len(draws)
    if at < len(tape):
        value = tape[at] % count
    elif lap:
        value = tape[len(tape) - lap + (at - len(tape)) % lap] % count
    elif weights:
        point = luck() * sum(weights)
        value = min(count - 1, sum(bound <= point for bound in itertools.accumulate(weights)))
    else:
        value = int(luck() * count)
    if at < MOST_REPORTED and count < 2**31:
        draws.append((site(), count, value))
    elif brief:
        meter.halt("steps")
    else:
        give_up("draws")
    return value


class Uniform:
    """`scale * u + shift` for a u in [0, 1) that is narrowed down only as far as the program asks about it."""

    def __init__(self, bounds: list[float], scale: float = 1, shift: float = 0) -> None:
        self.bounds, self.scale, self.shift = bounds, scale, shift

    def split(self, cuts: Sequence[float]) -> float:
        """Picks one of the stretches between these values, and returns its middle."""
        low, high = self.bounds
        inner = sorted(u for u in ((cut - self.shift) / self.scale for cut in cuts) if low < u < high)
        edges = [low, *inner, high]
        at = pick(len(edges) - 1, [b - a for a, b in zip(edges, edges[1:])])
        self.bounds[:] = edges[at:at + 2]
        return self.scale * sum(self.bounds) / 2 + self.shift

    def whole(self, offset: float) -> float:
        low, high = sorted((self.shift, self.shift + self.scale))
        if high - low > MOST_REPORTED:
            return float(self)
        return self.split([n + offset for n in range(math.floor(low) - 1, math.ceil(high) + 1)])

    def beside(self, other: Any) -> float:
        return self.split([other]) if isinstance(other, (int, float)) else float(self)

    def __float__(self) -> float:
        low, high = self.bounds
        if low < high:
            give_up("draws")
            self.bounds[:] = [low + luck() * (high - low)] * 2
        return self.scale * self.bounds[0] + self.shift

    def __add__(self, other: Any) -> Any:
        if isinstance(other, (int, float)) and math.isfinite(other):
            return Uniform(self.bounds, self.scale, self.shift + other)
        return float(self) + other

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, (int, float)):
            return Uniform(self.bounds, self.scale * other, self.shift * other) if other else 0.0
        return float(self) * other

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __truediv__(self, other: Any) -> Any:
        return self * (1 / other)

    def __lt__(self, other: Any) -> Any:
        return self.beside(other) < other

    def __gt__(self, other: Any) -> Any:
        return self.beside(other) > other

    __le__, __ge__ = __lt__, __gt__

    def __int__(self) -> int:
        return int(self.whole(0))

    __trunc__ = __int__

    def __floor__(self) -> int:
        return math.floor(self.whole(0))

    def __ceil__(self) -> int:
        return math.ceil(self.whole(0))

    def __round__(self, digits: int | None = None) -> float:
        return round(self.whole(0.5)) if digits is None else round(float(self), digits)


def as_float(name: str) -> Callable[..., Any]:
    return lambda self, *args: getattr(float(self), name)(*(float(a) if isinstance(a, Uniform) else a for a in args))


for operation in ("abs", "floordiv", "format", "mod", "pow", "rfloordiv", "rmod", "rpow", "rtruediv", "str"):
    setattr(Uniform, f"__{operation}__", as_float(f"__{operation}__"))


class Dice(random.Random):
    """`choice`, `randint`, `shuffle` and `sample` all come down to `_randbelow`."""

    def _randbelow(self, count: int) -> int:
        return pick(count)

    def getrandbits(self, bits: int) -> int:
        return pick(2**bits)

    def random(self) -> Any:
        return Uniform([0.0, 1.0])

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
        bounds = list(cum_weights or itertools.accumulate([1] * len(population) if weights is None else weights))
        shares = [(item, b - a) for item, a, b in zip(population, [0, *bounds], bounds) if b > a]
        return [shares[pick(len(shares), [share for _, share in shares])][0] for _ in range(k)]


def watched(source: Callable[..., Any], why: str) -> Callable[..., Any]:
    """The same function, but a run that calls it is only a sample."""
    def call(*args: Any, **named: Any) -> Any:
        give_up(why)
        return source(*args, **named)
    return call


def shifted(clock: Callable[[], Any], second: int) -> Callable[..., Any]:
    """Each sample is taken at another time of day."""
    return watched(lambda: clock() + seed * 7919 % 86399 * second, "clock")


class Moment(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Any:
        return cls.fromtimestamp(time.time(), tz)

    @classmethod
    def utcnow(cls) -> Any:
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)


def install() -> None:
    dice = Dice()
    for name in random.__all__:
        setattr(random, name, getattr(dice, name, Dice))
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, shifted(getattr(time, name), 1))
        setattr(time, name + "_ns", shifted(getattr(time, name + "_ns"), 10**9))
    for name in ("localtime", "gmtime", "strftime", "ctime", "asctime"):
        setattr(time, name, watched(getattr(time, name), "clock"))
    setattr(datetime, "datetime", Moment)
    setattr(time, "sleep", lambda seconds: None)
    setattr(os, "urandom", watched(os.urandom, "draws"))


def install_in_numpy(module: Any) -> None:
    """Its commonest draws are followed, and the others sampled."""
    if hasattr(module, "tateti_draws"):
        return
    module.tateti_draws = True
    for name in module.__all__:
        if name.islower():
            setattr(module, name, watched(getattr(module, name), "draws"))
    choice, randint = module.choice, module.randint

    def one_choice(among: Any, *more: Any, **named: Any) -> Any:
        if more or named:
            return choice(among, *more, **named)
        return random.randrange(among) if isinstance(among, int) else random.choice(list(among))

    def one_randint(*bounds: Any, **named: Any) -> Any:
        return randint(*bounds, **named) if named or len(bounds) > 2 else random.randrange(*bounds)

    module.choice, module.randint, module.seed = one_choice, one_randint, lambda *_: None
    module.random = module.rand = lambda *shape: module.random_sample(*shape) if shape else random.random()
