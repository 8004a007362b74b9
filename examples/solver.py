#!/usr/bin/env python3
"""A small solver: open a file, type, check and print.

usage: solver.py [PUZZLE]
"""

import sys

import gi

gi.require_versions({"Gtk": "4.0", "Gridpress": "1"})
from gi.repository import GLib, GObject, Gridpress, Gtk


def check(_button: Gtk.Button, view: Gridpress.View) -> None:
    verdict = "solved" if view.props.solved else f"{view.check()} wrong"
    view.get_root().set_title(f"Solver: {verdict}")


def print_progress(_button: Gtk.Button, view: Gridpress.View) -> None:
    """Prints the whole page, with the letters entered so far."""
    marks = view.get_marks()
    marks.keep_letters_only()
    options = Gridpress.Options.new()
    options.set_solution("none")
    try:
        document = Gridpress.Document.new(view.get_puzzle(), options)
        document.set_marks(marks)
        operation = document.create_print_operation()
        operation.run(Gtk.PrintOperationAction.PRINT_DIALOG, view.get_root())
    except GLib.Error as error:
        print(f"error: {error.message}", file=sys.stderr)


def show(app: Gtk.Application, puzzle: Gridpress.Puzzle) -> None:
    view = Gridpress.View(editable=True, vexpand=True)
    view.set_puzzle(puzzle)

    clue = Gtk.Label(wrap=True)
    view.bind_property("clue-text", clue, "label", GObject.BindingFlags.SYNC_CREATE)
    content = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=12)
    content.append(view)
    content.append(clue)

    header = Gtk.HeaderBar()
    for name, on_click, pack in [
        ("_Check", check, header.pack_start),
        ("_Print", print_progress, header.pack_end),
    ]:
        button = Gtk.Button(label=name, use_underline=True, focusable=False)
        button.connect("clicked", on_click, view)
        pack(button)
    window = Gtk.ApplicationWindow(application=app, title="Solver", child=content)
    window.set_titlebar(header)
    window.present()


def main() -> int:
    try:
        if len(sys.argv) > 1:
            puzzle = Gridpress.Puzzle.new_from_file(sys.argv[1])
        else:
            puzzle = Gridpress.Puzzle.new_sample()
    except GLib.Error as error:
        print(f"error: {error.message}", file=sys.stderr)
        return 1
    app = Gtk.Application()
    app.connect("activate", show, puzzle)
    return int(app.run([]))


if __name__ == "__main__":
    sys.exit(main())
