"""What a program gets in place of its windows, its keyboard and its saved games."""
from __future__ import annotations

import builtins
import dis
import io
import itertools
import os
import shutil
import subprocess
import sys
from typing import Any, Callable, Iterator

from . import meter

INTERFACES = frozenset("""
    tkinter Tkinter customtkinter ttkbootstrap turtle pygame pgzrun pyglet arcade kivy kivymd wx gi PyQt5 PyQt6 PySide2
    PySide6 PySimpleGUI easygui guizero graphics simplegui curses msvcrt winsound playsound pyttsx3 keyboard pynput
    pyautogui matplotlib cv2 PIL streamlit flask IPython ipywidgets RPi gpiozero serial sense_hat webbrowser""".split())
WAITS_FOR_PLAYER = ("event.get", "event.wait", "event.poll", ".getMouse", ".getch", ".textinput", ".numinput")
MOST_TIMERS = 20

cells = 0  # as many as a stub seems to hold
consulted = ""  # the first stub on which the run based a decision
on_output: Callable[[], None] = lambda: None
make_button: Callable[[dict[str, Any]], Stub | None] = lambda options: None
timers: list[Callable[[], object]] = []


class StubClass(type):
    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return Stub(name)


class Widget(metaclass=StubClass):
    """The base of a program's class that extends one of a stubbed library."""

    def __init__(self, *args: Any, **named: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return Stub(name)


class Stub:
    """Takes any call, and has any member."""

    def __init__(self, name: str) -> None:
        vars(self)["_name"] = name[-60:]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return Stub(f"{self._name}.{name}")

    def __call__(self, *args: Any, **named: Any) -> Any:
        if self._name.endswith(WAITS_FOR_PLAYER):
            meter.halt("input")
        on_output()
        if self._name.rpartition(".")[2] == "after" and len(args) > 1:
            timers.append(lambda: args[1](*args[2:]))
        button = make_button(named) if self._name.endswith("Button") else None
        return self if button is None else button

    def __array__(self, *_: Any) -> Any:
        raise TypeError("a stub is no array")

    def __iter__(self) -> Iterator[Any]:
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti:caller.f_lasti + 2]
        return iter([self] * (count if dis.opname[operation] == "UNPACK_SEQUENCE" else cells))

    def __len__(self) -> int:
        return cells

    def __hash__(self) -> int:
        return 0

    def __mro_entries__(self, bases: Any) -> tuple[type]:
        return (Widget,)


def decides(answer: object) -> Callable[..., object]:
    def operation(self: Stub, *_: object) -> object:
        global consulted
        consulted = consulted or self._name
        return answer
    return operation


for operator in "getitem enter neg add radd sub rsub mul rmul truediv rtruediv floordiv rfloordiv mod or ror".split():
    setattr(Stub, f"__{operator}__", lambda self, *_: self)
for operator in "setattr setitem delitem exit".split():
    setattr(Stub, f"__{operator}__", lambda *_: on_output())
for operator in "bool eq lt le gt ge contains".split():
    setattr(Stub, f"__{operator}__", decides(False))
for operator, result in (("ne", True), ("int", 0), ("index", 0), ("float", 0.0)):
    setattr(Stub, f"__{operator}__", decides(result))
setattr(Stub, "__str__", lambda self: "")
setattr(Stub, "__format__", lambda *_: "")


def run_timers() -> None:
    for timer in itertools.islice(timers, MOST_TIMERS):
        on_output()
        timer()


class Keyboard(io.StringIO):
    def readline(self, *_: Any) -> Any:
        meter.halt("input")

    read = __next__ = readline


def install() -> None:
    """Functions are called on trial, many times over, so none of them may touch the author's files."""
    real_open = builtins.open

    def open_to_read(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if set(mode) & set("wax+"):
            return io.BytesIO() if "b" in mode else io.StringIO()
        return real_open(file, mode, *more, **named)

    sys.stdin = Keyboard()
    vars(builtins).update(open=open_to_read, input=sys.stdin.readline, print=lambda *_, **__: on_output())
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    setattr(io, "open", open_to_read)
    setattr(os, "_exit", sys.exit)
    for module, names in ((os, "system remove unlink rename replace mkdir makedirs rmdir execl execv"),
                          (shutil, "rmtree move"), (subprocess, "call run")):
        for name in names.split():
            setattr(module, name, lambda *_, **__: 0)
