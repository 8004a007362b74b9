//! Which meanings of an answer a solver would think of, and what a clue must say about each.

use super::english::{English, Form, Reading};
use super::fair;
use super::wordnet::{PartOfSpeech, Synset};

/// The subject of the synsets that are people and gods.
pub(super) const PEOPLE: u8 = 18;
/// Animals, artifacts, parts of the body, foods, natural objects, plants and substances.
pub(super) const THINGS: [u8; 7] = [5, 6, 8, 13, 17, 20, 27];

/// One meaning of an answer.
pub(super) struct Sense<'a> {
    pub reading: Reading,
    pub synset: Synset<'a>,
    /// The lemma as this sense writes it: `Mars` or `mar`.
    pub written: &'a str,
    pub merit: i32,
}

impl Sense<'_> {
    /// How many words, up to three, the synset puts before this one as better names for it.
    fn synonym_rank(&self) -> i32 {
        let before = self
            .synset
            .words
            .iter()
            .take_while(|&&word| word != self.written);
        before.take(3).count() as i32
    }
}

/// A sense this far below the answer's commonest would be an unfair surprise.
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
            // HALES and COALED are words, but no solver thinks of them.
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
            // Only tagged senses are in order of use. Of the rest, more is said about the familiar.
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

    /// `is_name` says that the answer is no everyday word.
    fn sense(&self, reading: &Reading, offset: usize, is_name: bool) -> Option<Sense<'_>> {
        let synset = self.wordnet.synset(reading.part, offset)?;
        let spellings = synset
            .words
            .iter()
            .filter(|w| w.eq_ignore_ascii_case(&reading.lemma));
        let written = *spellings.max()?;
        let is_proper = written.contains(char::is_uppercase);

        // EWE is no African language, and nobody has two Poes.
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
                // BAKER is a noun before it is a comparative, and few verbs are rare in one tense.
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

    /// What to add to a clue for this sense, or `None` if the sense is unfit.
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
