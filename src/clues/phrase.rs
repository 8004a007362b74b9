//! Putting a definition into the number or tense of its answer.
//!
//! There is no parser here. Each function handles the shapes of phrase that it can be sure of,
//! and gives up on the rest, for which the caller has other senses and synonyms.

use super::english::{English, Form, Reading};
use super::wordnet::PartOfSpeech;

const ARTICLES: &[&str] = &["a", "an", "the"];
const CONJUNCTIONS: &[&str] = &["or", "and"];
const RELATIVES: &[&str] = &["that", "which", "who"];
const PREPOSITIONS: &[&str] = &[
    "about", "above", "across", "after", "against", "along", "around", "as", "at", "before",
    "behind", "below", "between", "by", "down", "during", "for", "from", "in", "inside", "into",
    "like", "near", "of", "off", "on", "out", "outside", "over", "through", "to", "toward",
    "under", "up", "upon", "with", "within", "without", "away", "back", "together",
];
/// Other words that end the head of a noun phrase.
const POSTMODIFIERS: &[&str] = &[
    "whose",
    "where",
    "when",
    "whom",
    "but",
    "not",
    "you",
    "having",
    "used",
    "capable",
    "similar",
    "native",
    "suitable",
    "equal",
    "able",
    "responsible",
    "such",
];
/// Pronouns that would be wrong once the head noun is plural.
const SINGULAR_PRONOUNS: &[&str] = &[
    "it", "its", "itself", "he", "his", "him", "himself", "she", "her",
];

impl English {
    /// Inflects a definition and drops its leading article or "to". Returns `None` if it can't be
    /// sure of the grammar.
    pub fn inflected_phrase(&self, phrase: &str, part: PartOfSpeech, form: Form) -> Option<String> {
        let mut words: Vec<String> = phrase.split(' ').map(String::from).collect();
        let first = words.first()?.as_str();
        let has_article = ARTICLES.contains(&first) && part == PartOfSpeech::Noun;
        if words.len() > 1 && (has_article || first == "to" && part == PartOfSpeech::Verb) {
            words.remove(0);
        }
        match form {
            Form::Base => {}
            Form::Plural => self.make_plural(&mut words, has_article)?,
            Form::Comparative | Form::Superlative => self.make_comparative(&mut words, form)?,
            _ => self.conjugate(&mut words, form)?,
        }
        Some(words.join(" "))
    }

    fn is_usually(&self, word: &str, part: PartOfSpeech) -> bool {
        self.wordnet.usual_part(without_comma(word)) == Some(part)
    }

    fn inflect(&self, word: &mut String, form: Form) {
        let (core, comma) = word.split_at(without_comma(word).len());
        let (prefix, root) = core.split_at(core.rfind('-').map_or(0, |hyphen| hyphen + 1));
        *word = format!("{prefix}{}{comma}", self.inflected(root, form));
    }

    /// Inflects a phrase's main verbs. "Cut or tear apart" becomes "cuts or tears apart", but in
    /// "cause to move or act" only "cause" changes.
    fn conjugate(&self, words: &mut [String], form: Form) -> Option<()> {
        let is_adverb =
            |word: &str| word.ends_with("ly") && self.is_usually(word, PartOfSpeech::Adverb);
        let first = words.iter().position(|word| !is_adverb(word))?;
        let is_verb = |word: &str| self.wordnet.has(without_comma(word), PartOfSpeech::Verb);
        is_verb(&words[first]).then_some(())?;
        let mut verbs = vec![first];
        for place in first + 1..words.len() {
            let word = words[place].as_str();
            let is_qualified =
                place > first + 1 && self.is_usually(&words[place - 1], PartOfSpeech::Adverb);
            let is_joined = joins_next(&words[place - 1])
                || is_qualified
                    && joins_next(&words[place - 2])
                    && self.is_usually(word, PartOfSpeech::Verb);
            if !is_joined || !is_verb(word) || PREPOSITIONS.contains(&word) {
                continue;
            }
            let since = &words[verbs[verbs.len() - 1] + 1..place];
            let is_particle = |w: &String| {
                CONJUNCTIONS.contains(&without_comma(w))
                    || PREPOSITIONS.contains(&without_comma(w))
                    || self.is_usually(w, PartOfSpeech::Adverb)
            };
            let follows_verb = since.iter().all(is_particle)
                && (since.len() < 2 || !self.is_usually(word, PartOfSpeech::Adjective));
            let in_infinitive = since
                .windows(2)
                .any(|pair| pair[0] == "to" && self.is_usually(&pair[1], PartOfSpeech::Verb));
            let is_only_verb = !self.wordnet.has(without_comma(word), PartOfSpeech::Noun)
                && !self
                    .wordnet
                    .has(without_comma(word), PartOfSpeech::Adjective);
            let has_object =
                (words.get(place + 1)).is_some_and(|next| next == "one's") && !word.ends_with(',');
            if follows_verb || !in_infinitive && (is_only_verb || has_object) {
                verbs.push(place);
            } else if !in_infinitive && self.is_usually(word, PartOfSpeech::Verb) {
                // The word may be a noun ("give help or support") or a verb ("go ahead and
                // support"), so give up.
                return None;
            }
        }
        for place in verbs {
            self.inflect(&mut words[place], form);
        }
        Some(())
    }

    /// Makes a phrase of adjectives comparative or superlative, by endings or with a word such as
    /// "more".
    fn make_comparative(&self, words: &mut Vec<String>, form: Form) -> Option<()> {
        let [more, less] = match form {
            Form::Comparative => ["more", "less"],
            _ => ["most", "least"],
        };
        let is_adjective = |w: &String| {
            self.is_usually(w, PartOfSpeech::Adjective)
                && !matches!(
                    without_comma(w),
                    "more" | "less" | "most" | "little" | "many"
                )
        };
        let is_plain = |words: &[String]| {
            !words.is_empty()
                && words
                    .iter()
                    .all(|w| is_adjective(w) || CONJUNCTIONS.contains(&without_comma(w)))
        };
        if words[0] == "not" && is_plain(&words[1..]) {
            words[0] = less.into();
            return Some(());
        }
        is_plain(words).then_some(())?;
        let has_ending = |w: &String| {
            !is_adjective(w) || self.familiarity(&self.inflected(without_comma(w), form)) >= 80
        };
        if words.iter().all(has_ending) {
            let adjectives = words.iter_mut().filter(|word| is_adjective(word));
            adjectives.for_each(|word| self.inflect(word, form));
        } else {
            // A short adjective doesn't take "more", as "more big" shows.
            (words[0].len() > 5).then(|| words.insert(0, more.into()))?;
        }
        Some(())
    }

    /// Makes a plural definition singular, since WordNet defines a reed as "tall woody grasses".
    /// Returns `None` if the phrase is plural but too complex to change.
    pub fn singular_phrase(&self, phrase: &str) -> Option<String> {
        let mut words: Vec<String> = phrase.split(' ').map(String::from).collect();
        if let Some(head) = self.head(&words)
            && let Some(singular) = self.singular(&words[head])
        {
            let is_simple =
                |word: &String| !RELATIVES.contains(&word.as_str()) && !joins_next(word);
            let is_counted = matches!(
                words[0].as_str(),
                "two" | "all" | "various" | "several" | "many"
            );
            (words.iter().all(is_simple) && !is_counted).then_some(())?;
            words[head] = singular;
        }
        Some(words.join(" "))
    }

    /// The singular of a word that can only be a plural.
    fn singular(&self, word: &str) -> Option<String> {
        let is_candidate = word.ends_with('s') && !self.wordnet.has(word, PartOfSpeech::Noun);
        let mut readings = is_candidate.then(|| self.readings(word))?.into_iter();
        Some(readings.find(|reading| reading.form == Form::Plural)?.lemma)
    }

    fn make_plural(&self, words: &mut Vec<String>, has_article: bool) -> Option<()> {
        if words.len() > 3
            && matches!(words[0].as_str(), "any" | "one" | "either")
            && words[1] == "of"
        {
            let is_filler = |w: &&String| {
                matches!(
                    w.as_str(),
                    "various" | "several" | "numerous" | "many" | "the" | "two"
                )
            };
            let fillers = words[2..].iter().take_while(is_filler).count();
            words.drain(..2 + fillers);
            return (fillers > 0 && words.first().is_some_and(|word| word != "of")).then_some(());
        }
        if words.len() > 1 && words[0] == "any" {
            words.remove(0);
        }
        let head = self.head(words)?;
        if self.singular(&words[head]).is_some() {
            return Some(());
        }
        // With no article the head may be a mass noun. The check that its plural is familiar would
        // miss that if it is also a verb, as with "rices".
        if !has_article
            && self
                .wordnet
                .has(without_comma(&words[head]), PartOfSpeech::Verb)
        {
            return None;
        }
        // In "man or woman" both change, and in "red or black ball" only the last.
        let mut nouns = vec![head];
        for place in (0..head).rev().filter(|&place| joins_next(&words[place])) {
            let before = place.checked_sub(usize::from(!words[place].ends_with(',')))?;
            if !self.is_usually(&words[before], PartOfSpeech::Adjective) {
                (nouns.last() == Some(&(place + 1)) || nouns.contains(&before)).then_some(())?;
                nouns.push(before);
            }
        }
        nouns.dedup();
        for place in nouns {
            words[place] = self.plural_head(&words[place])?;
        }
        self.make_verbs_agree(&mut words[head + 1..])
    }

    /// The index of a noun phrase's head: the noun that the rest of the phrase describes.
    fn head(&self, words: &[String]) -> Option<usize> {
        let ends_head = |place: &usize| {
            let (before, word) = (words[place - 1].as_str(), without_comma(&words[*place]));
            let is_listed = [RELATIVES, PREPOSITIONS, POSTMODIFIERS]
                .iter()
                .any(|list| list.contains(&word));
            let is_pronoun = matches!(before, "someone" | "something" | "anything" | "somebody");
            let describes = || {
                let is_form =
                    |r: &Reading| matches!(r.form, Form::Past | Form::Participle | Form::Gerund);
                let is_last = place + 1 == words.len();
                let is_adverb = word != "well" && self.is_usually(word, PartOfSpeech::Adverb);
                // An -ing word can be the head itself, as in "farm building for cows".
                let is_head = word.ends_with("ing")
                    && self.wordnet.has(word, PartOfSpeech::Noun)
                    && (words.get(place + 1)).is_some_and(|next| next == "for" || next == "used");
                !is_last && !is_head && (is_adverb || self.readings(word).iter().any(is_form))
            };
            is_listed || is_pronoun || self.is_usually(before, PartOfSpeech::Noun) && describes()
        };
        let end = (1..words.len()).find(ends_head).unwrap_or(words.len());
        let has_article = words[..end]
            .iter()
            .any(|word| ARTICLES.contains(&word.as_str()));
        (!has_article).then_some(end - 1)
    }

    fn plural_head(&self, word: &str) -> Option<String> {
        let (noun, comma) = word.split_at(without_comma(word).len());
        let plural = match noun {
            "someone" | "somebody" | "anyone" => "people".into(),
            "something" | "anything" => "things".into(),
            "one" => "those".into(),
            _ if !self.wordnet.has(noun, PartOfSpeech::Noun)
                || self.is_usually(noun, PartOfSpeech::Adjective) =>
            {
                return None;
            }
            _ if noun.ends_with("ness") || matches!(noun, "people" | "series" | "species") => {
                return None;
            }
            _ => self.inflected(noun, Form::Plural),
        };
        // Nouns such as "equipment" have no plural that anyone uses.
        (self.familiarity(&plural) >= 70).then(|| plural + comma)
    }

    /// Makes the verbs after a plural head agree with it, so that "who bakes or sells" becomes "who
    /// bake or sell".
    fn make_verbs_agree(&self, rest: &mut [String]) -> Option<()> {
        let plural_verb = |word: &str| match word {
            "is" => Some("are".to_owned()),
            "was" => Some("were".to_owned()),
            "has" => Some("have".to_owned()),
            _ => {
                let mut readings = self.readings(word).into_iter();
                Some(readings.find(|r| r.form == Form::ThirdPerson)?.lemma)
            }
        };
        let mut expects_verb = false;
        let mut verb_is_last = false;
        for place in 0..rest.len() {
            let word = rest[place].clone();
            let before = place
                .checked_sub(1)
                .map_or("", |place| rest[place].as_str());
            let is_joined = CONJUNCTIONS.contains(&before);
            let is_second_head = is_joined && ARTICLES.contains(&word.as_str());
            (!SINGULAR_PRONOUNS.contains(&without_comma(&word)) && !is_second_head).then_some(())?;
            if RELATIVES.contains(&word.as_str()) && place == 0 {
                expects_verb = true;
            } else if CONJUNCTIONS.contains(&word.as_str()) {
                expects_verb = verb_is_last;
            } else if !self.is_usually(&word, PartOfSpeech::Adverb) {
                let verb = plural_verb(&word);
                // A verb this far from the head may belong to another noun.
                let is_doubtful = RELATIVES.contains(&before)
                    || is_joined && RELATIVES.contains(&rest[0].as_str());
                verb_is_last = expects_verb && verb.is_some();
                match verb {
                    Some(verb) if expects_verb => rest[place] = verb,
                    Some(_) if is_doubtful => return None,
                    _ => {}
                }
                expects_verb = false;
            }
        }
        Some(())
    }
}

fn without_comma(word: &str) -> &str {
    word.trim_end_matches(',')
}

/// Whether a word is a conjunction or ends in a comma, so that the next word continues a list.
fn joins_next(word: &str) -> bool {
    CONJUNCTIONS.contains(&word) || word.ends_with(',')
}
