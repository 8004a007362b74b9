//! What the editor finds out on other threads after each key: words, verdicts, heat and remarks.

use std::rc::Rc;

use futures_util::StreamExt;
use gridpress::{Draft, Editor, Finding, Outlook, Puzzle, WordList};
use gtk4::glib;

use crate::app::{App, Screen};
use crate::model::background;
use crate::model::word_lists::LoadedWords;
use crate::widgets::messages::worded;

impl App {
    pub(super) fn connect_fitting_words(self: &Rc<Self>) {
        let app = self.clone();
        self.editing
            .fitting
            .table
            .selected
            .connect(move |_| app.preview_word());
        let app = self.clone();
        self.editing
            .fitting
            .table
            .activated
            .connect(move |_| app.use_word());
        let app = self.clone();
        self.parts
            .get::<gtk4::Switch>("shows-rest")
            .connect_active_notify(move |_| app.preview_word());
        let app = self.clone();
        self.parts
            .get::<gtk4::Switch>("shows-heat")
            .connect_active_notify(move |_| {
                app.editing
                    .grid
                    .with_editor(|editor| editor.show_letter_counts(Vec::new()));
                app.examine_draft();
            });
    }

    /// Drops the work that the last key started, and starts it for the draft as it now is.
    pub(crate) fn examine_draft(self: &Rc<Self>) {
        self.editing.fitting.outdate();
        self.find_words();
        let (app, words) = (self.clone(), self.loaded_words().map(|loaded| loaded.words));
        glib::spawn_future_local(self.editing.previewing.wait(async {}));
        glib::spawn_future_local(self.editing.reviewing.wait(async move {
            let Some(puzzle) = app.editing.grid.puzzle() else {
                return;
            };
            if let Ok((figures, remarks)) =
                background::run(move |_| Ok((figures(&puzzle, words.as_ref()), puzzle.review())))
                    .await
            {
                app.editing.pane.show_review(&figures, &remarks);
            }
        }));
        self.enable_actions();
    }

    pub(crate) fn list_more_words(self: &Rc<Self>) {
        self.editing.fitting.list_more();
        self.find_words();
    }

    fn find_words(self: &Rc<Self>) {
        let (app, words) = (
            self.clone(),
            self.loaded_words().filter(|_| self.can_edit_grid()),
        );
        glib::spawn_future_local(self.editing.examining.wait(async move {
            let (editing, most) = (&app.editing, app.editing.fitting.most());
            let draft = editing
                .grid
                .read_editor(|editor| (editor.draft().to_puzzle(), editor.entry()));
            let Some(((puzzle, entry), LoadedWords { filler, words })) = draft.zip(words) else {
                return;
            };
            let letters = entry
                .iter()
                .map(|&(row, col)| puzzle.square(row, col)?.answer());
            let own = letters.collect::<Option<String>>().unwrap_or_default();
            editing.fitting.set_own_word(&own, words.score(&own));
            let (empty, squares) = (puzzle.empty_squares().len(), puzzle.rows() * puzzle.cols());
            let findings = background::stream(move |cancel_flag, report| {
                // It fails only for want of WordNet, which is not asked for.
                let _ = filler
                    .with_cancel_flag(cancel_flag)
                    .with_seed(0)
                    .examine(&puzzle, &entry, most, report);
            });
            let mut batches = findings.ready_chunks(most);
            while let Some(batch) = batches.next().await {
                batch
                    .into_iter()
                    .for_each(|finding| app.take_finding(finding, empty == 0, empty == squares));
                editing.fitting.show();
            }
        }));
    }

    fn take_finding(&self, finding: Finding, is_full: bool, is_bare: bool) {
        let (fitting, grid) = (&self.editing.fitting, &self.editing.grid);
        match finding {
            Finding::Words(words) => {
                fitting.set_words(words);
                self.enable_actions();
            }
            Finding::Verdict(index, outlook) => fitting.set_outlook(index, outlook),
            Finding::LetterCounts(counts) => {
                fitting.set_outlook_of_grid("No fill has been found yet.");
                if self.parts.get::<gtk4::Switch>("shows-heat").is_active() {
                    grid.with_editor(|editor| editor.show_letter_counts(counts));
                }
            }
            Finding::Fills => fitting.set_outlook_of_grid(if is_full {
                "The grid is full."
            } else {
                "The grid can be filled."
            }),
            // No large grid fills without blocks, and that is no fault of its first entry.
            Finding::Impossible(_) if is_bare => fitting
                .set_outlook_of_grid("Type the theme entries, and a full stop for each block."),
            Finding::Impossible(error) => {
                fitting.set_outlook_of_grid(&worded(&error));
                grid.with_editor(|editor| editor.show_impossible(error.squares().to_vec()));
            }
            _ => {}
        }
    }

    /// Shows the selected word in grey, and then the rest of a fill around it.
    fn preview_word(self: &Rc<Self>) {
        let (app, editing) = (self.clone(), &self.editing);
        let Some((word, outlook)) = editing.fitting.chosen() else {
            return;
        };
        editing
            .fitting
            .set_own_word(word.word(), Some(word.score()));
        let letters = editing
            .grid
            .with_editor(|editor| editor.preview_word(word.word()).to_vec())
            .unwrap_or_default();
        let shows_rest =
            self.parts.get::<gtk4::Switch>("shows-rest").is_active() && outlook != Outlook::NoFill;
        let work = editing
            .grid
            .puzzle()
            .zip(self.loaded_words())
            .filter(|_| shows_rest);
        self.enable_actions();
        glib::spawn_future_local(editing.previewing.wait(async move {
            let Some((puzzle, LoadedWords { filler, .. })) = work else {
                return;
            };
            let rest = background::run(move |cancel_flag| {
                let mut draft = Draft::from_puzzle(&puzzle)?;
                draft.set_letters(&letters)?;
                let filler = filler
                    .with_cancel_flag(cancel_flag)
                    .with_seed(0)
                    .with_timeout(std::time::Duration::from_secs(5));
                Ok([
                    letters,
                    filler.fill_squares(draft.puzzle(), &draft.puzzle().empty_squares())?,
                ]
                .concat())
            });
            if let Ok(letters) = rest.await
                && app.screen.get() == Screen::Edit
            {
                app.editing
                    .grid
                    .with_editor(|editor| editor.show_preview(letters));
                app.say("The rest of a fill shows in grey. Ctrl+Enter accepts it.");
            }
        }));
    }

    pub(crate) fn use_word(&self) {
        if let Some((word, _)) = self.editing.fitting.chosen() {
            self.edit_draft(|editor| {
                editor
                    .put_word(word.word())
                    .map(|()| format!("Entered {}.", word.word()))
            });
        }
    }

    pub(crate) fn has_preview(&self) -> bool {
        self.editing
            .grid
            .read_editor(|editor| !editor.preview().is_empty())
            == Some(true)
    }

    pub(crate) fn accept_fill(&self) {
        self.edit_draft(|editor: &mut Editor| {
            let letters = editor.preview().to_vec();
            editor
                .change(|draft| draft.set_letters(&letters))
                .map(|()| "The fill is accepted.")
        });
    }
}

fn figures(puzzle: &Puzzle, words: Option<&WordList>) -> String {
    let score = match words.map(|words| words.mean_score(puzzle)) {
        Some((Some(mean), 0)) => format!("\nMean score {mean:.1}"),
        Some((Some(mean), unlisted)) => {
            format!("\nMean score {mean:.1}, and {unlisted} in no list")
        }
        _ => String::new(),
    };
    format!("{}{score}", puzzle.figures())
}
