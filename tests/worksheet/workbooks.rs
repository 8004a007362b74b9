//! Lists in `.xlsx` workbooks.

use crate::common::zip_of;
use crate::{entries, run_on};

const RELATIONSHIP: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A workbook of one sheet with these cells, as `(reference, text)`, and these shared strings.
fn workbook(cells: &[(&str, &str)], strings: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{RELATIONSHIP}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let cell = |(at, text): &(&str, &str)| match text.parse::<f64>() {
        Ok(_) => format!(r#"<row><c r="{at}"><v>{text}</v></c></row>"#),
        Err(_) => format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#),
    };
    let rows: String = cells.iter().map(cell).collect();
    let book = format!(
        r#"<workbook xmlns:r="{RELATIONSHIP}"><sheets><sheet name="List" sheetId="1" r:id="r1"/></sheets></workbook>"#
    );
    zip_of(&[
        (
            "_rels/.rels",
            link("officeDocument", "xl/workbook.xml").as_bytes(),
        ),
        ("xl/workbook.xml", book.as_bytes()),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/sheet1.xml").as_bytes(),
        ),
        (
            "xl/sharedStrings.xml",
            format!("<sst>{strings}</sst>").as_bytes(),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}

#[test]
fn a_table_is_found_wherever_it_starts() {
    let cells = [
        ("A1", "Numbers"),
        ("B3", "Word"),
        ("C3", "Clue"),
        ("B4", "ten"),
        ("C4", "10"),
        ("B5", "nine"),
        ("C5", "Three, squared"),
        ("B7", "Ten"),
        ("C7", "Again"),
        // A reader that fills the rectangle up to here would need hundreds of gigabytes.
        ("XFD1048576", "far away"),
    ];
    let run = run_on(workbook(&cells, ""), &[]).says(&["line 7", "line 4"]);
    assert_eq!(entries(&run), "NINE=Three, squared|TEN=10");
    assert_eq!(run.json()["title"], "Numbers");
}

#[test]
fn text_pasted_into_one_column_is_divided() {
    let run = run_on(
        workbook(&[("A1", "cat: It purrs"), ("A2", "toad: It hops")], ""),
        &[],
    );
    assert_eq!(entries(&run), "CAT=It purrs|TOAD=It hops");
}

#[test]
fn a_small_file_that_unpacks_past_a_limit_is_refused() {
    let cells = [("A1", "cat")];
    run_on(workbook(&cells, &" ".repeat(65 << 20)), &[]).fails(1, &["64 MiB"]);
    run_on(workbook(&cells, &"<si/>".repeat(1_000_001)), &[]).fails(1, &["limit"]);
}
