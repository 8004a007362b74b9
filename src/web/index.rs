//! The page that lists a folder's pages to solve.

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;

use cairo::glib::FilenameCollationKey;
use htmlize::{escape_text, unescape};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::markup::{PAGE_KIND, head};

const INDEX_KIND: &str = "Gridpress list of pages";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// The start of a file, if it is one of ours of this kind.
fn start_of(path: &Path, kind: &str) -> Option<String> {
    let mut start = Vec::new();
    std::fs::File::open(path.is_file().then_some(path)?)
        .ok()?
        .take(8192)
        .read_to_end(&mut start)
        .ok()?;
    Some(String::from_utf8_lossy(&start).into_owned())
        .filter(|start| start.contains(&format!("content=\"{kind}\"")))
}

/// Whether a file is such a list, and so can be made again.
pub fn is_index(path: &Path) -> bool {
    start_of(path, INDEX_KIND).is_some()
}

/// A web page with a link to each page to solve in a folder, those of earlier runs too.
pub fn index_of_pages(folder: &Path) -> String {
    let mut names = Vec::from_iter(
        folder
            .join(".")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name()),
    );
    names.sort_by_cached_key(|name| FilenameCollationKey::from(name.to_string_lossy()));
    let (mut pages, mut attributes) = (Vec::new(), None);
    for name in names {
        let Some(start) = start_of(&folder.join(&name), PAGE_KIND) else {
            continue;
        };
        let between = |opening, closing| {
            start
                .split_once(opening)
                .and_then(|(_, rest)| rest.split(closing).next())
                .unwrap_or_default()
        };
        attributes.get_or_insert_with(|| between("<html ", '>').to_owned());
        pages.push((unescape(between("<title>", '<')).into_owned(), name));
    }
    let item = |(title, name): &(String, OsString)| {
        let link = percent_encode(name.as_encoded_bytes(), ESCAPED);
        let text = match pages.iter().filter(|(other, _)| other == title).count() {
            1 => title.clone(),
            _ => format!("{title} ({})", Path::new(name).with_extension("").display()),
        };
        format!(
            "<li><a href=\"{link}\" dir=\"auto\">{}</a></li>\n",
            escape_text(text)
        )
    };
    let items = String::from_iter(pages.iter().map(item));
    let folder = std::path::absolute(folder.join(".")).unwrap_or_default();
    let title = folder
        .file_name()
        .map_or("Crosswords".into(), |name| name.to_string_lossy());
    let head = head(INDEX_KIND, &attributes.unwrap_or_default(), &title, "");
    format!(
        "{head}<body>\n<main>\n<h1>{}</h1>\n<ol>\n{items}</ol>\n</main>\n</body>\n</html>\n",
        escape_text(title)
    )
}
