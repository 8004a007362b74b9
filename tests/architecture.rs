//! The library's modules keep to the table in `docs/contributing/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Every module may use these.
const BASE: [&str; 6] = ["choices", "error", "history", "limits", "files", "parallel"];

/// The text of every source file in a folder, without its tests.
fn source_in(folder: &Path) -> String {
    let text = |path: &Path| match path.is_dir() {
        true => source_in(path),
        false if path.ends_with("tests.rs") => String::new(),
        false => {
            let text = std::fs::read_to_string(path).unwrap();
            text.split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .into()
        }
    };
    (folder
        .read_dir()
        .unwrap()
        .map(|entry| text(&entry.unwrap().path())))
    .collect()
}

#[test]
fn each_module_uses_just_those_that_the_architecture_page_lists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join("docs/contributing/architecture.md")).unwrap();
    let table = page.split("\n## ").find(|part| part.starts_with("Modules"));
    let listed: BTreeMap<&str, BTreeSet<&str>> = (table.unwrap().lines())
        .filter_map(|line| {
            let cells: Vec<&str> = line.strip_prefix("| `")?.split('|').collect();
            let uses = cells[2].split('`').skip(1).step_by(2);
            Some((cells[0].split('`').next()?, uses.collect()))
        })
        .collect();
    for entry in root.join("src").read_dir().unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap().to_str().unwrap();
        if !folder.is_dir() || name == "bin" {
            continue;
        }
        let source = source_in(&folder);
        let is_used =
            |other: &&str| *other != name && source.contains(&format!("crate::{other}::"));
        let used: BTreeSet<&str> = listed.keys().copied().filter(is_used).collect();
        match BASE.contains(&name) {
            true => assert_eq!(used, BTreeSet::new(), "{name}"),
            false => assert_eq!(Some(&used), listed.get(name), "{name}"),
        }
    }
}
