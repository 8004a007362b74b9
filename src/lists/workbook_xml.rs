//! What the workbook reader doesn't check or tell: how large a workbook unpacks, and its hidden rows.

use std::collections::{HashMap, HashSet};

use quick_xml::events::{BytesStart, Event};

use super::contents::not_a_list;
use crate::error::{Error, Result};
use crate::files::{self, zip::Zip};
use crate::limits;

/// Tags in one part other than a sheet. Those parts are loaded whole, at up to a few hundred
/// bytes a tag; the longest list's strings need a sixth of this.
const MOST_TAGS: usize = 1_000_000;
/// Tags in the styles, which cost the most each. Real workbooks have a few hundred.
const MOST_STYLE_TAGS: usize = 200_000;
/// The cells between the corners of all the sheets of an `.ods`, each of which takes 56 bytes.
const MOST_CELLS: usize = 4_000_000;
/// The copies that an `.ods` may ask for of cells that are not empty. Each has its own text.
const MOST_COPIES: usize = 50_000;

/// The numbers of the hidden rows, by the name of their sheet.
pub(super) type HiddenRows = HashMap<String, HashSet<usize>>;

/// Unpacks each part once, because the sizes that a ZIP declares can lie.
pub(super) fn check_unpacked_size(zip: &mut Zip<'_>) -> Result<()> {
    let (mut total, mut largest_picture, mut placings) = (0, 0, 0);
    for index in 0..zip.len() {
        let name = zip
            .name_for_index(index)
            .and_then(|name| name.ok())
            .unwrap_or_default()
            .to_lowercase();
        let most_tags = match name.rsplit(['/', '\\']).next() {
            Some("styles.xml") => MOST_STYLE_TAGS,
            _ if name.contains("worksheets") && !name.ends_with("strings.xml") => usize::MAX,
            _ => MOST_TAGS,
        };
        let part = files::zip::unpack(zip, index).map_err(|error| error.at(&name))?;
        total += part.len() as u64;
        if total > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES).at("the unpacked workbook"));
        }
        // The reader copies a picture for each place that shows it.
        match name.contains("media") {
            true => largest_picture = largest_picture.max(part.len() as u64),
            false => {
                placings += [":embed=", " vm="]
                    .map(|mark| memchr::memmem::find_iter(&part, mark).count() as u64)
                    .iter()
                    .sum::<u64>()
            }
        }
        if largest_picture * placings > 4 * limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES).at("the workbook's pictures"));
        }
        if memchr::memchr_iter(b'<', &part).count() > most_tags {
            let cause = format!("has more XML tags than the limit of {most_tags}");
            return Err(Error::input(cause).at(name));
        }
    }
    Ok(())
}

/// The hidden rows of the first few sheets.
pub(super) fn hidden_in_xlsx(zip: &mut Zip<'_>, sheets: usize) -> HiddenRows {
    let mut pairs = |part: &str, tag: &str, names: [&str; 2]| {
        let mut found = Vec::new();
        each_tag(zip, part, |name, element| {
            if name == tag
                && let [Some(first), Some(second)] = names.map(|name| attribute(element, name))
            {
                found.push((first, second));
            }
        });
        found
    };
    let targets = HashMap::<_, _>::from_iter(pairs(
        "xl/_rels/workbook.xml.rels",
        "Relationship",
        ["Id", "Target"],
    ));
    let listed = pairs("xl/workbook.xml", "sheet", ["name", "id"]);
    let rows = |(name, id): (String, String)| {
        let target = targets.get(&id)?;
        let part = target
            .strip_prefix('/')
            .map_or(format!("xl/{target}"), String::from);
        let rows = pairs(&part, "row", ["hidden", "r"]).into_iter();
        let hidden = rows.filter(|(hidden, _)| hidden == "1" || hidden == "true");
        Some((
            name,
            hidden
                .filter_map(|(_, number)| number.parse().ok())
                .collect(),
        ))
    };
    listed.into_iter().take(sheets).filter_map(rows).collect()
}

/// Refuses an `.ods` whose repeated cells would take too much memory, and finds its hidden rows.
pub(super) fn check_ods(zip: &mut Zip<'_>) -> Result<HiddenRows> {
    let (mut hidden, mut sheet, mut is_workbook) = (HiddenRows::new(), String::new(), false);
    let (mut rows, mut columns, mut is_hidden) = (0..0, 0, false);
    let (mut corner, mut earlier_cells, mut copies) = ((0, 0), 0_usize, 0_usize);
    each_tag(zip, "content.xml", |name, element| {
        let count = |name| {
            attribute(element, name)
                .and_then(|count| count.parse().ok())
                .unwrap_or(1_usize)
                .min(1 << 20)
        };
        match name {
            "spreadsheet" => is_workbook = true,
            "table" => {
                earlier_cells =
                    earlier_cells.saturating_add(usize::saturating_mul(corner.0, corner.1));
                (sheet, rows, corner) =
                    (attribute(element, "name").unwrap_or_default(), 0..0, (0, 0));
            }
            "table-row" => {
                (rows, columns) = (rows.end..rows.end + count("number-rows-repeated"), 0);
                is_hidden =
                    attribute(element, "visibility").is_some_and(|state| state != "visible");
            }
            "table-cell" | "covered-table-cell" => {
                let repeats = count("number-columns-repeated");
                columns += repeats;
                if ["value-type", "value", "string-value", "formula"]
                    .iter()
                    .any(|name| attribute(element, name).is_some())
                {
                    corner = (rows.end, corner.1.max(columns));
                    copies = copies.saturating_add((rows.len() * repeats).saturating_sub(1));
                    if is_hidden && copies <= MOST_COPIES {
                        hidden
                            .entry(sheet.clone())
                            .or_default()
                            .extend(rows.start + 1..=rows.end);
                    }
                }
            }
            _ => {}
        }
    });
    if !is_workbook {
        return Err(not_a_list("an OpenDocument file that is no spreadsheet"));
    }
    if earlier_cells.saturating_add(corner.0.saturating_mul(corner.1)) > MOST_CELLS
        || copies > MOST_COPIES
    {
        return Err(Error::input(format!(
            "its sheets are past the limit of {MOST_CELLS} cells, or {MOST_COPIES} repeated ones"
        )));
    }
    Ok(hidden)
}

/// Visits each element of a part, by its local name. The workbook reader reports any damage.
fn each_tag(zip: &mut Zip<'_>, part: &str, mut visit: impl FnMut(&str, &BytesStart<'_>)) {
    let bytes = zip
        .index_for_name(part)
        .and_then(|index| files::zip::unpack(zip, index).ok())
        .unwrap_or_default();
    let mut reader = quick_xml::Reader::from_reader(&bytes[..]);
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => {
                visit(element.local_name().as_ref(), &element)
            }
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(htmlize::unescape(&*found.value).into_owned())
}
