//! Picks the senses of an answer that a solver would think of, and the usage label that each needs.
//!
//! Senses are ranked by how often they occur in WordNet's tagged texts. Those that were never
//! tagged are ranked by the length of their entries instead.

use super::english::{English, Form, Reading};
use super::fair;
use super::wordnet::{PartOfSpeech, Synset};

/// The subject of the synsets that are people and gods.
pub(super) const PEOPLE: u8 = 18;
/// The subjects that are concrete things: animals, artifacts, parts of the body, foods, natural
/// objects, plants and substances.
pub(super) const THINGS: [u8; 7] = [5, 6, 8, 13, 17, 20, 27];

/// One meaning of an answer.
pub(super) struct Sense<'a> {
    pub reading: Reading,
    pub synset: Synset<'a>,
    /// The lemma as this sense writes it: `Mars` or `mar`.
    pub written: &'a str,
    /// Higher for a sense that a solver is likelier to think of.
    pub merit: i32,
}

impl Sense<'_> {
    /// The word's position in its synset, capped at 3. The usual names for a sense come first.
    fn synonym_rank(&self) -> i32 {
        let before = self
            .synset
            .words
            .iter()
            .take_while(|&&word| word != self.written);
        before.take(3).count() as i32
    }
}

/// A sense whose merit is further than this below the best is too obscure to be fair.
const MAX_MERIT_GAP: i32 = 20;

impl English {
    /// The common senses of an answer, the commonest first.
    pub fn senses(&self, spelling: &str, letters: &str) -> Vec<Sense<'_>> {
        let is_phrase = spelling.contains([' ', '-']);
        let mut readings = self.readings(letters);
        // A short word that matches a phrase does so by chance: GOON is not "go on".
        if is_phrase || readings.is_empty() && (letters.len() > 6 || self.familiarity(letters) == 0)
        {
            let phrases = self.phrase_readings(letters);
            if !phrases.is_empty() {
                readings = phrases;
            }
        }
        let is_name = self.familiarity(letters) == 0;
        let mut senses = Vec::new();
        for reading in readings {
            let (own, all) = self.wordnet.tag_counts(&reading.lemma, reading.part);
            let is_known_otherwise =
                all >= 12 || self.wordnet.has(&reading.lemma, PartOfSpeech::Adjective);
            // Skip the inflections of a rare verb whose lemma is known as something else. No solver
            // thinks of HALES or COALED.
            if reading.part == PartOfSpeech::Verb
                && reading.form != Form::Base
                && own == 0
                && is_known_otherwise
            {
                continue;
            }
            senses.extend(self.senses_of(&reading, own > 0, is_name));
        }
        senses.sort_by_key(|sense| -sense.merit);
        let least = senses.first().map_or(0, |best| best.merit - MAX_MERIT_GAP);
        senses.retain(|sense| sense.merit >= least);
        senses
    }

    /// The senses of one reading that may be common, each with a merit for how common.
    fn senses_of(&self, reading: &Reading, is_tagged: bool, is_name: bool) -> Vec<Sense<'_>> {
        let known = self.wordnet.senses(&reading.lemma, reading.part);
        let rated = |(place, (offset, seen)): (i32, (usize, u16))| {
            (!is_tagged || is_name || place < 2 || seen > 0).then_some(())?;
            let mut sense = self.sense(reading, offset, is_name)?;
            // WordNet orders only tagged senses by frequency. Among the rest, a longer entry
            // suggests a more familiar sense.
            sense.merit += match is_tagged && !sense.synset.is_instance() {
                true => -12 * place,
                false => {
                    sense.synset.prominence() - 20 - place - 4 * sense.synonym_rank()
                        + 6 * i32::from(reading.part == PartOfSpeech::Noun)
                }
            };
            sense.merit += 5 * (1 + u64::from(seen)).pow(2).ilog2() as i32;
            Some(sense)
        };
        (0..if is_tagged && !is_name { 4 } else { 8 })
            .zip(known)
            .filter_map(rated)
            .collect()
    }

    fn phrase_readings(&self, letters: &str) -> Vec<Reading> {
        let singular = letters
            .strip_suffix('s')
            .and_then(|s| self.wordnet.phrase(s));
        let parts = PartOfSpeech::ALL.map(|part| (self.wordnet.phrase(letters), part, Form::Base));
        (parts
            .into_iter()
            .chain([(singular, PartOfSpeech::Noun, Form::Plural)]))
        .filter_map(|(lemma, part, form)| {
            let lemma = lemma.filter(|lemma| self.wordnet.has(lemma, part))?.into();
            Some(Reading { lemma, part, form })
        })
        .collect()
    }

    /// Reads and rates one sense, or returns `None` if it is a proper noun that the answer can't
    /// mean. `is_name` says that the built-in list lacks the answer in lower case.
    fn sense(&self, reading: &Reading, offset: usize, is_name: bool) -> Option<Sense<'_>> {
        let synset = self.wordnet.synset(reading.part, offset)?;
        let spellings = synset
            .words
            .iter()
            .filter(|w| w.eq_ignore_ascii_case(&reading.lemma));
        let written = *spellings.max()?;
        let is_proper = written.contains(char::is_uppercase);

        // An everyday word is not clued as a name (EWE as the language), and the name of one person
        // or place has no plural (POES).
        if is_proper && (!is_name || reading.form != Form::Base && synset.is_instance()) {
            return None;
        }
        let is_technical = synset.targets(";c", written).next().is_some() && !is_proper;
        // A thing that can be pictured is easier to define and to guess.
        let is_thing = THINGS.contains(&synset.subject);
        let merit = 8 * i32::from(is_thing)
            - 30 * i32::from(is_name && !is_proper)
            - 8 * i32::from(is_technical)
            - match reading.form {
                Form::Base => 0,
                // Inflected readings rank lower, and comparatives most of all: a word in -ER, such
                // as BAKER, is usually a noun.
                Form::Comparative | Form::Superlative => 12,
                _ => 4,
            };
        Some(Sense {
            reading: reading.clone(),
            synset,
            written,
            merit,
        })
    }

    /// The label to append to a clue for this sense, such as ", informally". It is empty if none is
    /// needed, and `None` if the sense must not be used.
    pub fn usage_label(&self, sense: &Sense) -> Option<&'static str> {
        let gloss = sense.synset.gloss.to_lowercase();
        let mut label = "";
        for offset in sense
            .synset
            .targets(";u", sense.written)
            .chain(sense.synset.targets(";r", sense.written))
        {
            label = match *self
                .wordnet
                .synset(PartOfSpeech::Noun, offset)?
                .words
                .first()?
            {
                "ethnic_slur" | "obscenity" | "disparagement" | "combining_form" => return None,
                "colloquialism" | "slang" => ", informally",
                "archaism" => ", in old usage",
                "United_Kingdom" if !sense.synset.is_instance() && !gloss.contains("brit") => {
                    ", in Britain"
                }
                _ => label,
            };
        }
        if self.is_abbreviation(sense) {
            label = " (abbr.)";
        }
        (!fair::is_offensive_sense(&gloss)).then_some(label)
    }

    fn is_abbreviation(
        &self,
        Sense {
            written, synset, ..
        }: &Sense,
    ) -> bool {
        let capitals = written.chars().filter(char::is_ascii_uppercase).count();
        let has_vowel = written
            .to_lowercase()
            .contains(['a', 'e', 'i', 'o', 'u', 'y']);
        let shortens = |full: &&str| {
            let mut letters = full.chars();
            full.len() > written.len() + 1
                && !full.split('_').any(|word| word == *written)
                && full.get(..1) == written.get(..1)
                && written.chars().all(|c| letters.any(|other| other == c))
        };
        let is_symbol =
            synset.words.iter().any(|w| w.starts_with("atomic_number")) && written.len() < 3;
        // Only abbreviations have these scores in the built-in list.
        let is_everyday = capitals == 0 && !matches!(self.familiarity(written), 0 | 40 | 55);
        capitals > 1
            && !written.contains(['_', '-'])
            && !written.ends_with(|c: char| c.is_lowercase() && written.len() > 4)
            || !has_vowel
            || is_symbol
            || written.len() <= 4
                && !is_everyday
                && synset.subject != PEOPLE
                && synset.words.iter().any(shortens)
    }
}
