//! Where a command's result goes, and in which format.

mod batch;
mod mark;
mod names;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use gridpress::internal::{Export, Named, OutputKind, write_error};
use gridpress::{Document, Error, ErrorKind, Format, PageOptions, Puzzle, Result, Warning};

pub(super) use names::is_folder;

use crate::common::args::shared::OutputArgs;
use crate::common::{WRITER, input, report, usage_error};

/// The page that lists a folder's pages to solve.
const INDEX: &str = "index.html";

#[derive(Debug)]
enum Place {
    Stdout,
    File(PathBuf),
    /// Each result gets a file of its own there. Empty for the current folder.
    Folder(PathBuf),
}

/// What `-o` and `--format` ask for. With no `-o` it is the current folder.
#[derive(Debug)]
pub(super) struct Destination {
    place: Place,
    format: Format,
    pub options: PageOptions,
    force: bool,
    is_solvable: bool,
    /// Whether the results come by chance, so that they can't be had again.
    is_random: bool,
    /// Whether the user gave the seed, and so can have the same results again.
    is_seeded: bool,
    /// What a file of several puzzles is named after, if they are joined even in a folder.
    pub joined_stem: Option<String>,
}

impl Destination {
    /// Checks the options, so call it before any slow work. `usual` is the format where neither an
    /// extension nor `--format` gives one. `inputs` are protected even before they are read.
    pub fn new<'a>(
        args: &OutputArgs,
        usual: Format,
        options: PageOptions,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self> {
        let place = match &args.output {
            None => Place::Folder(PathBuf::new()),
            Some(path) if input::is_dash(path) => Place::Stdout,
            Some(path) if OutputKind::of(path) == OutputKind::Descriptor(1) => Place::Stdout,
            Some(path) if names::is_folder(path) => Place::Folder(path.clone()),
            Some(path) => Place::File(path.clone()),
        };
        let format = match &place {
            Place::File(path) => format_of(path, args.format)?,
            _ => args.format,
        };
        let format = format.unwrap_or(if args.solvable { Format::Html } else { usual });
        if args.solvable && format != Format::Html {
            return Err(
                usage_error("--solvable makes a web page").with_hint("end the name in .html")
            );
        }
        inputs.into_iter().for_each(|path| input::protect(path));
        Ok(Self {
            place,
            format,
            options,
            force: args.force,
            is_solvable: args.solvable,
            is_random: false,
            is_seeded: false,
            joined_stem: None,
        })
    }

    /// The same for results that come by chance.
    pub fn for_random_results(mut self, seed: Option<u64>) -> Self {
        (self.is_random, self.is_seeded) = (true, seed.is_some());
        self
    }

    /// Fails now if nothing could be written there, which spares a long search.
    pub fn check_writable(&self) -> Result<()> {
        let (folder, named) = match &self.place {
            Place::Stdout => return Ok(()),
            Place::Folder(folder) => (created(folder)?.join("."), folder),
            Place::File(path) => match WRITER.check(path).map(|()| OutputKind::of(path))? {
                OutputKind::File(real) => (real.with_file_name("."), path),
                _ => return Ok(()),
            },
        };
        let trial = tempfile::tempfile_in(folder).map_err(write_error);
        trial
            .map(drop)
            .map_err(|error| error.in_file(named.display()))
    }

    /// The number from which a series named `stem-N` goes on.
    pub fn next_in_series(&self, stem: &str) -> usize {
        match &self.place {
            Place::Folder(folder) if !self.force => names::highest_number(folder, stem) + 1,
            _ => 1,
        }
    }

    /// The last `count` puzzles in its folder, unless they are to be replaced. Other files are no fault.
    pub fn kept_puzzles(&self, count: usize) -> impl Iterator<Item = Puzzle> {
        let mut paths = match &self.place {
            Place::Folder(folder) if !self.force => Puzzle::paths_in(folder).unwrap_or_default(),
            _ => Vec::new(),
        };
        paths
            .split_off(paths.len().saturating_sub(count))
            .into_iter()
            .flat_map(Puzzle::open)
    }

    /// Whether several puzzles get a file each in a folder, so that none has to wait for the others.
    pub fn writes_each_to_folder(&self) -> bool {
        let is_joined = self.options.shares_pages() || self.joined_stem.is_some();
        matches!(self.place, Place::Folder(_))
            && (self.is_solvable || !(self.format.holds_pages() && is_joined))
    }

    pub fn holds_pages(&self) -> bool {
        self.format.holds_pages()
    }

    /// Whether results go to standard output, so that nothing else may be printed there.
    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    /// Writes pages that are already made. In a folder, the file is named after `stem`.
    pub fn save_document(&self, stem: &str, document: &Document) -> Result<()> {
        self.check_not_solvable()?;
        let export = Export::Pages(document, self.format);
        self.write(export, self.path_for(stem)?).map(drop)
    }

    /// Writes one file from a stream, whole or not at all.
    pub fn save_stream(
        &self,
        stem: &str,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.check_not_solvable()?;
        self.write_to(self.path_for(stem)?.as_deref(), write)
    }

    fn check_not_solvable(&self) -> Result<()> {
        match self.is_solvable {
            true => Err(usage_error("--solvable is for puzzles").with_hint("use it with render")),
            false => Ok(()),
        }
    }

    /// Refuses two results that would be written to the same place.
    pub fn check_apart(&self, stem: &str, other: &Self, other_stem: &str) -> Result<()> {
        let kind = |path: Option<PathBuf>| path.as_deref().map(OutputKind::of);
        match kind(self.usual_path(stem)) == kind(other.usual_path(other_stem)) {
            true => Err(usage_error("both outputs would go to the same file")
                .with_hint("give each a name of its own")),
            false => Ok(()),
        }
    }

    fn usual_path(&self, stem: &str) -> Option<PathBuf> {
        match &self.place {
            Place::Stdout => None,
            Place::File(path) => Some(path.clone()),
            Place::Folder(folder) => {
                Some(folder.join(format!("{stem}.{}", self.format.extension())))
            }
        }
    }

    /// The file for a result, or `None` for standard output.
    fn path_for(&self, stem: &str) -> Result<Option<PathBuf>> {
        self.path_avoiding(stem, &mut HashSet::new())
    }

    /// The same in a batch. `stems` are those that its results have, in lower case.
    fn path_avoiding(&self, stem: &str, stems: &mut HashSet<String>) -> Result<Option<PathBuf>> {
        let (Place::Folder(folder), Some(usual)) = (&self.place, self.usual_path(stem)) else {
            return Ok(self.usual_path(stem));
        };
        created(folder)?;
        if !self.must_keep(&usual) {
            return Ok(Some(usual));
        }
        // `a-2.png` would be the second page of `a`.
        let joint = if self.format.holds_one_page() {
            '_'
        } else {
            '-'
        };
        let others = (2..).map(|number| format!("{stem}{joint}{number}"));
        let mut others = others.filter(|other| stems.insert(other.to_lowercase()));
        let free =
            others.find_map(|other| self.usual_path(&other).filter(|path| !self.must_keep(path)));
        let (usual, taken) = (usual.display(), free.as_deref().unwrap_or(&usual).display());
        report::note(format_args!(
            "{usual} is kept, so this is written as {taken}; --force would replace it"
        ));
        Ok(free)
    }

    /// Whether a name of the program's choice would replace what can't be had again.
    fn must_keep(&self, path: &Path) -> bool {
        if self.is_solvable && path.ends_with(INDEX) {
            return true;
        }
        let pages = OutputKind::numbered(path, 2)
            .into_iter()
            .filter(|_| self.format.holds_one_page());
        let is_lost = |path: PathBuf| match self.is_random || !self.format.holds_pages() {
            true => path.symlink_metadata().is_ok(),
            false => mark::is_in(&path),
        };
        !self.force && pages.chain([path.into()]).any(is_lost)
    }

    fn write_to(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let is_marked = self.is_random && !self.is_seeded && self.format.holds_pages();
        if let Some(path) = path.filter(|_| !is_marked) {
            return WRITER.write(path, write);
        }
        WRITER.check(path.unwrap_or("/dev/stdout".as_ref()))?;
        let mut contents = Vec::new();
        write(&mut contents)?;
        if is_marked {
            mark::add(&mut contents, self.format);
        }
        match path {
            Some(path) => WRITER.write(path, |out| out.write_all(&contents).map_err(write_error)),
            None => report::bytes(&contents),
        }
    }

    /// Returns what the format can't hold.
    fn write(&self, export: Export<'_>, path: Option<PathBuf>) -> Result<Vec<Warning>> {
        if path.is_none() && export.file_count() > 1 {
            return Err(self.several_for_stdout("pages").with_hint(
                "write to a file, or keep one page with --solution none or --solution only",
            ));
        }
        let paths = path
            .as_deref()
            .map_or(Vec::new(), |path| export.paths(path));
        paths.iter().try_for_each(|path| WRITER.check(path))?;
        let mut losses = Vec::new();
        for file in 0..export.file_count() {
            let write = |out: &mut dyn Write| export.write(file, out).map(|lost| losses = lost);
            self.write_to(paths.get(file).map(AsRef::as_ref), write)?;
        }
        let stale = path.and_then(|path| export.left_by_earlier_run(&path));
        stale.iter().for_each(report::warning);
        Ok(losses)
    }

    fn several_for_stdout(&self, what: &str) -> Error {
        let extension = self.format.extension();
        usage_error(format!(
            "there are several {what}, but standard output takes one .{extension} file"
        ))
    }
}

fn created(folder: &Path) -> Result<&Path> {
    std::fs::create_dir_all(folder)
        .map(|()| folder)
        .map_err(|error| {
            Error::of_io(ErrorKind::Output, "can't be created", error).in_file(folder.display())
        })
}

fn format_of(path: &Path, asked: Option<Format>) -> Result<Option<Format>> {
    let Some(ending) = path.extension().map(|ending| ending.to_string_lossy()) else {
        return Ok(asked);
    };
    let wrong = |cause: String| usage_error(cause).in_file(path.display());
    match (Format::of_path(path), asked) {
        (Some(named), Some(asked)) if named != asked => Err(wrong(format!(
            "its name contradicts --format {}",
            asked.extension()
        ))),
        (None, None) => {
            let known = Vec::from_iter(Format::choices().iter().map(|choice| choice.name));
            let hint = format!(
                "use one of {}, or end a folder's name with /",
                known.join(", ")
            );
            Err(wrong(format!(".{ending} is not a format that can be written")).with_hint(hint))
        }
        (named, asked) => Ok(named.or(asked)),
    }
}
