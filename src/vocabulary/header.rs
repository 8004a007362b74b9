//! Telling a list's title and header row from its words.

use unicode_normalization::UnicodeNormalization;

use super::{LineWarnings, ListRow, is_in_capitals, mostly};
use crate::choices::Separator;
use crate::error::excerpt;

/// A header row is looked for this far down.
const ROWS_ABOVE_HEADER: usize = 8;

/// What the column of words is called, in lower case.
const WORD_NAMES: &str = "word,words,answer,answers,term,terms,vocabulary,vocab,keyword,entry,solution,\
    palabra,palabras,respuesta,término,mot,mots,réponse,terme,wort,wörter,begriff,antwort,lösung,\
    lösungswort,palavra,palavras,resposta,termo,parola,risposta,woord,antwoord,słowo,hasło,слово,ответ,\
    מילה,מלה,תשובה,מושג,كلمة,الكلمة,الإجابة,단어,낱말,정답,単語,答え,词语,单词,答案";
const CLUE_NAMES: &str = "clue,clues,picture,pictures,image,images,photo,hint,hints,definition,definitions,meaning,description,question,\
    questions,translation,pista,pistas,definición,significado,pregunta,indice,définition,hinweis,frage,\
    bedeutung,erklärung,beschreibung,dica,definição,pergunta,definizione,indizio,omschrijving,vraag,\
    definicja,pytanie,вопрос,определение,подсказка,רמז,הגדרה,פירוש,שאלה,تلميح,التلميح,تعريف,التعريف,\
    المعنى,السؤال,뜻,힌트,설명,문제,ヒント,意味,提示,释义";
/// A language teacher heads the two columns with their languages, in either order.
const LANGUAGE_NAMES: &str = "english,spanish,french,german,italian,portuguese,latin,hebrew,korean,\
    arabic,chinese,japanese,russian,español,inglés,français,anglais,deutsch,englisch,português,inglês";

/// Flashcard programs head them so. Either name alone is an ordinary word.
const CARD_SIDES: [[&str; 2]; 3] = [
    ["front", "back"],
    ["side a", "side b"],
    ["side 1", "side 2"],
];

/// Which cells of a row hold what.
#[derive(Debug, Clone, Copy)]
pub(super) struct Header {
    pub word: usize,
    pub clue: Option<usize>,
    pub width: usize,
    /// How many columns further the next word is, if a row holds several side by side.
    pub repeat: Option<usize>,
}

pub(super) struct ListTable {
    /// The title, then any lines under it.
    pub heading: Vec<String>,
    pub header: Option<Header>,
    pub body: Vec<ListRow>,
}

pub(super) fn divide(mut rows: Vec<ListRow>, warnings: &mut LineWarnings) -> ListTable {
    let has_clues = mostly(&rows, |row| filled(row).count() > 1);
    let titles = title_rows(&rows, has_clues);
    // Further down, `WORD, meaning` is a word with its clue.
    let may_be_header = |&(index, row): &(usize, &ListRow)| {
        index <= titles.max(usize::from(has_clues)) || row.follows_blank
    };
    let top = rows.iter().take(ROWS_ABOVE_HEADER).enumerate();
    let found = top
        .filter(may_be_header)
        .find_map(|(index, row)| Some((index, header(row, has_clues)?)));
    let (count, header) = found.map_or((titles, None), |(index, header)| (index, Some(header)));

    let body = rows.split_off(count + usize::from(header.is_some()));
    // A header that names both columns leaves no doubt of itself, or of a title above it.
    let is_sure = |index: usize, row: &ListRow| {
        header.is_some_and(|header| header.clue.is_some())
            && (index == count || filled(row).count() == 1)
    };
    for (index, row) in rows.iter().enumerate() {
        if !is_sure(index, row) && looks_like_a_word(row, &body) {
            let text = excerpt(&whole(row));
            warnings.add_at(
                row.line,
                format!("{text} is taken for a heading, not for a word with no clue"),
            );
        }
    }
    // Lists pasted together repeat the header.
    let is_word = |row: &ListRow| rows.get(count).is_none_or(|names| names.cells != row.cells);
    ListTable {
        heading: rows[..count].iter().map(whole).collect(),
        header,
        body: body.into_iter().filter(is_word).collect(),
    }
}

fn filled(row: &ListRow) -> impl Iterator<Item = &str> {
    row.cells
        .iter()
        .map(|cell| cell.trim())
        .filter(|cell| !cell.is_empty())
}

/// A row's text, put together again.
fn whole(row: &ListRow) -> String {
    let joint = match row.separator {
        Some(Separator::Comma) => ", ",
        Some(Separator::Semicolon) => "; ",
        Some(Separator::Colon) => ": ",
        Some(Separator::Dash | Separator::Hyphen) => " – ",
        _ => " ",
    };
    let text = filled(row).collect::<Vec<_>>().join(joint);
    text.trim_start_matches(['#', ' ']).to_owned()
}

fn header(row: &ListRow, has_clues: bool) -> Option<Header> {
    let column = |names: &str, from: usize| {
        let is_named = |cell: &String| {
            let cell: String = cell.to_lowercase().nfc().collect();
            let mut parts = cell
                .split(|c: char| !c.is_alphabetic())
                .filter(|part| !part.is_empty());
            let is_name = |part: &str| names.split(',').any(|name| name == part);
            parts.clone().count() <= 2 && parts.any(is_name)
        };
        Some(from + row.cells.get(from..)?.iter().position(is_named)?)
    };
    let width = row.cells.len();
    let named = |word: usize| {
        let clue = column(CLUE_NAMES, 0).filter(|&clue| clue != word);
        let clue = clue
            .or_else(|| column(CLUE_NAMES, word + 1))
            .or_else(|| column(LANGUAGE_NAMES, word + 1));
        let name = |column: usize| {
            Some(
                row.cells
                    .get(column)?
                    .trim_matches(|c: char| !c.is_alphabetic())
                    .to_lowercase(),
            )
        };
        let repeats = |step: &usize| {
            clue.is_some_and(|clue| {
                *step > word.abs_diff(clue)
                    && [word, clue].iter().all(|&at| name(at + step) == name(at))
            })
        };
        let repeat = (2..width).find(repeats);
        (clue.is_some() || !has_clues).then_some(Header {
            word,
            clue,
            width,
            repeat,
        })
    };
    let are_sides = |sides: &[&str; 2]| {
        width > 1
            && sides
                .iter()
                .zip(&row.cells)
                .all(|(side, cell)| cell.trim().eq_ignore_ascii_case(side))
    };
    if CARD_SIDES.iter().any(are_sides) {
        return Some(Header {
            word: 0,
            clue: Some(1),
            width,
            repeat: None,
        });
    }
    column(WORD_NAMES, 0)
        .and_then(named)
        .or_else(|| named(column(LANGUAGE_NAMES, 0)?).filter(|header| header.clue.is_some()))
}

/// How many rows at the top are a title and its notes.
fn title_rows(rows: &[ListRow], has_clues: bool) -> usize {
    let is_alone = |row: &ListRow| filled(row).count() == 1;
    let Some(second) = rows.get(1) else { return 0 };
    let usual = rows[rows.len() / 2].separator;
    let is_odd = |row: &&ListRow| is_alone(row) || row.separator != usual;
    let stands_apart =
        second.follows_blank && rows.len() > 2 && !rows[2..].iter().any(|row| row.follows_blank);
    if !has_clues {
        let is_phrase =
            whole(&rows[0]).contains(' ') && rows[1..].iter().all(|row| !whole(row).contains(' '));
        let differs = !looks_like_a_word(&rows[0], &rows[1..]);
        return usize::from(stands_apart || (is_phrase && differs));
    }
    let odd = rows
        .iter()
        .take(ROWS_ABOVE_HEADER)
        .take_while(is_odd)
        .count()
        .min(rows.len() - 1);
    let body = &rows[odd..];
    if odd > 0 && body[0].follows_blank {
        return odd;
    }
    // A word that only lacks its clue is written like the other words.
    let is_entry = |row: &ListRow| {
        looks_like_a_word(row, body) && (!is_alone(row) || !whole(row).contains(' '))
    };
    let titles = rows[..odd].iter().take_while(|row| !is_entry(row)).count();
    titles.max(usize::from(stands_apart && !is_entry(&rows[0])))
}

/// Whether a row's first cell is in the same case as the words of `body`.
fn looks_like_a_word(row: &ListRow, body: &[ListRow]) -> bool {
    let case = |row: &ListRow| {
        let word = filled(row).next().unwrap_or("");
        (
            is_in_capitals(word),
            word.starts_with(char::is_uppercase),
            word.contains(|c: char| c.is_ascii_digit()),
        )
    };
    let own = case(row);
    mostly(body, |other| case(other) == own)
}
