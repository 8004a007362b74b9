//! The files that tell a desktop which puzzles the app opens, and how to picture them.

use gridpress::Puzzle;

use crate::common::pages::Pixels;
use crate::common::{Scratch, repository};
use crate::viewer::mini;

/// Most files with these are no puzzles, so the app must not claim them.
const UNCLAIMED: [&str; 6] = ["htm", "html", "json", "txt", "xml", "zip"];

fn text(name: &str) -> String {
    std::fs::read_to_string(repository("data/desktop").join(name)).unwrap()
}

#[test]
fn every_puzzle_format_has_a_type_that_opens_and_gets_a_thumbnail() {
    let types = text("gridpress-mime.xml");
    for extension in Puzzle::extensions().filter(|extension| !UNCLAIMED.contains(extension)) {
        let glob = format!("<glob pattern=\"*.{extension}\"");
        let entry = types
            .split("<mime-type type=\"")
            .find(|entry| entry.contains(&glob));
        let name = entry.expect(extension).split('"').next().unwrap();
        for (file, end) in [
            ("gridpress.desktop", ";"),
            ("gridpress.thumbnailer", ";"),
            ("org.gridpress.Gridpress.metainfo.xml", "</mediatype>"),
        ] {
            assert!(
                text(file).contains(&format!("{name}{end}")),
                "{file} lacks {name}"
            );
        }
    }
}

#[test]
fn the_thumbnailer_draws_the_empty_grid_of_each_kind() {
    let (entry, scratch) = (text("gridpress.thumbnailer"), Scratch::new());
    let line = (entry.lines()).find_map(|line| line.strip_prefix("Exec=gridpress "));
    let line = line.unwrap().replace("%i", "in").replace("%o", "thumbnail");
    let thumbnail = |contents: &[u8]| {
        scratch.write("in", contents);
        scratch.run(&line.split(' ').collect::<Vec<_>>()).succeeds();
        let picture = Pixels::of_picture(&scratch.path("thumbnail"));
        std::fs::remove_file(scratch.path("thumbnail")).unwrap();
        assert!(picture.ink_bounds().is_some());
        picture
    };
    let square = thumbnail(mini("Monday").as_bytes());
    assert_eq!(square.width, square.height);
    for name in ["acrostic.apz", "garden.rg", "codeword.ipuz"] {
        thumbnail(&std::fs::read(repository("tests/variety/inputs").join(name)).unwrap());
    }
}
