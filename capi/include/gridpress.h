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
 */
typedef enum {
  GRIDPRESS_ERROR_FAILED,
  GRIDPRESS_ERROR_INPUT,
  GRIDPRESS_ERROR_USAGE,
  GRIDPRESS_ERROR_OUTPUT,
} GridpressError;

#define GRIDPRESS_ERROR (gridpress_error_quark())
GQuark gridpress_error_quark(void);

typedef struct _GridpressPuzzle GridpressPuzzle;
typedef struct _GridpressOptions GridpressOptions;
typedef struct _GridpressPalette GridpressPalette;
typedef struct _GridpressMarks GridpressMarks;
typedef struct _GridpressDocument GridpressDocument;
typedef struct _GridpressView GridpressView;

/* A crossword. It never changes. */
#define GRIDPRESS_TYPE_PUZZLE (gridpress_puzzle_get_type())
GType gridpress_puzzle_get_type(void);
GridpressPuzzle *gridpress_puzzle_copy(const GridpressPuzzle *puzzle);
void gridpress_puzzle_free(GridpressPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressPuzzle, gridpress_puzzle_free)

/**
 * gridpress_puzzle_new_from_file:
 * @path: (type filename): a puzzle file in any format that Gridpress reads
 *
 * Returns: (transfer full): the puzzle
 */
GridpressPuzzle *gridpress_puzzle_new_from_file(const char *path, GError **error);

GridpressPuzzle *gridpress_puzzle_new_from_bytes(GBytes *bytes, GError **error);
GridpressPuzzle *gridpress_puzzle_new_sample(void);
char *gridpress_puzzle_get_title(const GridpressPuzzle *puzzle);
char *gridpress_puzzle_get_author(const GridpressPuzzle *puzzle);
char *gridpress_puzzle_get_copyright(const GridpressPuzzle *puzzle);
char *gridpress_puzzle_get_notes(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_warnings:
 *
 * Returns: (transfer full) (array zero-terminated=1): doubts from reading it
 */
char **gridpress_puzzle_get_warnings(const GridpressPuzzle *puzzle);

guint gridpress_puzzle_get_rows(const GridpressPuzzle *puzzle);
guint gridpress_puzzle_get_columns(const GridpressPuzzle *puzzle);
gboolean gridpress_puzzle_is_light(const GridpressPuzzle *puzzle, guint row, guint column);

/**
 * gridpress_puzzle_get_answer:
 *
 * Returns: (nullable): the answer of a square, if it is known
 */
char *gridpress_puzzle_get_answer(const GridpressPuzzle *puzzle, guint row, guint column);

gint gridpress_puzzle_get_n_clues(const GridpressPuzzle *puzzle);

/**
 * gridpress_puzzle_get_clue_heading:
 *
 * Returns: (nullable): such as "Across"
 */
char *gridpress_puzzle_get_clue_heading(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_label:
 *
 * Returns: (nullable): such as "17"
 */
char *gridpress_puzzle_get_clue_label(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_text:
 *
 * Returns: (nullable): the clue in plain text
 */
char *gridpress_puzzle_get_clue_text(const GridpressPuzzle *puzzle, gint clue);

/**
 * gridpress_puzzle_get_clue_square:
 * @index: which of the answer's squares
 * @row: (out) (optional):
 * @column: (out) (optional):
 *
 * Returns: whether the answer has that square
 */
gboolean gridpress_puzzle_get_clue_square(const GridpressPuzzle *puzzle, gint clue, guint index,
    guint *row, guint *column);

/**
 * gridpress_puzzle_get_clue_at:
 * @index: which of the clues through the square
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

/* The choices that shape a page. Names are those of the command line. */
#define GRIDPRESS_TYPE_OPTIONS (gridpress_options_get_type())
GType gridpress_options_get_type(void);
GridpressOptions *gridpress_options_copy(const GridpressOptions *options);
void gridpress_options_free(GridpressOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressOptions, gridpress_options_free)

GridpressOptions *gridpress_options_new(void);

/* Such as "newspaper", "large-print" or "grid". */

/**
 * gridpress_options_set:
 * @name: a page option of the command line without its dashes, such as "per-page"
 * @value: (nullable): as it would be typed there, "true" or "false" for a switch, or %NULL for
 *   the default
 *
 * Returns: whether the option exists and takes that value. If not, nothing changes.
 */
gboolean gridpress_options_set(GridpressOptions *options, const char *name, const char *value,
    GError **error);

gboolean gridpress_options_set_layout(GridpressOptions *options, const char *name, GError **error);

/* Such as "a4" or "6x9in". */
gboolean gridpress_options_set_paper(GridpressOptions *options, const char *name,
    gboolean landscape, GError **error);

/* Such as "page", "none" or "only". */
gboolean gridpress_options_set_solution(GridpressOptions *options, const char *name,
    GError **error);

/* Such as "top-left". */
gboolean gridpress_options_set_grid_position(GridpressOptions *options, const char *name,
    GError **error);

void gridpress_options_set_margin(GridpressOptions *options, double points);
void gridpress_options_set_clue_size(GridpressOptions *options, double points);
void gridpress_options_set_clue_font(GridpressOptions *options, const char *family);
void gridpress_options_set_grid_font(GridpressOptions *options, const char *family);
void gridpress_options_set_ink_saver(GridpressOptions *options, gboolean is_on);
void gridpress_options_set_duplex(GridpressOptions *options, gboolean is_on);
void gridpress_options_set_word_bank(GridpressOptions *options, gboolean is_on);
void gridpress_options_set_progress(GridpressOptions *options, gboolean is_on);

/* The colours in which a document is painted. */
#define GRIDPRESS_TYPE_PALETTE (gridpress_palette_get_type())
GType gridpress_palette_get_type(void);
GridpressPalette *gridpress_palette_copy(const GridpressPalette *palette);
void gridpress_palette_free(GridpressPalette *palette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressPalette, gridpress_palette_free)

GridpressPalette *gridpress_palette_new_light(void);
GridpressPalette *gridpress_palette_new_dark(void);
void gridpress_palette_set_transparent_paper(GridpressPalette *palette, gboolean is_on);

/**
 * gridpress_palette_set_color:
 * @role: "paper", "text", "lines", "blocks", "highlight", "cursor" or "wrong"
 * @color: as in CSS. It is made opaque over white, so "transparent" is white
 */
gboolean gridpress_palette_set_color(GridpressPalette *palette, const char *role, const char *color,
    GError **error);

/* A solver's letters, cursor and highlights, to paint over a finished page. */
#define GRIDPRESS_TYPE_MARKS (gridpress_marks_get_type())
GType gridpress_marks_get_type(void);
GridpressMarks *gridpress_marks_copy(const GridpressMarks *marks);
void gridpress_marks_free(GridpressMarks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressMarks, gridpress_marks_free)

GridpressMarks *gridpress_marks_new(void);

/* The letters that the puzzle's file had saved. */
GridpressMarks *gridpress_marks_new_saved(const GridpressPuzzle *puzzle);

/**
 * gridpress_marks_get_letter:
 *
 * Returns: (nullable): what is entered, in capitals
 */
char *gridpress_marks_get_letter(const GridpressMarks *marks, guint row, guint column);

/**
 * gridpress_marks_set_letter:
 * @text: (nullable): a letter or a rebus, or %NULL to clear the square
 */
void gridpress_marks_set_letter(GridpressMarks *marks, guint row, guint column, const char *text);

gboolean gridpress_marks_is_pencilled(const GridpressMarks *marks, guint row, guint column);
void gridpress_marks_set_pencilled(GridpressMarks *marks, guint row, guint column, gboolean is_on);
gboolean gridpress_marks_is_wrong(const GridpressMarks *marks, guint row, guint column);
void gridpress_marks_set_wrong(GridpressMarks *marks, guint row, guint column, gboolean is_on);

/**
 * gridpress_marks_get_cursor:
 * @row: (out) (optional):
 * @column: (out) (optional):
 *
 * Returns: whether there is a cursor
 */
gboolean gridpress_marks_get_cursor(const GridpressMarks *marks, guint *row, guint *column);

void gridpress_marks_set_cursor(GridpressMarks *marks, guint row, guint column);
void gridpress_marks_highlight_square(GridpressMarks *marks, guint row, guint column);
void gridpress_marks_highlight_clue(GridpressMarks *marks, const GridpressPuzzle *puzzle,
    gint clue);

/* Takes away the cursor and the highlights, as for printing. */
void gridpress_marks_keep_letters_only(GridpressMarks *marks);

/* Marks the wrong letters, and counts them. */
guint gridpress_marks_check(GridpressMarks *marks, const GridpressPuzzle *puzzle);

gboolean gridpress_marks_is_solved(const GridpressMarks *marks, const GridpressPuzzle *puzzle);

/* Finished pages. */
#define GRIDPRESS_TYPE_DOCUMENT (gridpress_document_get_type())
GType gridpress_document_get_type(void);
GridpressDocument *gridpress_document_copy(const GridpressDocument *document);
void gridpress_document_free(GridpressDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridpressDocument, gridpress_document_free)

/**
 * gridpress_document_new:
 * @options: (nullable): %NULL for the defaults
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

/* Adds pages with their marks. Clues are still named as in the first puzzle. */
void gridpress_document_append(GridpressDocument *document, const GridpressDocument *other);

/* Nothing is typeset again. */
void gridpress_document_set_marks(GridpressDocument *document, const GridpressMarks *marks);

/* Without a palette the ink is black, and the paper is not painted. */
void gridpress_document_set_palette(GridpressDocument *document, const GridpressPalette *palette);

guint gridpress_document_get_n_pages(const GridpressDocument *document);

/**
 * gridpress_document_get_warnings:
 *
 * Returns: (transfer full) (array zero-terminated=1): what had to give way to make the pages
 */
char **gridpress_document_get_warnings(const GridpressDocument *document);

/**
 * gridpress_document_get_page_size:
 * @width: (out) (optional):
 * @height: (out) (optional):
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
 * Returns: whether the square is on the page
 */
gboolean gridpress_document_get_square_bounds(const GridpressDocument *document, guint page,
    guint row, guint column, double *x, double *y, double *width, double *height);

gint gridpress_document_get_clue_at(const GridpressDocument *document, guint page, double x,
    double y);

/**
 * gridpress_document_get_clue_bounds:
 * @x: (out) (optional):
 * @y: (out) (optional):
 * @width: (out) (optional):
 * @height: (out) (optional):
 *
 * Returns: whether the clue is on the page
 */
gboolean gridpress_document_get_clue_bounds(const GridpressDocument *document, guint page,
    gint clue, double *x, double *y, double *width, double *height);

/* Paints a page with its marks. One unit of the context is one point. */
gboolean gridpress_document_draw(const GridpressDocument *document, guint page, cairo_t *context,
    GError **error);

/**
 * gridpress_document_save:
 * @path: (type filename): its extension chooses PDF, SVG, PNG or HTML
 */
gboolean gridpress_document_save(const GridpressDocument *document, const char *path,
    GError **error);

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
 * GridpressView:
 *
 * A widget that shows a puzzle's grid, or a whole page, to look at or to solve.
 *
 * It has the properties `file`, `editable`, `pencil`, `shows-page` and `page`, and the read-only
 * `clue-text`, `square-text`, `solved` and `error`. Its signals are `changed`, `cursor-moved` and
 * `square-clicked`, which gives the row and column.
 */
#define GRIDPRESS_TYPE_VIEW (gridpress_view_get_type())
#define GRIDPRESS_VIEW(object) (G_TYPE_CHECK_INSTANCE_CAST((object), GRIDPRESS_TYPE_VIEW, GridpressView))
#define GRIDPRESS_IS_VIEW(object) (G_TYPE_CHECK_INSTANCE_TYPE((object), GRIDPRESS_TYPE_VIEW))
GType gridpress_view_get_type(void);

GtkWidget *gridpress_view_new(void);

/**
 * gridpress_view_get_puzzle:
 *
 * Returns: (transfer full) (nullable): the puzzle that it shows
 */
GridpressPuzzle *gridpress_view_get_puzzle(GridpressView *view);

/**
 * gridpress_view_set_puzzle:
 * @puzzle: (nullable): %NULL to show nothing
 */
void gridpress_view_set_puzzle(GridpressView *view, const GridpressPuzzle *puzzle);

/**
 * gridpress_view_set_options:
 * @options: (nullable): %NULL for the defaults
 */
void gridpress_view_set_options(GridpressView *view, const GridpressOptions *options);

/**
 * gridpress_view_set_palette:
 * @palette: (nullable): %NULL to follow the theme
 */
void gridpress_view_set_palette(GridpressView *view, const GridpressPalette *palette);

/**
 * gridpress_view_get_marks:
 *
 * Returns: (transfer full): a copy of its marks
 */
GridpressMarks *gridpress_view_get_marks(GridpressView *view);

void gridpress_view_set_marks(GridpressView *view, const GridpressMarks *marks);

/* Marks the wrong letters, and counts them. */
guint gridpress_view_check(GridpressView *view);

gint gridpress_view_get_clue(GridpressView *view);
void gridpress_view_select_clue(GridpressView *view, gint clue);
void gridpress_view_select_square(GridpressView *view, guint row, guint column);

/* Enters letters at the cursor as if they were typed. */
void gridpress_view_type_text(GridpressView *view, const char *text);

/* Opens a box in which to type several letters for one square. */
void gridpress_view_ask_for_rebus(GridpressView *view);

G_END_DECLS
