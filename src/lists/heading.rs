//! Telling a list's title and header row from its words.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::column::{Case, Column, number, script_of};
use super::{ListRow, Purpose, mostly};
use crate::error::{Warning, excerpt};

/// A header row is looked for this far down.
const ROWS_ABOVE_HEADER: usize = 8;

/// The votes with which a row is taken for the header.
const SURE: isize = 4;

/// What the name of a column says that it holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// Something about the word that is no clue, such as its level.
    Other,
    Score,
    Picture,
    Clue,
    Word,
    /// One side of a flashcard, which may be the word or the clue.
    Side,
}

/// In lower case. Of two in one name, as in `word count`, the earlier role wins.
const NAMES: [(Role, &str); 6] = [
    (Role::Score, "score,scores,points,weight,rating"),
    (
        Role::Other,
        "id,no,nr,num,number,index,rank,count,frequency,freq,length,level,grade,unit,lesson,chapter,week,date,year,\
        subject,topic,theme,category,deck,tag,tags,type,pos,part,class,gender,article,plural,example,examples,sentence,note,notes,\
        source,url,link,audio,sound,guid,pronunciation,ipa,phonetic,phonetics,transcription,transliteration,reading,pinyin,romaji,\
        romanization,difficulty,direction",
    ),
    (Role::Picture, "picture,pictures,image,images,photo"),
    (
        Role::Clue,
        "clue,clues,hint,hints,definition,definitions,meaning,meanings,description,gloss,question,\
        questions,translation,pista,pistas,definición,significado,pregunta,traducción,indice,définition,traduction,hinweis,frage,\
        bedeutung,erklärung,beschreibung,übersetzung,dica,definição,pergunta,definizione,indizio,omschrijving,vraag,\
        definicja,pytanie,вопрос,определение,подсказка,перевод,רמז,הגדרה,פירוש,שאלה,تلميح,التلميح,تعريف,التعريف,\
        المعنى,السؤال,뜻,힌트,설명,문제,ヒント,意味,提示,释义",
    ),
    (
        Role::Word,
        "word,words,answer,answers,term,terms,vocabulary,vocab,keyword,headword,lemma,expression,entry,solution,\
        palabra,palabras,respuesta,término,mot,mots,réponse,terme,wort,wörter,begriff,antwort,lösung,\
        lösungswort,palavra,palavras,resposta,termo,parola,risposta,woord,antwoord,słowo,hasło,слово,ответ,\
        מילה,מלה,תשובה,מושג,كلمة,الكلمة,الإجابة,단어,낱말,정답,単語,答え,词语,单词,答案",
    ),
    (
        Role::Side,
        "front,back,side,english,spanish,french,german,italian,portuguese,dutch,polish,swedish,turkish,greek,latin,\
        hebrew,hindi,korean,arabic,chinese,mandarin,japanese,russian,español,inglés,français,anglais,deutsch,englisch,\
        italiano,polski,svenska,engelska,nederlands,engels,norsk,dansk,suomi,türkçe,русский,английский,português,inglês,en,es,fr,de,it,pt,nl,ru,ja,zh,ko",
    ),
];

impl Role {
    pub fn of(name: &str) -> Option<Self> {
        let name: String = name
            .get(..name.len().min(60))?
            .to_lowercase()
            .nfc()
            .collect();
        let parts = Vec::from_iter(
            name.split(|c: char| !c.is_alphabetic())
                .filter(|part| !part.is_empty()),
        );
        // Short ones such as `it` are ordinary words inside a longer name.
        let is_part = |known: &str| {
            parts.contains(&known) && (parts.len() == 1 || known.len() > 2 || known == "id")
        };
        let found = NAMES
            .iter()
            .find(|(_, names)| names.split(',').any(is_part));
        let is_short = parts.len() <= 2 || parts == ["part", "of", "speech"];
        found
            .filter(|_| is_short)
            .map(|(role, _)| *role)
            .or((name == "#").then_some(Self::Other))
    }
}

/// The rows above a list's words.
#[derive(Default)]
pub(super) struct Heading {
    /// The title, then any lines under it.
    pub lines: Vec<String>,
    pub names: Vec<String>,
}

/// Takes the heading off the top of `rows`. `asked` are names that the user expects in the header.
pub(super) fn take(
    rows: &mut Vec<ListRow<'_>>,
    asked: &[&str],
    purpose: Purpose,
    warnings: &mut Vec<Warning>,
) -> Heading {
    let has_columns = mostly(&*rows, |row| row.filled().nth(1).is_some());
    let titles = title_rows(rows, has_columns, purpose);
    let is_asked = |row: &ListRow<'_>| {
        !asked.is_empty()
            && asked
                .iter()
                .all(|name| row.filled().any(|cell| is_named(cell, name)))
    };
    // Further down, `WORD, meaning` is a word with its clue.
    let is_found = |&index: &usize| {
        let is_at_top = rows[..index]
            .iter()
            .all(|row| row.filled().count() < rows[index].filled().count());
        let may_be = index == titles
            || index <= titles.max(usize::from(has_columns)) && names_both(&rows[index])
            || rows[index].follows_blank && names_both(&rows[index])
            || is_at_top && (index >= titles || names_both(&rows[index]));
        is_asked(&rows[index])
            || may_be && header_votes(&rows[index], &rows[index + 1..], has_columns) >= SURE
    };
    let header = (0..rows.len().min(ROWS_ABOVE_HEADER)).find(is_found);
    // A row of headings for groups of columns may stand over the header.
    let header = header.map(|index| {
        index
            + usize::from(!names_both(&rows[index]) && rows.get(index + 1).is_some_and(names_both))
    });
    let count = header.unwrap_or(titles);
    if let (None, [first, body @ ..]) = (header, &rows[count..])
        && header_votes(first, body, has_columns) == SURE - 1
    {
        let doubt = Warning::new(format!(
            "{} may be a header, but is read as a word",
            excerpt(&whole(first))
        ));
        warnings.push(
            doubt
                .at_line(first.line)
                .with_hint("if it is one, head the columns Word and Clue"),
        );
    }
    let above = Vec::from_iter(rows.drain(..count + usize::from(header.is_some())));
    for (index, row) in above.iter().enumerate() {
        // A header of several columns leaves no doubt of itself, or of a title above it.
        let is_sure =
            header.is_some() && has_columns && (index == count || row.filled().count() == 1);
        if !is_sure && looks_like_a_word(row, rows) {
            let doubt = format!(
                "{} is taken for a heading, not for a word with no clue",
                excerpt(&whole(row))
            );
            warnings.push(Warning::new(doubt).at_line(row.line));
        }
    }
    Heading {
        lines: above[..count].iter().map(whole).collect(),
        names: above.get(count).map_or(Vec::new(), |row| {
            row.cells.iter().map(|name| name.trim().into()).collect()
        }),
    }
}

pub(super) fn is_named(cell: &str, name: &str) -> bool {
    cell.to_lowercase()
        .nfc()
        .eq(name.trim().to_lowercase().nfc())
}

fn whole(row: &ListRow<'_>) -> String {
    match row.filled().nth(1).is_some() && !row.text.is_empty() && !row.text.contains(['\t', '"']) {
        true => row.text.trim_matches([',', ';', ' ']).into(),
        false => Vec::from_iter(row.filled()).join(" "),
    }
}

fn names_both(row: &ListRow<'_>) -> bool {
    let roles = Vec::from_iter(row.filled().filter_map(Role::of));
    roles.contains(&Role::Word)
        && roles
            .iter()
            .any(|role| matches!(role, Role::Clue | Role::Score | Role::Picture))
}

/// How likely a row is to name the columns of `body`, by its known names and by how unlike it is
/// to what is under it.
fn header_votes(row: &ListRow<'_>, body: &[ListRow<'_>], has_columns: bool) -> isize {
    if names_both(row) {
        return SURE;
    }
    if !has_columns || row.filled().count() == 1 {
        let is_name = row.filled().count() == 1
            && row.filled().all(|name| Role::of(name) == Some(Role::Word));
        return if is_name && !has_columns { SURE } else { 0 };
    }
    let known = |row: &ListRow<'_>| Vec::from_iter(row.filled().filter_map(Role::of));
    let roles = known(row);
    // `answer,respuesta` is a word with its translation, and a list may be one of languages.
    let is_one_word =
        roles.len() == 2 && roles[0] == roles[1] && matches!(roles[0], Role::Word | Role::Clue);
    let is_usual = is_one_word
        || body
            .first()
            .is_some_and(|next| known(next).len() >= roles.len());
    // A list seldom starts with the name of a language, unless it is a list of those.
    let is_language =
        |name: &str| name.len() > 5 && Role::of(name) == Some(Role::Side) && !name.contains(' ');
    let mut votes = if is_usual {
        0
    } else {
        2 * (roles.len() + usize::from(row.filled().any(is_language))) as isize
    };
    // Lists that were pasted together repeat the header.
    let body = &Vec::from_iter(
        body.iter()
            .filter(|other| other.cells != row.cells && other.filled().nth(1).is_some())
            .cloned(),
    );
    for (index, name) in row.cells.iter().map(|name| name.trim()).enumerate() {
        let column = Column::of(body, index);
        if name.is_empty() || !column.is_used() {
            continue;
        }
        let words = name.split_whitespace().count();
        let script = name.chars().find_map(script_of);
        let all = |holds: &dyn Fn(&str) -> bool| {
            column.cells.len() > 1 && column.cells.iter().all(|cell| holds(cell))
        };
        let is_repeated = HashSet::<&&str>::from_iter(&column.cells).contains(&name);
        votes += match () {
            () if number(name).is_some() || words > 4 => return 0,
            () if is_repeated => -2,
            () if column.has_numbers() && column.cells.len() > 1 => SURE,
            () if script.is_some() && all(&|cell| cell.chars().find_map(script_of) != script) => {
                SURE
            }
            () if words == 1
                && name.contains('_')
                && column.has_text()
                && !column.mostly(|cell| cell.contains('_')) =>
            {
                3
            }
            () if words > 2 => -2,
            () if column.has_labels() && column.cells.len() > 7 => 2,
            () => {
                let differs_in_case = all(&|cell| Case::of(cell) != Case::of(name));
                let is_shorter = column.mostly(|cell| cell.split_whitespace().count() > words);
                // A name such as DNA may well come first, but a clue seldom lacks the others' capital.
                let weight = match column.cells.len() {
                    ..3 => 1,
                    _ => 2 + isize::from(Case::of(name) == Case::Small),
                };
                let lacks_capital = Case::of(name) == Case::Small
                    && column.cells.len() > 2
                    && column.case() == Case::Capitalised;
                match differs_in_case {
                    true => weight + isize::from(is_shorter),
                    false if lacks_capital => SURE - 1,
                    false => isize::from(is_shorter),
                }
            }
        };
    }
    votes
}

/// How many rows at the top are a title and its notes.
fn title_rows(rows: &[ListRow<'_>], has_columns: bool, purpose: Purpose) -> usize {
    let is_alone = |row: &ListRow<'_>| row.filled().count() == 1;
    let Some(second) = rows.get(1) else { return 0 };
    let stands_apart =
        second.follows_blank && rows.len() > 2 && !rows[2..].iter().any(|row| row.follows_blank);
    if !has_columns {
        let is_phrase =
            whole(&rows[0]).contains(' ') && rows[1..].iter().all(|row| !row.cell(0).contains(' '));
        let differs = (stands_apart || is_phrase) && !looks_like_a_word(&rows[0], &rows[1..]);
        // Only a worksheet has a use for a title, so other lists need both signs of one.
        return usize::from(match purpose {
            Purpose::Worksheet => stands_apart || differs,
            _ => stands_apart && differs,
        });
    }
    let top = rows.iter().take(ROWS_ABOVE_HEADER);
    let odd = top
        .take_while(|row| is_alone(row) || row.is_irregular)
        .count()
        .min(rows.len() - 1);
    let body = &rows[odd..];
    if odd > 0 && body[0].follows_blank {
        return odd;
    }
    // A word that only lacks its clue is written like the other words.
    let is_entry = |row: &ListRow<'_>| {
        looks_like_a_word(row, body) && (!is_alone(row) || !whole(row).contains(' '))
    };
    let titles = rows[..odd].iter().take_while(|row| !is_entry(row)).count();
    titles.max(usize::from(stands_apart && !is_entry(&rows[0])))
}

/// Whether a row's first cell is in the same case as the words of `body`.
fn looks_like_a_word(row: &ListRow<'_>, body: &[ListRow<'_>]) -> bool {
    let case = |row: &ListRow<'_>| {
        let word = row.filled().next().unwrap_or("");
        (Case::of(word), word.contains(|c: char| c.is_ascii_digit()))
    };
    let own = case(row);
    mostly(body, |other| case(other) == own)
}
