//! Choosing the editor's word lists, and scoring and banning words.

use std::rc::Rc;

use gridpress::{Error, ErrorKind};

use crate::app::App;
use crate::model::names;
use crate::model::word_lists::{LoadedWords, WordLists};
use crate::widgets::dialogs::Sought;
use crate::widgets::text_table::TextRow;

impl App {
    pub(super) fn connect_word_lists(self: &Rc<Self>) {
        let app = self.clone();
        self.parts
            .get::<gtk4::Switch>("uses-built-in")
            .connect_active_notify(move |switch| {
                if app.editing.lists.borrow().uses_built_in != switch.is_active() {
                    app.change_lists(|lists| lists.uses_built_in = switch.is_active());
                }
            });
    }

    /// Reads the lists on another thread, and then looks for words again.
    pub(super) async fn load_words(self: Rc<Self>) {
        let lists = WordLists::load();
        self.editing.lists.replace(lists.clone());
        self.show_lists(&lists);
        let reading = self
            .tasks
            .read("Reading the word lists", 1, move |_| lists.read());
        if let Some(Some(read)) = self.editing.loading.wait(reading).await
            && let Some((words, errors)) = self.or_report(read)
        {
            self.editing.words.replace(Some(words));
            if !errors.is_empty() {
                self.messages.fail(&errors);
            }
            self.examine_draft();
        }
    }

    pub(super) fn loaded_words(&self) -> Option<LoadedWords> {
        self.editing.words.borrow().clone()
    }

    /// Its rows are the files, then the scores, and then the banned words.
    fn show_lists(&self, lists: &WordLists) {
        let row = |name: String, kind: String| TextRow {
            cells: vec![name, kind],
            look: "",
        };
        let files = lists
            .lists
            .iter()
            .map(|path| row(names::file_name(path), "list".into()));
        let scores = lists
            .scores
            .iter()
            .map(|(word, score)| row(word.clone(), score.to_string()));
        let banned = lists
            .banned
            .iter()
            .map(|word| row(word.clone(), "banned".into()));
        self.editing
            .list_table
            .show(files.chain(scores).chain(banned).collect());
        self.parts
            .get::<gtk4::Switch>("uses-built-in")
            .set_active(lists.uses_built_in);
    }

    fn change_lists(self: &Rc<Self>, change: impl FnOnce(&mut WordLists)) -> Option<()> {
        self.or_report(WordLists::change(change))?;
        self.spawn(Self::load_words);
        Some(())
    }

    pub(crate) async fn add_list(self: Rc<Self>) {
        let Some(path) = self.choose(Sought::WordList).await.pop() else {
            return;
        };
        let checked = path.clone();
        let reading = self.tasks.read("Reading the word list", 1, move |_| {
            gridpress::WordList::open(checked)
        });
        let Some(words) = reading.await.and_then(|read| self.or_report(read)) else {
            return;
        };
        if path.to_str().is_none() {
            return self.messages.fail(&[
                Error::new(ErrorKind::Input, "its name is not UTF-8").in_file(path.display())
            ]);
        }
        let done = format!("Added {}: {}.", names::quoted(&[&path]), words.summary());
        let added = self.change_lists(|lists| {
            lists.lists.retain(|other| *other != path);
            lists.lists.push(path);
        });
        added.inspect(|()| {
            self.messages.tell(
                &done,
                &Vec::from_iter(words.doubts().iter().map(ToString::to_string)),
            )
        });
    }

    /// Takes away the selected list, score or ban.
    pub(crate) fn forget_listed(self: &Rc<Self>) {
        let (Some(row), shown) = (
            self.editing.list_table.selected_row(),
            self.editing.lists.borrow().clone(),
        ) else {
            return;
        };
        let word = shown
            .scores
            .keys()
            .chain(&shown.banned)
            .nth(row.wrapping_sub(shown.lists.len()));
        self.change_lists(|lists| {
            lists
                .lists
                .retain(|path| Some(path) != shown.lists.get(row));
            lists.scores.retain(|other, _| Some(other) != word);
            lists.banned.retain(|other| Some(other) != word);
        });
    }

    /// Gives the word under the list its score, or bans it.
    pub(crate) fn judge_word(self: &Rc<Self>, is_banned: bool) {
        let (word, score) = self.editing.fitting.own_word();
        let Some(word) = self.or_report(WordLists::spelling(&word)) else {
            return;
        };
        let done = if is_banned {
            format!("{word} is banned.")
        } else {
            format!("{word} now scores {score}.")
        };
        let changed = self.change_lists(|lists| {
            lists.scores.remove(&word);
            lists.banned.remove(&word);
            match is_banned {
                true => _ = lists.banned.insert(word),
                false => _ = lists.scores.insert(word, score),
            }
        });
        changed.inspect(|()| self.say(&done));
    }
}
