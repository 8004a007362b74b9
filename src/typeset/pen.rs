//! Putting a measured line at its place in a frame.

use std::ops::Range;
use std::sync::{Arc, Weak};

use super::direction::visual_order;
use super::shaped::{MISSING_GLYPH, SCRIPT_SCALE, Shaped, ShapedLine, ShapedRun};
use crate::document::{Figure, Frame, GlyphRun, Image, Ink, Item, Rect, font_options};
use crate::error::Result;

/// Heights in ems, as the Times and Arial designs have them.
pub(crate) const CAP_HEIGHT: f64 = 0.7;
const ASCENT: f64 = 0.895;
const DESCENT: f64 = 0.22;

/// Where a paragraph's lines stand in their measure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    /// At the side from which the text is read.
    Start,
    Center,
}

/// The size and ink in which text is written.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pen {
    pub size: f64,
    pub ink: Ink,
    /// Adds to the run before, if it can. A grid's letters then cost Cairo one operation.
    pub batches: bool,
}

impl Pen {
    pub fn new(size: f64) -> Self {
        Self {
            size,
            ink: Ink::Text,
            batches: false,
        }
    }

    /// How far the baseline is below the top of a line, when lines are `leading` ems apart.
    pub fn baseline(self, leading: f64) -> f64 {
        (ASCENT + (leading - ASCENT - DESCENT) / 2.0) * self.size
    }

    /// Writes `text` in lines as wide as `area`, from its top. Returns the height used.
    pub fn write_paragraph(
        self,
        frame: &mut Frame,
        text: &Shaped,
        area: Rect,
        align: Align,
    ) -> f64 {
        let leading = if text.is_tall() { 1.4 } else { 1.15 };
        let mut height = 0.0;
        for line in text.lines(area.width / self.size, 0.0) {
            let spare = area.width - line.width * self.size;
            let indent = match align {
                Align::Center => spare / 2.0,
                Align::Start if text.right_to_left => spare,
                Align::Start => 0.0,
            };
            let y = area.y + height + self.baseline(leading);
            self.write_line(frame, text, &line, area.x + indent, y);
            height += leading * self.size;
        }
        height
    }

    /// Writes all of `text` on one line, from `x` on the baseline `y`.
    pub fn write(self, frame: &mut Frame, text: &Shaped, x: f64, y: f64) {
        self.write_line(frame, text, &text.whole(), x, y);
    }

    /// Writes one line of `text`, with its left end at `x` on the baseline `y`.
    pub fn write_line(self, frame: &mut Frame, text: &Shaped, line: &ShapedLine, x: f64, y: f64) {
        self.write_runs(frame, text, line, x, y);
        if let Some(hyphens) = text.hyphens.as_ref().filter(|_| line.is_hyphenated) {
            let x = x + (line.width - hyphens.mark.width()) * self.size;
            self.write(frame, &hyphens.mark, x, y);
            if let Some(Item::Text(run)) = frame.items.last_mut() {
                run.divides_word = true;
            }
        }
    }

    fn write_runs(self, frame: &mut Frame, text: &Shaped, line: &ShapedLine, x: f64, y: f64) {
        let clusters = &text.clusters[line.clusters.clone()];
        if let [run] = &text.runs[..] {
            return self.write_piece(frame, text, run, line.clusters.clone(), (x, y), false);
        }
        let mut start = line.clusters.start;
        let pieces: Vec<(&ShapedRun, Range<usize>)> = clusters
            .chunk_by(|a, b| a.run == b.run)
            .map(|piece| {
                start += piece.len();
                (
                    &text.runs[piece[0].run as usize],
                    start - piece.len()..start,
                )
            })
            .collect();
        let levels: Vec<u8> = pieces.iter().map(|(run, _)| run.level).collect();
        let (mut lefts, mut left) = (vec![0.0; pieces.len()], x);
        for index in visual_order(&levels) {
            lefts[index] = left;
            left += text.width_of(pieces[index].1.clone()) * self.size;
        }
        // Painted in reading order, which is the order in which a PDF gives its text back.
        for (index, (run, clusters)) in pieces.into_iter().enumerate() {
            self.write_piece(frame, text, run, clusters, (lefts[index], y), index > 0);
        }
    }

    fn write_piece(
        self,
        frame: &mut Frame,
        text: &Shaped,
        run: &ShapedRun,
        clusters: Range<usize>,
        (x, y): (f64, f64),
        continues_line: bool,
    ) {
        let (size, y) = match (run.style.superscript, run.style.subscript) {
            (true, _) => (self.size * SCRIPT_SCALE, y - 0.33 * self.size),
            (_, true) => (self.size * SCRIPT_SCALE, y + 0.12 * self.size),
            _ => (self.size, y),
        };
        let right_to_left = run.is_right_to_left();
        let mut out = GlyphRun {
            font: run.face.font.clone(),
            size,
            ink: self.ink,
            text: String::with_capacity(clusters.len()),
            glyphs: Vec::with_capacity(clusters.len()),
            clusters: Vec::with_capacity(clusters.len()),
            right_to_left,
            continues_line,
            divides_word: false,
            is_script: run.style.superscript || run.style.subscript,
        };
        let width = text.width_of(clusters.clone()) * self.size;
        let mut advanced = 0.0;
        for index in clusters {
            let advance = f64::from(text.clusters[index].width) * self.size;
            let left = x + if right_to_left {
                width - advanced - advance
            } else {
                advanced
            };
            advanced += advance;
            let (letters, glyphs) = (text.text_of(index..index + 1), text.glyphs_of(index));
            if glyphs.is_empty() || letters.is_empty() {
                continue;
            }
            if glyphs[0].id == MISSING_GLYPH {
                let height = CAP_HEIGHT * size;
                let outline = Rect::new(left + 0.12 * advance, y - height, 0.76 * advance, height);
                frame.stroke(self.ink, 0.05 * size, vec![Figure::Rect(outline)]);
                continue;
            }
            let box_of_emoji = Rect::new(left, y - 0.85 * size, advance, 1.05 * size);
            if run.face.is_emoji
                && !letters.trim().is_empty()
                && let Ok(item) = emoji(run, text, index, box_of_emoji)
            {
                frame.push(item);
                continue;
            }
            let first = out.glyphs.len();
            out.glyphs.extend(glyphs.iter().map(|glyph| {
                let (dx, dy) = (f64::from(glyph.x), f64::from(glyph.y));
                cairo::Glyph::new(glyph.id.into(), left + dx * self.size, y + dy * self.size)
            }));
            if right_to_left {
                out.glyphs[first..].reverse();
            }
            out.text.push_str(letters);
            (out.clusters).push(cairo::TextCluster::new(
                letters.len() as i32,
                glyphs.len() as i32,
            ));
        }
        if right_to_left {
            out.glyphs.reverse();
        }
        self.add(frame, out);
        for (wanted, drop) in [(run.style.underline, 0.11), (run.style.strike, -0.28)] {
            if wanted {
                let line = Rect::new(x, y + drop * size, width, 0.05 * size);
                frame.fill(self.ink, vec![Figure::Rect(line)]);
            }
        }
    }

    fn add(self, frame: &mut Frame, mut run: GlyphRun) {
        match frame.items.last_mut() {
            _ if run.glyphs.is_empty() => {}
            Some(Item::Text(last))
                if self.batches
                    && Arc::ptr_eq(&last.font, &run.font)
                    && (last.size, last.ink) == (run.size, run.ink)
                    && !(last.right_to_left || run.right_to_left) =>
            {
                last.text.push_str(&run.text);
                last.glyphs.append(&mut run.glyphs);
                last.clusters.append(&mut run.clusters);
            }
            _ => frame.push(Item::Text(run)),
        }
    }
}

/// A colour emoji as a picture with enough pixels to print, as large as fits in `room`.
fn emoji(run: &ShapedRun, text: &Shaped, cluster: usize, room: Rect) -> Result<Item> {
    let letters = text.text_of(cluster..cluster + 1);
    let known = run.face.emoji.borrow().get(letters).and_then(Weak::upgrade);
    let image = known.map_or_else(|| draw_emoji(run, text, cluster).map(Arc::new), Ok)?;
    (run.face.emoji.borrow_mut()).insert(letters.into(), Arc::downgrade(&image));
    let size = image.size().fitted_in(room.size());
    let rect = size.at(room.x + (room.width - size.width) / 2.0, room.y);
    Ok(Item::Image(rect, image))
}

fn draw_emoji(run: &ShapedRun, text: &Shaped, cluster: usize) -> Result<Image> {
    const PIXELS_TO_THE_EM: f64 = 109.0;
    const HEIGHT: f64 = 1.2;
    const BASELINE: f64 = 0.94;
    let width = f64::from(text.clusters[cluster].width).max(0.1);
    let [columns, rows] = [width, HEIGHT].map(|ems| (ems * PIXELS_TO_THE_EM).ceil() as i32);
    let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, columns, rows)?;
    let context = cairo::Context::new(&surface)?;
    let mut matrix = run.face.font.matrix;
    matrix.scale(PIXELS_TO_THE_EM, PIXELS_TO_THE_EM);
    context.set_font_options(&font_options()?);
    context.set_font_face(&run.face.font.face);
    context.set_font_matrix(matrix);
    for glyph in text.glyphs_of(cluster) {
        let [x, y] = [f64::from(glyph.x), BASELINE + f64::from(glyph.y)];
        let placed = cairo::Glyph::new(glyph.id.into(), x * PIXELS_TO_THE_EM, y * PIXELS_TO_THE_EM);
        context.show_glyphs(&[placed])?;
    }
    Image::from_surface(&surface, text.text_of(cluster..cluster + 1))
}
