//! Breaking measured text into lines.

use super::shaped::{Shaped, ShapedLine, ShapedWord};

/// Text of more lines than this is not searched for the one hyphen that would do.
const MOST_LINES_SEARCHED: usize = 8;

impl Shaped {
    /// Its lines of at most `width`; the first may be `outdent` longer. Words are hyphenated only
    /// if that saves a line.
    pub fn lines(&self, width: f64, outdent: f64) -> Vec<ShapedLine> {
        let lines = |may_hyphenate: &dyn Fn(usize) -> bool| {
            let mut lines = Vec::new();
            self.wrap(width, outdent, may_hyphenate, |line| lines.push(line));
            lines
        };
        let whole_words = lines(&|_| false);
        if self.hyphens.is_none() {
            return whole_words;
        }
        let fewest = self.count_lines(width, outdent);
        let one_hyphen = (0..fewest.min(MOST_LINES_SEARCHED)).map(|only| lines(&|n| n == only));
        (std::iter::once(whole_words).chain(one_hyphen))
            .find(|lines| lines.len() == fewest)
            .unwrap_or_else(|| lines(&|_| true))
    }

    pub fn count_lines(&self, width: f64, outdent: f64) -> usize {
        let count = |hyphenates| self.wrap(width, outdent, |_| hyphenates, |_| {});
        // Text that needs a second line needs it with a hyphen too.
        match count(false) {
            lines @ 3.. if self.hyphens.is_some() => lines.min(count(true)),
            lines => lines,
        }
    }

    /// Fills each line in turn, and returns their count. `may_hyphenate` is asked about a line by
    /// its index. A word wider than a line is otherwise broken inside, with no hyphen added.
    fn wrap(
        &self,
        width: f64,
        outdent: f64,
        may_hyphenate: impl Fn(usize) -> bool,
        mut take: impl FnMut(ShapedLine),
    ) -> usize {
        let room = |index: usize| if index == 0 { width + outdent } else { width };
        let mut take = |line, count: &mut usize| {
            take(line);
            *count += 1;
        };
        let (mut open, mut space, mut count) = (None::<ShapedLine>, 0.0, 0);
        for word in &self.words {
            let mut line = ShapedLine::new(word.clusters.clone(), word.width);
            if let Some(before) = open.take() {
                let (start, used) = (before.clusters.start, before.width + space);
                if used + word.width <= room(count) {
                    line = ShapedLine::new(start..word.clusters.end, used + word.width);
                } else if may_hyphenate(count)
                    && let Some(front) = self.syllables_within(word, room(count) - used)
                {
                    let rest = front.clusters.end..word.clusters.end;
                    line = ShapedLine::new(rest.clone(), self.width_of(rest));
                    let (clusters, width) = (start..front.clusters.end, used + front.width);
                    take(
                        ShapedLine {
                            clusters,
                            width,
                            ..front
                        },
                        &mut count,
                    );
                } else {
                    take(before, &mut count);
                }
            }
            while line.width > room(count) && line.clusters.len() > 1 {
                take(self.split_off_front(&mut line, room(count)), &mut count);
            }
            match word.ends_line {
                true => take(line, &mut count),
                false => (open, space) = (Some(line), word.space),
            }
        }
        open.into_iter().for_each(|line| take(line, &mut count));
        count
    }

    /// The longest start of `word` that fits in `room` with a hyphen.
    fn syllables_within(&self, word: &ShapedWord, room: f64) -> Option<ShapedLine> {
        let (hyphens, start) = (self.hyphens.as_ref()?, word.clusters.start);
        let before = |end: usize| hyphens.clusters.partition_point(|&at| at < end);
        let inside = hyphens
            .clusters
            .get(before(start + 1)..before(word.clusters.end))?;
        let front = |&end: &usize| ShapedLine {
            clusters: start..end,
            width: self.width_of(start..end) + hyphens.mark.width(),
            is_hyphenated: true,
        };
        inside
            .iter()
            .map(front)
            .take_while(|front| front.width <= room)
            .last()
    }

    /// Takes as many clusters as fit in `room` from the start of `line`: at least one, never all.
    fn split_off_front(&self, line: &mut ShapedLine, room: f64) -> ShapedLine {
        let start = line.clusters.start;
        let (mut end, mut width) = (start, 0.0);
        while end + 1 < line.clusters.end {
            let next = f64::from(self.clusters[end].width);
            if end > start && width + next > room {
                break;
            }
            (end, width) = (end + 1, width + next);
        }
        (line.clusters.start, line.width) = (end, line.width - width);
        ShapedLine::new(start..end, width)
    }
}
