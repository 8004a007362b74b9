//! Saving a puzzle as a file that opens again.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::{Format, Puzzle, Result};

use super::export::SAVE;
use crate::app::{App, Screen};
use crate::common::WRITER;
use crate::model::names;
use crate::model::open_puzzle::OpenPuzzle;
use crate::widgets::dialogs;
use crate::widgets::parts::capitalized;

/// What a format would lose, and the puzzle as it would open again.
fn trial(puzzle: &Puzzle, format: Format) -> Result<(Vec<String>, Puzzle)> {
    let (bytes, losses) = puzzle.to_bytes(format)?;
    let mut losses = Vec::from_iter(losses.iter().map(|loss| capitalized(&format!("{loss}."))));
    let has_locks = |puzzle: &Puzzle| {
        puzzle
            .clue_groups()
            .iter()
            .flat_map(|group| group.clues())
            .any(|clue| clue.is_locked())
    };
    let reread = Puzzle::from_bytes(&bytes)?;
    if has_locks(puzzle) && !has_locks(&reread) {
        losses.push("The locks are not kept.".into());
    }
    Ok((losses, reread))
}

impl App {
    /// Saves what was made, changed or solved here. Anything else is saved by exporting it.
    pub(crate) async fn save(self: Rc<Self>) {
        match (self.screen.get(), self.selected_puzzle()) {
            (Screen::Worksheet, _) => _ = self.save_worksheet().await,
            (Screen::Book, _) => _ = self.save_book(false).await,
            (Screen::Solve, _) => self.export_as(&SAVE).await,
            (screen, Some(open))
                if open.is_unsaved || open.saved_as.is_some() || screen == Screen::Edit =>
            {
                self.save_puzzle(&open, false).await;
            }
            _ => self.export().await,
        }
    }

    pub(crate) async fn save_as(self: Rc<Self>) {
        match (self.screen.get(), self.selected_puzzle()) {
            (Screen::Book, _) => _ = self.save_book(true).await,
            (Screen::Puzzles | Screen::Edit, Some(open)) => _ = self.save_puzzle(&open, true).await,
            (Screen::Solve, _) => self.export_as(&SAVE).await,
            _ => self.export().await,
        }
    }

    /// Says whether it was saved. A format that would lose something is asked about first.
    pub(super) async fn save_puzzle(&self, open: &OpenPuzzle, asks_name: bool) -> bool {
        let mut known = open.saved_as.clone().filter(|_| !asks_name);
        loop {
            let Some((path, format)) = self.place_to_save(open, known.take()).await else {
                return false;
            };
            let (doing, puzzle) = (format!("Saving {}", names::quoted(&[&path])), open.edited());
            let trying = self.tasks.run(&doing, 1, move |_| trial(&puzzle, format));
            let Some((losses, reread)) = trying.await.and_then(|tried| self.or_report(tried))
            else {
                return false;
            };
            let question = format!("Save as .{} and lose something?", format.extension());
            let detail = format!("{}\n\nAn .ipuz file holds the most.", losses.join("\n"));
            if !losses.is_empty() {
                match dialogs::ask(
                    &self.window,
                    "Save Anyway",
                    &question,
                    &detail,
                    &["Save _Anyway", "_Choose Another"],
                )
                .await
                {
                    Some(0) => {}
                    Some(_) => continue,
                    None => return false,
                }
            }
            let (puzzle, target) = (open.edited(), path.clone());
            let writing = self.tasks.run(&doing, 1, move |_| puzzle.save(target));
            if writing
                .await
                .and_then(|written| self.or_report(written))
                .is_none()
            {
                return false;
            }
            self.puzzles
                .borrow_mut()
                .iter_mut()
                .filter(|other| other.id == open.id)
                .for_each(|other| other.note_saved(open, &path, &reread));
            self.remember(|settings| settings.add_recent(&path));
            self.show_puzzle_list();
            self.refresh_controls();
            let done = format!("Saved {}.", names::quoted_in_folder(&[path]));
            match self.screen.get() {
                Screen::Edit => self.say(&done),
                Screen::Solve => self.parts.set_label("solve-status", &done),
                _ => self.messages.tell(&done, &[]),
            }
            return true;
        }
    }

    /// Only the editor replaces the file that a puzzle came from, and no other that was read.
    async fn place_to_save(
        &self,
        open: &OpenPuzzle,
        known: Option<PathBuf>,
    ) -> Option<(PathBuf, Format)> {
        let is_known = known.is_some() && open.stale.is_none();
        let (path, format) = match known.and_then(|path| Some((Format::of_path(&path)?, path))) {
            Some((format, path)) => (path, format),
            None => self
                .choose_export(
                    &(open.stem() + open.path().map_or("", |_| " (edited)")),
                    &SAVE,
                    true,
                )
                .await
                .map(|(path, format, _)| (path, format))?,
        };
        if Some(&path) != open.saved_as.as_ref() {
            self.or_report(WRITER.check(&path))?;
        }
        (is_known || dialogs::may_replace(&self.window, std::slice::from_ref(&path)).await)
            .then_some((path, format))
    }
}
