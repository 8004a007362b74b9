//! Glosses from an installed WordNet database, in the format of its `wndb(5)` manual page.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::fair::is_fair;
use crate::error::{Error, Remedy, Result};
use crate::{files, limits};

const PARTS_OF_SPEECH: [&str; 4] = ["noun", "verb", "adj", "adv"];
/// Later senses of a word are too rare to be fair.
const SENSES: usize = 2;
const LONGEST_GLOSS: usize = 90;

#[derive(Default)]
pub(super) struct WordNet {
    /// For each part of speech.
    data: Vec<String>,
    /// By the dictionary form, in lower case with `_` between its words.
    senses: FxHashMap<Box<str>, Vec<Sense>>,
}

struct Sense {
    part: usize,
    /// Where its line starts in the data.
    offset: usize,
    /// How many senses of this word and part of speech occur in WordNet's sample of real text.
    tagged: usize,
}

impl WordNet {
    /// Opens the database that `WNSEARCHDIR` or `WNHOME` names, or else the system's.
    pub fn installed() -> Result<Self> {
        const USUAL: [&str; 4] = [
            "/usr/share/wordnet",
            "/usr/share/wordnet-3.0/dict",
            "/usr/local/share/wordnet",
            "/usr/local/WordNet-3.0/dict",
        ];
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let folder = (variable("WNSEARCHDIR").map(PathBuf::from))
            .or_else(|| Some(Path::new(&variable("WNHOME")?).join("dict")))
            .or_else(|| {
                USUAL
                    .into_iter()
                    .map(PathBuf::from)
                    .find(|path| path.is_dir())
            })
            .unwrap_or_else(|| USUAL[0].into());
        Self::open(&folder).map_err(|error| {
            Error::input(format!(
                "definitions need WordNet, which was not found ({error})"
            ))
            .with_hint(
                "install it (Debian's wordnet-base), set WNSEARCHDIR to its folder, \
                 or let each word be its own clue",
            )
            .with_remedy(Remedy::NoWordNet)
        })
    }

    fn open(folder: &Path) -> Result<Self> {
        let read = |name: String| {
            let path = folder.join(name);
            String::from_utf8(files::read_file(&path, limits::FILE_BYTES)?)
                .map_err(|_| Error::input("not a WordNet file").in_file(path.display()))
        };
        let mut wordnet = Self::default();
        for (part, name) in PARTS_OF_SPEECH.into_iter().enumerate() {
            for line in read(format!("index.{name}"))?.lines() {
                wordnet.add_senses(part, line);
            }
            wordnet.data.push(read(format!("data.{name}"))?);
        }
        Ok(wordnet)
    }

    /// A line is `lemma part senses … tagged offset…`, with the commonest sense first.
    fn add_senses(&mut self, part: usize, line: &str) -> Option<()> {
        let fields = Vec::from_iter(line.trim_end().split(' '));
        let first = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
        let tagged = fields.get(first.checked_sub(1)?)?.parse().ok()?;
        let offsets = fields[first..]
            .iter()
            .take(SENSES)
            .filter_map(|offset| offset.parse().ok());
        let senses = self.senses.entry(fields[0].into()).or_default();
        senses.extend(offsets.map(|offset| Sense {
            part,
            offset,
            tagged,
        }));
        senses.sort_by_key(|sense| Reverse(sense.tagged));
        Some(())
    }

    /// The definition of the commonest fair sense of a word that WordNet has in just this form.
    pub fn gloss(&self, spelling: &str) -> Option<&str> {
        let word = spelling.to_lowercase();
        self.senses
            .get(&*word.replace(' ', "_"))?
            .iter()
            .find_map(|sense| {
                let line = self.data[sense.part].get(sense.offset..)?.lines().next()?;
                let (_, whole) = line.split_once(" | ")?;
                // Examples and further definitions follow a semicolon.
                let gloss = whole.split([';', '"']).next()?.trim_end_matches([' ', ':']);
                let is_whole = gloss.matches('(').count() == gloss.matches(')').count();
                (is_whole
                    && (2..=LONGEST_GLOSS).contains(&gloss.len())
                    && is_fair(gloss, whole, &word))
                .then_some(gloss)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_has_a_gloss_only_in_its_dictionary_form() {
        let wordnet = WordNet::installed().unwrap();
        assert_eq!(wordnet.gloss("Brabble"), Some("argue over petty things"));
        assert_eq!((wordnet.gloss("brabbled"), wordnet.gloss("")), (None, None));
    }
}
