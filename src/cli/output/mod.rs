//! Where a command's result goes, and in which format.

mod batch;
mod names;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

pub(super) use names::is_folder;

use super::args::shared::{FormatArg, OutputArgs};
use super::pages::PageSettings;
use super::{input, report};
use crate::document::PageFormat;
use crate::error::io_cause;
use crate::files::OutputKind;
use crate::{Document, Error, Format, Result, files};

#[derive(Debug, Clone, Copy, PartialEq)]
enum FileType {
    Pages(PageFormat),
    Puzzle(Format),
}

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
    format: FormatArg,
    file_type: FileType,
    pub settings: PageSettings,
}

impl Destination {
    /// Checks the options, so call it before any slow work. `usual` is the format where neither an
    /// extension nor `--format` gives one. `inputs` are protected even before they are read.
    pub fn new<'a>(
        args: &OutputArgs,
        usual: FormatArg,
        pages: &super::args::shared::PageArgs,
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
        let settings = PageSettings::new(pages)?;
        inputs.into_iter().for_each(|path| input::protect(path));
        Ok(Self {
            place,
            format,
            file_type: file_type(format, settings.dpi),
            settings,
        })
    }

    /// Whether results go to standard output, so that nothing else may be printed there.
    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    /// Writes pages that are already made. In a folder, the file is named after `stem`.
    pub fn save_document(&self, stem: &str, document: &Document) -> Result<()> {
        match self.file_type {
            FileType::Pages(format) => self.write_pages(self.path_for(stem)?, format, document),
            FileType::Puzzle(format) => {
                let extension = format.extension();
                Err(Error::usage(format!(
                    "this is no puzzle, so it can't be written as .{extension}"
                ))
                .with_hint("write .pdf, .svg, .png or .html"))
            }
        }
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
            true => Err(Error::usage("both outputs would go to the same file")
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
                    Error::output(format!("can't be created: {}", io_cause(&error)))
                        .in_file(folder.display())
                })?;
                Some(folder.join(format!("{stem}.{}", extension(self.format))))
            }
        })
    }

    fn write_to(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        match path {
            Some(path) => files::write_whole(path, write),
            None => {
                #[cfg(unix)]
                files::check_writable(Path::new("/dev/stdout"))?;
                let mut contents = Vec::new();
                write(&mut contents)?;
                report::bytes(&contents)
            }
        }
    }

    fn write_pages(
        &self,
        path: Option<PathBuf>,
        format: PageFormat,
        document: &Document,
    ) -> Result<()> {
        let Some(path) = path else {
            if format.holds_one_page() && document.page_count() > 1 {
                return Err(several_for_stdout(self.format, "pages").with_hint(
                    "write to a file, or keep one page with --solution none or --solution only",
                ));
            }
            return self.write_to(None, |out| document.write_as(format, 0, out));
        };
        document.save_as(&document.paths(&path, format), format)
    }
}

fn several_for_stdout(format: FormatArg, what: &str) -> Error {
    let extension = extension(format);
    Error::usage(format!(
        "there are several {what}, but standard output takes one .{extension} file"
    ))
}

fn extension(format: FormatArg) -> String {
    let name = format.to_possible_value();
    name.map(|name| name.get_name().to_owned())
        .unwrap_or_default()
}

fn format_of(path: &Path, asked: Option<FormatArg>) -> Result<Option<FormatArg>> {
    let Some(ending) = path.extension().map(|ending| ending.to_string_lossy()) else {
        return Ok(asked);
    };
    let wrong = |cause: String| Error::usage(cause).in_file(path.display());
    match (FormatArg::from_str(&ending, true).ok(), asked) {
        (Some(named), Some(asked)) if named != asked => Err(wrong(format!(
            "its name contradicts --format {}",
            extension(asked)
        ))),
        (None, None) => {
            let known: Vec<String> = FormatArg::value_variants()
                .iter()
                .map(|&f| extension(f))
                .collect();
            let hint = format!(
                "use one of {}, or end a folder's name with /",
                known.join(", ")
            );
            Err(wrong(format!(".{ending} is not a format that can be written")).with_hint(hint))
        }
        (named, asked) => Ok(named.or(asked)),
    }
}

fn file_type(format: FormatArg, dpi: f64) -> FileType {
    match format {
        FormatArg::Pdf => FileType::Pages(PageFormat::Pdf),
        FormatArg::Svg => FileType::Pages(PageFormat::Svg),
        FormatArg::Png => FileType::Pages(PageFormat::Png { dpi }),
        FormatArg::Html => FileType::Pages(PageFormat::Html),
        FormatArg::Zip => FileType::Puzzle(Format::Archive),
        FormatArg::Puz => FileType::Puzzle(Format::Puz),
        FormatArg::Ipuz => FileType::Puzzle(Format::Ipuz),
        FormatArg::Jpz => FileType::Puzzle(Format::Jpz),
        FormatArg::Xd => FileType::Puzzle(Format::Xd),
    }
}
