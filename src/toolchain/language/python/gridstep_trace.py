"""Runs a script, and either writes down what becomes of its boards or says where it is spinning.

The trace has one JSON value a line. "enter", "round" and "end" mark the start of an outermost loop, the end of one
of its rounds, and the end of the run. A board is written once it has settled: when the loop that changed it is left.
"""

from __future__ import annotations

import ast
import atexit
import json
import os
import sys
import threading
import time
import types
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

SCRIPT = sys.argv[1]
MOST_SECONDS = 3.0
MOST_BYTES = 4 << 20
MOST_OBJECTS = 256
# A board may have a border, or be made as large as the problem allows.
MOST_PADDING = 2
LEAST_FIXED_SIDE = 20
SPIN_SECONDS = 0.5
SPIN_EVENTS = 20_000
LONGEST_CELL = 20

Frame = types.FrameType
if TYPE_CHECKING:
    Cells = list[list[object]]


def is_own(frame: Frame) -> bool:
    """Comprehensions and lambdas count as part of the line that holds them."""
    name = frame.f_code.co_name
    is_named = name == "<module>" or not name.startswith("<")
    return frame.f_code.co_filename == SCRIPT and is_named


def own_stack(frame: Frame | None) -> list[Frame]:
    """Outermost first."""
    frames = []
    while frame:
        if is_own(frame):
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def loops_by_line(
    node: ast.AST, around: tuple[int, ...], found: dict[int, tuple[int, ...]]
) -> None:
    """Finds for each line the first lines of the loops that hold it, within its function."""
    if isinstance(node, (ast.For, ast.While)):
        around += (node.lineno,)
    line = getattr(node, "lineno", 0)
    if len(around) >= len(found.get(line, ())):
        found[line] = around
    for child in ast.iter_child_nodes(node):
        loops_by_line(child, () if isinstance(node, ast.FunctionDef) else around, found)


class Board:
    """One list of rows, under whatever names."""

    def __init__(self, holder: object) -> None:
        # Kept, so that no other list gets its id.
        self.holder = holder
        self.cells: Cells = []
        # For each cell, the line that last changed it and how much had been written by then.
        self.writers: list[list[tuple[int, int]]] = []
        self.last_line = 0
        self.is_newly_blank = False

    def update(self, cells: Cells, line: int, moment: int) -> None:
        is_resized = list(map(len, cells)) != list(map(len, self.cells))
        if self.is_newly_blank:
            # Making room is not what went wrong in a board that is then filled in.
            self.writers = [[(0, 0)] * len(row) for row in self.writers]
        values = {value for row in cells for value in row}
        self.is_newly_blank = not self.cells and len(values) == 1
        self.writers = [
            [
                (line, moment)
                if is_resized or value != self.cells[r][c]
                else self.writers[r][c]
                for c, value in enumerate(row)
            ]
            for r, row in enumerate(cells)
        ]
        self.cells, self.last_line = cells, line


class Tracer:
    def __init__(self, tree: ast.AST, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.loops: dict[int, tuple[int, ...]] = {}
        loops_by_line(tree, (), self.loops)
        self.out = open("gridstep-trace.jsonl", "w", encoding="ascii")  # noqa: SIM115
        self.events = self.bytes = 0
        self.boards: dict[int, Board] = {}
        # By function and name.
        self.seen: dict[tuple[str, str], Cells] = {}
        self.unsettled: dict[tuple[str, str], dict[str, object]] = {}
        self.line = 0
        self.outer: tuple[int, ...] = ()
        self.inner: tuple[int, ...] = ()
        self.is_in_body = False

    def __call__(self, frame: Frame, event: str, _: object) -> Any:
        if not is_own(frame):
            return None
        if time.process_time() > MOST_SECONDS or self.bytes > MOST_BYTES:
            self.out.flush()
            os._exit(1)
        self.look(frame)
        if event == "line":
            self.line = frame.f_lineno
            self.move(frame)
        elif event == "return":
            callers = own_stack(frame.f_back)
            self.line = callers[-1].f_lineno if callers else self.line
        return self

    def variables(self, frame: Frame) -> Iterator[tuple[str, str, Any]]:
        scopes = [("", frame.f_globals)]
        if frame.f_code.co_name != "<module>":
            scopes.append((frame.f_code.co_name, frame.f_locals))
        for scope, names in scopes:
            for name, value in list(names.items()):
                if type(value) is list:
                    yield scope, name, value
                elif type(value).__module__ == "__main__":
                    for field, inner in getattr(value, "__dict__", {}).items():
                        if type(inner) is list:
                            yield "", "." + field, inner

    def cells_of(self, value: list[Any]) -> Cells | None:
        """The part of a list that may be the problem's board."""
        rows = value[: self.rows + MOST_PADDING]
        if len(rows) < self.rows or any(
            type(row) not in (list, tuple, str) for row in rows
        ):
            return None
        width = min(map(len, rows))
        is_snug = max(len(value) - self.rows, width - self.cols) <= MOST_PADDING
        is_fixed = min(len(value), width) >= LEAST_FIXED_SIDE
        if width < self.cols or not (is_snug or is_fixed):
            return None
        cells = [list(row[: min(width, self.cols + MOST_PADDING)]) for row in rows]
        kinds = {type(cell) for row in cells for cell in row}
        return cells if kinds <= {int, bool, str, float} else None

    def boards_in(self, frame: Frame) -> Iterator[tuple[str, str, Any, Cells]]:
        for scope, name, value in self.variables(frame):
            cells = self.cells_of(value)
            if cells is not None:
                yield scope, name, value, cells

    def look(self, frame: Frame) -> None:
        """Notes what the line that has just run did to the boards."""
        if len(self.boards) > MOST_OBJECTS:
            self.boards.clear()
        found = list(self.boards_in(frame))
        # On the smallest boards, one row can pass for a board.
        rows = {id(row) for *_, value, cells in found for row in value[: len(cells)]}
        for scope, name, value, cells in found:
            if id(value) in rows:
                continue
            board = self.boards.get(id(value)) or self.boards.setdefault(
                id(value), Board(value)
            )
            if cells != board.cells:
                board.update(cells, self.line, self.events)
            if cells != self.seen.get((scope, name)):
                self.seen[scope, name] = cells
                # The latest change is written last.
                self.unsettled.pop((scope, name), None)
                self.unsettled[scope, name] = {
                    "line": board.last_line,
                    "writers": board.writers,
                }

    def move(self, frame: Frame) -> None:
        """Writes what has settled, if this line leaves the outermost loop, or a loop just inside that."""
        calls: tuple[int, ...] = ()
        ways = []
        for each in own_stack(frame):
            for loop in self.loops.get(each.f_lineno, ()):
                calls += (loop,)
                ways.append(calls)
            calls += (each.f_lineno,)
        outer = ways[0] if ways else ()
        inner = ways[1] if len(ways) > 1 else calls
        is_header = calls == outer + outer[-1:]
        is_round_over = self.is_in_body and (is_header or outer != self.outer)
        if inner != self.inner:
            self.settle()
        if is_round_over:
            self.write("round")
        if outer and outer != self.outer:
            self.write("enter")
        self.outer, self.inner = outer, inner
        self.is_in_body = bool(outer) and not is_header

    def settle(self) -> None:
        for (scope, name), about in self.unsettled.items():
            cells = [
                [cell_text(cell) for cell in row] for row in self.seen[scope, name]
            ]
            self.write(
                {"board": {"scope": scope, "name": name, "cells": cells, **about}}
            )
        self.unsettled.clear()

    def write(self, event: object) -> None:
        self.events += 1
        self.bytes += self.out.write(json.dumps(event, separators=(",", ":")) + "\n")

    def finish(self) -> None:
        self.settle()
        if self.is_in_body:
            self.write("round")
        self.write("end")
        self.out.flush()


def cell_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, bool) else cell)[:LONGEST_CELL]


class SpinFinder:
    """The loop is in the outermost function that keeps running lines, and starts at the first of them."""

    def __init__(self) -> None:
        self.places: list[tuple[int, int]] = []

    def __call__(self, frame: Frame, event: str, _: object) -> Any:
        if not is_own(frame):
            return None
        if event == "line" and time.process_time() > SPIN_SECONDS:
            self.places.append((len(own_stack(frame)), frame.f_lineno))
        if len(self.places) == SPIN_EVENTS:
            line = min(self.places)[1]
            os.write(2, f"\ngridstep: still running\nMain.py:{line}\n".encode())
            os._exit(1)
        return self


def main() -> None:
    del sys.argv[0]
    with open(SCRIPT, "rb") as source:
        tree = ast.parse(source.read(), SCRIPT)
    trace: Callable[[Frame, str, object], Any] = SpinFinder()
    if "GRIDSTEP_SPIN" not in os.environ:
        rows, cols = map(int, os.environ["GRIDSTEP_BOARD"].split())
        trace = tracer = Tracer(tree, rows, cols)
        atexit.register(tracer.finish)
    module = types.ModuleType("__main__")
    module.__file__ = SCRIPT
    # The module that is replaced must stay alive, since the tracer is in it.
    sys.modules["gridstep_trace"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    code = compile(tree, SCRIPT, "exec", dont_inherit=True)
    threading.settrace(trace)
    sys.settrace(trace)
    exec(code, vars(module))  # noqa: S102


main()
