//! Pictures as clues: files that a list names, and those that lie in a workbook's rows.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::vocabulary::Pair;
use crate::error::{Result, Warning, excerpt};
use crate::puzzle::Picture;
use crate::{files, limits};

const EXTENSIONS: [&str; 4] = [".png", ".jpg", ".jpeg", ".gif"];

/// The contents of each picture in a sheet, by its line.
pub(super) type PicturesByLine = BTreeMap<usize, Vec<u8>>;

/// Gives each pair the picture on its line, or the one that its clue names inside `folder`.
/// Returns the files that were read.
pub(super) fn attach(
    pairs: &mut [Pair],
    embedded: &PicturesByLine,
    folder: Option<&Path>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<PathBuf>> {
    let (mut total, mut files) = (0, Vec::new());
    for pair in pairs.iter_mut() {
        let name = pair.clue.trim().to_owned();
        let is_name = EXTENSIONS
            .iter()
            .any(|end| name.len() > end.len() && name.to_lowercase().ends_with(end));
        let picture = match embedded.get(&pair.line) {
            Some(bytes) => Picture::from_bytes(bytes),
            None if is_name => open(&name, folder, &mut files),
            None => continue,
        };
        // A file's name would often give the answer away. A clue such as "Rival of .gif" stays.
        if is_name && (picture.is_ok() || !name.contains(' ')) {
            pair.clue.clear();
        }
        match picture {
            Ok(picture) => {
                total += picture.as_bytes().len() as u64;
                pair.picture = Some(picture);
            }
            Err(_) if is_name && name.contains(" .") => {}
            Err(error) => warnings.push(
                Warning::new(format!(
                    "the picture for {} is left out: {error}",
                    excerpt(&pair.word)
                ))
                .at_line(pair.line),
            ),
        }
        if total > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES).at("the pictures"));
        }
    }
    for &line in embedded
        .keys()
        .filter(|&&line| pairs.iter().all(|pair| pair.line != line))
    {
        warnings.push(
            Warning::new("a picture starts in a row with no word, so it is left out").at_line(line),
        );
    }
    Ok(files)
}

/// A list may come from anyone, so it can name nothing outside its own folder.
fn open(name: &str, folder: Option<&Path>, read: &mut Vec<PathBuf>) -> Result<Picture> {
    let refuse = |why: &str| crate::Error::input(format!("{} {why}", excerpt(name)));
    let folder =
        folder.ok_or_else(|| refuse("can't be found, since the list's folder is not known"))?;
    let path = name.replace('\\', "/");
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if name.contains("://") || !Path::new(&path).components().all(is_inside) {
        return Err(refuse("is not in the list's folder or one inside it"));
    }
    let path = folder.join(path);
    let bytes = files::read_file(&path, limits::FILE_BYTES);
    read.push(path);
    bytes
        .and_then(|bytes| Picture::from_bytes(&bytes))
        .map_err(|error| error.at(name))
}
