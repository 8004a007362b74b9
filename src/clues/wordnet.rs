//! Reading an installed WordNet database, in the format of its `wndb(5)` manual page.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::error::{Error, Remedy, Result};
use crate::{files, limits};

/// A part of speech.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl PartOfSpeech {
    pub const ALL: [Self; 4] = [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    fn file_name(self) -> &'static str {
        ["noun", "verb", "adj", "adv"][self as usize]
    }
}

/// A dictionary form in lower case, with `_` between its words.
#[derive(Default)]
struct Lemma {
    /// For each part of speech, the offset of its line in the index file and its number of senses.
    lines: [(u32, u8); 4],
    /// For each sense in WordNet's tagged texts: its part of speech, its index from 0, and how
    /// often it occurs there.
    tags: Vec<(PartOfSpeech, u8, u16)>,
}

/// One meaning, and the words that share it.
pub(super) struct Synset<'a> {
    pub offset: usize,
    /// The number of its lexicographer file, which is a broad subject such as 5 for animals.
    pub subject: u8,
    pub words: Vec<&'a str>,
    pointers: &'a str,
    pub gloss: &'a str,
}

impl Synset<'_> {
    /// The offsets of the synsets that its pointers of one kind lead to, for one of its words. The
    /// symbol is `@` for a hypernym, and `;c`, `;r` or `;u` for a topic, region or usage.
    pub fn targets(&self, symbol: &str, word: &str) -> impl Iterator<Item = usize> {
        // A pointer is `symbol offset part SSTT`, where SS numbers its word, or is 0 for all.
        self.pointers
            .match_indices(symbol)
            .filter_map(move |(start, _)| {
                let rest = self.pointers[start + symbol.len()..].strip_prefix(' ')?;
                let source = usize::from_str_radix(rest.get(11..13)?, 16).ok()?;
                let applies = source == 0 || self.words.get(source - 1) == Some(&word);
                rest.get(..8).filter(|_| applies)?.parse().ok()
            })
    }

    /// A guess from 0 to 24 at how well known it is, from the length of its entry.
    pub fn prominence(&self) -> i32 {
        (self.pointers.len() / 4 + self.gloss.len() / 16).min(24) as i32
    }

    /// Whether it is an instance, meaning one particular person, place or thing.
    pub fn is_instance(&self) -> bool {
        self.pointers.contains("@i ")
    }
}

/// The irregular forms of one part of speech, indexed both by form and by base.
#[derive(Default)]
struct Exceptions {
    bases: FxHashMap<String, Vec<String>>,
    forms: FxHashMap<String, Vec<String>>,
}

#[derive(Default)]
pub(super) struct WordNet {
    indexes: [String; 4],
    data: [String; 4],
    exceptions: [Exceptions; 4],
    lemmas: FxHashMap<Box<str>, Lemma>,
    /// The lemmas with spaces or punctuation, by their letters alone.
    phrases: OnceLock<FxHashMap<Box<str>, Box<str>>>,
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
        let read = |name: &str| {
            let path = folder.join(name);
            String::from_utf8(files::read_file(&path, limits::FILE_BYTES)?)
                .map_err(|_| Error::input("not a WordNet file").in_file(path.display()))
        };
        let mut wordnet = Self::default();
        wordnet.lemmas.reserve(150_000);
        for part in PartOfSpeech::ALL {
            let name = part.file_name();
            wordnet.add_index(part, read(&format!("index.{name}"))?);
            wordnet.data[part as usize] = read(&format!("data.{name}"))?;
            wordnet.add_exceptions(part, &read(&format!("{name}.exc"))?);
        }
        // Without the counts, the order of the senses still says which are common.
        for line in read("cntlist.rev").unwrap_or_default().lines() {
            wordnet.add_tag(line);
        }
        Ok(wordnet)
    }

    fn add_index(&mut self, part: PartOfSpeech, text: String) {
        for line in text.lines().filter(|line| !line.starts_with(' ')) {
            let mut fields = line.split(' ');
            let (Some(lemma), Some(count)) = (fields.next(), fields.nth(1)) else {
                continue;
            };
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            self.lemmas.entry(lemma.into()).or_default().lines[part as usize] =
                (start as u32, count.parse().unwrap_or(0));
        }
        self.indexes[part as usize] = text;
    }

    fn add_exceptions(&mut self, part: PartOfSpeech, text: &str) {
        let Exceptions { bases, forms } = &mut self.exceptions[part as usize];
        for (form, rest) in text.lines().filter_map(|line| line.split_once(' ')) {
            for base in rest.split_whitespace().filter(|&base| base != form) {
                bases.entry(form.into()).or_default().push(base.into());
                forms.entry(base.into()).or_default().push(form.into());
            }
        }
    }

    /// Reads a line such as `big%3:00:01:: 1 107`.
    fn add_tag(&mut self, line: &str) -> Option<()> {
        let (lemma, rest) = line.split_once('%')?;
        let part = match rest.bytes().next()? {
            b'1' => PartOfSpeech::Noun,
            b'2' => PartOfSpeech::Verb,
            b'4' => PartOfSpeech::Adverb,
            _ => PartOfSpeech::Adjective,
        };
        let mut numbers = rest.split(' ').skip(1);
        let sense = numbers.next()?.parse::<u8>().ok()?.checked_sub(1)?;
        let count = numbers.next()?.parse().ok()?;
        self.lemmas.get_mut(lemma)?.tags.push((part, sense, count));
        Some(())
    }

    pub fn has(&self, lemma: &str, part: PartOfSpeech) -> bool {
        let known = self.lemmas.get(lemma);
        known.is_some_and(|lemma| lemma.lines[part as usize].1 > 0)
    }

    /// The lemma of several words that has these letters.
    pub fn phrase(&self, letters: &str) -> Option<&str> {
        let gather = || {
            let lemmas = self
                .indexes
                .iter()
                .flat_map(|index| index.lines().filter_map(|line| line.split(' ').next()));
            let is_phrase = |lemma: &&str| {
                lemma.contains(['_', '-']) && !lemma.contains(|c: char| c.is_ascii_digit())
            };
            let letters = |lemma: &str| lemma.chars().filter(char::is_ascii_alphabetic).collect();
            lemmas
                .filter(is_phrase)
                .rev()
                .map(|lemma| (letters(lemma), lemma.into()))
                .collect()
        };
        self.phrases
            .get_or_init(gather)
            .get(letters)
            .map(AsRef::as_ref)
    }

    /// A number that tells one edition of the database from another.
    pub fn edition(&self) -> usize {
        self.indexes.iter().chain(&self.data).map(String::len).sum()
    }

    /// The part of speech that a word most often is.
    pub fn usual_part(&self, lemma: &str) -> Option<PartOfSpeech> {
        let Lemma { lines, tags } = self.lemmas.get(lemma)?;
        let use_as = |&part: &PartOfSpeech| {
            let counts = tags.iter().filter(|tag| tag.0 == part);
            let seen: u32 = counts.map(|tag| u32::from(tag.2)).sum();
            (seen, lines[part as usize].1)
        };
        PartOfSpeech::ALL.into_iter().rev().max_by_key(use_as)
    }

    /// How often a lemma occurs in the tagged texts, as this part of speech and in total.
    pub fn tag_counts(&self, lemma: &str, part: PartOfSpeech) -> (u32, u32) {
        let tags = self
            .lemmas
            .get(lemma)
            .into_iter()
            .flat_map(|lemma| &lemma.tags);
        tags.fold((0, 0), |(own, all), &(other, _, seen)| {
            let seen = u32::from(seen);
            (own + seen * u32::from(other == part), all + seen)
        })
    }

    /// The offset and tag count of each of a lemma's senses, the commonest first.
    pub fn senses(&self, lemma: &str, part: PartOfSpeech) -> Vec<(usize, u16)> {
        let Some(Lemma { lines, tags }) = self.lemmas.get(lemma) else {
            return Vec::new();
        };
        let (start, count) = lines[part as usize];
        if count == 0 {
            return Vec::new();
        }
        let line = line_at(&self.indexes[part as usize], start as usize);
        let offsets = line.split_ascii_whitespace().rev().take(count.into());
        let mut senses: Vec<(usize, u16)> = offsets
            .filter_map(|text| Some((text.parse().ok()?, 0)))
            .collect();
        senses.reverse();
        for &(_, sense, seen) in tags.iter().filter(|tag| tag.0 == part) {
            if let Some(sense) = senses.get_mut(usize::from(sense)) {
                sense.1 = sense.1.max(seen);
            }
        }
        senses
    }

    pub fn synset(&self, part: PartOfSpeech, offset: usize) -> Option<Synset<'_>> {
        let (head, gloss) = line_at(&self.data[part as usize], offset).split_once('|')?;
        let mut fields = head.split_ascii_whitespace();
        fields.next().filter(|own| own.parse() == Ok(offset))?;
        let subject = fields.next()?.parse().ok()?;
        let count = usize::from_str_radix(fields.nth(1)?, 16).ok()?;
        let mut words = Vec::new();
        for _ in 0..count {
            // An adjective may end in a marker of its syntactic position, as in `galore(ip)`.
            words.extend(fields.next()?.split('(').next());
            fields.next();
        }
        let pointers = &head[fields.next()?.as_ptr().addr() - head.as_ptr().addr()..];
        Some(Synset {
            offset,
            subject,
            words,
            pointers,
            gloss: gloss.trim(),
        })
    }

    /// The lemmas of which this is an irregular form.
    pub fn bases(&self, form: &str, part: PartOfSpeech) -> &[String] {
        let known = self.exceptions[part as usize].bases.get(form);
        known.map_or(&[], Vec::as_slice)
    }

    pub fn irregular_forms(&self, lemma: &str, part: PartOfSpeech) -> &[String] {
        let known = self.exceptions[part as usize].forms.get(lemma);
        known.map_or(&[], Vec::as_slice)
    }
}

fn line_at(text: &str, start: usize) -> &str {
    let rest = text.get(start..).unwrap_or("");
    &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
}
