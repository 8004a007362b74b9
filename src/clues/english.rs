//! English inflection in both directions: finding that BAKED is a form of "bake", and making
//! "cooked" from "cook". It uses spelling rules and lists of irregular forms.

use rustc_hash::FxHashMap;

use super::wordnet::{PartOfSpeech, WordNet};
use crate::words::BUILT_IN_TEXT;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Base,
    Plural,
    ThirdPerson,
    Past,
    Participle,
    Gerund,
    Comparative,
    Superlative,
}

impl Form {
    fn of(part: PartOfSpeech) -> &'static [Self] {
        match part {
            PartOfSpeech::Noun => &[Self::Plural],
            PartOfSpeech::Verb => &[
                Self::ThirdPerson,
                Self::Past,
                Self::Participle,
                Self::Gerund,
            ],
            PartOfSpeech::Adjective => &[Self::Comparative, Self::Superlative],
            PartOfSpeech::Adverb => &[],
        }
    }

    fn ending(self) -> &'static str {
        match self {
            Self::Base => "",
            Self::Plural | Self::ThirdPerson => "s",
            Self::Past | Self::Participle => "ed",
            Self::Gerund => "ing",
            Self::Comparative => "er",
            Self::Superlative => "est",
        }
    }
}

/// One analysis of a word, such as LEAVES as the plural of the noun "leaf".
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Reading {
    pub lemma: String,
    pub part: PartOfSpeech,
    pub form: Form,
}

pub(super) struct English {
    pub wordnet: WordNet,
    /// The built-in list's scores, by spelling.
    scores: FxHashMap<&'static str, u8>,
    /// The past tense and participle of each irregular verb.
    irregular: FxHashMap<&'static str, [&'static str; 2]>,
}

impl English {
    pub fn new(wordnet: WordNet) -> Self {
        let scored = |line: &'static str| {
            let (spelling, score) = line.split_once(';')?;
            Some((spelling, score.parse().ok()?))
        };
        let verb = |line: &'static str| {
            let mut forms = line.split(' ').filter(|_| !line.starts_with('#'));
            Some((forms.next()?, [forms.next()?, forms.next()?]))
        };
        let verbs = include_str!("../../data/words/irregular-verbs.txt");
        Self {
            wordnet,
            scores: BUILT_IN_TEXT.lines().filter_map(scored).collect(),
            irregular: verbs.lines().filter_map(verb).collect(),
        }
    }

    /// A word's score in the built-in list, up to 100 for the commonest, or 0 if the list lacks it.
    pub fn familiarity(&self, spelling: &str) -> u8 {
        self.scores.get(spelling).copied().unwrap_or(0)
    }

    /// Every way to read a word in lower case.
    pub fn readings(&self, word: &str) -> Vec<Reading> {
        let mut readings = Vec::new();
        let stems = stems(word);
        for part in PartOfSpeech::ALL {
            let mut add = |lemma: &str, form| {
                let reading = Reading {
                    lemma: lemma.into(),
                    part,
                    form,
                };
                if !readings.contains(&reading) {
                    readings.push(reading);
                }
            };
            if self.wordnet.has(word, part) {
                add(word, Form::Base);
            }
            let irregular = self.wordnet.bases(word, part);
            for lemma in irregular.iter().chain(&stems) {
                if self.wordnet.has(lemma, part) {
                    let is_listed = irregular.contains(lemma);
                    let form = self.form_of(word, lemma, part, is_listed);
                    form.inspect(|&form| add(lemma, form));
                }
            }
        }
        readings
    }

    /// Finds which form of `lemma` a word is, by generating each form and comparing. This keeps
    /// SEED from being read as "see" + "ed".
    fn form_of(
        &self,
        word: &str,
        lemma: &str,
        part: PartOfSpeech,
        is_listed: bool,
    ) -> Option<Form> {
        let forms = || Form::of(part).iter().copied();
        let made = forms().find(|&form| self.inflected(lemma, form) == word);
        made.or_else(|| match (part, is_listed) {
            (PartOfSpeech::Noun, _) => {
                (is_listed || word == with_ending(lemma, "s")).then_some(Form::Plural)
            }
            (_, false) => None,
            (PartOfSpeech::Verb, true) if word.ends_with('n') => Some(Form::Participle),
            (PartOfSpeech::Verb, true) if word.ends_with('t') && !word.ends_with("est") => {
                Some(Form::Past)
            }
            _ => forms().find(|form| word.ends_with(form.ending())),
        })
    }

    /// Inflects a single word.
    pub fn inflected(&self, word: &str, form: Form) -> String {
        let part = match (form, word) {
            (Form::Base, _) => return word.into(),
            (Form::Plural, _) => return self.plural(word),
            (Form::ThirdPerson, "be") => return "is".into(),
            (Form::ThirdPerson, "have") => return "has".into(),
            (Form::Gerund, "be") => return "being".into(),
            (Form::Comparative | Form::Superlative, _) => PartOfSpeech::Adjective,
            _ => PartOfSpeech::Verb,
        };
        if let Form::Past | Form::Participle = form
            && let Some((prefix, forms)) = self.irregular_verb(word)
        {
            return format!("{prefix}{}", forms[usize::from(form == Form::Participle)]);
        }
        // WordNet's exceptions include forms with a doubled consonant, such as "hopped". For a
        // final l, the American "traveled" is preferred if the built-in list has it.
        let regular = with_ending(word, form.ending());
        let mut listed = self.wordnet.irregular_forms(word, part).iter();
        let listed = listed.find(|other| other.ends_with(form.ending()));
        let is_british = || word.ends_with('l') && self.familiarity(&regular) > 0;
        listed.filter(|_| !is_british()).cloned().unwrap_or(regular)
    }

    /// Splits an irregular verb into its prefix, such as "under" in "undertake", and the past tense
    /// and participle of the rest. The prefix may be empty.
    fn irregular_verb<'a>(&self, verb: &'a str) -> Option<(&'a str, [&'static str; 2])> {
        let listed = self.wordnet.irregular_forms(verb, PartOfSpeech::Verb);
        let compound = || {
            (2..verb.len()).find_map(|cut| {
                let (prefix, root) = verb.split_at_checked(cut)?;
                let forms = *self.irregular.get(root)?;
                let is_its_past = |form: &String| form.strip_prefix(prefix) == Some(forms[0]);
                listed.iter().any(is_its_past).then_some((prefix, forms))
            })
        };
        (self.irregular.get(verb).map(|&forms| ("", forms))).or_else(compound)
    }

    fn plural(&self, noun: &str) -> String {
        let regular = match noun {
            "person" => return "people".into(),
            _ if noun.ends_with("sis") => format!("{}es", &noun[..noun.len() - 2]),
            _ => with_ending(noun, "s"),
        };
        let men = noun.strip_suffix("man").map(|start| format!("{start}men"));
        // Take the more familiar of "antennae" and "antennas". A tie goes to the regular plural,
        // unless that may owe its score to being a verb form.
        let others = self
            .wordnet
            .irregular_forms(noun, PartOfSpeech::Noun)
            .iter()
            .cloned();
        let best = others.chain(men).max_by_key(|form| self.familiarity(form));
        let is_verb_too = self.wordnet.has(noun, PartOfSpeech::Verb) && !noun.ends_with("er");
        let allowance = if is_verb_too { 0 } else { 1 };
        best.filter(|form| self.familiarity(form) >= self.familiarity(&regular) + allowance)
            .unwrap_or(regular)
    }
}

/// A word with a regular ending, by the rules of spelling.
fn with_ending(word: &str, ending: &str) -> String {
    let ends_in = |endings: &[&str]| endings.iter().any(|end| word.ends_with(end));
    let all_but_last = word.get(..word.len().saturating_sub(1)).unwrap_or(word);
    let has_consonant_y = word.ends_with('y') && !ends_in(&["ay", "ey", "oy", "uy"]);
    match ending {
        "s" if has_consonant_y => format!("{all_but_last}ies"),
        "s" if ends_in(&["s", "x", "z", "ch", "sh"]) || word == "go" || word.ends_with("do") => {
            format!("{word}es")
        }
        "s" => format!("{word}s"),
        "ing" if word.ends_with("ie") => format!("{}ying", &word[..word.len() - 2]),
        "ing" if ends_in(&["ee", "oe", "ye"]) || has_consonant_y => format!("{word}ing"),
        _ if word.ends_with('e') => format!("{all_but_last}{ending}"),
        _ if has_consonant_y => format!("{all_but_last}i{ending}"),
        _ => format!("{word}{ending}"),
    }
}

/// Lists the words of which this one might be a regular form.
fn stems(word: &str) -> Vec<String> {
    const ENDINGS: [(&str, &[&str]); 7] = [
        ("s", &[""]),
        ("es", &["", "is"]),
        ("men", &["man"]),
        ("ed", &["", "e"]),
        ("ing", &["", "e"]),
        ("er", &["", "e"]),
        ("est", &["", "e"]),
    ];
    let mut stems = Vec::new();
    for (ending, replacements) in ENDINGS {
        if let Some(start) = word.strip_suffix(ending) {
            stems.extend(replacements.iter().map(|end| format!("{start}{end}")));
            stems.extend(start.strip_suffix('i').map(|start| format!("{start}y")));
        }
    }
    // Two letters are more often a symbol than a word with forms: HAS is not the plural of ha.
    stems.retain(|stem| stem.len() > 2 || stem == "go" || stem == "do");
    stems
}
