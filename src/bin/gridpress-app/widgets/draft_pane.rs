//! The editor's clues, remarks and details.

use std::cell::RefCell;
use std::rc::Rc;

use gridpress::gui::PuzzleView;
use gridpress::internal::counted;
use gridpress::{Clue, ClueList, Editor, Error, Result, StyledText, Symmetry, TextField, Warning};
use gtk4::glib::clone;
use gtk4::prelude::*;

use super::parts::{Listener, Parts, capitalized, fill_list};
use super::screen_reader::name_tabs;
use super::text_table::{Column, TextRow, TextTable};

const SYMMETRIES: [(Symmetry, &str); 3] = [
    (Symmetry::Rotational, "Rotational"),
    (Symmetry::Mirror, "Mirror"),
    (Symmetry::None, "None"),
];
const FIELDS: [(&str, TextField); 3] = [
    ("draft-title", TextField::Title),
    ("draft-author", TextField::Author),
    ("draft-copyright", TextField::Copyright),
];

type TextEdit = dyn Fn(&mut Editor, &str) -> Result<()>;

pub struct DraftPane {
    parts: Parts,
    grid: PuzzleView,
    clues: Rc<TextTable>,
    picks: Rc<TextTable>,
    picked_texts: RefCell<Vec<StyledText>>,
    remarks: Rc<TextTable>,
    remarked_squares: RefCell<Vec<Vec<(usize, usize)>>>,
    /// It only says whether the fields are being set from the draft, or the draft from a field.
    is_copying: Listener<()>,
    pub refused: Listener<Error>,
}

impl DraftPane {
    pub fn new(parts: &Parts) -> Rc<Self> {
        let pane = Rc::new(Self {
            parts: parts.clone(),
            grid: parts.get("draft-grid"),
            clues: TextTable::new(
                parts,
                "clue-table",
                &[Column::Characters(4), Column::Characters(13), Column::Rest],
            ),
            picks: TextTable::new(parts, "clue-picks", &[Column::Rest, Column::Characters(11)]),
            picked_texts: RefCell::default(),
            remarks: TextTable::new(parts, "remarks", &[Column::Wrapped]),
            remarked_squares: RefCell::default(),
            is_copying: Listener::default(),
            refused: Listener::default(),
        });
        name_tabs(&parts.widget("draft-pane"));
        pane.connect_fields();
        pane.connect_tables();
        pane
    }

    /// Changes the draft from a field, which is then left as it was typed.
    fn edit(&self, change: impl FnOnce(&mut Editor) -> Result<()>) {
        if !self.is_copying.is_muted()
            && let Some(Err(error)) = self.is_copying.muted(|| self.grid.with_editor(change))
        {
            self.refused.tell(error);
        }
    }

    fn connect_fields(self: &Rc<Self>) {
        let on_typing = |id: &str, change: Box<TextEdit>| {
            let pane = self.clone();
            self.parts
                .get::<gtk4::Entry>(id)
                .connect_changed(move |entry| pane.edit(|editor| change(editor, &entry.text())));
        };
        on_typing(
            "clue-text",
            Box::new(|editor, text| editor.set_clue(StyledText::from_typed(text))),
        );
        on_typing("clue-lengths", Box::new(Editor::set_enumeration));
        for (id, field) in FIELDS {
            on_typing(
                id,
                Box::new(move |editor, text| editor.set_text(field, StyledText::from_typed(text))),
            );
        }
        let pane = self.clone();
        self.notes().connect_changed(move |notes| {
            pane.edit(|editor| {
                editor.set_text(
                    TextField::Notes,
                    StyledText::from_typed(&notes.property::<String>("text")),
                )
            });
        });
        for id in ["clue-text", "clue-lengths"] {
            let pane = self.clone();
            self.parts
                .get::<gtk4::Entry>(id)
                .connect_activate(move |_| pane.go_to_next_missing());
        }
        let (symmetry, pane) = (self.parts.get::<gtk4::DropDown>("symmetry"), self.clone());
        fill_list(&symmetry, SYMMETRIES.map(|(_, name)| name.into()));
        symmetry.connect_selected_notify(move |list| {
            let (symmetry, _) = SYMMETRIES[list.selected() as usize];
            pane.edit(|editor| {
                editor.change(|draft| draft.set_symmetry(symmetry));
                Ok(())
            });
        });
    }

    fn connect_tables(self: &Rc<Self>) {
        let grid = self.grid.clone();
        self.clues.selected.connect(move |row| {
            grid.read_editor(|editor| editor.puzzle().clue_ids().nth(row))
                .flatten()
                .inspect(|&id| grid.select_clue(id));
        });
        self.clues.activated.connect(clone!(
            #[strong(rename_to = pane)]
            self,
            move |_| pane.show_page("clues")
        ));
        self.picks.activates_by_one_click();
        self.picks.activated.connect(clone!(
            #[strong(rename_to = pane)]
            self,
            move |row| {
                let text = pane
                    .picked_texts
                    .borrow()
                    .get(row)
                    .map(StyledText::to_typed);
                text.inspect(|text| pane.parts.set_entry("clue-text", text));
                pane.show_page("clues");
            }
        ));
        self.remarks.activates_by_one_click();
        self.remarks.activated.connect(clone!(
            #[strong(rename_to = pane)]
            self,
            move |row| {
                let squares = pane
                    .remarked_squares
                    .borrow()
                    .get(row)
                    .cloned()
                    .unwrap_or_default();
                pane.grid
                    .with_editor(|editor| editor.select_squares(&squares));
                pane.grid.grab_focus();
            }
        ));
    }

    fn notes(&self) -> gtk4::TextBuffer {
        self.parts.get::<gtk4::TextView>("draft-notes").buffer()
    }

    fn go_to_next_missing(&self) {
        match self.grid.with_editor(Editor::select_next_blank_clue) {
            Some(true) => self.show_page("clues"),
            _ => _ = self.grid.grab_focus(),
        }
    }

    /// Shows one of its pages, with the keyboard there.
    pub fn show_page(&self, name: &str) {
        self.parts
            .get::<gtk4::Stack>("draft-pages")
            .set_visible_child_name(name);
        match name {
            "clues" => _ = self.parts.widget("clue-text").grab_focus(),
            "review" => self.remarks.focus(),
            "details" => _ = self.parts.widget("draft-title").grab_focus(),
            _ => _ = self.parts.widget("uses-built-in").grab_focus(),
        }
    }

    /// The rows and columns that are asked for.
    pub fn wanted_size(&self) -> [usize; 2] {
        ["draft-rows", "draft-columns"].map(|id| self.parts.spin_value(id))
    }

    pub fn show(&self, editor: &Editor) {
        let (puzzle, chosen) = (editor.puzzle(), editor.clue());
        let groups = puzzle.clue_groups().iter();
        let listed = Vec::from_iter(
            groups.flat_map(|group| group.clues().iter().map(move |clue| (group, clue))),
        );
        self.clues
            .show(Vec::from_iter(listed.iter().map(|&(group, clue)| {
                let initial = group
                    .heading()
                    .chars()
                    .take(group.direction().map_or(0, |_| 1));
                let name = clue.label().unwrap_or("").chars().chain(initial).collect();
                let (text, look) = match clue.is_blank() {
                    true => ("missing", "missing"),
                    false => (clue.text(), ""),
                };
                TextRow {
                    cells: vec![name, puzzle.answer_so_far(clue), text.into()],
                    look,
                }
            })));
        let row = puzzle.clue_ids().position(|id| Some(id) == chosen);
        self.clues.select(row);
        let missing = listed.iter().filter(|(_, clue)| clue.is_blank()).count();
        self.parts.set_label(
            "missing-count",
            &format!("{} missing", counted(missing, "clue")),
        );

        let own = row.map(|row| listed[row]);
        let name = own.map(|(group, clue)| {
            format!(
                "{} {}: {}",
                clue.label().unwrap_or(""),
                group.heading(),
                puzzle.answer_so_far(clue)
            )
        });
        self.parts
            .set_label("clue-name", name.as_deref().unwrap_or("Clue").trim());
        self.show_picks(editor, own.and_then(|(_, clue)| puzzle.answer(clue)));
        if !self.is_copying.is_muted() {
            self.is_copying
                .muted(|| self.show_fields(editor, own.map(|(_, clue)| clue)));
        }
    }

    /// The bank's clues for an answer, and then those that are set aside.
    fn show_picks(&self, editor: &Editor, answer: Option<String>) {
        let bank = answer
            .iter()
            .flat_map(|answer| ClueList::in_bank(answer))
            .map(|text| (text.into(), "bank".into()));
        let set_aside = editor.puzzle().set_aside_clues().iter();
        let picks: Vec<(StyledText, String)> = bank
            .chain(set_aside.map(|clue| {
                (
                    clue.styled_text().clone(),
                    format!("was {}", clue.label().unwrap_or("loose")),
                )
            }))
            .collect();
        self.picks.show(
            picks
                .iter()
                .map(|(text, source)| TextRow {
                    cells: vec![text.as_str().into(), source.clone()],
                    look: "",
                })
                .collect(),
        );
        self.picked_texts
            .replace(picks.into_iter().map(|(text, _)| text).collect());
    }

    fn show_fields(&self, editor: &Editor, clue: Option<&Clue>) {
        let puzzle = editor.puzzle();
        self.parts.set_entry(
            "clue-text",
            &clue
                .map(|clue| clue.styled_text().to_typed())
                .unwrap_or_default(),
        );
        self.parts.set_entry(
            "clue-lengths",
            clue.and_then(Clue::enumeration).unwrap_or(""),
        );
        for (id, field) in FIELDS {
            self.parts.set_entry(id, &puzzle.text(field).to_typed());
        }
        let notes = puzzle.text(TextField::Notes).to_typed();
        if self.notes().property::<String>("text") != notes {
            self.notes().set_text(&notes);
        }
        let symmetry = SYMMETRIES
            .iter()
            .position(|&(symmetry, _)| symmetry == editor.draft().symmetry());
        self.parts
            .get::<gtk4::DropDown>("symmetry")
            .set_selected(symmetry.unwrap_or(0) as u32);
        for (id, side) in [
            ("draft-rows", puzzle.rows()),
            ("draft-columns", puzzle.cols()),
        ] {
            self.parts
                .get::<gtk4::SpinButton>(id)
                .set_value(side as f64);
        }
    }

    pub fn show_review(&self, figures: &str, remarks: &[Warning]) {
        /// A grid of the largest size could have thousands.
        const MOST: usize = 100;
        self.parts.set_label("figures", figures);
        let row = |remark: &Warning| TextRow {
            cells: vec![capitalized(remark.message())],
            look: "",
        };
        self.remarks
            .show(remarks.iter().take(MOST).map(row).collect());
        self.remarked_squares.replace(
            remarks
                .iter()
                .take(MOST)
                .map(|remark| remark.squares().to_vec())
                .collect(),
        );
    }
}
