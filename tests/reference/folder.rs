//! The folder of stored pictures: checking it against the cases, and updating it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::case::Drawn;
use crate::common::repository;
use crate::compare::difference;
use crate::png;

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_project() -> Self {
        Self(repository("tests/reference/pictures"))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.png"))
    }

    /// Returns a line for each fault. New pictures and differences replace what is in `output`.
    pub fn check(&self, drawn: &Drawn, output: &Path) -> Vec<String> {
        if output.exists() {
            fs::remove_dir_all(output).unwrap();
        }
        fs::create_dir_all(output).unwrap();
        let mut faults = Vec::new();
        for (name, new) in drawn {
            let new = match new {
                Ok(new) => new,
                Err(error) => {
                    faults.push(format!("{name}: can't be drawn: {error}"));
                    continue;
                }
            };
            match png::read(&self.file(name)).map(|stored| difference(&stored, new)) {
                Ok(None) => continue,
                Ok(Some(found)) => {
                    let file = output.join(format!("{name}.difference.png"));
                    png::write(&file, &found.picture);
                    faults.push(format!("{name}: {}", found.summary));
                }
                Err(error) => faults.push(format!("{name}: has no picture: {error}")),
            }
            png::write(&output.join(format!("{name}.png")), new);
        }
        for file in self.unused(drawn) {
            faults.push(format!("{file}: no case uses it"));
        }
        faults
    }

    /// Returns a line for each change. A picture within the tolerance stays, to keep git small.
    pub fn update(&self, drawn: &Drawn) -> Vec<String> {
        let mut changes = Vec::new();
        for (name, new) in drawn {
            let Ok(new) = new else { continue };
            let file = self.file(name);
            if !png::read(&file).is_ok_and(|stored| difference(&stored, new).is_none()) {
                png::write(&file, new);
                changes.push(format!("wrote {name}.png"));
            }
        }
        for file in self.unused(drawn) {
            fs::remove_file(self.0.join(&file)).unwrap();
            changes.push(format!("removed {file}"));
        }
        changes
    }

    fn unused(&self, drawn: &Drawn) -> Vec<String> {
        let is_unused = |name: &str| !drawn.contains_key(name);
        let mut files: Vec<String> = (self.0.read_dir().unwrap())
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .filter(|file| file.strip_suffix(".png").is_some_and(is_unused))
            .collect();
        files.sort();
        files
    }
}
