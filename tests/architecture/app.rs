//! The app uses only what an embedder could, and so proves the public API.

use std::collections::BTreeSet;

use crate::modules::{ModulePath, Modules};
use crate::source;

/// The private items that it may use. None knows more of a puzzle than the public API tells.
const PLUMBING: [&str; 10] = [
    // Every file is written whole or not at all by one function, and never over an input.
    "files::check_writable",
    "files::discard_unfinished",
    "files::has_extension",
    "files::numbered",
    "files::read_saved_text",
    "files::write_error",
    "files::write_whole",
    // These are shared with the command, so that the two agree.
    "error::counted",
    "puzzle::PuzzleEdits",
    // It stands in for a function that GTK's bindings hide.
    "gui::accessible::describe",
];

/// Methods of GTK or the standard library that happen to share a name with a private one.
const NAMESAKES: [&str; 1] = ["map"];

fn in_app(modules: &Modules) -> impl Iterator<Item = &ModulePath> {
    let is_app = |path: &&ModulePath| path.first().is_some_and(|name| name == "app");
    modules.0.keys().filter(is_app)
}

/// The names in the `pub use` lines of a module.
fn exports<'a>(modules: &'a Modules, path: &[String]) -> impl Iterator<Item = &'a String> {
    let lines = modules.0[path].tokens.split(|token| token == ";");
    let is_export = |line: &&[String]| line.windows(2).any(|pair| pair == ["pub", "use"]);
    lines.filter(is_export).flat_map(|line| {
        let ends = |at: &usize| (line.get(at + 1)).is_none_or(|next| next == "," || next == "}");
        (0..line.len()).filter(ends).map(move |at| &line[at])
    })
}

fn private_items_used(modules: &Modules) -> BTreeSet<String> {
    let named = in_app(modules).flat_map(|module| modules.named_by(module));
    let private_item = |path: Vec<String>| {
        let depth = (1..=path.len()).take_while(|&end| modules.0.contains_key(&path[..end]));
        let depth = depth.count();
        let is_exported = |module: &[String], name| exports(modules, module).any(|n| n == name);
        let is_public = match &path[..] {
            [app, ..] if app == "app" => true,
            [gui, name, ..] if gui == "gui" => is_exported(&path[..1], name),
            // `typeset` is both a function and a private module.
            [name, rest @ ..] => is_exported(&[], name) && (depth == 0 || rest.is_empty()),
            [] => true,
        };
        // The import of a module counts only by what is taken from it.
        (!is_public && depth < path.len()).then(|| path[..=depth].join("::"))
    };
    named.filter_map(private_item).collect()
}

/// The names of the `pub(crate)` methods and fields that the app reaches through a dot or a type.
/// It goes by names alone, so it passes one that something public or the app's own also has.
fn private_members_used(modules: &Modules) -> BTreeSet<String> {
    let (mut private, mut allowed, mut used) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for (path, module) in &modules.0 {
        let is_app = in_app(modules).any(|own| own == path);
        let tokens: Vec<&str> = module.tokens.iter().map(String::as_str).collect();
        for at in 0..tokens.len() {
            _ = match tokens[at..] {
                ["fn", name, ..] | [name, ":", ..] if is_app => allowed.insert(name),
                [".", name, ..] if is_app => used.insert(name),
                [owner, "::", name, ..] if is_app && owner.starts_with(char::is_uppercase) => {
                    used.insert(name)
                }
                ["pub", "(", "crate", ")", "fn", name, ..]
                | ["pub", "(", "crate", ")", name, ":", ..] => private.insert(name),
                ["pub", "fn", name, ..] => allowed.insert(name),
                _ => false,
            };
        }
    }
    let reached = used
        .intersection(&private)
        .filter(|name| !allowed.contains(*name));
    reached.map(|name| name.to_string()).collect()
}

fn set<const N: usize>(names: [&str; N]) -> BTreeSet<String> {
    names.map(String::from).into()
}

#[test]
fn it_uses_only_the_public_api_and_the_listed_plumbing() {
    let modules = source();
    assert_eq!(private_items_used(&modules), set(PLUMBING));
    assert_eq!(private_members_used(&modules), set(NAMESAKES));
}

#[test]
fn a_private_item_is_found_however_it_is_reached() {
    let mut modules = Modules::default();
    for (path, text) in [
        ("", "mod app; mod a; pub use a::{Open, Inner as Outer};\n"),
        (
            "a",
            "impl Open { pub(crate) fn secret() {} pub(crate) fn made() {} }\n",
        ),
        (
            "app",
            "; use crate::{Open, Outer, a}; fn f() { a::g(super::Inner) }\n",
        ),
        ("app/b", "; fn h() { crate::a::Open::made().secret() }\n"),
    ] {
        modules.add(path.split_terminator('/').map(String::from).collect(), text);
    }
    assert_eq!(
        private_items_used(&modules),
        set(["Inner", "a::Open", "a::g"])
    );
    assert_eq!(private_members_used(&modules), set(["made", "secret"]));
}
