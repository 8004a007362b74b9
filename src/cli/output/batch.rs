//! Writing any number of puzzles: a file for each, on all cores, or all joined in one.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Destination, FileType, Place, names, several_for_stdout};
use crate::cli::job::Job;
use crate::cli::report::{self, Progress};
use crate::cli::{Outcome, Status};
use crate::document::{PageFormat, PdfWriter};
use crate::files::write_error;
use crate::layouts::Joiner;
use crate::{Document, Error, Puzzle, Result, files, parallel};

impl Destination {
    /// Writes every puzzle. In a batch, one that fails is reported and the rest go on.
    pub fn save(&self, jobs: &[Job<'_>], threads: usize) -> Outcome {
        if let [only] = jobs {
            let puzzle = only.puzzle(&self.settings)?;
            return self
                .write_one(only, &puzzle, self.path_for(&only.stem)?)
                .map(|()| Status::Done);
        }
        let paths: Vec<Option<PathBuf>> = match (&self.place, self.file_type) {
            (_, FileType::Pages(format)) if self.settings.options.shares_pages() => {
                return self.join(jobs, format);
            }
            (Place::Folder(_), file_type) => {
                let numbered =
                    matches!(file_type, FileType::Pages(format) if format.holds_one_page());
                let stems = names::distinct(jobs.iter().map(|job| job.stem.as_str()), numbered);
                stems
                    .iter()
                    .map(|stem| self.path_for(stem))
                    .collect::<Result<_>>()?
            }
            (_, FileType::Pages(format)) => return self.join(jobs, format),
            (Place::File(path), _) => files::numbered(path, jobs.len())
                .into_iter()
                .map(Some)
                .collect(),
            (Place::Stdout, _) => {
                return Err(several_for_stdout(self.format, "puzzles")
                    .with_hint("write to a folder with -o DIR/"));
            }
        };
        let batch = Batch::new(jobs.len());
        parallel::map(jobs.len(), threads, |index| {
            let job = &jobs[index];
            let puzzle = job.puzzle(&self.settings);
            batch.finish_one(
                puzzle.and_then(|puzzle| self.write_one(job, &puzzle, paths[index].clone())),
            );
        });
        Ok(batch.status())
    }

    fn write_one(&self, job: &Job<'_>, puzzle: &Puzzle, path: Option<PathBuf>) -> Result<()> {
        match self.file_type {
            FileType::Pages(format) => {
                self.write_pages(path, format, &self.settings.typeset(&job.name, puzzle)?)
            }
            FileType::Puzzle(format) => {
                let (bytes, losses) = puzzle
                    .to_bytes(format)
                    .map_err(|error| error.in_file(&job.name))?;
                self.write_to(path.as_deref(), |out| {
                    out.write_all(&bytes).map_err(write_error)
                })?;
                report::warnings(&job.name, &losses);
                Ok(())
            }
        }
    }

    fn join(&self, jobs: &[Job<'_>], format: PageFormat) -> Outcome {
        let path = self.path_for("crosswords")?;
        let stem = path
            .as_ref()
            .and_then(|path| Some(path.file_stem()?.to_string_lossy()));
        let title = self
            .settings
            .edits
            .title
            .as_deref()
            .or(stem.as_deref())
            .unwrap_or("Crosswords");
        let mut joined = Document::default().with_title(title);
        let batch = Batch::new(jobs.len());
        let mut joiner = Joiner::new(&self.settings.options);
        let mut jobs = jobs.iter();
        let mut next_part =
            |joiner: &mut Joiner<'_>| jobs.find_map(|job| batch.finish_one(self.part(job, joiner)));
        let first = next_part(&mut joiner).ok_or_else(|| {
            Error::input("none of the puzzles could be used, so nothing was written")
        })?;
        let add_all = |add: &mut dyn FnMut(Document) -> Result<()>| {
            add(first)?;
            while let Some(part) = next_part(&mut joiner) {
                add(part)?;
            }
            let rest = joiner.finish()?;
            rest.warnings.iter().for_each(report::warning);
            add(rest)
        };
        if format == PageFormat::Pdf {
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
            self.write_pages(path, format, &joined)?;
        }
        Ok(batch.status())
    }

    /// The pages of a longer file that a puzzle completes.
    fn part(&self, job: &Job<'_>, joiner: &mut Joiner<'_>) -> Result<Document> {
        let part = joiner.push(&job.puzzle(&self.settings)?, &job.stem);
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
