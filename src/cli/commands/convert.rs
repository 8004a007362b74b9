use std::fs;
use std::path::{Path, PathBuf, is_separator};

use clap::ValueEnum;

use crate::cli::args::convert::{ConvertArgs, PuzzleFormatArg};
use crate::cli::{Outcome, Status, input, report};
use crate::error::excerpt;
use crate::{Error, Format, Result, files};

pub fn run(args: &ConvertArgs) -> Outcome {
    let format = format(args)?;
    let target = target(args, format);
    if !input::is_dash(&target) && is_same_file(&args.puzzle, &target) {
        let error = Error::usage("this is the input, which is never overwritten");
        return Err(error.in_file(target.display()).hint("choose another name"));
    }
    let name = input::name(&args.puzzle);
    let puzzle = input::renumbered(input::read_puzzle(&args.puzzle)?, args.numbering);
    report::warnings(&name, &puzzle.warnings());
    let (bytes, losses) = puzzle.to_bytes(format).map_err(|e| e.in_file(&name))?;
    report::warnings(&name, &losses);
    if input::is_dash(&target) {
        return report::bytes(&bytes).map(|()| Status::Done);
    }
    if is_folder(&args.output) {
        let created = fs::create_dir_all(&args.output);
        created.map_err(|error| files::write_error(error).in_file(args.output.display()))?;
    }
    files::write_bytes(&target, &bytes).map(|()| Status::Done)
}

fn format(args: &ConvertArgs) -> Result<Format> {
    let extension = args.output.extension().filter(|_| !is_folder(&args.output));
    let extension = extension.map(|extension| extension.to_string_lossy());
    let named = extension
        .as_ref()
        .map(|e| PuzzleFormatArg::from_str(e, true));
    let refuse = |cause: String, hint| {
        Err(Error::usage(cause)
            .in_file(args.output.display())
            .hint(hint))
    };
    let chosen = match (named, args.format) {
        (Some(Ok(named)), Some(asked)) if named != asked => {
            return refuse(
                "the extension and --format disagree".into(),
                "leave one out",
            );
        }
        (Some(Ok(chosen)), _) | (_, Some(chosen)) => chosen,
        (None, None) => PuzzleFormatArg::Ipuz,
        (Some(Err(_)), None) => {
            return refuse(
                format!(
                    "{} is not a puzzle format",
                    excerpt(&extension.unwrap_or_default())
                ),
                "use .zip, .puz, .ipuz, .jpz or .xd, or `gridpress render` for pages",
            );
        }
    };
    Ok(match chosen {
        PuzzleFormatArg::Zip => Format::Archive,
        PuzzleFormatArg::Puz => Format::Puz,
        PuzzleFormatArg::Ipuz => Format::Ipuz,
        PuzzleFormatArg::Jpz => Format::Jpz,
        PuzzleFormatArg::Xd => Format::Xd,
    })
}

fn is_folder(path: &Path) -> bool {
    !input::is_dash(path) && (path.to_string_lossy().ends_with(is_separator) || path.is_dir())
}

/// In a folder, the file is named after the input.
fn target(args: &ConvertArgs, format: Format) -> PathBuf {
    if !is_folder(&args.output) {
        return args.output.clone();
    }
    let stem = args
        .puzzle
        .file_stem()
        .filter(|_| !input::is_dash(&args.puzzle));
    let name = Path::new(stem.unwrap_or("crossword".as_ref()));
    args.output
        .join(name.with_added_extension(format.extension()))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}
