//! From an answer to its clues, by way of WordNet.
//!
//! Every reading of the answer gives its common senses. Every sense gives drafts: its definition,
//! cut in several ways, and its synonyms. A draft is put into the answer's form, checked for
//! fairness, and given a merit by how common the sense is and how well the text reads.

use super::english::{English, Form, Reading};
use super::wordnet::{Part, Synset};
use super::{fair, gloss};

/// A clue for an answer.
pub(super) struct Draft {
    pub text: String,
    pub merit: i32,
    /// The dictionary form that it defines, with `_` or `-` between its words.
    pub lemma: String,
}

/// One meaning of an answer.
struct Sense<'a> {
    reading: Reading,
    synset: Synset<'a>,
    /// The lemma as this sense writes it: `Mars` or `mar`.
    written: &'a str,
    merit: i32,
}

impl Sense<'_> {
    /// How many words, up to three, the synset puts before this one as better names for it.
    fn remoteness(&self) -> i32 {
        let before = self
            .synset
            .words
            .iter()
            .take_while(|&&word| word != self.written);
        before.take(3).count() as i32
    }
}

/// A sense this far below the answer's commonest would be an unfair surprise.
const RAREST: i32 = 20;

impl English {
    /// The fair clues for an answer, those of the commonest sense first.
    pub fn drafts<'a>(&'a self, spelling: &str) -> impl Iterator<Item = Draft> + use<'a> {
        let lower = spelling.to_lowercase();
        let letters: String = lower.chars().filter(|c| c.is_alphabetic()).collect();
        let senses = self.senses(spelling, &letters);
        (senses.into_iter()).flat_map(move |sense| self.drafts_for(sense, letters.clone()))
    }

    fn senses(&self, spelling: &str, letters: &str) -> Vec<Sense<'_>> {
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
            let (own, all) = self.wordnet.sightings(&reading.lemma, reading.part);
            // FULLS and COALED are words, but no solver thinks of them.
            if reading.part == Part::Verb && reading.form != Form::Base && own == 0 && all >= 12 {
                continue;
            }
            senses.extend(self.senses_of(&reading, own > 0, is_name));
        }
        senses.sort_by_key(|sense| -sense.merit);
        let least = senses.first().map_or(0, |best| best.merit - RAREST);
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
            sense.merit += match is_tagged && !sense.synset.is_unique() {
                true => -12 * place,
                false => {
                    sense.synset.fame() - 20 - place - 4 * sense.remoteness()
                        + 6 * i32::from(reading.part == Part::Noun)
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
        let parts = Part::ALL.map(|part| (self.wordnet.phrase(letters), part, Form::Base));
        (parts
            .into_iter()
            .chain([(singular, Part::Noun, Form::Plural)]))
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
        if is_proper && (!is_name || reading.form != Form::Base && synset.is_unique()) {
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

    fn drafts_for<'a>(&'a self, sense: Sense<'a>, letters: String) -> impl Iterator<Item = Draft> {
        let mark = self.mark(&sense);
        let sources = [Self::definitions, Self::synonyms, Self::kind];
        sources.into_iter().flat_map(move |source| {
            let Some(mark) = mark else {
                return Vec::new();
            };
            let texts = source(self, &sense).into_iter();
            let drafts = texts.filter_map(|(text, flaws)| {
                let text = with_name(text, &sense) + mark;
                let merit = sense.merit - flaws - self.difficulty(&text);
                let lemma = sense.reading.lemma.clone();
                self.is_fair(&text, &lemma, &letters)
                    .then_some(Draft { text, merit, lemma })
            });
            drafts.collect()
        })
    }

    fn is_fair(&self, clue: &str, lemma: &str, letters: &str) -> bool {
        let clue = clue.to_lowercase();
        let parts = lemma
            .split(['_', '-'])
            .filter(|&part| part.len() > 2 && part != "the" && part != letters);
        let mut secrets = parts.chain([letters]);
        !secrets.any(|word| fair::gives_away(&clue, word, &self.wordnet)) && !fair::offends(&clue)
    }

    /// What to add to a clue for this sense, or `None` if the sense is unfit.
    fn mark(&self, sense: &Sense) -> Option<&'static str> {
        let gloss = sense.synset.gloss.to_lowercase();
        let mut mark = "";
        for offset in sense
            .synset
            .targets(";u", sense.written)
            .chain(sense.synset.targets(";r", sense.written))
        {
            mark = match *self.wordnet.synset(Part::Noun, offset)?.words.first()? {
                "ethnic_slur" | "obscenity" | "disparagement" | "combining_form" => return None,
                "colloquialism" | "slang" => ", informally",
                "archaism" => ", in old usage",
                "United_Kingdom" if !sense.synset.is_unique() && !gloss.contains("brit") => {
                    ", in Britain"
                }
                _ => mark,
            };
        }
        if self.is_abbreviation(sense) {
            mark = " (abbr.)";
        }
        (!fair::warns(&gloss)).then_some(mark)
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

    /// The cuts of its definition in the answer's form, each with its flaws.
    fn definitions(
        &self,
        Sense {
            reading,
            synset,
            written,
            ..
        }: &Sense,
    ) -> Vec<(String, i32)> {
        let Reading { lemma, part, form } = reading;
        let gloss = synset.gloss.replace("United States", "U.S.");
        let is_countable = || {
            *part == Part::Noun
                && !lemma.ends_with('s')
                && (THINGS.contains(&synset.subject) || synset.subject == PEOPLE)
                && self.familiarity(&self.inflected(lemma, Form::Plural)) > 0
        };
        let in_form = |gloss::Cut { mut text, mut loss }| {
            let is_repeated = text.split(' ').skip(2).any(|word| word == *written);
            if is_repeated
                && !text.ends_with(*written)
                && (*part, *form) == (Part::Noun, Form::Base)
                && !synset.is_unique()
            {
                // "Seed of a ___ plant"
                let blanked = |word| if word == *written { "___" } else { word };
                (text, loss) = (
                    text.split(' ').map(blanked).collect::<Vec<_>>().join(" "),
                    loss + 20,
                );
            }
            if *form == Form::Base && is_countable() {
                text = self.singular_phrase(&text)?;
            }
            match (self.inflected_phrase(&text, *part, *form), form) {
                (Some(text), _) => Some((text, loss)),
                (None, Form::Plural) => Some((
                    self.inflected_phrase(&text, *part, Form::Base)? + " (plural)",
                    loss + 24,
                )),
                (None, _) => None,
            }
        };
        gloss::cuts(&gloss, *part, self)
            .into_iter()
            .filter_map(in_form)
            .collect()
    }

    /// The familiar words whose own main sense this is, alone and in pairs.
    fn synonyms(
        &self,
        Sense {
            reading,
            synset,
            written,
            ..
        }: &Sense,
    ) -> Vec<(String, i32)> {
        let is_plain = |word: &&&str| {
            let is_familiar = |part: &str| self.familiarity(part) >= 80;
            let is_main = || match self.wordnet.senses(word, reading.part)[..] {
                [_] => true,
                [(offset, seen), ..] => offset == synset.offset && seen > 0,
                [] => false,
            };
            *word != written
                && word.split('_').all(is_familiar)
                && self.wordnet.usual_part(word) == Some(reading.part)
                && is_main()
        };
        let in_form = |word: &&str| {
            self.inflected_phrase(&word.replace('_', " "), reading.part, reading.form)
        };
        let words: Vec<String> = synset
            .words
            .iter()
            .filter(is_plain)
            .filter_map(in_form)
            .take(4)
            .collect();
        let is_varied = |pair: &&[String]| {
            let shares_word = pair[0].split(' ').any(|word| pair[1].contains(word));
            pair[0].get(..3) != pair[1].get(..3) && !shares_word && !pair[0].contains(&pair[1])
        };
        let pairs = words
            .windows(2)
            .filter(is_varied)
            .map(|pair| (pair.join("; "), 2));
        pairs
            .chain(words.iter().map(|word| (word.clone(), 10)))
            .collect()
    }

    /// "Kind of herb", as a last resort for a familiar thing.
    fn kind(
        &self,
        Sense {
            reading,
            synset,
            written,
            ..
        }: &Sense,
    ) -> Vec<(String, i32)> {
        let is_thing = THINGS.contains(&synset.subject) && self.familiarity(&reading.lemma) >= 80;
        let kinds = synset.targets("@", written).filter(|_| is_thing);
        let clue = |offset| {
            let kind = *self.wordnet.synset(Part::Noun, offset)?.words.first()?;
            let is_main = self.wordnet.senses(kind, Part::Noun).first()?.0 == offset;
            let start = if reading.form == Form::Plural {
                "kinds"
            } else {
                "kind"
            };
            (is_main && self.familiarity(kind) >= 80 && !kind.ends_with("es"))
                .then(|| (format!("{start} of {kind}"), 30))
        };
        kinds.filter_map(clue).collect()
    }

    /// A cost for length and for words that a solver may not know.
    fn difficulty(&self, text: &str) -> i32 {
        let words = text.split([' ', ',', '-']).filter(|word| word.len() > 4);
        let strange = words.filter(|word| {
            word.bytes().all(|b| b.is_ascii_lowercase()) && self.familiarity(word) < 70
        });
        let is_latin = text.contains("genus") || text.contains("idae");
        let excess = |most: usize| text.len().saturating_sub(most) as i32;
        8 * strange.count() as i32 + 12 * i32::from(is_latin) + excess(32) / 4 + excess(60) / 2
    }
}

/// The subject of the synsets that are people and gods.
const PEOPLE: u8 = 18;
/// Animals, artifacts, parts of the body, foods, natural objects, plants and substances.
const THINGS: [u8; 7] = [5, 6, 8, 13, 17, 20, 27];

/// "U.S. writer and poet" fits hundreds, so a person's clue has the rest of the name.
fn with_name(
    text: String,
    Sense {
        synset, written, ..
    }: &Sense,
) -> String {
    let has_it = |name: &&&str| name.contains('_') && name.split('_').any(|word| word == *written);
    let is_person = synset.subject == PEOPLE && synset.is_unique();
    match synset.words.iter().find(has_it).filter(|_| is_person) {
        Some(name) => {
            let blanked = |word| if word == *written { "___" } else { word };
            let name: Vec<&str> = name.split('_').map(blanked).collect();
            format!("{}, {text}", name.join(" "))
        }
        None => text,
    }
}
