//! Saving and exporting a book, and generating puzzles for it.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::internal::has_extension;
use gridpress::{Error, ErrorKind};

use crate::app::App;
use crate::model::{book_pages, names};
use crate::widgets::dialogs;

impl App {
    /// Asks where to write a file of one kind.
    pub(super) async fn choose_to_write(
        &self,
        title: &str,
        button: &str,
        stem: &str,
        extension: &str,
    ) -> Option<PathBuf> {
        let chooser = dialogs::write_chooser(
            &self.window,
            title,
            button,
            &self.folder(),
            &format!("{stem}.{extension}"),
        );
        let path = dialogs::chosen_to_write(&chooser).await?;
        Some(if has_extension(&path, &[extension]) {
            path
        } else {
            path.with_added_extension(extension)
        })
    }

    /// Says whether it was saved.
    pub(super) async fn save_book(&self, asks_name: bool) -> Option<()> {
        let book = self.book.borrow().clone()?;
        let path = match book.path.clone().filter(|_| !asks_name) {
            Some(path) => path,
            None => {
                let path = self
                    .choose_to_write("Save the book", "_Save", &book.stem(), "toml")
                    .await?;
                dialogs::may_replace(&self.window, std::slice::from_ref(&path))
                    .await
                    .then_some(path)?
            }
        };
        self.book
            .replace(Some(self.or_report(book.saved_at(&path))?));
        self.remember(|settings| settings.add_recent(&path));
        self.refresh_controls();
        self.messages
            .tell(&format!("Saved {}.", names::quoted_in_folder(&[path])), &[]);
        Some(())
    }

    pub(super) async fn export_book(&self) -> Option<()> {
        let book = self.book.borrow().clone()?;
        let paths = book_pages::paths(
            &book,
            &self
                .choose_to_write("Export the book", "_Export", &book.stem(), "pdf")
                .await?,
        );
        dialogs::may_replace(&self.window, &paths)
            .await
            .then_some(())?;

        let written = self
            .tasks
            .run("Exporting the book", 1, move |task| {
                book_pages::export(&book, paths, &|| task.go_on(0))
            })
            .await?;
        let (done, warnings) = self.or_report(written)?;
        self.messages.tell(&done, &warnings);
        Some(())
    }

    /// The puzzles are kept in a folder beside the book, which must therefore be saved first.
    pub(crate) async fn generate_for_book(self: Rc<Self>) -> Option<()> {
        let request = self.ask_for_puzzles(None).await?;
        if self.book.borrow().as_ref()?.path.is_none() {
            self.save_book(true).await?;
        }
        let book = self.book.borrow().clone()?;
        let folder = book
            .path
            .as_ref()?
            .with_file_name(format!("{}-puzzles", book.stem()));
        let (made, paths) = std::sync::mpsc::channel();
        let making = self
            .tasks
            .run("Making the puzzles", request.count, move |task| {
                std::fs::create_dir_all(&folder).map_err(|error| {
                    Error::of_io(ErrorKind::Output, "can't be created", error)
                        .in_file(folder.display())
                })?;
                let mut constructor = request
                    .constructor
                    .with_cancel_flag(task.cancel_flag.clone());
                let free = (1..)
                    .map(|number| folder.join(format!("puzzle-{number:03}.ipuz")))
                    .filter(|path| !path.exists());
                for (_, path) in free
                    .take(request.count)
                    .enumerate()
                    .take_while(|(done, _)| task.go_on(*done))
                {
                    let puzzle = constructor.build(request.rows, request.cols)?.into_puzzle();
                    puzzle.save(&path)?;
                    constructor = constructor.with_earlier_puzzle(&puzzle);
                    _ = made.send(path);
                }
                Ok(())
            });
        let outcome = making.await;
        // Those that were finished are kept, whatever became of the rest.
        self.add_to_book(&Vec::from_iter(paths.try_iter()));
        self.or_report(outcome?)
    }
}
