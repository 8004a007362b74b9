//! Writes the possible clues for an answer from WordNet.
//!
//! Each reading of the answer gives its common senses. Each sense gives drafts: its definition,
//! shortened in several ways, its synonyms and its hypernyms. A draft is inflected to match the
//! answer, checked for fairness, and given a merit for how common the sense is and how well the
//! text reads.

use super::english::{English, Form, Reading};
use super::sense::{PEOPLE, Sense, THINGS};
use super::wordnet::PartOfSpeech;
use super::{fair, gloss};

/// A clue for an answer.
pub(super) struct DraftClue {
    pub text: String,
    pub merit: i32,
    /// The dictionary form that it defines, with `_` or `-` between its words.
    pub lemma: String,
}

impl English {
    /// The fair clues for an answer, those of the commonest sense first.
    pub fn drafts<'a>(&'a self, spelling: &str) -> impl Iterator<Item = DraftClue> + use<'a> {
        let lower = spelling.to_lowercase();
        let letters: String = lower.chars().filter(|c| c.is_alphabetic()).collect();
        let senses = self.senses(spelling, &letters);
        (senses.into_iter()).flat_map(move |sense| self.drafts_for(sense, letters.clone()))
    }

    fn drafts_for<'a>(
        &'a self,
        sense: Sense<'a>,
        letters: String,
    ) -> impl Iterator<Item = DraftClue> {
        let label = self.usage_label(&sense);
        let sources = [Self::definitions, Self::synonyms, Self::hypernyms];
        sources.into_iter().flat_map(move |source| {
            let Some(label) = label else {
                return Vec::new();
            };
            let texts = source(self, &sense).into_iter();
            let drafts = texts.filter_map(|(text, penalty)| {
                let text = with_name(text, &sense) + label;
                let merit = sense.merit - penalty - self.difficulty(&text);
                let lemma = sense.reading.lemma.clone();
                self.is_fair(&text, &lemma, &letters)
                    .then_some(DraftClue { text, merit, lemma })
            });
            drafts.collect()
        })
    }

    fn is_fair(&self, clue: &str, lemma: &str, letters: &str) -> bool {
        let clue = clue.to_lowercase();
        let parts = lemma
            .split(['_', '-'])
            .filter(|&part| part.len() > 2 && part != "the" && part != letters);
        let mut answer_words = parts.chain([letters]);
        !answer_words.any(|word| fair::gives_away(&clue, word, &self.wordnet))
            && !fair::has_excluded_word(&clue)
    }

    /// The shortened definitions of a sense, inflected to match the answer, each with a penalty.
    fn definitions(&self, sense: &Sense) -> Vec<(String, i32)> {
        let (reading, synset, written) = (&sense.reading, &sense.synset, &sense.written);
        let Reading { lemma, part, form } = reading;
        let gloss = synset.gloss.replace("United States", "U.S.");
        let is_countable = || {
            *part == PartOfSpeech::Noun
                && !lemma.ends_with('s')
                && (THINGS.contains(&synset.subject) || synset.subject == PEOPLE)
                && self.familiarity(&self.inflected(lemma, Form::Plural)) > 0
        };
        let in_form = |gloss::ShortDefinition { mut text, mut loss }| {
            let is_repeated = text.split(' ').skip(2).any(|word| word == *written);
            if is_repeated
                && !text.ends_with(*written)
                && (*part, *form) == (PartOfSpeech::Noun, Form::Base)
                && !synset.is_instance()
            {
                // Blank out the answer where the definition uses it, as in "Seed of a ___ plant".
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
        gloss::short_definitions(&gloss, *part, self)
            .into_iter()
            .filter_map(in_form)
            .collect()
    }

    /// The familiar synonyms that have this as their main sense, alone and in pairs, each with a
    /// penalty.
    fn synonyms(&self, sense: &Sense) -> Vec<(String, i32)> {
        let (reading, synset, written) = (&sense.reading, &sense.synset, &sense.written);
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

    /// Clues such as "Kind of herb", which are a last resort for a familiar thing.
    fn hypernyms(&self, sense: &Sense) -> Vec<(String, i32)> {
        let (reading, synset, written) = (&sense.reading, &sense.synset, &sense.written);
        let is_thing = THINGS.contains(&synset.subject) && self.familiarity(&reading.lemma) >= 80;
        let kinds = synset.targets("@", written).filter(|_| is_thing);
        let clue = |offset| {
            let kind = *self
                .wordnet
                .synset(PartOfSpeech::Noun, offset)?
                .words
                .first()?;
            let is_main = self.wordnet.senses(kind, PartOfSpeech::Noun).first()?.0 == offset;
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
        let unfamiliar = words.filter(|word| {
            word.bytes().all(|b| b.is_ascii_lowercase()) && self.familiarity(word) < 70
        });
        let is_latin = text.contains("genus") || text.contains("idae");
        let excess = |most: usize| text.len().saturating_sub(most) as i32;
        8 * unfamiliar.count() as i32 + 12 * i32::from(is_latin) + excess(32) / 4 + excess(60) / 2
    }
}

/// Starts a person's clue with the rest of the name, as in "George ___", since a definition such as
/// "U.S. writer and poet" fits hundreds of people.
fn with_name(
    text: String,
    Sense {
        synset, written, ..
    }: &Sense,
) -> String {
    let has_it = |name: &&&str| name.contains('_') && name.split('_').any(|word| word == *written);
    let is_person = synset.subject == PEOPLE && synset.is_instance();
    match synset.words.iter().find(has_it).filter(|_| is_person) {
        Some(name) => {
            let blanked = |word| if word == *written { "___" } else { word };
            let name: Vec<&str> = name.split('_').map(blanked).collect();
            format!("{}, {text}", name.join(" "))
        }
        None => text,
    }
}
