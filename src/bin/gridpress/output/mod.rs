//! Where a command's result goes, and in which format.

mod batch;
mod names;

use std::io::Write;
use std::path::{Path, PathBuf};

use gridpress::internal::{Export, Named, OutputKind};
use gridpress::{Document, Error, ErrorKind, Format, PageOptions, Result, Warning};

pub(super) use names::is_folder;

use crate::common::args::shared::OutputArgs;
use crate::common::{WRITER, input, report, usage_error};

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
        let format = format.unwrap_or(usual);
        inputs.into_iter().for_each(|path| input::protect(path));
        Ok(Self {
            place,
            format,
            options,
        })
    }

    /// Whether results go to standard output, so that nothing else may be printed there.
    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    /// Writes pages that are already made. In a folder, the file is named after `stem`.
    pub fn save_document(&self, stem: &str, document: &Document) -> Result<()> {
        let export = Export::Pages(document, self.format);
        self.write(export, self.path_for(stem)?).map(drop)
    }

    /// Writes one file from a stream, whole or not at all.
    pub fn save_stream(
        &self,
        stem: &str,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.write_to(self.path_for(stem)?.as_deref(), write)
    }

    /// Refuses two results that would be written to the same place.
    pub fn check_apart(&self, stem: &str, other: &Self, other_stem: &str) -> Result<()> {
        let kind = |path: Option<PathBuf>| path.as_deref().map(OutputKind::of);
        match kind(self.path_for(stem)?) == kind(other.path_for(other_stem)?) {
            true => Err(usage_error("both outputs would go to the same file")
                .with_hint("give each a name of its own")),
            false => Ok(()),
        }
    }

    /// The file for a result, or `None` for standard output.
    fn path_for(&self, stem: &str) -> Result<Option<PathBuf>> {
        Ok(match &self.place {
            Place::Stdout => None,
            Place::File(path) => Some(path.clone()),
            Place::Folder(folder) => {
                std::fs::create_dir_all(folder).map_err(|error| {
                    Error::of_io(ErrorKind::Output, "can't be created", error)
                        .in_file(folder.display())
                })?;
                Some(folder.join(format!("{stem}.{}", self.format.extension())))
            }
        })
    }

    fn write_to(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        match path {
            Some(path) => WRITER.write(path, write),
            None => {
                #[cfg(unix)]
                WRITER.check(Path::new("/dev/stdout"))?;
                let mut contents = Vec::new();
                write(&mut contents)?;
                report::bytes(&contents)
            }
        }
    }

    /// Returns what the format can't hold.
    fn write(&self, export: Export<'_>, path: Option<PathBuf>) -> Result<Vec<Warning>> {
        if let Some(path) = path {
            return export.save(&WRITER, &export.paths(&path), &|_| true);
        }
        if export.file_count() > 1 {
            return Err(self.several_for_stdout("pages").with_hint(
                "write to a file, or keep one page with --solution none or --solution only",
            ));
        }
        let mut losses = Vec::new();
        self.write_to(None, |out| export.write(0, out).map(|lost| losses = lost))?;
        Ok(losses)
    }

    fn several_for_stdout(&self, what: &str) -> Error {
        let extension = self.format.extension();
        usage_error(format!(
            "there are several {what}, but standard output takes one .{extension} file"
        ))
    }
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
