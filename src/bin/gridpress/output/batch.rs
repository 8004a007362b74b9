//! Writing any number of puzzles: a file for each, on all cores, or all joined in one.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use gridpress::internal::{
    Export, Joiner, OutputKind, PdfWriter, index_of_pages, is_index, parallel_map, write_error,
};
use gridpress::{
    Document, Error, ErrorKind, Format, PageOptions, Puzzle, Result, SolvablePage, typeset,
};

use super::{Destination, INDEX, Place, names};
use crate::common::job::Job;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, WRITER};

impl Destination {
    /// Writes every puzzle. In a batch, one that fails is reported and the rest go on.
    pub fn save(&self, jobs: &[Job<'_>], threads: usize) -> Outcome {
        if let [only] = jobs {
            return self.save_one(only).map(|_| Status::Done);
        }
        let paths: Vec<Option<PathBuf>> = match &self.place {
            _ if self.format.holds_pages()
                && !self.is_solvable
                && !self.writes_each_to_folder() =>
            {
                return self.join(jobs);
            }
            Place::Folder(_) => {
                let stems = jobs.iter().map(|job| job.stem.as_str());
                let stems = names::distinct(stems, self.format.holds_one_page());
                let mut taken = stems.iter().map(|stem| stem.to_lowercase()).collect();
                (stems
                    .iter()
                    .map(|stem| self.path_avoiding(stem, &mut taken)))
                .collect::<Result<_>>()?
            }
            Place::File(path) => {
                Vec::from_iter(OutputKind::numbered(path, jobs.len()).into_iter().map(Some))
            }
            Place::Stdout => {
                let error = self.several_for_stdout("puzzles");
                return Err(error.with_hint("write to a folder with -o DIR/"));
            }
        };
        let batch = Batch::new(jobs.len());
        let write = |index: usize, options: &PageOptions| {
            let job = &jobs[index];
            batch.finish_one(job.puzzle(&self.options).and_then(|puzzle| {
                self.write_one(job, &puzzle, options, paths[index].clone())
                    .map(|()| puzzle)
            }))
        };
        if Joiner::needs_order(&self.options) {
            (0..jobs.len()).fold(self.options.clone(), |options, index| {
                write(index, &options)
                    .map_or(options, |last| Joiner::options_after(&last, &self.options))
            });
        } else {
            parallel_map(jobs.len(), threads, |index| _ = write(index, &self.options));
        }
        self.write_index(true)?;
        Ok(batch.status())
    }

    /// Lists a folder's pages to solve, unless somebody has an index of their own there.
    pub fn write_index(&self, is_wanted: bool) -> Result<()> {
        let (Place::Folder(folder), true) = (&self.place, self.is_solvable) else {
            return Ok(());
        };
        let path = folder.join(INDEX);
        if is_index(&path) || is_wanted && (self.force || path.symlink_metadata().is_err()) {
            WRITER.write(&path, |out| {
                out.write_all(index_of_pages(folder).as_bytes())
                    .map_err(write_error)
            })?;
        } else if is_wanted {
            report::note(format_args!(
                "{} is kept; --force would replace it with a list of the pages",
                path.display()
            ));
        }
        Ok(())
    }

    /// Writes one puzzle, and returns the name that it got unless it went to standard output.
    pub fn save_one(&self, job: &Job<'_>) -> Result<Option<PathBuf>> {
        let (puzzle, path) = (job.puzzle(&self.options)?, self.path_for(&job.stem)?);
        self.write_one(job, &puzzle, &self.options, path.clone())?;
        self.write_index(false).map(|()| path)
    }

    fn write_one(
        &self,
        job: &Job<'_>,
        puzzle: &Puzzle,
        options: &PageOptions,
        path: Option<PathBuf>,
    ) -> Result<()> {
        if self.is_solvable {
            let page =
                SolvablePage::new(puzzle, options).map_err(|error| error.in_file(&job.name))?;
            report::warnings(&job.name, &page.warnings());
            return self.write_to(path.as_deref(), |out| {
                out.write_all(page.html().as_bytes()).map_err(write_error)
            });
        }
        if !self.format.holds_pages() {
            let export = Export::Puzzles(std::slice::from_ref(puzzle), self.format);
            report::warnings(&job.name, &self.write(export, path)?);
            return Ok(());
        }
        let document = typeset(puzzle, options).map_err(|error| error.in_file(&job.name))?;
        report::warnings(&job.name, &document.warnings());
        self.write(Export::Pages(&document, self.format), path)
            .map(drop)
    }

    fn join(&self, jobs: &[Job<'_>]) -> Outcome {
        let path = self.path_for(self.joined_stem.as_deref().unwrap_or("crosswords"))?;
        let stem = path
            .as_ref()
            .and_then(|path| Some(path.file_stem()?.to_string_lossy()));
        let title = self
            .options
            .title()
            .or(stem.as_deref())
            .unwrap_or("Crosswords");
        let mut joined = Document::default().with_title(title);
        let batch = Batch::new(jobs.len());
        let mut joiner = Joiner::new(&self.options);
        let mut jobs = jobs.iter();
        let mut next_part =
            |joiner: &mut Joiner<'_>| jobs.find_map(|job| batch.finish_one(self.part(job, joiner)));
        let first = next_part(&mut joiner).ok_or_else(|| {
            Error::new(
                ErrorKind::Input,
                "none of the puzzles could be used, so nothing was written",
            )
        })?;
        let add_all = |add: &mut dyn FnMut(Document) -> Result<()>| {
            add(first)?;
            while let Some(part) = next_part(&mut joiner) {
                add(part)?;
            }
            let rest = joiner.finish()?;
            rest.warnings().iter().for_each(report::warning);
            add(rest)
        };
        if self.format == Format::Pdf {
            self.write_to(path.as_deref(), |out| {
                let mut pdf = PdfWriter::new(out, joined.title(), "")?;
                add_all(&mut |part| pdf.add(&part))?;
                pdf.finish()
            })?;
        } else {
            add_all(&mut |part| {
                joined.append(part);
                Ok(())
            })?;
            self.write(Export::Pages(&joined, self.format), path)?;
        }
        Ok(batch.status())
    }

    /// The pages of a longer file that a puzzle completes.
    fn part(&self, job: &Job<'_>, joiner: &mut Joiner<'_>) -> Result<Document> {
        let part = joiner.push(&job.puzzle(&self.options)?, &job.stem);
        let part = part.map_err(|error| error.in_file(&job.name))?;
        report::warnings(&job.name, &part.warnings());
        Ok(part)
    }
}

struct Batch {
    progress: Progress,
    failed: AtomicBool,
}

impl Batch {
    fn new(total: usize) -> Self {
        Self {
            progress: Progress::items("Writing", total),
            failed: AtomicBool::new(false),
        }
    }

    fn finish_one<T>(&self, result: Result<T>) -> Option<T> {
        self.progress.advance(1);
        result
            .inspect_err(|error| {
                report::error(error);
                self.failed.store(true, Ordering::Relaxed);
            })
            .ok()
    }

    fn status(&self) -> Status {
        match self.failed.load(Ordering::Relaxed) {
            true => Status::Failed,
            false => Status::Done,
        }
    }
}
