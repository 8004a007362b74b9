//! Pages against stored pictures. See `docs/contributing/reference-pictures.md`.

#[path = "../common/mod.rs"]
mod common;

mod case;
mod cases;
mod compare;
mod folder;
mod png;
mod puzzles;
mod self_checks;

use std::path::Path;

use folder::Folder;

#[test]
fn every_case_matches_its_picture() {
    let folder = Folder::of_project();
    let drawn = case::draw_all(&cases::all());
    if std::env::var_os("GRIDPRESS_UPDATE_PICTURES").is_some() {
        for change in folder.update(&drawn) {
            println!("{change}");
        }
    }
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reference");
    let faults = folder.check(&drawn, &output);
    assert!(
        faults.is_empty(),
        "{}\nThe new pictures and their differences are in {}.\n\
         If the change is meant, run scripts/update-pictures.",
        faults.join("\n"),
        output.display()
    );
}
