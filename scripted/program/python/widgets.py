"""The blank buttons of a window, which are taken for its cells. They keep their text, and can be clicked."""
from __future__ import annotations

import types
from typing import Any, Callable

from . import stubs

texts: list[Any] = []  # by cell
commands: list[Callable[[], object] | None] = []
made = 0
look: set[str] = set()  # the options that cells are made with
are_kept = True  # false where tateti sets some other board, and the texts do not follow the game


class Cell(stubs.Stub):
    def __init__(self, number: int) -> None:
        super().__init__("button")
        vars(self)["_number"] = number

    def __getitem__(self, option: object) -> Any:
        if option != "text":
            return stubs.Stub(f"button[{option!r}]")
        if not are_kept:
            stubs.consulted = stubs.consulted or "button['text']"
        return texts[self._number]

    def __setitem__(self, option: str, value: Any) -> None:
        stubs.on_output()
        if option == "text" and are_kept:
            texts[self._number] = value
        elif option == "command":
            commands[self._number] = value

    def config(self, options: Any = (), **named: Any) -> None:
        for option, value in dict(options, **named).items():
            self[option] = value

    def bind(self, event: str, handler: Callable[[Any], object], *_: Any) -> None:
        if event in ("<Button-1>", "<1>", "<ButtonPress-1>"):
            self["command"] = lambda: handler(types.SimpleNamespace(widget=self))

    cget, configure = __getitem__, config
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__


def button(options: dict[str, Any]) -> stubs.Stub | None:
    global made, look
    if str(options.get("text", "")).strip() or "image" in options:
        return None
    if set(options) != look:
        if made >= stubs.cells:
            return None
        made, look = 0, set(options)  # cells are all made alike, so those before were none
        texts.clear()
        commands.clear()
    cell = Cell(made % stubs.cells)
    made += 1
    if len(texts) < stubs.cells:
        texts.append("")
        commands.append(None)
    cell.config(options)
    return cell


def click(cell: int) -> None:
    command = commands[cell]
    if command:
        command()


def start(scope: dict[str, Any]) -> None:
    global texts, commands, made, are_kept
    texts, commands, made, are_kept = [], [], 0, True
    stubs.make_button = button
    scope.update({"$page": texts, "$commands": commands, "cell-click": click})
