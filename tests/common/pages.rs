//! Reading pages back with other programs: Poppler, qpdf and ImageMagick.

use std::path::Path;
use std::process::Command;

use super::Run;

/// The output of a program that must succeed.
pub fn tool(program: &str, args: &[&str], file: &Path) -> Run {
    let args = args.iter().map(|&arg| {
        if arg == "{}" {
            file.as_os_str()
        } else {
            arg.as_ref()
        }
    });
    Run::of(Command::new(program).args(args), b"").succeeds()
}

#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    pub text: String,
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Word {
    /// Its size in points, if it is set in a Liberation font, whose lines are 1.11 em high.
    pub fn size(&self) -> f64 {
        ((self.bottom - self.top) / 1.112 * 4.0).round() / 4.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct PdfPage {
    pub width: f64,
    pub height: f64,
    /// In the order in which they were drawn.
    pub words: Vec<Word>,
}

impl PdfPage {
    pub fn text(&self) -> String {
        let words: Vec<&str> = self.words.iter().map(|word| word.text.as_str()).collect();
        words.join(" ")
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> &Word {
        let found = self.words.iter().find(|word| word.text == text);
        found.unwrap_or_else(|| panic!("no {text:?} in {}", self.text()))
    }
}

pub fn read_pdf(file: &Path) -> Vec<PdfPage> {
    let mut pages: Vec<PdfPage> = Vec::new();
    for line in tool("pdftotext", &["-raw", "-bbox", "{}", "-"], file)
        .stdout
        .lines()
    {
        let numbers: Vec<f64> = line
            .split('"')
            .skip(1)
            .step_by(2)
            .filter_map(|n| n.parse().ok())
            .collect();
        match (line.trim_start().get(..5), &numbers[..]) {
            (Some("<page"), &[width, height]) => pages.push(PdfPage {
                width,
                height,
                words: Vec::new(),
            }),
            (Some("<word"), &[left, top, right, bottom]) => {
                let text = line.split(['>', '<']).nth(2).unwrap();
                let text = htmlize::unescape(text).into_owned();
                pages.last_mut().unwrap().words.push(Word {
                    text,
                    left,
                    top,
                    right,
                    bottom,
                });
            }
            _ => {}
        }
    }
    pages
}

#[derive(Clone, PartialEq)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    rgb: Vec<u8>,
}

impl Pixels {
    /// A page of a PDF, counted from 1.
    pub fn of_pdf(file: &Path, page: usize, dpi: u32) -> Self {
        let (page, dpi) = (page.to_string(), dpi.to_string());
        Self::of_ppm(
            &tool(
                "pdftoppm",
                &["-r", &dpi, "-f", &page, "-l", &page, "{}"],
                file,
            )
            .bytes,
        )
    }

    pub fn of_picture(file: &Path) -> Self {
        Self::of_ppm(&tool("convert", &["{}", "-strip", "-depth", "8", "ppm:-"], file).bytes)
    }

    pub fn of_ppm(bytes: &[u8]) -> Self {
        let mut header = bytes.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number = || {
            std::str::from_utf8(header.next().unwrap())
                .unwrap()
                .parse()
                .unwrap()
        };
        let (width, height): (usize, usize) = (number(), number());
        let rgb = bytes[bytes.len() - 3 * width * height..].to_vec();
        Self { width, height, rgb }
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        *self.rgb[3 * (y * self.width + x)..].first_chunk().unwrap()
    }

    /// The left, top, right and bottom of the pixels that pass `test`; the last two are exclusive.
    pub fn bounds(&self, test: impl Fn([u8; 3]) -> bool) -> Option<[usize; 4]> {
        let all = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        all.filter(|&(x, y)| test(self.at(x, y)))
            .map(|(x, y)| [x, y, x + 1, y + 1])
            .reduce(|a, b| {
                [
                    a[0].min(b[0]),
                    a[1].min(b[1]),
                    a[2].max(b[2]),
                    a[3].max(b[3]),
                ]
            })
    }

    pub fn ink_bounds(&self) -> Option<[usize; 4]> {
        self.bounds(|pixel| pixel != [255; 3])
    }

    pub fn cropped(&self, [left, top, right, bottom]: [usize; 4]) -> Self {
        let row = |y: usize| &self.rgb[3 * (y * self.width + left)..3 * (y * self.width + right)];
        let rgb = (top..bottom).flat_map(row).copied().collect();
        Self {
            width: right - left,
            height: bottom - top,
            rgb,
        }
    }

    /// The largest difference in mean brightness between any two matching tiles of a 40 x 50
    /// mosaic. Two renderers' smoothing leaves it low; a word out of place makes it high.
    pub fn difference(&self, other: &Self) -> f64 {
        let tile = |pixels: &Self, (col, row): (usize, usize)| {
            let [x, right] = [col, col + 1].map(|n| n * pixels.width / 40);
            let [y, bottom] = [row, row + 1].map(|n| n * pixels.height / 50);
            let rgb = pixels.cropped([x, y, right, bottom]).rgb;
            rgb.iter().map(|&level| f64::from(level)).sum::<f64>() / rgb.len() as f64
        };
        let tiles = (0..50).flat_map(|row| (0..40).map(move |col| (col, row)));
        tiles
            .map(|at| (tile(self, at) - tile(other, at)).abs())
            .fold(0.0, f64::max)
    }
}

/// A picture that ImageMagick makes from `args`, in `format`.
pub fn picture(args: &[&str], format: &str) -> Vec<u8> {
    let mut command = Command::new("convert");
    Run::of(command.args(args).arg(format!("{format}:-")), b"")
        .succeeds()
        .bytes
}

/// Asserts that two PDFs have the same pages: every word within 0.1 pt, and the same ink.
#[track_caller]
pub fn assert_same_pages(one: &Path, other: &Path) {
    let (pages, others) = (read_pdf(one), read_pdf(other));
    assert_eq!(pages.len(), others.len());
    for (number, (page, twin)) in (1..).zip(pages.iter().zip(&others)) {
        assert_eq!(page.text(), twin.text(), "page {number}");
        for (word, same) in page.words.iter().zip(&twin.words) {
            let edges = |word: &Word| [word.left, word.top, word.right, word.bottom];
            let mut shifts = edges(word).into_iter().zip(edges(same));
            assert!(
                shifts.all(|(a, b)| (a - b).abs() <= 0.1),
                "{word:?} is at {same:?}"
            );
        }
        let [ink, twin_ink] = [one, other].map(|file| Pixels::of_pdf(file, number, 150));
        assert!(ink.difference(&twin_ink) < 0.5, "page {number} differs");
    }
}
