"""Calls the library through its introspection data, and leaves the sample's pages in drawn.pdf."""

import sys
from pathlib import Path

import cairo
import gi

gi.require_versions({"Gtk": "4.0", "Gridpress": "1"})
from gi.repository import Gio, GLib, Gridpress, Gtk


def failure(call, *arguments):
    try:
        call(*arguments)
    except GLib.Error as error:
        assert error.domain == "gridpress-error-quark"
        return Gridpress.Error(error.code), error.message
    raise AssertionError("it did not fail")


puzzle = Gridpress.Puzzle.new_from_file(sys.argv[1])
data = GLib.Bytes(Path(sys.argv[1]).read_bytes())
assert Gridpress.Puzzle.new_from_bytes(data).get_n_clues() == puzzle.get_n_clues() > 0
assert (puzzle.get_rows(), puzzle.get_columns(), puzzle.get_warnings()) == (15, 15, [])
assert (puzzle.get_clue_heading(0), puzzle.get_clue_label(0)) == ("Across", "1")
assert puzzle.get_clue_square(0, 1) == (True, 0, 1)
assert [puzzle.get_clue_at(0, 0, index) for index in (0, 2)] == [0, -1]
assert puzzle.is_light(0, 0) and puzzle.get_answer(99, 0) is None
code, message = failure(Gridpress.Puzzle.new_from_file, "missing.puz")
assert code == Gridpress.Error.INPUT and "missing.puz" in message

document = Gridpress.Document.new(puzzle, None)
with cairo.PDFSurface("drawn.pdf", *document.get_page_size(0)[1:]) as surface:
    for page in range(document.get_n_pages()):
        document.draw(page, cairo.Context(surface))
        surface.show_page()
pixel = cairo.ImageSurface(cairo.FORMAT_RGB24, 1, 1)
assert failure(document.draw, 2, cairo.Context(pixel))[0] == Gridpress.Error.USAGE
assert failure(document.save, "no/folder.pdf")[0] == Gridpress.Error.OUTPUT
_, x, y, width, height = document.get_square_bounds(0, 2, 5)
assert (width, height) == (20, 20)
assert document.get_square_at(0, x + 1, y + 1) == (True, 2, 5)
_, x, y, _, _ = document.get_clue_bounds(0, 50)
assert document.get_clue_at(0, x + 1, y + 1) == 50

palette = Gridpress.Palette.new_dark()
palette.set_color("paper", "#102030")
document.set_palette(palette)
document.draw(0, cairo.Context(pixel))
assert int.from_bytes(pixel.get_data(), sys.byteorder) & 0xFFFFFF == 0x102030

options = Gridpress.Options.new()
assert "newspaper" in failure(options.set_layout, "tabloid")[1]
options.set_layout("newspaper")
options.set_paper("legal", True)
assert Gridpress.Document.new(puzzle, options).get_page_size(0) == (True, 1008, 612)
assert "per-page" in failure(options.set, "pages", "2")[1]
assert failure(options.set, "per-page", "3")[0] == Gridpress.Error.USAGE
options.set("landscape", "true")
options.set("paper", "letter")
assert Gridpress.Document.new(puzzle, options).get_page_size(0) == (True, 792, 612)
options.set("landscape", None)
assert Gridpress.Document.new(puzzle, options).get_page_size(0) == (True, 612, 792)
assert "it needs" in failure(Gridpress.Document.new_in_box, puzzle, 99, 99, options)[1]
assert isinstance(puzzle.create_print_operation(options), Gtk.PrintOperation)

marks = Gridpress.Marks.new()
marks.set_letter(0, 0, "é")
marks.set_cursor(0, 1)
assert marks.get_letter(0, 0) == "É" and marks.get_cursor() == (True, 0, 1)
assert marks.check(puzzle) == 1 and marks.is_wrong(0, 0) and not marks.is_solved(puzzle)

assert isinstance(Gridpress.View.new(), Gtk.Widget)
builder = Gtk.Builder.new_from_string(
    """<interface><object class="GridpressView" id="view">
         <property name="editable">true</property>
       </object></interface>""",
    -1,
)
view, changes = builder.get_object("view"), []
view.set_puzzle(puzzle)
view.set_marks(marks)
view.connect("changed", lambda view: changes.append(view.get_marks().get_letter(0, 1)))
view.type_text("k")
assert changes == ["K"] and view.check() == 2
view.select_clue(3)
assert view.get_clue() == 3 and puzzle.get_clue_text(3) in view.props.clue_text

assert view.undo() and not view.get_marks().is_wrong(0, 1)
assert view.undo() and view.get_marks().get_letter(0, 1) is None and view.redo()
first = view.props.clues.get_item(0)
assert view.props.clues.get_n_items() == puzzle.get_n_clues()
assert (first.props.label, first.props.markup) == ("1", puzzle.get_clue_markup(0))
view.select_clue(0)
view.reveal(Gridpress.Scope.WORD)
assert first.props.state == Gridpress.ClueState.SELECTED | Gridpress.ClueState.FINISHED
assert view.check_scope(Gridpress.Scope.WORD) == 0
saved = Gridpress.Puzzle.new_from_bytes(view.get_progress().to_bytes("ipuz"))
assert Gridpress.Marks.new_saved(saved).is_revealed(0, 0)
view.reveal_all()
assert view.props.solved and "revealed" in view.props.status_text
view.clear()
assert view.props.revealed == 0 and Gridpress.ClueList(view=view).props.view is view

assert document.to_bytes("pdf").get_data().startswith(b"%PDF")
assert document.page_to_bytes(1, "png").get_data().startswith(b"\x89PNG")
assert document.save_files("o.svg") == ["o-1.svg", "o-2.svg"]
assert "ipuz" in failure(puzzle.to_bytes, "doc")[1]
Path("cut.ipuz").write_text('{"version": "http://ipuz.org/v2",\n"kind": [,')
try:
    Gridpress.Puzzle.new_from_file("cut.ipuz")
    raise AssertionError("it did not fail")
except GLib.Error as error:
    place = Gridpress.error_get_file(error), Gridpress.error_get_line(error)
    assert place == ("cut.ipuz", 2), place

made = Gridpress.Puzzle.new_generated(5, 5, "american", None, 1, None)
assert made.get_clue_text(0) and made.get_answer(2, 2)
assert Gridpress.Puzzle.new_woven("cat: Purrs\nrat: Gnaws", 1, None).get_n_clues() == 2
pattern = Gridpress.Puzzle.new_from_pattern("CAT\n...\n...")
assert pattern.fill(None, 1, None).get_answer(2, 2)
stopped = Gio.Cancellable()
stopped.cancel()
assert failure(pattern.fill, None, -1, stopped)[0] == Gridpress.Error.CANCELLED
hopeless = Gridpress.Puzzle.new_from_pattern("QQ.\n...\n...")
assert failure(hopeless.fill, None, 1, None)[0] == Gridpress.Error.NO_RESULT

draft = Gridpress.Draft.new_from_puzzle(pattern)
draft.set_clue(0, "<i>Felix</i> & co")
draft.set_enumeration(0, "3")
draft.set_locked(0, True)
edited = draft.to_puzzle()
assert edited.get_clue_markup(0) == "<i>Felix</i> &amp; co"
assert edited.get_clue_enumeration(0) == "3"
try:
    draft.set_block(0, 0, True)
    raise AssertionError("it did not fail")
except GLib.Error as error:
    assert Gridpress.error_get_hint(error) == "unlock it first"
assert draft.undo() and draft.set_symmetry("none") and draft.set_text("title", "Pets")
view.set_draft(draft)
view.type_text(".")
edited = view.get_draft().to_puzzle()
assert not edited.is_light(0, 0) and edited.get_title() == "Pets" and edited.review()
