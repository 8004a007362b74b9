//! All that is needed to make the pages, on any thread.

use std::collections::HashSet;

use gridpress::{
    Document, Error, ErrorKind, PageOptions, Puzzle, Quilt, Result, Solution, Warning, typeset,
    typeset_all,
};

use super::choices::PageChoices;
use super::open_puzzle::OpenPuzzle;
use super::{names, progress};

#[derive(Clone)]
pub enum Subject {
    Puzzles(Vec<OpenPuzzle>),
    /// So many sheets, and then one key.
    ClassSet(Box<OpenPuzzle>, usize),
    Quilt(Quilt),
}

#[derive(Clone)]
pub struct PageJob {
    pub subject: Subject,
    pub choices: PageChoices,
}

impl PageJob {
    pub fn sources(&self) -> &[OpenPuzzle] {
        match &self.subject {
            Subject::Puzzles(puzzles) => puzzles,
            Subject::ClassSet(puzzle, _) => std::slice::from_ref(puzzle),
            Subject::Quilt(_) => &[],
        }
    }

    /// The puzzles with all that the user has changed in them.
    pub fn puzzles(&self) -> Result<Vec<Puzzle>> {
        let options = self.choices.options()?;
        let edited = |open: &OpenPuzzle| {
            let puzzle = open.edited().without_set_aside_clues();
            options.applied_to(&match self.choices.is_on("progress") {
                true => {
                    let progress::Progress { marks, time, .. } =
                        progress::load(&puzzle, open.path());
                    marks.saved_in(puzzle).with_solving_time(time)
                }
                false => puzzle,
            })
        };
        Ok(self.sources().iter().map(edited).collect())
    }

    /// Those of the puzzles and of their pages, each once. They name their file if there are several.
    pub fn warnings(&self, document: &Document) -> Vec<String> {
        let puzzles = self.puzzles().unwrap_or_default();
        let worded = |warning: Warning| {
            let file = warning
                .file()
                .filter(|_| puzzles.len() > 1)
                .map(|file| names::file_name(file.as_ref()));
            let parts = [file.as_deref(), warning.place(), Some(warning.message())];
            let text = Vec::from_iter(parts.into_iter().flatten()).join(": ");
            warning
                .hint()
                .map_or(text.clone(), |hint| format!("{text}; {hint}"))
        };
        let mut seen = HashSet::new();
        let all = puzzles
            .iter()
            .flat_map(Puzzle::warnings)
            .chain(document.warnings());
        all.map(worded)
            .filter(|text| seen.insert(text.clone()))
            .collect()
    }

    pub fn document(&self) -> Result<Document> {
        self.lay_out(&self.choices.options()?)
    }

    /// The options may be others than were chosen, to suit a printer.
    pub fn lay_out(&self, options: &PageOptions) -> Result<Document> {
        (self.pages(options)).map_err(|error| self.too_large(&error).unwrap_or(error))
    }

    /// The library's error for a puzzle that doesn't fit gives points. This gives the panel's terms.
    fn too_large(&self, error: &Error) -> Option<Error> {
        (error.kind() == ErrorKind::TooLarge).then_some(())?;
        let is_named = |(number, open): &(usize, &OpenPuzzle)| {
            let path = open.path().map(|path| path.display().to_string());
            error.file() == Some(&path.unwrap_or_else(|| format!("puzzle {number}")))
        };
        let open = match self.sources() {
            [only] => only,
            all => (1..).zip(all).find(is_named)?.1,
        };
        let name = match open.title() {
            "" => open.name(),
            title => title.replace('\n', " "),
        };
        let (room, remedy) = match self.shared_by() {
            Some(count) => (
                format!("to print {count} to a page"),
                "choose fewer under Per page",
            ),
            None => ("for one page".into(), "choose smaller clues or margins"),
        };
        let error = Error::new(error.kind(), format!("“{name}” is too large {room}"));
        Some(error.with_hint(format!("{remedy}, or larger paper")))
    }

    /// How many puzzles share a page, if several do.
    fn shared_by(&self) -> Option<&str> {
        self.choices.get("per-page").filter(|&count| count != "1")
    }

    fn pages(&self, options: &PageOptions) -> Result<Document> {
        let (puzzles, solution) = (self.puzzles()?, options.solution());
        let with = |solution| options.clone().with_solution(solution);
        match (&self.subject, &puzzles[..]) {
            (Subject::Quilt(quilt), _) => quilt.typeset(options),
            (&Subject::ClassSet(_, sheets), [puzzle])
                if sheets > 1 && solution != Solution::Only =>
            {
                let mut all = typeset_all(&vec![puzzle.clone(); sheets], &with(Solution::None))?;
                if solution != Solution::None {
                    all.append(typeset(puzzle, &with(Solution::Only))?);
                }
                Ok(all.with_title(puzzle.title()))
            }
            (_, [only]) if self.shared_by().is_none() => typeset(only, options),
            _ => typeset_all(&puzzles, options),
        }
    }
}
