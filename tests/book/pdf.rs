//! A PDF as other programs see it. Pages count from 1.

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::common::Run;
use crate::common::pages::{Word, read_pdf, tool};

pub struct Pdf {
    /// A copy, which outlives the scratch folder.
    file: NamedTempFile,
    /// The width and height of its pages.
    pub size: (f64, f64),
    words: Vec<Vec<Word>>,
    /// In the order of painting.
    texts: Vec<String>,
}

impl Pdf {
    /// Also asserts that qpdf finds no fault in it, and that its pages are of one size.
    pub fn open(path: PathBuf) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::copy(path, &file).unwrap();
        tool("qpdf", &["--check", "{}"], file.path());
        let pages = read_pdf(file.path());
        let size = (pages[0].width, pages[0].height);
        assert!(pages.iter().all(|page| (page.width, page.height) == size));
        let raw = tool("pdftotext", &["-raw", "{}", "-"], file.path()).stdout;
        let one_line = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        Self {
            file,
            size,
            words: pages.into_iter().map(|page| page.words).collect(),
            texts: raw.split('\u{c}').map(one_line).collect(),
        }
    }

    /// Runs a program with the file's path in place of `{}`.
    pub fn tool(&self, program: &str, args: &[&str]) -> Run {
        tool(program, args, self.file.path())
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    pub fn pages(&self) -> std::ops::RangeInclusive<usize> {
        1..=self.count()
    }

    pub fn words(&self, page: usize) -> &[Word] {
        &self.words[page - 1]
    }

    pub fn text(&self, page: usize) -> &str {
        &self.texts[page - 1]
    }

    pub fn pages_with(&self, text: &str) -> Vec<usize> {
        let has_it = |&page: &usize| self.text(page).contains(text);
        self.pages().filter(has_it).collect()
    }

    /// The one page that has this text.
    #[track_caller]
    pub fn page_with(&self, text: &str) -> usize {
        let pages = self.pages_with(text);
        assert_eq!(pages.len(), 1, "{text:?} is on pages {pages:?}");
        pages[0]
    }

    /// The one page that has these rows of letters.
    #[track_caller]
    pub fn page_with_grid(&self, rows: &[String]) -> usize {
        let has_it = |&page: &usize| self.text(page).replace(' ', "").contains(&rows.concat());
        let pages: Vec<usize> = self.pages().filter(has_it).collect();
        assert_eq!(pages.len(), 1, "{rows:?} is on pages {pages:?}");
        pages[0]
    }

    /// The title and page of every entry of the outline, with `- ` before a nested one.
    pub fn outline(&self) -> Vec<(String, usize)> {
        let json = self
            .tool("qpdf", &["--json", "--json-key=outlines", "{}"])
            .json();
        let entry = |indent: &str, entry: &Value| {
            let title = format!("{indent}{}", entry["title"].as_str().unwrap());
            (title, entry["destpageposfrom1"].as_u64().unwrap() as usize)
        };
        let mut entries = Vec::new();
        for top in json["outlines"].as_array().unwrap() {
            entries.push(entry("", top));
            entries.extend(
                top["kids"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|kid| entry("- ", kid)),
            );
        }
        entries
    }

    /// The page on which the outline says that a puzzle starts.
    pub fn start_of(&self, number: usize) -> usize {
        let is_it = |title: &str| {
            title
                .trim_start_matches("- ")
                .starts_with(&format!("{number}. "))
        };
        self.outline()
            .iter()
            .find(|entry| is_it(&entry.0))
            .unwrap()
            .1
    }

    /// For every link: its page, the words under it, and the page that it leads to.
    pub fn links(&self) -> Vec<(usize, String, usize)> {
        let listed = self.tool("pdfinfo", &["-dests", "{}"]).stdout;
        let named = |line: &str| {
            let page = line.split_whitespace().next()?.parse::<usize>().ok()?;
            Some((format!("u:{}", line.split('"').nth(1)?), page))
        };
        let destinations: HashMap<String, usize> = listed.lines().filter_map(named).collect();
        let json = self.tool("qpdf", &["--json=2", "{}"]).json();
        let object =
            |id: &Value| &json["qpdf"][1][format!("obj:{}", id.as_str().unwrap())]["value"];
        let mut links = Vec::new();
        for (page, entry) in (1..).zip(json["pages"].as_array().unwrap()) {
            let annotations = object(&entry["object"])["/Annots"].as_array();
            for link in annotations.into_iter().flatten().map(object) {
                let [left, low, right, high] =
                    [0, 1, 2, 3].map(|i| link["/Rect"][i].as_f64().unwrap());
                let is_under = |word: &&Word| {
                    (left..right).contains(&word.left.midpoint(word.right))
                        && (low..high).contains(&(self.size.1 - word.top.midpoint(word.bottom)))
                };
                let mut words: Vec<&Word> = self.words(page).iter().filter(is_under).collect();
                words.retain(|word| word.text.contains(|c| c != '.'));
                words.sort_by(|a, b| a.left.total_cmp(&b.left));
                let words: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
                links.push((
                    page,
                    words.join(" "),
                    destinations[link["/Dest"].as_str().unwrap()],
                ));
            }
        }
        links
    }

    /// The bare paper at the left, top, right and bottom of a page's ink, to the point.
    pub fn margins(&self, page: usize) -> Option<[usize; 4]> {
        let page = page.to_string();
        let args = ["-gray", "-r", "72", "-f", &page, "-l", &page, "{}"];
        let picture = self.tool("pdftoppm", &args).bytes;
        let (width, height) = (self.size.0.ceil() as usize, self.size.1.ceil() as usize);
        let pixels = picture[picture.len() - width * height..].iter().enumerate();
        let ink = pixels.filter(|&(_, &level)| level < 200);
        ink.map(|(at, _)| (at % width, at / width))
            .map(|(x, y)| [x, y, width - 1 - x, height - 1 - y])
            .reduce(|a, b| [0, 1, 2, 3].map(|side| a[side].min(b[side])))
    }
}
