/* Null pointers, wrong types and text that is not UTF-8, with no display. */

#include <gridpress.h>

#define EXPECT_ERROR(code, call)                    \
  do {                                              \
    g_autoptr(GError) error = NULL;                 \
    g_assert_false(call);                           \
    g_assert_error(error, GRIDPRESS_ERROR, code);   \
  } while (0)

int main(void) {
  g_autoptr(GridpressPuzzle) puzzle = gridpress_puzzle_new_sample();
  g_autoptr(GridpressOptions) options = gridpress_options_new();
  g_autoptr(GridpressDocument) document = gridpress_document_new(puzzle, NULL, NULL);
  EXPECT_ERROR(GRIDPRESS_ERROR_USAGE, gridpress_puzzle_new_from_file(NULL, &error));
  EXPECT_ERROR(GRIDPRESS_ERROR_USAGE, gridpress_puzzle_new_from_bytes(NULL, &error));
  EXPECT_ERROR(GRIDPRESS_ERROR_INPUT, gridpress_puzzle_new_from_file("\xff.puz", &error));
  EXPECT_ERROR(GRIDPRESS_ERROR_USAGE, gridpress_options_set_layout(options, "\xff", &error));
  EXPECT_ERROR(GRIDPRESS_ERROR_USAGE, gridpress_document_new(NULL, NULL, &error));
  EXPECT_ERROR(GRIDPRESS_ERROR_USAGE, gridpress_document_draw(document, 0, NULL, &error));
  g_assert_null(gridpress_puzzle_new_from_file("missing.puz", NULL));
  g_assert_null(gridpress_puzzle_get_title(NULL));
  g_assert_null(gridpress_puzzle_get_clue_text(puzzle, -7));
  g_assert_true(gridpress_document_get_page_size(document, 0, NULL, NULL));
  gridpress_marks_free(NULL);
  g_assert_cmpint(gridpress_puzzle_get_clue_at(NULL, 0, 0, 0), ==, -1);
  g_assert_cmpint(gridpress_document_get_clue_at(NULL, 0, 0, 0), ==, -1);
  g_assert_cmpint(gridpress_view_get_clue(NULL), ==, -1);
  g_assert_null(gridpress_view_new());

  gridpress_document_append(document, document);
  g_assert_cmpuint(gridpress_document_get_n_pages(document), ==, 4);

  g_type_class_unref(g_type_class_ref(GRIDPRESS_TYPE_VIEW));
  g_autoptr(GObject) other = g_object_new(G_TYPE_OBJECT, NULL);
  g_assert_cmpuint(gridpress_view_check((GridpressView *)other), ==, 0);
  return 0;
}
