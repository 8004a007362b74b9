//! The page's HTML. Every text of the puzzle's is escaped on its way in.

use std::sync::LazyLock;

use base64::prelude::*;
use htmlize::{escape_attribute, escape_text};

use super::svg::short_svg;
use super::{Parts, sha256};
use crate::error::Result;
use crate::layouts::bank_words;
use crate::puzzle::{Phrases, Picture, StyledText, Variety};
use crate::solve::BoardClue;

const STYLE: &str = include_str!("../../data/web/page.css");
const SOURCE: &str = concat!(
    "\"use strict\";\n",
    include_str!("../../data/web/solver.js"),
    include_str!("../../data/web/typing.js"),
    include_str!("../../data/web/view.js"),
    include_str!("../../data/web/page.js"),
);

static SCRIPT: LazyLock<String> = LazyLock::new(|| {
    let is_code = |line: &&str| {
        !line.is_empty()
            && !["/**", "*", "//"]
                .iter()
                .any(|start| line.starts_with(start))
    };
    Vec::from_iter(SOURCE.lines().map(str::trim).filter(is_code)).join("\n")
});

/// What the `generator` of a page to solve says.
pub(super) const PAGE_KIND: &str = "Gridpress page to solve";

/// The page's own words in a language, or else in English.
pub(super) fn phrases(language: Option<&str>) -> toml::Table {
    let all: toml::Table = include_str!("../../data/web/phrases.toml")
        .parse()
        .unwrap_or_default();
    let own = all
        .get(&Phrases::language_of(language.unwrap_or("")))
        .or(all.get("en"));
    own.and_then(toml::Value::as_table)
        .cloned()
        .unwrap_or_default()
}

/// A page up to its body. `attributes` are those of the `html` element.
pub(super) fn head(kind: &str, attributes: &str, title: &str, more_style: &str) -> String {
    let (title, script) = (escape_text(title), sha256(&SCRIPT));
    format!(
        r#"<!DOCTYPE html>
<html {attributes}>
<head>
<meta charset="utf-8">
<meta name="generator" content="{kind}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{script}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{STYLE}{more_style}
</style>
</head>
"#
    )
}

fn element(name: &str, text: &StyledText) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("<{name} dir=\"auto\">{}</{name}>", text.to_markup())
    }
}

fn image(picture: Option<&Picture>) -> String {
    let tag = |picture: &Picture| {
        format!(
            "<img alt=\"\" src=\"data:{};base64,{}\">",
            picture.kind().media_type(),
            BASE64_STANDARD.encode(picture.as_bytes())
        )
    };
    picture.map(tag).unwrap_or_default()
}

fn list(heading: &str, class: &str, items: &str) -> String {
    let heading = escape_text(heading);
    let title = if heading.is_empty() {
        String::new()
    } else {
        format!("<h2 dir=\"auto\">{heading}</h2>")
    };
    format!("<section>{title}<ul tabindex=\"0\" class=\"{class}\">\n{items}</ul></section>\n")
}

impl Parts<'_> {
    pub(super) fn page(&self) -> Result<String> {
        let details = &self.puzzle.details;
        let language = self.puzzle.language().unwrap_or("en");
        let usual = Phrases::for_tag(language).unwrap_or(Phrases::ENGLISH);
        let title = if details.title.is_empty() {
            &usual.crossword.into()
        } else {
            &details.title
        };
        let direction = if details.right_to_left { "rtl" } else { "ltr" };
        let ((paper_width, paper_height), crop) = (
            self.printed.page_size(0).unwrap_or_default(),
            self.grid.pages[0].cropped(),
        );
        let (width, height, lists) = (crop.width, crop.height, self.lists(usual));
        let head = head(
            PAGE_KIND,
            &format!(
                "lang=\"{}\" dir=\"{direction}\"",
                escape_attribute(language)
            ),
            title.as_str(),
            &format!(
                "#frame {{ --shape: {:.4}; }}\n@page {{ size: {paper_width:.2}pt {paper_height:.2}pt; margin: 0; }}",
                width / height
            ),
        );
        Ok(format!(
            r#"{head}<body>
<main class="puzzle">
<header>{picture}{heading}{author}{notes}</header>
<div id="tools">{tools}</div>
<div id="frame"><div id="grid">
<div id="light" aria-hidden="true">{grid}</div><div id="dark" aria-hidden="true"></div>
<svg id="marks" aria-hidden="true" viewBox="0 0 {width:.2} {height:.2}"></svg>
<input id="field" aria-label="{name}" aria-describedby="spoken keys" autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="next">
</div></div>
<div id="bar"><p id="status" role="status"></p>{previous}<div id="clue" dir="auto"></div>{next}</div>
<div id="lists">
{lists}</div>
<footer>{copyright}</footer>
<p id="spoken" class="unseen" aria-live="polite"></p><p id="keys" class="unseen">{keys}</p>
<dialog id="dialog" aria-labelledby="question"><p id="question"></p><input id="rebus" aria-labelledby="question" autocomplete="off" autocapitalize="characters" spellcheck="false"><div>{cancel}{accept}</div></dialog>
</main>
<div id="paper" aria-hidden="true"></div>
<script id="data" type="application/json">{data}</script>
<script>{script}</script>
</body>
</html>
"#,
            picture = image(details.picture.as_ref()),
            heading = element("h1", title),
            author = element("p", &details.author),
            notes = element("p", &self.options.notes_for(self.puzzle)),
            copyright = element("p", &details.copyright),
            tools = self.tools(),
            grid = short_svg(&self.grid, 0, "g")?,
            name = usual.crossword,
            previous = self.icon("Previous", "previous", "M13 3l-7 7 7 7"),
            next = self.icon("Next", "next", "M7 3l7 7-7 7"),
            keys = self.phrase("keys"),
            cancel = self.button("cancel", "cancel"),
            accept = self.button("accept", "accept"),
            script = *SCRIPT,
            data = self.data(&lists)?,
        ))
    }

    fn phrase(&self, name: &str) -> &str {
        self.phrases
            .get(name)
            .and_then(toml::Value::as_str)
            .unwrap_or_default()
    }

    fn button(&self, command: &str, phrase: &str) -> String {
        format!(
            "<button data-do=\"{command}\">{}</button>",
            self.phrase(phrase)
        )
    }

    fn icon(&self, command: &str, phrase: &str, path: &str) -> String {
        let name = self.phrase(phrase);
        format!(
            r#"<button data-do="{command}" title="{name}" aria-label="{name}"><svg viewBox="0 0 20 20" aria-hidden="true"><path d="{path}"/></svg></button>"#
        )
    }

    fn tools(&self) -> String {
        let menu = |name: &str| {
            let scopes = ["letter", "word", "all"]
                .map(|scope| self.button(&format!("{name} {scope}"), scope));
            format!(
                "<details><summary>{}</summary><div>{}</div></details>",
                self.phrase(name),
                scopes.concat()
            )
        };
        [
            format!(
                "<button id=\"pencil\" data-do=\"pencil\">{}</button>",
                self.phrase("pencil")
            ),
            self.button("rebus", "rebus"),
            if self.has_answers {
                menu("check") + &menu("reveal")
            } else {
                String::new()
            },
            self.button("clear", "clear"),
            self.icon("undo", "undo", "M7 3L3 7l4 4M3 7h9a5 5 0 010 10H7"),
            self.icon("redo", "redo", "M13 3l4 4-4 4M17 7H8a5 5 0 000 10h5"),
            self.icon("smaller", "smaller", "M4 10h12"),
            self.icon("larger", "larger", "M4 10h12M10 4v12"),
            format!(
                "<button id=\"pause\" data-do=\"pause\">{} <span id=\"time\"></span></button>",
                self.phrase("pause")
            ),
        ]
        .concat()
    }

    fn lists(&self, usual: Phrases) -> String {
        let item = |(word, clue): (usize, &BoardClue)| {
            let label = clue
                .label
                .as_ref()
                .map(|label| format!("<b>{}</b>", escape_text(label)))
                .unwrap_or_default();
            let picture = image(self.puzzle.clue(clue.id).and_then(|clue| clue.picture()));
            format!(
                "<li data-word=\"{word}\" data-name=\"{}\">{label}<span dir=\"auto\">{}{picture}</span></li>\n",
                escape_attribute(&clue.name),
                clue.text.to_markup()
            )
        };
        let clues = Vec::from_iter(self.board.clues());
        let list_of = |&(word, _): &(usize, _)| self.board.words[word].list;
        let mut html = String::new();
        for own in clues.chunk_by(|a, b| list_of(a) == list_of(b)) {
            html += &list(
                &own[0].1.heading,
                "clues",
                &String::from_iter(own.iter().copied().map(item)),
            );
        }
        // A codeword has no clues either, and its words are no part of its page.
        let is_wanted = self.options.word_bank
            || self.puzzle.details.is_worksheet && Variety::of(self.puzzle).is_none();
        let is_wanted = is_wanted
            && !clues
                .iter()
                .any(|(_, clue)| clue.heading == usual.word_bank);
        if let Some(words) = bank_words(self.puzzle, self.options.word_bank)
            .filter(|words| is_wanted && !words.is_empty())
        {
            html += &list(
                usual.word_bank,
                "bank",
                &String::from_iter(
                    words
                        .iter()
                        .map(|word| format!("<li>{}</li>\n", escape_text(word))),
                ),
            );
        }
        html
    }
}
