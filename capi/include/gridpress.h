/* Gridpress: makes and prints crosswords.
 *
 * Rows, columns and pages count from 0. Lengths are in points, from the top left of a page. A clue
 * is named by its place among all the clues of its puzzle, from 0, and -1 is none. Text is UTF-8.
 * What a function returns is the caller's to free.
 *
 * A view and a print operation need GTK to have been started, and belong to its thread. Any thread
 * may use the other types, and several may at once while none changes the value.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GridpressError:
 * @GRIDPRESS_ERROR_FAILED: any other failure
 * @GRIDPRESS_ERROR_INPUT: a file or puzzle that can't be read, or doesn't fit
 * @GRIDPRESS_ERROR_USAGE: an option or argument outside its allowed values
 * @GRIDPRESS_ERROR_OUTPUT: a page that can't be drawn or written
 * @GRIDPRESS_ERROR_NO_RESULT: a search that has no result, or found none in a minute
 * @GRIDPRESS_ERROR_CANCELLED: a search that was cancelled
 *
 * What kind of thing went wrong.
 */
typedef enum {
  GRIDPRESS_ERROR_FAILED,
  GRIDPRESS_ERROR_INPUT,
  GRIDPRESS_ERROR_USAGE,
  GRIDPRESS_ERROR_OUTPUT,
  GRIDPRESS_ERROR_NO_RESULT,
  GRIDPRESS_ERROR_CANCELLED,
} GridpressError;

#define GRIDPRESS_ERROR (gridpress_error_quark())

/**
 * gridpress_error_quark:
 *
 * The domain of its errors.
 */
GQuark gridpress_error_quark(void);

/**
 * gridpress_error_get_file:
 *
 * Finds a part of one of the latest thousand errors.
 *
 * Returns: (nullable): the file that it is about
 */
char *gridpress_error_get_file(const GError *error);

/**
 * gridpress_error_get_line:
 *
 * Finds a part of one of the latest thousand errors.
 *
 * Returns: the line that it is about, from 1, or 0
 */
guint gridpress_error_get_line(const GError *error);

/**
 * gridpress_error_get_hint:
 *
 * Finds a part of one of the latest thousand errors.
 *
 * Returns: (nullable): what to do about it
 */
char *gridpress_error_get_hint(const GError *error);

typedef struct _GridpressPuzzle GridpressPuzzle;
typedef struct _GridpressOptions GridpressOptions;
typedef struct _GridpressPalette GridpressPalette;
typedef struct _GridpressMarks GridpressMarks;
typedef struct _GridpressDocument GridpressDocument;
typedef struct _GridpressDraft GridpressDraft;
typedef struct _GridpressView GridpressView;
typedef struct _GridpressClue GridpressClue;
typedef struct _GridpressClueList GridpressClueList;

/**
 * GridpressPuzzle:
 *
 * A crossword. It never changes.
 */
#define GRIDPRESS_TYPE_PUZZLE (gridpress_puzzle_get_type())
GType gridpress_puzzle_get_type(void);

/**
 * gridpress_puzzle_copy:
 *
 * Makes a copy.
 */
GridpressPuzzle *gridpress_puzzle_copy(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_free:
 *
 * Frees it.
 */
void gridpress_puzzle_free(GridpressPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressPuzzle, gridpress_puzzle_free)

/**
 * gridpress_puzzle_new_from_file:
 * @path: (type filename): a puzzle file in any format that Gridpress reads
 *
 * Reads a file.
 *
 * Returns: (transfer full): the puzzle
 */
GridpressPuzzle *gridpress_puzzle_new_from_file(const char *path, GError **error);

/**
 * gridpress_puzzle_new_from_bytes:
 *
 * Reads the contents of a file in any format that Gridpress reads.
 */
GridpressPuzzle *gridpress_puzzle_new_from_bytes(GBytes *bytes, GError **error);

/**
 * gridpress_puzzle_new_sample:
 *
 * Gives the 15 x 15 puzzle that is built in.
 */
GridpressPuzzle *gridpress_puzzle_new_sample(void);

/**
 * gridpress_puzzle_new_generated:
 * @style: "american", "british", "dense", "codeword" or "arrowword"
 * @words: (type filename) (nullable): a word list, or %NULL for the built-in one
 * @seed: to repeat a result, or -1 for one by chance
 * @cancellable: (nullable): to stop it from another thread
 *
 * Makes a puzzle with its clues. It searches for up to a minute, so a window should call it on
 * another thread.
 */
GridpressPuzzle *gridpress_puzzle_new_generated(guint rows, guint columns, const char *style, const
    char *words, gint64 seed, GCancellable *cancellable, GError **error);

/**
 * gridpress_puzzle_new_woven:
 * @list: a word and its clue on each line
 * @seed: to repeat a result, or -1 for one by chance
 * @cancellable: (nullable): to stop it from another thread
 *
 * Weaves words into a criss-cross for a worksheet.
 */
GridpressPuzzle *gridpress_puzzle_new_woven(const char *list, gint64 seed, GCancellable
    *cancellable, GError **error);

/**
 * gridpress_puzzle_new_from_pattern:
 * @pattern: a line for each row, with `#` for a block and `.` for an empty square
 *
 * Reads a grid to fill.
 */
GridpressPuzzle *gridpress_puzzle_new_from_pattern(const char *pattern, GError **error);

/**
 * gridpress_puzzle_fill:
 * @words: (type filename) (nullable): a word list, or %NULL for the built-in one
 * @seed: to repeat a result, or -1 for one by chance
 * @cancellable: (nullable): to stop it from another thread
 *
 * Fills the empty squares. It searches for up to a minute.
 *
 * Returns: (transfer full): the filled puzzle
 */
GridpressPuzzle *gridpress_puzzle_fill(const GridpressPuzzle *puzzle, const char *words, gint64
    seed, GCancellable *cancellable, GError **error);

/**
 * gridpress_puzzle_to_bytes:
 * @format: "ipuz", "puz", "jpz", "xd" or "archive"
 *
 * Writes it in memory.
 *
 * Returns: (transfer full): the contents of a file
 */
GBytes *gridpress_puzzle_to_bytes(const GridpressPuzzle *puzzle, const char *format, GError
    **error);

/**
 * gridpress_puzzle_save:
 * @path: (type filename): its extension chooses the format
 *
 * Saves it, whole or not at all.
 *
 * Returns: (transfer full) (array zero-terminated=1): what the format can't hold
 */
char **gridpress_puzzle_save(const GridpressPuzzle *puzzle, const char *path, GError **error);

/**
 * gridpress_puzzle_review:
 *
 * Looks it over as its constructor would.
 *
 * Returns: (transfer full) (array zero-terminated=1): its faults, and what is left to do
 */
char **gridpress_puzzle_review(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_title:
 *
 * Gives its title, or an empty string.
 */
char *gridpress_puzzle_get_title(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_author:
 *
 * Gives its byline, or an empty string.
 */
char *gridpress_puzzle_get_author(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_copyright:
 *
 * Gives its copyright line, or an empty string.
 */
char *gridpress_puzzle_get_copyright(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_notes:
 *
 * Gives its note for the solver, or an empty string.
 */
char *gridpress_puzzle_get_notes(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_warnings:
 *
 * Lists what a person should know about its file.
 *
 * Returns: (transfer full) (array zero-terminated=1): doubts from reading it
 */
char **gridpress_puzzle_get_warnings(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_rows:
 *
 * Counts its rows.
 */
guint gridpress_puzzle_get_rows(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_columns:
 *
 * Counts its columns.
 */
guint gridpress_puzzle_get_columns(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_is_light:
 *
 * Says whether a square takes a letter.
 */
gboolean gridpress_puzzle_is_light(const GridpressPuzzle *puzzle, guint row, guint column);

/**
 * gridpress_puzzle_get_answer:
 *
 * Gives the letter or rebus of a square.
 *
 * Returns: (nullable): the answer of a square, if it is known
 */
char *gridpress_puzzle_get_answer(const GridpressPuzzle *puzzle, guint row, guint column);

/**
 * gridpress_puzzle_get_n_clues:
 *
 * Counts the clues of all its lists.
 */
gint gridpress_puzzle_get_n_clues(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_clue_heading:
 *
 * Gives the heading of a clue's list.
 *
 * Returns: (nullable): such as "Across"
 */
char *gridpress_puzzle_get_clue_heading(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_label:
 *
 * Gives a clue's number or letter.
 *
 * Returns: (nullable): such as "17"
 */
char *gridpress_puzzle_get_clue_label(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_text:
 *
 * Gives a clue without its styles and its enumeration.
 *
 * Returns: (nullable): the clue in plain text
 */
char *gridpress_puzzle_get_clue_text(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_markup:
 *
 * Gives a clue with its italics and other styles.
 *
 * Returns: (nullable): the clue in Pango markup
 */
char *gridpress_puzzle_get_clue_markup(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_enumeration:
 *
 * Gives the lengths of the words of a clue's answer.
 *
 * Returns: (nullable): such as "6,4"
 */
char *gridpress_puzzle_get_clue_enumeration(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_square:
 * @index: which of the answer's squares
 * @row: (out) (optional):
 * @column: (out) (optional):
 *
 * Finds a square of a clue's answer.
 *
 * Returns: whether the answer has that square
 */
gboolean gridpress_puzzle_get_clue_square(const GridpressPuzzle *puzzle, gint clue, guint index,
    guint *row, guint *column);

/**
 * gridpress_puzzle_get_clue_at:
 * @index: which of the clues through the square
 *
 * Finds a clue whose answer runs through a square.
 *
 * Returns: the clue, or -1
 */
gint gridpress_puzzle_get_clue_at(const GridpressPuzzle *puzzle, guint row, guint column,
    guint index);

/**
 * gridpress_puzzle_create_print_operation:
 * @options: (nullable): %NULL for the defaults
 *
 * The pages are laid out for the paper and the printer that are finally chosen.
 *
 * Returns: (transfer full): an operation that is ready to run
 */
GtkPrintOperation *gridpress_puzzle_create_print_operation(const GridpressPuzzle *puzzle,
    const GridpressOptions *options, GError **error);

/**
 * GridpressOptions:
 *
 * The choices that shape a page. Names are those of the command line.
 */
#define GRIDPRESS_TYPE_OPTIONS (gridpress_options_get_type())
GType gridpress_options_get_type(void);

/**
 * gridpress_options_copy:
 *
 * Makes a copy.
 */
GridpressOptions *gridpress_options_copy(const GridpressOptions *options);

/**
 * gridpress_options_free:
 *
 * Frees it.
 */
void gridpress_options_free(GridpressOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressOptions, gridpress_options_free)

/**
 * gridpress_options_new:
 *
 * Makes the default options.
 */
GridpressOptions *gridpress_options_new(void);

/**
 * gridpress_options_set:
 * @name: a page option of the command line without its dashes, such as "per-page"
 * @value: (nullable): as it would be typed there, "true" or "false" for a switch, or %NULL for
 *   the default
 *
 * Sets any option by its name.
 *
 * Returns: whether the option exists and takes that value. If not, nothing changes.
 */
gboolean gridpress_options_set(GridpressOptions *options, const char *name, const char *value,
    GError **error);

/**
 * gridpress_options_set_layout:
 *
 * Sets the design of the page, such as "newspaper", "large-print" or "grid".
 */
gboolean gridpress_options_set_layout(GridpressOptions *options, const char *name, GError **error);

/**
 * gridpress_options_set_paper:
 *
 * Sets the paper, such as "a4" or "6x9in".
 */
gboolean gridpress_options_set_paper(GridpressOptions *options, const char *name,
    gboolean landscape, GError **error);

/**
 * gridpress_options_set_solution:
 *
 * Sets where the solution goes, such as "page", "none" or "only".
 */
gboolean gridpress_options_set_solution(GridpressOptions *options, const char *name,
    GError **error);

/**
 * gridpress_options_set_grid_position:
 *
 * Sets the grid's corner of the page, such as "top-left".
 */
gboolean gridpress_options_set_grid_position(GridpressOptions *options, const char *name,
    GError **error);

/**
 * gridpress_options_set_margin:
 *
 * Sets the margin on all sides.
 */
void gridpress_options_set_margin(GridpressOptions *options, double points);

/**
 * gridpress_options_set_clue_size:
 *
 * Fixes the size of the clues.
 */
void gridpress_options_set_clue_size(GridpressOptions *options, double points);

/**
 * gridpress_options_set_clue_font:
 *
 * Sets the font family of the clues.
 */
void gridpress_options_set_clue_font(GridpressOptions *options, const char *family);

/**
 * gridpress_options_set_grid_font:
 *
 * Sets the font family of the grid's numbers and letters.
 */
void gridpress_options_set_grid_font(GridpressOptions *options, const char *family);

/**
 * gridpress_options_set_ink_saver:
 *
 * Sets whether blocks are grey.
 */
void gridpress_options_set_ink_saver(GridpressOptions *options, gboolean is_on);

/**
 * gridpress_options_set_duplex:
 *
 * Sets whether each puzzle starts on a fresh sheet, for printing on both sides.
 */
void gridpress_options_set_duplex(GridpressOptions *options, gboolean is_on);

/**
 * gridpress_options_set_word_bank:
 *
 * Sets whether a worksheet lists its answers.
 */
void gridpress_options_set_word_bank(GridpressOptions *options, gboolean is_on);

/**
 * gridpress_options_set_progress:
 *
 * Sets whether the letters saved in the puzzle's file are printed.
 */
void gridpress_options_set_progress(GridpressOptions *options, gboolean is_on);

/**
 * GridpressPalette:
 *
 * The colours in which a document is painted.
 */
#define GRIDPRESS_TYPE_PALETTE (gridpress_palette_get_type())
GType gridpress_palette_get_type(void);

/**
 * gridpress_palette_copy:
 *
 * Makes a copy.
 */
GridpressPalette *gridpress_palette_copy(const GridpressPalette *palette);

/**
 * gridpress_palette_free:
 *
 * Frees it.
 */
void gridpress_palette_free(GridpressPalette *palette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressPalette, gridpress_palette_free)

/**
 * gridpress_palette_new_light:
 *
 * Makes black on white.
 */
GridpressPalette *gridpress_palette_new_light(void);

/**
 * gridpress_palette_new_dark:
 *
 * Makes light on dark grey.
 */
GridpressPalette *gridpress_palette_new_dark(void);

/**
 * gridpress_palette_set_transparent_paper:
 *
 * Sets whether the paper is left unpainted.
 */
void gridpress_palette_set_transparent_paper(GridpressPalette *palette, gboolean is_on);

/**
 * gridpress_palette_set_color:
 * @role: "paper", "text", "lines", "blocks", "highlight", "cursor" or "wrong"
 * @color: as in CSS. It is made opaque over white, so "transparent" is white
 *
 * Sets one of its colours.
 */
gboolean gridpress_palette_set_color(GridpressPalette *palette, const char *role, const char *color,
    GError **error);

/**
 * GridpressMarks:
 *
 * A solver's letters, cursor and highlights, to paint over a finished page.
 */
#define GRIDPRESS_TYPE_MARKS (gridpress_marks_get_type())
GType gridpress_marks_get_type(void);

/**
 * gridpress_marks_copy:
 *
 * Makes a copy.
 */
GridpressMarks *gridpress_marks_copy(const GridpressMarks *marks);

/**
 * gridpress_marks_free:
 *
 * Frees it.
 */
void gridpress_marks_free(GridpressMarks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressMarks, gridpress_marks_free)

/**
 * gridpress_marks_new:
 *
 * Makes empty marks.
 */
GridpressMarks *gridpress_marks_new(void);

/**
 * gridpress_marks_new_saved:
 *
 * The letters that the puzzle's file had saved.
 */
GridpressMarks *gridpress_marks_new_saved(const GridpressPuzzle *puzzle);

/**
 * gridpress_marks_get_letter:
 *
 * Gives a square's letter or rebus.
 *
 * Returns: (nullable): what is entered, in capitals
 */
char *gridpress_marks_get_letter(const GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_set_letter:
 * @text: (nullable): a letter or a rebus, or %NULL to clear the square
 *
 * Enters a letter, in ink and not yet wrong.
 */
void gridpress_marks_set_letter(GridpressMarks *marks, guint row, guint column, const char *text);

/**
 * gridpress_marks_is_pencilled:
 *
 * Says whether a square's letter is in pencil.
 */
gboolean gridpress_marks_is_pencilled(const GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_set_pencilled:
 *
 * Sets whether a square's letter is in pencil, which is grey.
 */
void gridpress_marks_set_pencilled(GridpressMarks *marks, guint row, guint column, gboolean is_on);

/**
 * gridpress_marks_is_wrong:
 *
 * Says whether a square is marked wrong.
 */
gboolean gridpress_marks_is_wrong(const GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_set_wrong:
 *
 * Sets whether a square is marked wrong, in red and struck through.
 */
void gridpress_marks_set_wrong(GridpressMarks *marks, guint row, guint column, gboolean is_on);

/**
 * gridpress_marks_is_revealed:
 *
 * Says whether a square's letter was revealed.
 */
gboolean gridpress_marks_is_revealed(const GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_set_revealed:
 *
 * Sets whether a square's letter was revealed, which is blue.
 */
void gridpress_marks_set_revealed(GridpressMarks *marks, guint row, guint column, gboolean is_on);

/**
 * gridpress_marks_get_cursor:
 * @row: (out) (optional):
 * @column: (out) (optional):
 *
 * Finds the cursor.
 *
 * Returns: whether there is a cursor
 */
gboolean gridpress_marks_get_cursor(const GridpressMarks *marks, guint *row, guint *column);

/**
 * gridpress_marks_set_cursor:
 *
 * Moves the cursor.
 */
void gridpress_marks_set_cursor(GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_highlight_square:
 *
 * Adds a square to those that are highlighted.
 */
void gridpress_marks_highlight_square(GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_highlight_clue:
 *
 * Adds a clue to those that are highlighted.
 */
void gridpress_marks_highlight_clue(GridpressMarks *marks, const GridpressPuzzle *puzzle,
    gint clue);

/**
 * gridpress_marks_keep_letters_only:
 *
 * Takes away the cursor and the highlights, as for printing.
 */
void gridpress_marks_keep_letters_only(GridpressMarks *marks);

/**
 * gridpress_marks_check:
 *
 * Marks the wrong letters, and counts them.
 */
guint gridpress_marks_check(GridpressMarks *marks, const GridpressPuzzle *puzzle);

/**
 * gridpress_marks_is_solved:
 *
 * Says whether every answer is entered and right.
 */
gboolean gridpress_marks_is_solved(const GridpressMarks *marks, const GridpressPuzzle *puzzle);

/**
 * GridpressDocument:
 *
 * Finished pages.
 */
#define GRIDPRESS_TYPE_DOCUMENT (gridpress_document_get_type())
GType gridpress_document_get_type(void);

/**
 * gridpress_document_copy:
 *
 * Makes a copy.
 */
GridpressDocument *gridpress_document_copy(const GridpressDocument *document);

/**
 * gridpress_document_free:
 *
 * Frees it.
 */
void gridpress_document_free(GridpressDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressDocument, gridpress_document_free)

/**
 * gridpress_document_new:
 * @options: (nullable): %NULL for the defaults
 *
 * Lays a puzzle out.
 *
 * Returns: (transfer full): the puzzle on pages
 */
GridpressDocument *gridpress_document_new(const GridpressPuzzle *puzzle,
    const GridpressOptions *options, GError **error);

/**
 * gridpress_document_new_in_box:
 * @options: (nullable): %NULL for the defaults
 *
 * There is no margin unless the options give one. What doesn't fit is an error that says what room
 * it needs.
 *
 * Returns: (transfer full): the puzzle on exactly one page of that size
 */
GridpressDocument *gridpress_document_new_in_box(const GridpressPuzzle *puzzle, double width,
    double height, const GridpressOptions *options, GError **error);

/**
 * gridpress_document_append:
 *
 * Adds pages with their marks. Clues are still named as in the first puzzle.
 */
void gridpress_document_append(GridpressDocument *document, const GridpressDocument *other);

/**
 * gridpress_document_set_marks:
 *
 * Replaces the marks over its grid and clues. Nothing is typeset again.
 */
void gridpress_document_set_marks(GridpressDocument *document, const GridpressMarks *marks);

/**
 * gridpress_document_set_palette:
 *
 * Sets its colours. Without a palette the ink is black, and the paper is not painted.
 */
void gridpress_document_set_palette(GridpressDocument *document, const GridpressPalette *palette);

/**
 * gridpress_document_get_n_pages:
 *
 * Counts its pages.
 */
guint gridpress_document_get_n_pages(const GridpressDocument *document);

/**
 * gridpress_document_get_warnings:
 *
 * Lists what a person should know about its pages.
 *
 * Returns: (transfer full) (array zero-terminated=1): what had to give way to make the pages
 */
char **gridpress_document_get_warnings(const GridpressDocument *document);

/**
 * gridpress_document_get_page_size:
 * @width: (out) (optional):
 * @height: (out) (optional):
 *
 * Measures a page.
 *
 * Returns: whether there is such a page
 */
gboolean gridpress_document_get_page_size(const GridpressDocument *document, guint page,
    double *width, double *height);

/**
 * gridpress_document_get_square_at:
 * @row: (out) (optional):
 * @column: (out) (optional):
 *
 * Finds the square at a point.
 *
 * Returns: whether there is a square at the point
 */
gboolean gridpress_document_get_square_at(const GridpressDocument *document, guint page, double x,
    double y, guint *row, guint *column);

/**
 * gridpress_document_get_square_bounds:
 * @x: (out) (optional):
 * @y: (out) (optional):
 * @width: (out) (optional):
 * @height: (out) (optional):
 *
 * Finds the box around a square.
 *
 * Returns: whether the square is on the page
 */
gboolean gridpress_document_get_square_bounds(const GridpressDocument *document, guint page,
    guint row, guint column, double *x, double *y, double *width, double *height);

/**
 * gridpress_document_get_clue_at:
 *
 * Finds the clue at a point, or gives -1.
 */
gint gridpress_document_get_clue_at(const GridpressDocument *document, guint page, double x,
    double y);

/**
 * gridpress_document_get_clue_bounds:
 * @x: (out) (optional):
 * @y: (out) (optional):
 * @width: (out) (optional):
 * @height: (out) (optional):
 *
 * Finds the box around a clue.
 *
 * Returns: whether the clue is on the page
 */
gboolean gridpress_document_get_clue_bounds(const GridpressDocument *document, guint page,
    gint clue, double *x, double *y, double *width, double *height);

/**
 * gridpress_document_draw:
 *
 * Paints a page with its marks. One unit of the context is one point.
 */
gboolean gridpress_document_draw(const GridpressDocument *document, guint page, cairo_t *context,
    GError **error);

/**
 * gridpress_document_save:
 * @path: (type filename): its extension chooses PDF, SVG, PNG or HTML
 *
 * Saves it. SVG and PNG hold one page, so `o.png` may become `o-1.png` and `o-2.png`:
 * gridpress_document_save_files() gives the names.
 */
gboolean gridpress_document_save(const GridpressDocument *document, const char *path,
    GError **error);

/**
 * gridpress_document_save_files:
 * @path: (type filename): its extension chooses PDF, SVG, PNG or HTML
 *
 * Saves it, each file whole or not at all.
 *
 * Returns: (transfer full) (array zero-terminated=1) (element-type filename): the files written
 */
char **gridpress_document_save_files(const GridpressDocument *document, const char *path, GError
    **error);

/**
 * gridpress_document_to_bytes:
 * @format: "pdf" or "html" for every page, or "svg" or "png" for the first
 *
 * Writes it in memory.
 *
 * Returns: (transfer full): the contents of a file
 */
GBytes *gridpress_document_to_bytes(const GridpressDocument *document, const char *format, GError
    **error);

/**
 * gridpress_document_page_to_bytes:
 * @format: "svg" or "png"
 *
 * Writes one page in memory.
 *
 * Returns: (transfer full): the contents of a file
 */
GBytes *gridpress_document_page_to_bytes(const GridpressDocument *document, guint page, const char
    *format, GError **error);

/**
 * gridpress_document_create_print_operation:
 *
 * It prints these pages with their marks, shrunk if the printer would crop them.
 *
 * Returns: (transfer full): an operation that is ready to run
 */
GtkPrintOperation *gridpress_document_create_print_operation(const GridpressDocument *document,
    GError **error);

/**
 * GridpressDraft:
 *
 * A puzzle being edited. Each clue follows its word, and is set aside while that word is gone. An
 * edit that fails, such as one to a locked entry, changes nothing.
 */
#define GRIDPRESS_TYPE_DRAFT (gridpress_draft_get_type())
GType gridpress_draft_get_type(void);

/**
 * gridpress_draft_copy:
 *
 * Makes a copy.
 */
GridpressDraft *gridpress_draft_copy(const GridpressDraft *draft);

/**
 * gridpress_draft_free:
 *
 * Frees it.
 */
void gridpress_draft_free(GridpressDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressDraft, gridpress_draft_free)

/**
 * gridpress_draft_new:
 *
 * Makes an empty grid, with rotational symmetry.
 */
GridpressDraft *gridpress_draft_new(guint rows, guint columns, GError **error);

/**
 * gridpress_draft_new_from_puzzle:
 *
 * Makes a draft that holds all of a puzzle. One with no clues gets a blank one for each entry.
 */
GridpressDraft *gridpress_draft_new_from_puzzle(const GridpressPuzzle *puzzle, GError **error);

/**
 * gridpress_draft_to_puzzle:
 *
 * Gives the puzzle as it now stands.
 *
 * Returns: (transfer full): a puzzle to print or save
 */
GridpressPuzzle *gridpress_draft_to_puzzle(const GridpressDraft *draft);

/**
 * gridpress_draft_undo:
 *
 * Takes back the last edit, and says whether there was one.
 */
gboolean gridpress_draft_undo(GridpressDraft *draft);

/**
 * gridpress_draft_redo:
 *
 * Makes that edit again.
 */
gboolean gridpress_draft_redo(GridpressDraft *draft);

/**
 * gridpress_draft_set_symmetry:
 * @name: "none", "rotational" or "mirror"
 *
 * Sets how blocks and bars are matched from now on.
 */
gboolean gridpress_draft_set_symmetry(GridpressDraft *draft, const char *name, GError **error);

/**
 * gridpress_draft_set_block:
 *
 * Makes a square and its partner a block, or a light.
 */
gboolean gridpress_draft_set_block(GridpressDraft *draft, guint row, guint column, gboolean is_on,
    GError **error);

/**
 * gridpress_draft_set_letter:
 * @text: (nullable): a letter or a rebus, or %NULL to empty the square
 *
 * Sets the answer of a light.
 */
gboolean gridpress_draft_set_letter(GridpressDraft *draft, guint row, guint column, const char
    *text, GError **error);

/**
 * gridpress_draft_set_bar:
 * @side: "top", "right", "bottom" or "left"
 *
 * Puts a bar beside a square and its partner, or takes it away.
 */
gboolean gridpress_draft_set_bar(GridpressDraft *draft, guint row, guint column, const char *side,
    gboolean is_on, GError **error);

/**
 * gridpress_draft_set_circled:
 *
 * Puts a circle in a light, or takes it away.
 */
gboolean gridpress_draft_set_circled(GridpressDraft *draft, guint row, guint column, gboolean is_on,
    GError **error);

/**
 * gridpress_draft_set_shading:
 * @color: (nullable): as in CSS, or %NULL for none
 *
 * Shades a light.
 */
gboolean gridpress_draft_set_shading(GridpressDraft *draft, guint row, guint column, const char
    *color, GError **error);

/**
 * gridpress_draft_resize:
 *
 * Adds or cuts off rows at the bottom and columns at the end.
 */
gboolean gridpress_draft_resize(GridpressDraft *draft, guint rows, guint columns, GError **error);

/**
 * gridpress_draft_set_clue:
 * @text: it may hold tags such as `<i>` and `<b>`
 *
 * Sets the text of a clue.
 */
gboolean gridpress_draft_set_clue(GridpressDraft *draft, gint clue, const char *text, GError
    **error);

/**
 * gridpress_draft_set_enumeration:
 * @text: such as "6,4", or empty
 *
 * Sets a clue's word lengths.
 */
gboolean gridpress_draft_set_enumeration(GridpressDraft *draft, gint clue, const char *text, GError
    **error);

/**
 * gridpress_draft_set_locked:
 *
 * Locks a clue's finished entry against every edit, or unlocks it.
 */
gboolean gridpress_draft_set_locked(GridpressDraft *draft, gint clue, gboolean is_on, GError
    **error);

/**
 * gridpress_draft_set_text:
 * @field: "title", "author", "copyright", "notes", "editor" or "publisher"
 *
 * Sets a text around the puzzle.
 */
gboolean gridpress_draft_set_text(GridpressDraft *draft, const char *field, const char *text, GError
    **error);

/**
 * GridpressView:
 *
 * A widget that shows a puzzle's grid, or a whole page, to look at, to solve or to edit.
 */
#define GRIDPRESS_TYPE_VIEW (gridpress_view_get_type())
#define GRIDPRESS_VIEW(object) (G_TYPE_CHECK_INSTANCE_CAST((object), GRIDPRESS_TYPE_VIEW, GridpressView))
#define GRIDPRESS_IS_VIEW(object) (G_TYPE_CHECK_INSTANCE_TYPE((object), GRIDPRESS_TYPE_VIEW))
GType gridpress_view_get_type(void);

/**
 * GridpressView:file:
 *
 * The puzzle file that it shows, if it was given one.
 */

/**
 * GridpressView:editable:
 *
 * Whether it has a cursor and takes letters.
 */

/**
 * GridpressView:pencil:
 *
 * Whether letters are entered in pencil.
 */

/**
 * GridpressView:shows-page:
 *
 * Whether it shows a whole page and not the grid alone.
 */

/**
 * GridpressView:page:
 *
 * The page that it shows, counted from 0.
 */

/**
 * GridpressView:clue-text:
 *
 * The selected clue, as in `17 Across: Floor cover`, or the rule of a codeword.
 */

/**
 * GridpressView:square-text:
 *
 * The cursor's square in words, as a screen reader is told it.
 */

/**
 * GridpressView:solved:
 *
 * Whether every answer is entered and right.
 */

/**
 * GridpressView:skip-filled:
 *
 * Whether typing skips filled squares.
 */

/**
 * GridpressView:go-to-next-clue:
 *
 * Whether typing goes on to the next clue at a word's end.
 */

/**
 * GridpressView:skip-finished:
 *
 * Whether Tab skips finished words.
 */

/**
 * GridpressView:check-as-you-type:
 *
 * Whether a wrong letter is marked as it is typed.
 */

/**
 * GridpressView:paused:
 *
 * Whether the timer is stopped. It also stops while the view is hidden, read-only or solved. Typing
 * starts it again.
 */

/**
 * GridpressView:zoom:
 *
 * How much larger the page is than would fit, from 1 to 8. The cursor is kept in view.
 */

/**
 * GridpressView:related-text:
 *
 * The clues that the selected one names, and the crossing clue, each on a line.
 */

/**
 * GridpressView:status-text:
 *
 * What to tell the user: how a full grid stands, what a check found, or why an edit was refused.
 */

/**
 * GridpressView:can-undo:
 *
 * Whether there is a change to take back.
 */

/**
 * GridpressView:can-redo:
 *
 * Whether there is a change to make again.
 */

/**
 * GridpressView:revealed:
 *
 * How many squares hold a revealed letter.
 */

/**
 * GridpressView:seconds:
 *
 * The time spent solving.
 */

/**
 * GridpressView:time-text:
 *
 * The same as `12:05`.
 */

/**
 * GridpressView:clues:
 *
 * A #GridpressClue for each clue that the solver is shown. The model stays, and its items change
 * with the puzzle.
 */

/**
 * GridpressView:actions:
 *
 * Its commands, to insert in a window for buttons and menus: `undo`, `redo`, `check-` and `reveal-`
 * with `letter`, `word` or `all`, `clear`, `rebus`, `zoom-in`, `zoom-out`, `zoom-fit`, and a switch
 * for `pencil`, `paused` and each way of typing. `reveal-all` and `clear` ask first.
 */

/**
 * GridpressView:error:
 *
 * Why there is nothing to show. The widget shows this instead.
 */

/**
 * GridpressView::changed:
 *
 * Letters have been entered, cleared, checked or revealed, or a draft has been edited.
 */

/**
 * GridpressView::cursor-moved:
 *
 * The cursor has moved, or turned to another clue.
 */

/**
 * GridpressView::square-clicked:
 * @view: the view
 * @row: its row
 * @column: its column
 *
 * A square was clicked, even if the view is read-only.
 */

/**
 * gridpress_view_new:
 *
 * Makes an empty, read-only view of the grid alone.
 */
GtkWidget *gridpress_view_new(void);

/**
 * gridpress_view_get_puzzle:
 *
 * Gives its puzzle, without the letters entered since.
 *
 * Returns: (transfer full) (nullable): the puzzle that it shows
 */
GridpressPuzzle *gridpress_view_get_puzzle(GridpressView *view);

/**
 * gridpress_view_set_puzzle:
 * @puzzle: (nullable): %NULL to show nothing
 *
 * Shows a puzzle with the letters that were saved in its file.
 */
void gridpress_view_set_puzzle(GridpressView *view, const GridpressPuzzle *puzzle);

/**
 * gridpress_view_set_options:
 * @options: (nullable): %NULL for the defaults
 *
 * Sets how the page or the grid is laid out. The letters stay.
 */
void gridpress_view_set_options(GridpressView *view, const GridpressOptions *options);

/**
 * gridpress_view_set_palette:
 * @palette: (nullable): %NULL to follow the theme
 *
 * Sets its colours.
 */
void gridpress_view_set_palette(GridpressView *view, const GridpressPalette *palette);

/**
 * gridpress_view_get_marks:
 *
 * Gives the letters, cursor and highlights that it shows.
 *
 * Returns: (transfer full): a copy of its marks
 */
GridpressMarks *gridpress_view_get_marks(GridpressView *view);

/**
 * gridpress_view_set_marks:
 *
 * Replaces its marks.
 */
void gridpress_view_set_marks(GridpressView *view, const GridpressMarks *marks);

/**
 * gridpress_view_check:
 *
 * Marks the wrong letters, and counts them.
 */
guint gridpress_view_check(GridpressView *view);

/**
 * gridpress_view_get_clue:
 *
 * Gives the selected clue, or -1.
 */
gint gridpress_view_get_clue(GridpressView *view);

/**
 * gridpress_view_select_clue:
 *
 * Selects a clue, with the cursor on its first empty square.
 */
void gridpress_view_select_clue(GridpressView *view, gint clue);

/**
 * gridpress_view_select_square:
 *
 * Moves the cursor to a square, unless that is a block.
 */
void gridpress_view_select_square(GridpressView *view, guint row, guint column);

/**
 * gridpress_view_type_text:
 *
 * Enters letters at the cursor as if they were typed.
 */
void gridpress_view_type_text(GridpressView *view, const char *text);

/**
 * gridpress_view_ask_for_rebus:
 *
 * Opens a box in which to type several letters for one square.
 */
void gridpress_view_ask_for_rebus(GridpressView *view);

/**
 * GridpressScope:
 * @GRIDPRESS_SCOPE_LETTER: the cursor's square
 * @GRIDPRESS_SCOPE_WORD: the selected word
 * @GRIDPRESS_SCOPE_ALL: every square
 *
 * How much of a puzzle to check or reveal.
 */
typedef enum {
  GRIDPRESS_SCOPE_LETTER,
  GRIDPRESS_SCOPE_WORD,
  GRIDPRESS_SCOPE_ALL,
} GridpressScope;

/**
 * gridpress_view_undo:
 *
 * Takes back the last change, and says whether there was one.
 */
gboolean gridpress_view_undo(GridpressView *view);

/**
 * gridpress_view_redo:
 *
 * Makes that change again.
 */
gboolean gridpress_view_redo(GridpressView *view);

/**
 * gridpress_view_check_scope:
 *
 * Marks the wrong letters in part of the grid, and counts them.
 */
guint gridpress_view_check_scope(GridpressView *view, GridpressScope scope);

/**
 * gridpress_view_reveal:
 *
 * Enters answers, and marks as revealed each that was not right already.
 */
void gridpress_view_reveal(GridpressView *view, GridpressScope scope);

/**
 * gridpress_view_reveal_all:
 *
 * Reveals every answer, without asking.
 */
void gridpress_view_reveal_all(GridpressView *view);

/**
 * gridpress_view_clear:
 *
 * Takes away every letter, without asking.
 */
void gridpress_view_clear(GridpressView *view);

/**
 * gridpress_view_get_progress:
 *
 * Gives its puzzle with the letters, their marks and the time, to save.
 *
 * Returns: (transfer full) (nullable): the puzzle, unless it has none to solve
 */
GridpressPuzzle *gridpress_view_get_progress(GridpressView *view);

/**
 * gridpress_view_set_draft:
 *
 * Shows a copy of a draft to edit. An editable view then takes letters, `.` for a block, and `_` or
 * a vertical line for a bar.
 */
void gridpress_view_set_draft(GridpressView *view, const GridpressDraft *draft);

/**
 * gridpress_view_get_draft:
 *
 * Gives the draft as it now stands.
 *
 * Returns: (transfer full) (nullable): a copy, if the view has a draft
 */
GridpressDraft *gridpress_view_get_draft(GridpressView *view);

/**
 * GridpressClueState:
 * @GRIDPRESS_CLUE_STATE_SELECTED: it is the one in hand
 * @GRIDPRESS_CLUE_STATE_CROSSING: it is another through the cursor's square
 * @GRIDPRESS_CLUE_STATE_NAMED: the selected clue names it
 * @GRIDPRESS_CLUE_STATE_FINISHED: its squares are all filled
 *
 * How a clue stands to the cursor.
 */
typedef enum {
  GRIDPRESS_CLUE_STATE_SELECTED = 1 << 0,
  GRIDPRESS_CLUE_STATE_CROSSING = 1 << 1,
  GRIDPRESS_CLUE_STATE_NAMED = 1 << 2,
  GRIDPRESS_CLUE_STATE_FINISHED = 1 << 3,
} GridpressClueState;

#define GRIDPRESS_TYPE_CLUE_STATE (gridpress_clue_state_get_type())
GType gridpress_clue_state_get_type(void);

/**
 * GridpressClue:
 *
 * An item of #GridpressView:clues.
 */
#define GRIDPRESS_TYPE_CLUE (gridpress_clue_get_type())
GType gridpress_clue_get_type(void);

/**
 * GridpressClue:index:
 *
 * Its place among all the clues of its puzzle, from 0.
 */

/**
 * GridpressClue:heading:
 *
 * That of its list, such as `Across`.
 */

/**
 * GridpressClue:label:
 *
 * Its number or letter. It is empty if the solver must find the clue's place.
 */

/**
 * GridpressClue:text:
 *
 * The clue as it prints, with its enumeration, in plain text.
 */

/**
 * GridpressClue:markup:
 *
 * The same in Pango markup, with its italics and other styles.
 */

/**
 * GridpressClue:enumeration:
 *
 * Its word lengths without brackets, or an empty string.
 */

/**
 * GridpressClue:picture:
 *
 * The picture that is part of the clue.
 */

/**
 * GridpressClue:state:
 *
 * Whether it is the `SELECTED` clue, one `CROSSING` at the cursor, one `NAMED` by the selected
 * clue, and `FINISHED`.
 */

/**
 * GridpressClueList:
 *
 * A widget that lists the clues of a view. It dims those that are finished, follows the cursor, and
 * takes it to a clue that is chosen.
 */
#define GRIDPRESS_TYPE_CLUE_LIST (gridpress_clue_list_get_type())
GType gridpress_clue_list_get_type(void);

/**
 * GridpressClueList:view:
 *
 * The view whose clues it lists.
 */

G_END_DECLS
