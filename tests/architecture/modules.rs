//! The crate's modules, and which of them each one names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The names from the crate's root down, such as `["formats", "ipuz"]`.
pub type ModulePath = Vec<String>;

pub struct Module {
    /// Its names and punctuation, without comments, strings or unit tests.
    pub tokens: Vec<String>,
    /// Every path in it, with each `{}` list spelled out.
    paths: Vec<Vec<String>>,
    /// The paths of its `use` lines.
    imports: Vec<Vec<String>>,
}

#[derive(Default)]
pub struct Modules(pub BTreeMap<ModulePath, Module>);

impl Modules {
    pub fn read(source: &Path) -> Self {
        let mut modules = Self::default();
        modules.read_folder(source, &[]);
        modules
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in folder.read_dir().unwrap() {
            let file = entry.unwrap().path();
            let stem = file.file_stem().unwrap().to_str().unwrap();
            let path = match stem {
                "main" | "tests" => continue,
                "lib" | "mod" => parent.to_vec(),
                _ => [parent, &[stem.to_owned()]].concat(),
            };
            if file.is_dir() {
                self.read_folder(&file, &path);
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                self.add(path, &std::fs::read_to_string(&file).unwrap());
            }
        }
    }

    pub fn add(&mut self, path: ModulePath, text: &str) {
        let tokens = tokens(text.split("#[cfg(test)]\nmod tests {").next().unwrap());
        let (mut paths, mut imports, mut at) = (Vec::new(), Vec::new(), 1);
        while at + 1 < tokens.len() {
            if tokens[at + 1] != "::" {
                at += 1;
                continue;
            }
            let is_import = tokens[at - 1] == "use";
            let found = read_paths(&tokens, &mut at, Vec::new());
            imports.extend(found.iter().filter(|_| is_import).cloned());
            paths.extend(found);
        }
        let module = Module {
            tokens,
            paths,
            imports,
        };
        self.0.insert(path, module);
    }

    /// Each path in `module` that starts in this crate, from its root and as it was written.
    pub fn named_by(&self, module: &ModulePath) -> BTreeSet<Vec<String>> {
        let Module { paths, imports, .. } = &self.0[module];
        let from_root = |path: &Vec<String>| {
            let import = imports.iter().find(|import| import.last() == path.first());
            let path = import.map_or(path.clone(), |import| [import, &path[1..]].concat());
            match path.iter().take_while(|name| *name == "super").count() {
                0 => (path[0] == "crate").then(|| path[1..].to_vec()),
                up => Some([&module[..module.len() - up], &path[up..]].concat()),
            }
        };
        paths.iter().filter_map(from_root).collect()
    }

    /// The modules that define what `module` names.
    pub fn used_by(&self, module: &ModulePath) -> BTreeSet<ModulePath> {
        let paths = self.0[module].paths.iter();
        paths.filter_map(|path| self.home(module, path)).collect()
    }

    /// Where the thing at `path` is defined, following re-exports. `None` outside the crate.
    fn home(&self, from: &ModulePath, path: &[String]) -> Option<ModulePath> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            let imports = &self.0[&module].imports;
            let import = imports.iter().find(|path| path.last() == Some(name));
            // A function may share its name with a module, and is then the last of its path.
            let is_last = index + 1 == path.len();
            let is_child = self.0.contains_key(&child) && !(is_last && import.is_some());
            match (name.as_str(), import) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                ("self", _) => {}
                _ if is_child => module = child,
                (_, Some(import)) if import[0] != *name => {
                    let whole = [import, &path[index + 1..]].concat();
                    return self.home(&module, &whole);
                }
                _ => return (index > 0).then_some(module),
            }
        }
        Some(module)
    }
}

/// Reads `a::{b, c::d}` as `a::b` and `a::c::d`, and moves `at` past it.
fn read_paths(tokens: &[String], at: &mut usize, mut path: Vec<String>) -> Vec<Vec<String>> {
    while tokens[*at] != "{" {
        path.extend(Some(tokens[*at].clone()).filter(|name| name != "self"));
        *at += 1;
        if tokens.get(*at).is_none_or(|next| next != "::") {
            return Vec::from_iter(Some(path).filter(|path| !path.is_empty()));
        }
        *at += 1;
    }
    let mut paths = Vec::new();
    while tokens[*at] != "}" {
        let opens_item = matches!(&*tokens[*at], "{" | ",");
        *at += 1;
        if opens_item && tokens[*at] != "}" {
            paths.extend(read_paths(tokens, at, path.clone()));
        }
    }
    *at += 1;
    paths
}

fn tokens(mut text: &str) -> Vec<String> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let after = |mark: &str, from: usize| from + text[from..].find(mark).unwrap() + mark.len();
        let (length, is_kept) = match first {
            '/' if text.starts_with("//") => (after("\n", 0), false),
            'r' if text.starts_with("r#\"") => (after("\"#", 3), false),
            'r' if text.starts_with("r\"") => (after("\"", 2), false),
            '"' => (string_length(text), false),
            '\'' if text.starts_with("'\\") => (after("'", 3), false),
            '\'' if text.starts_with("'\"'") => (3, false),
            ':' if text.starts_with("::") => (2, true),
            _ if is_name(first) => (text.find(|c| !is_name(c)).unwrap_or(text.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        tokens.extend(is_kept.then(|| text[..length].to_owned()));
        text = &text[length..];
    }
    tokens
}

fn string_length(text: &str) -> usize {
    let mut at = 1;
    while text.as_bytes()[at] != b'"' {
        at += 1 + usize::from(text.as_bytes()[at] == b'\\');
    }
    at + 1
}
