//! The lists of clues that go with a view.

use std::cell::RefCell;

use gtk4::glib::{self, SignalHandlerId, clone};
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, gio, pango};

use super::accessible::{AccessibleInterface, describe};
use super::{ClueItem, ClueState, PuzzleView};

const STYLE: &str = "
cluelist .heading { padding: 10px 12px 6px; }
cluelist row { padding: 0; }
cluelist .clue { padding: 4px 12px 4px 4px; border-left: 4px solid transparent; }
cluelist .clue.crossing { border-color: #1c8cff; }
cluelist .clue.named { background: alpha(#c061cb, 0.25); }
cluelist row:not(:selected) .clue.finished > * { opacity: 0.55; }
";

glib::wrapper! {
    /// The clues of a [`PuzzleView`], list under list. It dims those that are finished, marks the crossing
    /// clue and any that are named, follows the cursor, and takes it to a clue that is chosen.
    ///
    /// In a `.ui` file its class is `GridpressClueList`, once [`StaticTypeExt::ensure_type`] has been called.
    pub struct ClueListView(ObjectSubclass<ListState>)
        @extends gtk4::Widget,
        @implements AccessibleInterface, gtk4::Buildable, gtk4::ConstraintTarget;
}

impl ClueListView {
    /// The clues of a view, whatever puzzle it comes to show.
    pub fn new(view: &PuzzleView) -> Self {
        glib::Object::builder().property("view", view).build()
    }
}

#[derive(Default, glib::Properties)]
#[properties(wrapper_type = ClueListView)]
pub struct ListState {
    /// The view whose clues it lists.
    #[property(get, set = Self::set_view, nullable)]
    view: RefCell<Option<PuzzleView>>,
    handlers: RefCell<Vec<(glib::Object, SignalHandlerId)>>,
    lists: RefCell<Vec<(gtk4::ListView, gtk4::SingleSelection)>>,
}

#[glib::object_subclass]
impl ObjectSubclass for ListState {
    const NAME: &str = "GridpressClueList";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = ClueListView;
    type ParentType = gtk4::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_css_name("cluelist");
        class.set_accessible_role(gtk4::AccessibleRole::Group);
    }
}

#[glib::derived_properties]
impl ObjectImpl for ListState {
    fn constructed(&self) {
        self.parent_constructed();
        let layout = gtk4::BoxLayout::new(gtk4::Orientation::Vertical);
        layout.set_homogeneous(true);
        self.obj().set_layout_manager(Some(layout));
        static STYLED: std::sync::Once = std::sync::Once::new();
        STYLED.call_once(|| {
            let style = gtk4::CssProvider::new();
            style.load_from_data(STYLE);
            gtk4::style_context_add_provider_for_display(
                &self.obj().display(),
                &style,
                gtk4::STYLE_PROVIDER_PRIORITY_SETTINGS,
            );
        });
    }

    fn dispose(&self) {
        self.set_view(None);
    }
}

impl WidgetImpl for ListState {}

impl ListState {
    fn set_view(&self, view: Option<PuzzleView>) {
        for (object, handler) in self.handlers.take() {
            object.disconnect(handler);
        }
        if let Some(view) = &view {
            let clues = view.clues();
            let replaced = clues.connect_items_changed(clone!(
                #[weak(rename_to = state)]
                self,
                move |_, _, _, _| state.fill()
            ));
            let moved = view.connect_cursor_moved(clone!(
                #[weak(rename_to = state)]
                self,
                move |_| state.follow_cursor()
            ));
            self.handlers.replace(vec![
                (clues.upcast(), replaced),
                (view.clone().upcast(), moved),
            ]);
        }
        self.view.replace(view);
        self.fill();
    }

    fn fill(&self) {
        self.lists.take();
        while let Some(child) = self.obj().first_child() {
            child.unparent();
        }
        let Some(view) = self.view.borrow().clone() else {
            return;
        };
        let clues = Vec::from_iter(view.clues().iter::<ClueItem>().flatten());
        let lists = clues
            .chunk_by(|a, b| a.list() == b.list())
            .map(|clues| self.add_list(&view, clues));
        self.lists.replace(lists.collect());
        self.follow_cursor();
    }

    fn add_list(
        &self,
        view: &PuzzleView,
        clues: &[ClueItem],
    ) -> (gtk4::ListView, gtk4::SingleSelection) {
        let selection = gtk4::SingleSelection::builder()
            .autoselect(false)
            .can_unselect(true)
            .build();
        selection.set_model(Some(&gio::ListStore::from_iter(clues.iter().cloned())));
        selection.connect_selected_item_notify(clone!(
            #[weak]
            view,
            move |selection| {
                let chosen = selection
                    .selected_item()
                    .and_downcast::<ClueItem>()
                    .map(|item| item.id());
                chosen
                    .filter(|&id| view.clue() != Some(id))
                    .into_iter()
                    .for_each(|id| view.select_clue(id));
            }
        ));
        let label_width = clues
            .iter()
            .map(|clue| clue.label().chars().count())
            .max()
            .unwrap_or(0)
            .min(7);
        let list = gtk4::ListView::new(Some(selection.clone()), Some(rows(label_width as i32)));
        describe(&list, &format!("{} clues", clues[0].heading()), "");

        // After a click or Enter, typing goes into the grid.
        list.connect_activate(clone!(
            #[weak]
            view,
            move |_, _| _ = view.grab_focus()
        ));
        let click = gtk4::GestureClick::builder()
            .propagation_phase(gtk4::PropagationPhase::Capture)
            .build();
        click.connect_released(clone!(
            #[weak]
            view,
            move |_, _, _, _| {
                glib::idle_add_local_once(move || _ = view.grab_focus());
            }
        ));
        list.add_controller(click);

        let heading = gtk4::Label::builder()
            .label(clues[0].heading())
            .xalign(0.0)
            .css_classes(["heading"]);
        let scroller = gtk4::ScrolledWindow::builder()
            .child(&list)
            .focusable(false)
            .vexpand(true);
        let group = gtk4::Box::new(gtk4::Orientation::Vertical, 0);
        group.append(&heading.ellipsize(pango::EllipsizeMode::End).build());
        group.append(&scroller.hscrollbar_policy(gtk4::PolicyType::Never).build());
        group.set_parent(&*self.obj());
        (list, selection)
    }

    /// Selects the clue in hand, and scrolls the other lists to one that it names or crosses.
    fn follow_cursor(&self) {
        let lists = self.lists.borrow().clone();
        for (list, selection) in lists {
            let states = Vec::from_iter(
                selection
                    .iter::<glib::Object>()
                    .flatten()
                    .flat_map(Cast::downcast::<ClueItem>)
                    .map(|item| item.state()),
            );
            let find = |wanted| {
                states
                    .iter()
                    .position(|state| state.contains(wanted))
                    .map(|place| place as u32)
            };
            selection
                .set_selected(find(ClueState::SELECTED).unwrap_or(gtk4::INVALID_LIST_POSITION));
            if let Some(place) = [ClueState::SELECTED, ClueState::NAMED, ClueState::CROSSING]
                .into_iter()
                .find_map(find)
            {
                let _ = list.activate_action("list.scroll-to-item", Some(&place.to_variant()));
            }
        }
    }
}

/// Makes rows in which the label hangs beside the text and any picture.
fn rows(label_width: i32) -> gtk4::SignalListItemFactory {
    let factory = gtk4::SignalListItemFactory::new();
    factory.connect_setup(move |_, item| {
        let Some(item) = item.downcast_ref::<gtk4::ListItem>() else {
            return;
        };
        let property = |name| {
            item.property_expression("item")
                .chain_property::<ClueItem>(name)
        };
        let label = gtk4::Label::builder()
            .xalign(1.0)
            .yalign(0.0)
            .width_chars(label_width)
            .css_classes(["numeric"])
            .build();
        label.set_attributes(Some(
            &pango::AttrList::from_string("0 -1 weight bold").unwrap_or_default(),
        ));
        let text = gtk4::Label::builder()
            .xalign(0.0)
            .hexpand(true)
            .use_markup(true)
            .max_width_chars(20);
        let text = text.wrap(true).wrap_mode(pango::WrapMode::WordChar).build();
        let picture = gtk4::Image::builder()
            .pixel_size(96)
            .halign(gtk4::Align::Start)
            .build();
        let row = gtk4::Grid::builder().column_spacing(8).build();
        row.attach(&label, 0, 0, 1, 1);
        row.attach(&text, 1, 0, 1, 1);
        row.attach(&picture, 1, 1, 1, 1);
        property("label").bind(&label, "label", gtk4::Widget::NONE);
        property("markup").bind(&text, "label", gtk4::Widget::NONE);
        property("picture").bind(&picture, "paintable", gtk4::Widget::NONE);
        let has_picture = glib::closure!(
            |_: Option<glib::Object>, picture: Option<gdk::Texture>| picture.is_some()
        );
        property("picture").chain_closure::<bool>(has_picture).bind(
            &picture,
            "visible",
            gtk4::Widget::NONE,
        );
        let classes = glib::closure!(|_: Option<glib::Object>, state: ClueState| {
            let named = [
                (ClueState::CROSSING, "crossing"),
                (ClueState::NAMED, "named"),
                (ClueState::FINISHED, "finished"),
            ];
            let own = named
                .into_iter()
                .filter(|&(flag, _)| state.contains(flag))
                .map(|(_, class)| class);
            Vec::from_iter(own.chain(["clue"]).map(String::from))
        });
        property("state")
            .chain_closure::<Vec<String>>(classes)
            .bind(&row, "css-classes", gtk4::Widget::NONE);
        item.set_child(Some(&row));
    });
    // GTK 4.8 would call a row by its class.
    factory.connect_bind(|_, item| {
        let item = item.downcast_ref::<gtk4::ListItem>();
        if let Some((row, clue)) = item.and_then(|item| {
            item.child()?
                .parent()
                .zip(item.item().and_downcast::<ClueItem>())
        }) {
            describe(
                &row,
                format!("{}  {}", clue.label(), clue.text()).trim(),
                "",
            );
        }
    });
    factory
}
