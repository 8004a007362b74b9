//! A teacher's list: its title, and its words with their clues and pictures.

use std::path::PathBuf;

use super::{
    Contents, ListOptions, ListReading, Purpose, SavedWorksheet, VocabularyEntry, entries, pictures,
};
use crate::error::{Error, Result, Warning};
use crate::limits;
use crate::puzzle::Picture;

#[derive(Debug, Clone, Default)]
pub(crate) struct Vocabulary {
    pub title: String,
    /// The lines between the title and the words.
    pub notes: String,
    /// Every word as it was typed, whether it can be used or not.
    pub pairs: Vec<Pair>,
    pub entries: Vec<VocabularyEntry>,
    pub picture_files: Vec<PathBuf>,
    pub reading: ListReading,
    pub saved: Option<SavedWorksheet>,
    pub warnings: Vec<Warning>,
}

/// A word and its clue, as they were typed.
#[derive(Debug, Clone)]
pub(crate) struct Pair {
    pub line: usize,
    pub word: String,
    pub clue: String,
    pub picture: Option<Picture>,
}

impl Vocabulary {
    pub fn read(bytes: &[u8], options: &ListOptions) -> Result<Self> {
        if bytes.len() as u64 > limits::FILE_BYTES && !SavedWorksheet::is_one(bytes) {
            return Err(limits::too_large(limits::FILE_BYTES));
        }
        let contents = Contents::read(bytes.to_vec(), options)?;
        let mut table = contents.table(options, Purpose::Worksheet)?;
        let mut pairs = Vec::new();
        table.read(|entry| {
            let (word, clue) = (entry.word.into(), entry.clue.into());
            pairs.push(Pair {
                line: entry.line,
                word,
                clue,
                picture: None,
            });
            check_count(pairs.len())
        })?;
        let (mut heading, mut warnings) = (table.heading.into_iter(), table.warnings);
        let mut list = Self {
            title: heading.next().unwrap_or_default(),
            notes: heading.collect::<Vec<_>>().join("\n"),
            reading: table.reading,
            saved: contents.saved.clone(),
            ..Self::default()
        };
        if let Some(saved) = &list.saved {
            (list.title, list.notes) = (saved.title.clone(), saved.notes.clone());
            for pair in &mut pairs {
                pair.picture.clone_from(&saved.words[pair.line - 1].picture);
            }
        } else {
            list.picture_files = pictures::attach(
                &mut pairs,
                &contents.pictures,
                options.folder.as_deref(),
                &mut warnings,
            )?;
        }
        list.with_pairs(pairs, options.language.as_deref(), warnings)
    }

    /// A list whose lines are these words with their clues and pictures.
    pub fn from_words(
        words: impl Iterator<Item = (String, String, Option<Picture>)>,
    ) -> Result<Self> {
        let pair = |(line, (word, clue, picture))| Pair {
            line,
            word,
            clue,
            picture,
        };
        let pairs: Vec<Pair> = (1..).zip(words).take(limits::CLUES + 1).map(pair).collect();
        check_count(pairs.len())?;
        Self::default().with_pairs(pairs, None, Vec::new())
    }

    fn with_pairs(
        self,
        pairs: Vec<Pair>,
        language: Option<&str>,
        mut warnings: Vec<Warning>,
    ) -> Result<Self> {
        let entries = entries::checked(&pairs, language, &mut warnings)?;
        warnings.sort_by_key(Warning::line);
        Ok(Self {
            pairs,
            entries,
            warnings,
            ..self
        })
    }
}

fn check_count(rows: usize) -> Result<()> {
    match rows > limits::CLUES {
        true => Err(Error::input(format!(
            "there are more words than the limit of {}",
            limits::CLUES
        ))),
        false => Ok(()),
    }
}
