// A complete solver, whose window is solver.ui.
//
//   valac --pkg gridpress solver.vala && ./solver solver.ui PUZZLE

void main (string[] args) {
    Gtk.init ();
    typeof (Gridpress.View).ensure ();
    typeof (Gridpress.ClueList).ensure ();
    var builder = new Gtk.Builder.from_file (args[1]);
    var view = (Gridpress.View) builder.get_object ("view");
    var window = (Gtk.Window) builder.get_object ("window");
    view.file = args[2];
    window.insert_action_group ("solver", view.actions);
    window.present ();
    while (window.visible) MainContext.default ().iteration (true);
}
