//! Shortens a WordNet gloss to the length of a clue.
//!
//! Examples and brackets are dropped. A definition may then be cut before an aside or a clause, if
//! the words that remain can stand alone.

use super::english::English;
use super::wordnet::PartOfSpeech;

/// The most characters of a definition that a clue keeps: three lines of a newspaper's column.
const LONGEST: usize = 76;

/// Words that open an aside, which a definition can do without.
const ASIDES: &[&str] = &[
    "especially",
    "usually",
    "typically",
    "often",
    "e.g.",
    "i.e.",
    "such",
    "sometimes",
    "chiefly",
    "esp.",
    "particularly",
    "including",
    "generally",
    "mostly",
    "commonly",
    "originally",
];
/// Words that open a clause or a phrase, before which a definition can end if it has to.
const CLAUSES: &[&str] = &[
    "that",
    "which",
    "who",
    "whose",
    "where",
    "when",
    "while",
    "having",
    "with",
    "used",
    "but",
    "because",
    "so",
    "if",
    "in",
    "by",
    "for",
    "from",
    "during",
    "until",
    "without",
    "through",
    "not",
    "on",
    "at",
    "containing",
    "consisting",
    "resembling",
    "made",
    "worn",
    "found",
    "grown",
];
/// Words that say nothing of the answer, and with which no clue can end.
pub(super) const STOP_WORDS: &[&str] = &[
    "a",
    "about",
    "act",
    "an",
    "and",
    "any",
    "are",
    "as",
    "at",
    "be",
    "being",
    "by",
    "can",
    "for",
    "from",
    "has",
    "have",
    "having",
    "in",
    "into",
    "is",
    "it",
    "its",
    "kind",
    "more",
    "not",
    "of",
    "on",
    "one",
    "or",
    "other",
    "part",
    "person",
    "quality",
    "several",
    "so",
    "some",
    "someone",
    "something",
    "state",
    "such",
    "than",
    "that",
    "the",
    "their",
    "to",
    "type",
    "used",
    "various",
    "very",
    "was",
    "way",
    "which",
    "who",
    "with",
];

/// A definition that is short enough.
pub(super) struct ShortDefinition {
    pub text: String,
    /// A penalty for the words that were cut, and for not being the gloss's first definition.
    pub loss: i32,
}

/// Lists the acceptable ways to shorten a gloss.
pub(super) fn short_definitions(
    gloss: &str,
    part: PartOfSpeech,
    english: &English,
) -> Vec<ShortDefinition> {
    let plain = without_brackets(gloss.split('"').next().unwrap_or(""));

    let definitions = (plain.split([';', ':']).map(without_closing_note))
        .filter(|text| !text.is_empty() && !is_remark(text));
    let mut shortened = Vec::new();
    // Only a noun's first definition is used, since what follows it is usually facts about it.
    for (place, definition) in (0..if part == PartOfSpeech::Noun { 1 } else { 2 }).zip(definitions)
    {
        let words: Vec<&str> = definition.split_whitespace().collect();
        let opens_aside = ASIDES.contains(&words[0]) || matches!(words[0], "as" | "also");
        if place > 0
            && (opens_aside || part == PartOfSpeech::Verb && !english.wordnet.has(words[0], part))
            || place > 0 && part == PartOfSpeech::Adjective && words[0] == "of"
        {
            continue;
        }
        let fitting = words.iter().scan(0, |length, word| {
            *length += word.len() + 1;
            (*length <= LONGEST + 1).then_some(())
        });
        // An animal's gloss may start with where it lives and never say what it is.
        if part == PartOfSpeech::Noun
            && matches!(
                words[..],
                ["of", ..] | ["native" | "found", "to" | "in", ..]
            )
        {
            continue;
        }
        for end in (1..=fitting.count()).rev() {
            if let Some(loss) = loss_at(&words, end, part, english) {
                let text = words[..end].join(" ").replace(" ,", ",").replace('`', "'");
                let text = text.trim_end_matches([',', '-', ' ']).to_owned();
                shortened.push(ShortDefinition {
                    text,
                    loss: loss + 8 * place,
                });
            }
        }
    }
    shortened
}

/// Leaves out a closing note such as ", also metaphorically".
fn without_closing_note(text: &str) -> &str {
    let text = text.split_once(", also ").map_or(text, |(start, _)| start);
    let notes = [", for example", " etc.", " etc"];
    let text = text.trim();
    let start = notes.iter().find_map(|note| text.strip_suffix(note));
    start.unwrap_or(text).trim_end_matches(',')
}

/// Whether a part of a gloss is about its word, and not about the meaning: "informal term for...".
fn is_remark(text: &str) -> bool {
    let openings = [
        "used ",
        "slang",
        "not in technical",
        "not used",
        "variant of",
    ];
    let names_word = |word| matches!(word, "term" | "terms" | "informal" | "colloquial");
    openings.iter().any(|opening| text.starts_with(opening))
        || text.split(' ').take(2).any(names_word) && text.contains("term")
}

/// The penalty for keeping only the first `end` words, or `None` if they can't stand alone.
fn loss_at(words: &[&str], end: usize, part: PartOfSpeech, english: &English) -> Option<i32> {
    let last = words[end - 1].trim_end_matches(',');
    let dangles = |word| matches!(word, "a" | "an" | "the" | "or" | "and" | "as" | "e.g.");
    let Some(&next) = words.get(end) else {
        return (!dangles(last) && !ASIDES.contains(&last)).then_some(0);
    };
    let is_aside = ASIDES.contains(&next)
        || next == "as"
            && words
                .get(end + 1)
                .is_some_and(|w| matches!(*w, "if" | "in" | "by" | "of"));
    let is_participle =
        next.ends_with("ed") && english.wordnet.usual_part(next) != Some(PartOfSpeech::Noun);
    if !is_aside && !CLAUSES.contains(&next) && !is_participle {
        return None;
    }
    let wordnet = &english.wordnet;
    let is_noun = |word: &str| wordnet.usual_part(word) == Some(PartOfSpeech::Noun);
    let singular = last
        .strip_suffix('s')
        .filter(|_| !wordnet.has(last, PartOfSpeech::Adjective));
    let ends_well = is_noun(last)
        || singular.is_some_and(is_noun)
        || last.starts_with(char::is_uppercase) && is_noun(&last.to_lowercase())
        || is_aside && (part != PartOfSpeech::Noun && wordnet.usual_part(last).is_some());
    let content_words = words[..end]
        .iter()
        .filter(|w| !STOP_WORDS.contains(w))
        .count();
    let (least, loss) = if is_aside { (2, 2) } else { (3, 12) };
    // A cut such as "a person whose job" would leave a clause unfinished.
    let is_open = || {
        let opener = |word: &&str| {
            matches!(
                *word,
                "whose" | "which" | "where" | "when" | "that" | "if" | "between"
            )
        };
        words[..end].iter().rev().take(4).any(opener)
    };
    let stands = ends_well
        && content_words >= least
        && !STOP_WORDS.contains(&last)
        && !last.ends_with("ing")
        && (is_aside || !is_open());
    stands.then_some(loss + 4 * 5usize.saturating_sub(content_words) as i32)
}

fn without_brackets(text: &str) -> String {
    let mut depth = 0;
    let outside = |&c: &char| {
        depth += i32::from(c == '(');
        let is_outside = depth <= 0 && c != ')';
        depth -= i32::from(c == ')' && depth > 0);
        is_outside
    };
    text.chars().filter(outside).collect()
}
