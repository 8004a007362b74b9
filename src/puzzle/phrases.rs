//! The words that a page prints by itself, in each language.

use super::{ClueGroup, Direction};

/// The heading over the words of a fill-in puzzle.
const WORD_BANK: &str = "Word bank";

/// Each language's code, then its phrases in the order of the fields of [`Phrases`].
#[rustfmt::skip]
const LANGUAGES: &[(&str, [&str; 8])] = &[
    ("en", ["Crossword", "Across", "Down", "Name", "Date", WORD_BANK, "Answer key", "continued"]),
    ("ar", ["كلمات متقاطعة", "أفقي", "عمودي", "الاسم", "التاريخ", "بنك الكلمات", "الحل", "تابع"]),
    ("de", ["Kreuzworträtsel", "Waagerecht", "Senkrecht", "Name", "Datum", "Wortspeicher", "Lösung", "Fortsetzung"]),
    ("es", ["Crucigrama", "Horizontales", "Verticales", "Nombre", "Fecha", "Banco de palabras", "Solución", "continuación"]),
    ("fr", ["Mots croisés", "Horizontalement", "Verticalement", "Nom", "Date", "Banque de mots", "Corrigé", "suite"]),
    ("he", ["תשבץ", "מאוזן", "מאונך", "שם", "תאריך", "מחסן מילים", "פתרון", "המשך"]),
    ("it", ["Cruciverba", "Orizzontali", "Verticali", "Nome", "Data", "Elenco di parole", "Soluzione", "continua"]),
    ("ja", ["クロスワード", "ヨコのカギ", "タテのカギ", "名前", "日付", "語群", "解答", "続き"]),
    ("ko", ["십자말풀이", "가로", "세로", "이름", "날짜", "보기", "정답", "계속"]),
    ("nl", ["Kruiswoordpuzzel", "Horizontaal", "Verticaal", "Naam", "Datum", "Woordenlijst", "Oplossing", "vervolg"]),
    ("pl", ["Krzyżówka", "Poziomo", "Pionowo", "Imię i nazwisko", "Data", "Bank słów", "Rozwiązanie", "ciąg dalszy"]),
    ("pt", ["Palavras cruzadas", "Horizontais", "Verticais", "Nome", "Data", "Banco de palavras", "Respostas", "continuação"]),
    ("ru", ["Кроссворд", "По горизонтали", "По вертикали", "Имя", "Дата", "Слова для справок", "Ответы", "продолжение"]),
    ("zh", ["填字游戏", "横向", "纵向", "姓名", "日期", "词库", "答案", "续"]),
];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Phrases {
    /// The title of a puzzle that has none.
    pub crossword: &'static str,
    across: &'static str,
    down: &'static str,
    pub name: &'static str,
    pub date: &'static str,
    pub word_bank: &'static str,
    pub answer_key: &'static str,
    pub continued: &'static str,
}

impl Phrases {
    pub const ENGLISH: Self = Self::from_row(LANGUAGES[0].1);

    const fn from_row(row: [&'static str; 8]) -> Self {
        Self {
            crossword: row[0],
            across: row[1],
            down: row[2],
            name: row[3],
            date: row[4],
            word_bank: row[5],
            answer_key: row[6],
            continued: row[7],
        }
    }

    /// The phrases for a BCP 47 tag, whatever its region.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let code = Self::language_of(tag);
        let (_, row) = LANGUAGES.iter().find(|(known, _)| *known == code)?;
        Some(Self::from_row(*row))
    }

    /// The language of a tag: `pt` for `pt-BR`.
    pub fn language_of(tag: &str) -> String {
        tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase()
    }

    /// The codes of the languages that have phrases.
    #[cfg(feature = "construct")]
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|&(code, _)| code)
    }

    /// A list's heading, translated if it is one of the usual ones.
    pub fn heading(self, group: &ClueGroup) -> &str {
        let is = |english: &str| group.heading.eq_ignore_ascii_case(english);
        match group.direction {
            Some(Direction::Across) if is(Self::ENGLISH.across) => self.across,
            Some(Direction::Down) if is(Self::ENGLISH.down) => self.down,
            None if is(WORD_BANK) => self.word_bank,
            _ => &group.heading,
        }
    }
}
