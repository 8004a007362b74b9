//! The source keeps to the rules in `docs/contributing/architecture.md`.

mod app;
mod modules;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use modules::{ModulePath, Modules};

/// Every module may use these.
const BASE: [&str; 4] = ["error", "limits", "files", "parallel"];
const LIBRARIES: [&str; 6] = ["cairo", "pango", "pangocairo", "gdk_pixbuf", "gtk4", "clap"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn source() -> Modules {
    Modules::read(&root().join("src"))
}

/// For each module, those beside it in its folder that it uses, itself or through its children.
fn sibling_uses(modules: &Modules) -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let mut uses: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for user in modules.0.keys() {
        for used in modules.used_by(user) {
            if let Some(depth) = user.iter().zip(&used).position(|(a, b)| a != b) {
                let siblings = uses.entry(user[..=depth].to_vec()).or_default();
                siblings.insert(used[..=depth].to_vec());
            }
        }
    }
    uses
}

/// Each use that leads back to its user, as `a -> b`.
fn circles(modules: &Modules) -> Vec<String> {
    let uses = sibling_uses(modules);
    let leads_to = |start: &ModulePath, end: &ModulePath| {
        let (mut pending, mut seen) = (vec![start], BTreeSet::new());
        while let Some(module) = pending.pop() {
            let next = uses.get(module).into_iter().flatten();
            pending.extend(next.filter(|&next| seen.insert(next)));
        }
        seen.contains(end)
    };
    let all = (uses.iter()).flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    all.filter(|(user, used)| leads_to(used, user))
        .map(|(user, used)| format!("{} -> {}", user.join("/"), used.join("/")))
        .collect()
}

#[test]
fn each_module_uses_just_what_the_architecture_page_lists() {
    let page = std::fs::read_to_string(root().join("docs/contributing/architecture.md")).unwrap();
    let table = page.split("\n## ").find(|part| part.starts_with("Modules"));
    let row = |line: &str| {
        let cells: Vec<&str> = line.strip_prefix("| `")?.split('|').collect();
        let uses = cells[2].split('`').skip(1).step_by(2).map(String::from);
        Some((cells[0].split('`').next()?.to_owned(), uses.collect()))
    };
    let mut listed: BTreeMap<String, BTreeSet<String>> =
        table.unwrap().lines().filter_map(row).collect();
    listed.extend(BASE.map(|name| (name.to_owned(), BTreeSet::new())));

    let modules = source();
    let mut found: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, module) in modules.0.iter().filter(|(path, _)| !path.is_empty()) {
        let ours = modules.used_by(path).into_iter();
        let is_library = |pair: &&[String]| LIBRARIES.contains(&&*pair[0]) && pair[1] == "::";
        let libraries = module.tokens.windows(2).filter(is_library);
        let uses = (ours.filter_map(|used| used.first().cloned()))
            .chain(libraries.map(|pair| pair[0].clone()))
            .filter(|used| *used != path[0] && !BASE.contains(&&**used));
        found.entry(path[0].clone()).or_default().extend(uses);
    }
    assert_eq!(found, listed);
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    assert_eq!(circles(&source()), [""; 0]);
}

#[test]
fn a_circle_is_found_deep_down_and_through_a_re_export() {
    let mut modules = Modules::default();
    for (path, text) in [
        ("", "mod a;\n"),
        ("a", "mod b; mod c; mod d; use d::Thing;\n"),
        ("a/b", "use super::{c::{self, Other}};\n"),
        ("a/c", "mod e;\n"),
        ("a/c/e", "fn f(_: crate::a::Thing) {}\n"),
        (
            "a/d",
            "// super::c::Other\nfn g() { super::b::h(\"super::c::Other\") }\n",
        ),
    ] {
        modules.add(path.split_terminator('/').map(String::from).collect(), text);
    }
    assert_eq!(
        circles(&modules),
        ["a/b -> a/c", "a/c -> a/d", "a/d -> a/b"]
    );
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, module) in source().0 {
        let mut depth = 0;
        for pair in module.tokens.windows(2) {
            depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
            // A `type` inside braces belongs to a trait.
            let defines = matches!(&*pair[0], "struct" | "enum" | "trait")
                || (pair[0] == "type" && depth == 0);
            if defines {
                homes
                    .entry(pair[1].clone())
                    .or_default()
                    .push(path.join("/"));
            }
        }
    }
    homes.retain(|_, homes| homes.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}
