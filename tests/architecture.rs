//! The modules depend on each other only as the table in `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Every module may use these.
const BASE: [&str; 4] = ["error", "limits", "files", "parallel"];
const LIBRARIES: [&str; 6] = ["cairo", "pango", "pangocairo", "gdk_pixbuf", "gtk4", "clap"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The code of a file or folder, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .map(|entry| code(&entry.unwrap().path()))
            .collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|name| !name.is_empty())
}

/// The module that each name under `crate::` belongs to.
fn homes(library: &str) -> BTreeMap<&str, &str> {
    let mut homes = BTreeMap::new();
    for export in library.split("pub use ").skip(1) {
        let mut path = names(export.split(';').next().unwrap());
        let module = path.next().unwrap();
        homes.extend(path.map(|name| (name, module)));
    }
    let declared = library
        .split("mod ")
        .skip(1)
        .filter_map(|rest| names(rest).next());
    homes.extend(declared.map(|module| (module, module)));
    homes
}

/// The first name of each path that starts `crate::`, including those in a `{}` list.
fn crate_names(code: &str) -> Vec<&str> {
    let paths = code
        .split("crate::")
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split("};").next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    let first_name = |path| match names(path).next()? {
        // The function of this name, as against the module, is one of the designs.
        "typeset" if !path.trim_start().starts_with("typeset::") => Some("sheets"),
        name => Some(name),
    };
    paths.filter_map(first_name).collect()
}

#[test]
fn each_module_uses_just_what_the_architecture_page_lists() {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let listed: BTreeMap<&str, BTreeSet<&str>> =
        (page.lines().take_while(|line| !line.starts_with("## ")))
            .filter_map(|line| {
                let cells: Vec<&str> = line.strip_prefix("| `")?.split('|').collect();
                Some((
                    names(cells[0]).next()?,
                    cells.get(2)?.split('`').skip(1).step_by(2).collect(),
                ))
            })
            .collect();

    let library = code(&root().join("src/lib.rs"));
    let homes = homes(&library);
    let mut found = BTreeMap::new();
    for (&module, _) in homes.iter().filter(|(name, home)| name == home) {
        let folder = root().join("src").join(module);
        let code = code(&if folder.is_dir() {
            folder
        } else {
            folder.with_extension("rs")
        });
        let modules = crate_names(&code)
            .into_iter()
            .filter_map(|name| homes.get(name).copied());
        let libraries = LIBRARIES
            .into_iter()
            .filter(|name| code.contains(&format!("{name}::")));
        let uses: BTreeSet<&str> = (modules.chain(libraries))
            .filter(|used| *used != module && !BASE.contains(used))
            .collect();
        match BASE.contains(&module) {
            true => assert_eq!(uses, BTreeSet::new(), "{module} is under everything else"),
            false => drop(found.insert(module, uses)),
        }
    }
    assert_eq!(found, listed);
}
