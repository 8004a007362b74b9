/* A small solver: open a file, type, check and print.
 *
 *   cc solver.c $(pkg-config --cflags --libs gridpress) -o solver && ./solver [PUZZLE]
 */

#include <gridpress.h>

static GtkWindow *window_of(GridpressView *view) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view)));
}

static void check(GridpressView *view) {
  gboolean is_solved;
  g_object_get(view, "solved", &is_solved, NULL);
  g_autofree char *title = g_strdup_printf("Solver: %u wrong", gridpress_view_check(view));
  gtk_window_set_title(window_of(view), is_solved ? "Solver: solved" : title);
}

/* Prints the whole page, with the letters entered so far. */
static void print_progress(GridpressView *view, GError **error) {
  g_autoptr(GridpressOptions) options = gridpress_options_new();
  if (!gridpress_options_set_solution(options, "none", error)) return;
  g_autoptr(GridpressPuzzle) puzzle = gridpress_view_get_puzzle(view);
  g_autoptr(GridpressDocument) document = gridpress_document_new(puzzle, options, error);
  if (!document) return;

  g_autoptr(GridpressMarks) marks = gridpress_view_get_marks(view);
  gridpress_marks_keep_letters_only(marks);
  gridpress_document_set_marks(document, marks);
  g_autoptr(GtkPrintOperation) job = gridpress_document_create_print_operation(document, error);
  if (!job) return;
  gtk_print_operation_run(job, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window_of(view), error);
}

static void print(GridpressView *view) {
  g_autoptr(GError) error = NULL;
  print_progress(view, &error);
  if (error) g_printerr("error: %s\n", error->message);
}

static GtkWidget *button(const char *name, GCallback on_click, GtkWidget *view) {
  GtkWidget *button = gtk_button_new_with_mnemonic(name);
  gtk_widget_set_focusable(button, FALSE);
  g_signal_connect_swapped(button, "clicked", on_click, view);
  return button;
}

static void show(GtkApplication *app, GridpressPuzzle *puzzle) {
  GtkWidget *view = gridpress_view_new();
  gridpress_view_set_puzzle(GRIDPRESS_VIEW(view), puzzle);
  g_object_set(view, "editable", TRUE, "vexpand", TRUE, NULL);

  GtkWidget *clue = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, NULL);
  g_object_bind_property(view, "clue-text", clue, "label", G_BINDING_SYNC_CREATE);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  gtk_box_append(GTK_BOX(content), view);
  gtk_box_append(GTK_BOX(content), clue);

  GtkWidget *header = gtk_header_bar_new();
  gtk_header_bar_pack_start(GTK_HEADER_BAR(header), button("_Check", G_CALLBACK(check), view));
  gtk_header_bar_pack_end(GTK_HEADER_BAR(header), button("_Print", G_CALLBACK(print), view));
  GtkWindow *window = GTK_WINDOW(gtk_application_window_new(app));
  gtk_window_set_title(window, "Solver");
  gtk_window_set_titlebar(window, header);
  gtk_window_set_child(window, content);
  gtk_window_present(window);
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GridpressPuzzle) puzzle =
      argc > 1 ? gridpress_puzzle_new_from_file(argv[1], &error) : gridpress_puzzle_new_sample();
  if (error) {
    g_printerr("error: %s\n", error->message);
    return 1;
  }
  g_autoptr(GtkApplication) app = g_object_new(GTK_TYPE_APPLICATION, NULL);
  g_signal_connect(app, "activate", G_CALLBACK(show), puzzle);
  return g_application_run(G_APPLICATION(app), 1, argv);
}
