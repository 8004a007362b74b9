//! The `Rebus:` field, which says what the symbols in the grid stand for.

use std::collections::{HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use crate::error::excerpt;
use crate::puzzle::PuzzleBuilder;

/// What a backslash makes plain in a value.
const RESERVED: [char; 5] = ['|', ',', '(', ')', '\\'];

/// The answers by their symbols, from rules such as `1=ONE 2=EIGHT|8, 34=EA|WE`.
pub fn read(field: &str, builder: &mut PuzzleBuilder) -> HashMap<String, String> {
    let field = field.replace(" = ", "=");
    let mut answers = HashMap::new();
    let rules = split_unescaped(&field, |c| c == ',' || c.is_whitespace());
    for rule in rules.filter(|rule| !rule.is_empty()) {
        let Some((keys, value)) = rule.split_once('=') else {
            builder.warn_once(format!("{} in the Rebus field is no rule", excerpt(rule)));
            continue;
        };
        let mut options = split_unescaped(value, |c| c == '|');
        let mut first = options.next().unwrap_or_default();
        if options.next().is_some() {
            builder.warn_once("some squares accept several answers; the solution shows the first");
        }
        let is_shared = keys.graphemes(true).nth(1).is_some();
        for key in keys.graphemes(true) {
            let answer = if is_shared {
                take_segment(&mut first)
            } else {
                first
            };
            answers.insert(key.to_owned(), unescape(answer));
        }
    }
    answers
}

fn split_unescaped(text: &str, divides: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut escaped = false;
    text.split(move |c: char| {
        let is_plain = escaped && RESERVED.contains(&c);
        escaped = !escaped && c == '\\';
        !is_plain && divides(c)
    })
}

/// One key's share of a value: a character, or what is in brackets.
fn take_segment<'a>(value: &mut &'a str) -> &'a str {
    let whole = *value;
    let segment;
    (segment, *value) = match whole.strip_prefix('(') {
        Some(rest) => rest.split_once(')').unwrap_or((rest, "")),
        None => whole.split_at(whole.ceil_char_boundary(1 + usize::from(whole.starts_with('\\')))),
    };
    segment
}

fn unescape(value: &str) -> String {
    let mut letters = value.chars().peekable();
    let mut plain = String::new();
    while let Some(c) = letters.next() {
        plain.push(
            letters
                .next_if(|next| c == '\\' && RESERVED.contains(next))
                .unwrap_or(c),
        );
    }
    plain
}

/// One character for each text that a grid's squares hold.
pub struct Symbols<'a> {
    keys: HashMap<&'a str, char>,
    /// The `Rebus:` field.
    pub rules: Vec<String>,
}

impl<'a> Symbols<'a> {
    pub fn of(texts: impl Iterator<Item = &'a str> + Clone) -> Self {
        let taken: HashSet<char> = texts.clone().filter_map(own_symbol).collect();
        let mut free = ("1234567890@$%&+"
            .chars()
            .chain('❶'..='➓')
            .chain('\u{20000}'..))
        .filter(|key| !taken.contains(key));
        let mut symbols = Self {
            keys: HashMap::new(),
            rules: Vec::new(),
        };
        for text in texts {
            symbols.keys.entry(text).or_insert_with(|| {
                own_symbol(text).unwrap_or_else(|| {
                    let key = free.next().unwrap_or('?');
                    symbols.rules.push(format!("{key}={}", escape(text)));
                    key
                })
            });
        }
        symbols
    }

    pub fn get(&self, text: &str) -> char {
        self.keys[text]
    }
}

/// The text's one character, if a grid can hold it as it is.
fn own_symbol(text: &str) -> Option<char> {
    let symbol: char = text.parse().ok()?;
    let stands_alone = format!("A{symbol}{symbol}A").graphemes(true).count() == 4;
    (symbol.is_alphanumeric() && !symbol.is_lowercase() && stands_alone).then_some(symbol)
}

fn escape(text: &str) -> String {
    let letters = text.chars().filter(|c| !c.is_whitespace());
    letters
        .flat_map(|c| RESERVED.contains(&c).then_some('\\').into_iter().chain([c]))
        .collect()
}
