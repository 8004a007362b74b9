//! A book's own text as paragraphs: headings, emphasis and lists are Markdown's, and all else prints as typed.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::files;
use crate::puzzle::{Style, StyledText};

#[derive(Debug, Default)]
pub(super) struct Paragraph {
    pub text: StyledText,
    /// A heading's level, from 1.
    pub level: Option<usize>,
    /// How many lists it is in.
    pub depth: usize,
    /// The bullet or the number of an item that starts here.
    pub marker: Option<String>,
}

/// Paragraphs in which every line end is kept, as in an address.
pub(super) fn with_lines_kept(text: &str) -> Vec<Paragraph> {
    as_typed(text, true)
}

pub(super) fn paragraphs(text: &str) -> Vec<Paragraph> {
    let (typed_text, text) = (text, escaped(text));
    let is_marked = |event: Event<'_>| {
        matches!(
            event,
            Event::Start(Tag::Heading { .. } | Tag::Emphasis | Tag::Strong | Tag::List(_))
        )
    };
    if !Parser::new(&text).any(is_marked) {
        return as_typed(typed_text, false);
    }
    let (mut all, mut own, mut style) = (Vec::new(), Paragraph::default(), Style::default());
    let (mut depth, mut typed) = (0, 0..0);
    for (event, range) in Parser::new(&text).into_offset_iter() {
        let is_block = matches!(
            event,
            Event::Start(Tag::Item | Tag::List(_))
                | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item)
        );
        if is_block && !own.text.is_empty() {
            all.push(Paragraph {
                depth,
                ..std::mem::take(&mut own)
            });
        }
        match event {
            _ if typed.start <= range.start && range.end <= typed.end => {}
            Event::Start(Tag::Heading { level, .. }) => own.level = Some(level as usize),
            Event::Start(Tag::List(_)) => depth += 1,
            Event::End(TagEnd::List(_)) => depth -= 1,
            Event::Start(Tag::Item) => {
                let mark = text[range]
                    .split_whitespace()
                    .next()
                    .filter(|mark| mark.len() > 1);
                own.marker = Some(mark.unwrap_or("•").into());
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => {
                style.italic = matches!(event, Event::Start(_))
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => {
                style.bold = matches!(event, Event::Start(_))
            }
            Event::Start(Tag::Paragraph) | Event::End(_) => {}
            Event::Text(words) => own.text.push(&words, style),
            Event::SoftBreak => own.text.push(" ", style),
            Event::HardBreak => own.text.push("\n", style),
            Event::Start(Tag::Link { .. } | Tag::Image { .. })
            | Event::Code(_)
            | Event::InlineHtml(_) => {
                own.text.push(&unescaped(&text[range.clone()]), style);
                typed = range;
            }
            _ => {
                let block = as_typed(&unescaped(&text[range.clone()]), false);
                all.extend(block.into_iter().map(|paragraph| Paragraph {
                    depth,
                    marker: own.marker.take(),
                    ..paragraph
                }));
                typed = range;
            }
        }
    }
    all
}

/// The text with a backslash before each sign that Markdown would take for its own, and a person would not:
/// those of `5*3*2`, `(*)`, `C:\*.puz`, a year that opens a sentence, and the dash before a signature.
fn escaped(text: &str) -> String {
    // A keyboard on which # takes the Option key often gives a no-break space after it.
    let text = text.replace("#\u{a0}", "# ");
    let lines = Vec::from_iter(files::lines(&text).map(|(_, line)| line.trim_end()));
    let has_list = lines
        .iter()
        .filter(|line| is_list_item(line.trim()))
        .count()
        > 1;
    let mut escaped = String::new();
    for line in lines {
        // Any other indent would be taken for code.
        let is_item = has_list && is_list_item(line.trim());
        let line = if is_item { line } else { line.trim() };
        let opening = line.split(' ').find(|word| !word.is_empty()).unwrap_or("");
        let is_sign = |c: char| matches!(c, '*' | '_');
        let number = opening.trim_start_matches(|c: char| c.is_ascii_digit());
        let marker = matches!(number, "." | ")" | "-" | "+" | "*")
            .then(|| line.len() - line.trim_start().len() + opening.len() - 1);
        for (at, letter) in line.char_indices() {
            let before = line[..at]
                .trim_end_matches(is_sign)
                .chars()
                .next_back()
                .unwrap_or(' ');
            let after = line[at + letter.len_utf8()..]
                .trim_start_matches(is_sign)
                .chars()
                .next()
                .unwrap_or(' ');
            let is_text = match letter {
                _ if Some(at) == marker => !is_item,
                '\\' => before != ' ' || !line[at + 1..].starts_with(['*', '_', '#']),
                '*' | '_'
                    if escaped.ends_with(" \\")
                        || &escaped[escaped.rfind('\n').map_or(0, |end| end + 1)..] == "\\" =>
                {
                    false
                }
                '*' | '_' => {
                    let opens = !before.is_alphanumeric()
                        && (after.is_alphanumeric() || "\"'“‘«¿¡".contains(after));
                    let closes = !after.is_alphanumeric()
                        && (before.is_alphanumeric() || ".,;:!?)\"'”’»".contains(before));
                    !opens && !closes
                }
                _ => false,
            };
            escaped.extend(is_text.then_some('\\').into_iter().chain([letter]));
        }
        escaped.push('\n');
    }
    escaped
}

fn unescaped(text: &str) -> String {
    Vec::from_iter(text.split(r"\\").map(|part| part.replace('\\', ""))).join(r"\")
}

fn as_typed(text: &str, keeps_lines: bool) -> Vec<Paragraph> {
    let lines = Vec::from_iter(files::lines(text).map(|(_, line)| line.trim()));
    let join = |lines: &[&str]| {
        let joint = |line: &str| {
            if keeps_lines || is_list_item(line) {
                '\n'
            } else {
                ' '
            }
        };
        let text = String::from_iter(lines.iter().map(|line| format!("{}{line}", joint(line))));
        Paragraph {
            text: text[1..].into(),
            ..Paragraph::default()
        }
    };
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(join)
        .collect()
}

fn is_list_item(line: &str) -> bool {
    let mark = line.split_once(' ').map_or("", |(mark, _)| mark);
    let number = mark.strip_suffix(['.', ')']);
    matches!(mark, "-" | "*" | "•") || number.is_some_and(|n| matches!(n.parse(), Ok(1..100u8)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let shown = |own: &Paragraph| {
            format!(
                "{}{}{}{}",
                "#".repeat(own.level.unwrap_or(0)),
                ">".repeat(own.depth),
                own.marker.as_deref().unwrap_or(""),
                own.text.to_markup()
            )
        };
        paragraphs(text).iter().map(shown).collect()
    }

    #[test]
    fn plain_text_is_as_typed() {
        let text =
            "\nFirst made in\r\n1913. Then\n \n\n    Fill ___ in C:\\*, 2 * 3 `x`\n• one\n\n---";
        assert_eq!(
            read(text),
            [
                "First made in 1913. Then",
                "Fill ___ in C:\\*, 2 * 3 `x`\n• one",
                "---"
            ]
        );
    }

    #[test]
    fn signs_that_a_person_means_as_text_stay_even_beside_markdown() {
        let typed = [
            "Starred clues (*) are themed, and so are these (*).",
            r"5*3*2, C:\dir\*.puz, a_b_c",
            "1913. Begun",
            "1924. Bound",
            "- Jane",
        ];
        assert_eq!(read(&typed.join("\n\n")), typed);
        assert_eq!(
            read(&format!("{}\n\n_So_ \\*", typed.join("\n\n"))),
            [&typed[..], &["<i>So</i> *"]].concat()
        );
    }

    #[test]
    fn headings_emphasis_and_lists_are_read_and_nothing_else_is_lost() {
        let text = "##\u{a0}Rules\nBe *fair*, [see](a.org)\n\n3. **one**\n   - inner\n4. <two>\n\n> said\n> twice\n\nEnd";
        assert_eq!(
            read(text),
            [
                "##Rules",
                "Be <i>fair</i>, [see](a.org)",
                ">3.<b>one</b>",
                ">>•inner",
                ">4.&lt;two&gt;",
                "&gt; said &gt; twice",
                "End"
            ]
        );
    }
}
