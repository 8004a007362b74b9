//! The choices that go by name in flags, files and C. A variant's comment is its line of help.
//!
//! `build.rs` includes this file to make the man pages, so it uses nothing else of the library.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// An enum of this module.
pub trait Named: Copy + VariantArray + EnumMessage + Into<&'static str> {
    /// The variant that has this name or alias, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|variant| {
            let mut names = variant.get_serializations().iter();
            names.any(|known| known.eq_ignore_ascii_case(name))
        })
    }

    /// How each variant is offered.
    fn choices() -> Vec<Choice> {
        let choice = |&variant: &Self| Choice {
            name: variant.into(),
            aliases: variant.get_serializations(),
            help: variant.get_documentation().unwrap_or(""),
        };
        Self::VARIANTS.iter().map(choice).collect()
    }
}

impl<T: Copy + VariantArray + EnumMessage + Into<&'static str>> Named for T {}

/// One variant of any of these enums.
pub struct Choice {
    /// As it is typed.
    pub name: &'static str,
    /// Every name that it answers to.
    pub aliases: &'static [&'static str],
    /// Its comment.
    pub help: &'static str,
}

macro_rules! named_enums {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumMessage, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        $item
    )*};
}

named_enums! {
    /// The design of a page.
    pub enum Layout {
        /// A picture and a grid of 20 pt squares over five columns of clues.
        Classic,
        /// Columns of clues around the grid, in the largest type that fits.
        Newspaper,
        /// Type of 18 pt, on two pages if it can be.
        LargePrint,
        /// A criss-cross to hand out in class, with lines for a name and date.
        Worksheet,
        /// The grid alone.
        Grid,
        /// A submission to an editor: the filled grid, then double-spaced clues beside their answers.
        Manuscript,
        /// The filled grid, and every clue with its answer and any explanation.
        Answers,
        /// An arrowword, acrostic, codeword, rows garden or spiral in its own shape, and any other
        /// puzzle as newspaper.
        Variety,
    }

    /// Where the solution is printed.
    #[derive(Default)]
    pub enum Solution {
        /// On a page after the puzzle.
        #[default]
        Page,
        /// Not at all.
        None,
        /// Without the puzzle.
        Only,
        /// After the last of the puzzles, several to a page.
        End,
        /// Small and upside down, in a corner of the puzzle's first page.
        Corner,
        /// The same on the next puzzle's page. The last solution follows on a page of its own.
        Previous,
    }

    /// The corner of a newspaper page that holds the grid.
    pub enum GridPosition {
        /// Suits a left-handed solver, whose hand then doesn't cover the clues.
        TopLeft,
        /// Suits a right-handed solver.
        TopRight,
        /// Under the first columns of clues.
        BottomLeft,
        /// Under the last columns of clues.
        BottomRight,
    }

    /// Which squares get a number.
    #[derive(Default)]
    pub enum Numbering {
        /// The rule under which more clues land on the start of a word, or edge for a tie. As a
        /// page option, it keeps a file's own numbers.
        #[default]
        Auto,
        /// Every light with no light above it or none to its left.
        Edge,
        /// Only the first squares of words of two or more letters.
        Standard,
    }

    /// A kind of file that Gridpress writes. It holds either pages or a puzzle.
    pub enum Format {
        /// Every page, with text that can be selected.
        Pdf,
        /// One page as a drawing.
        Svg,
        /// One page as a picture.
        Png,
        /// Every page in one web page.
        #[strum(to_string = "html", serialize = "htm")]
        Html,
        /// A ZIP of `grid.txt`, `clues.txt` and a picture.
        #[strum(to_string = "zip", serialize = "archive")]
        Archive,
        /// Across Lite's `.puz`.
        Puz,
        /// The JSON format `.ipuz`.
        Ipuz,
        /// Crossword Compiler's `.jpz`.
        Jpz,
        /// The plain text format `.xd`.
        Xd,
        /// One page as Encapsulated PostScript.
        Eps,
    }

    /// How a grid's blocks match each other.
    #[derive(Default)]
    pub enum Symmetry {
        /// They need not.
        None,
        /// The pattern is the same upside down.
        #[default]
        Rotational,
        /// The left half mirrors the right.
        Mirror,
    }

    /// The paper on which a book is printed.
    #[derive(Default)]
    pub enum PaperColor {
        /// 0.002252 inches to a page.
        #[default]
        White,
        /// 0.0025 inches to a page.
        Cream,
    }
}

#[cfg(feature = "construct")]
named_enums! {
    /// The kind of grid to build.
    #[derive(Default)]
    pub enum GridStyle {
        /// Any size, around a random centre word, with as few blocks as the list allows.
        #[default]
        Dense,
        /// Symmetric, with every letter in two words of three letters or more.
        American,
        /// A symmetric lattice with about half of each word crossed, and enumerations in its clues.
        British,
        /// A British lattice with all 26 letters and no clues, in which each letter has a number.
        /// Its given letters leave exactly one solution in the word list.
        Codeword,
        /// A dense grid whose clues, the shortest that there are, stand in its blocks.
        Arrowword,
    }

    /// How hard a puzzle is to solve.
    #[derive(Default)]
    pub enum Difficulty {
        /// The most familiar words, plain clues, and more short entries.
        Easy,
        /// Familiar words, and a mix of clues.
        #[default]
        Medium,
        /// Rarer words, indirect clues and a more open grid: at most 72 words in an American 15 x 15.
        Hard,
    }

    /// Where the clues come from.
    pub enum ClueSource {
        /// Each word is its own clue.
        Words,
        /// The bank's plainest clue, or else the gloss of an installed WordNet. Other words are not used.
        Definitions,
        /// The built-in bank of model-written clues. Other words are not used.
        Bank,
        /// As bank, but any word of your own list may be used, with a blank clue. A list that is not
        /// English gets no English clues.
        Auto,
    }
}
