//! Where things are in a `.puz` file, and its checksums.

pub const MAGIC: &[u8] = b"ACROSS&DOWN\0";

// Offsets from the start of the header.
pub const FILE_SUM_AT: usize = 0x00;
pub const MAGIC_AT: usize = 0x02;
pub const HEADER_SUM_AT: usize = 0x0e;
pub const VERSION_AT: usize = 0x18;
pub const UNSCRAMBLED_SUM_AT: usize = 0x1e;
pub const COLS_AT: usize = 0x2c;
pub const ROWS_AT: usize = 0x2d;
pub const CLUE_COUNT_AT: usize = 0x2e;
pub const KIND_AT: usize = 0x30;
pub const STATE_AT: usize = 0x32;
pub const HEADER_LEN: usize = 0x34;

/// A bit of the kind.
pub const DIAGRAMLESS: u16 = 0x0400;
/// A bit of the state.
pub const NO_SOLUTION: u16 = 0x0002;
/// A bit of the state.
pub const SCRAMBLED: u16 = 0x0004;
/// A bit of a square's byte in `GEXT`.
pub const CIRCLED: u8 = 0x80;
/// Another: the solver's letter is a guess.
pub const PENCILLED: u8 = 0x08;

/// Another: the solver's letter was revealed.
pub const REVEALED: u8 = 0x40;
/// A light with no letter in it.
pub const EMPTY: u8 = b'-';
/// A block of a diagramless puzzle, or a void in any other.
pub const HIDDEN: u8 = b':';

pub const REBUS_GRID: &str = "GRBS";
pub const REBUS_TABLE: &str = "RTBL";
pub const SAVED_REBUSES: &str = "RUSR";
/// The seconds spent, a comma, and 1 if the timer is stopped.
pub const TIMER: &str = "LTIM";
pub const MARKUP: &str = "GEXT";

pub fn is_block(byte: u8) -> bool {
    matches!(byte, b'.' | HIDDEN)
}

/// Continues the format's rotate-and-add checksum from `sum`.
pub fn checksum(sum: u16, bytes: &[u8]) -> u16 {
    let step = |sum: u16, &byte: &u8| sum.rotate_right(1).wrapping_add(byte.into());
    bytes.iter().fold(sum, step)
}

/// The parts of a file that its checksums cover, without the strings' NULs.
pub struct Body<'a> {
    pub header: &'a [u8],
    pub solution: &'a [u8],
    pub progress: &'a [u8],
    /// Title, byline and copyright.
    pub credits: [&'a [u8]; 3],
    pub clues: Vec<&'a [u8]>,
    pub notes: &'a [u8],
}

impl Body<'_> {
    /// The little-endian number at an offset of the header.
    pub fn number(&self, at: usize) -> u16 {
        u16::from_le_bytes([self.header[at], self.header[at + 1]])
    }

    pub fn header_sum(&self) -> u16 {
        checksum(0, &self.header[COLS_AT..HEADER_LEN])
    }

    /// Notes count from version 1.3 on.
    pub fn file_sum(&self, with_notes: bool) -> u16 {
        let grids = checksum(checksum(self.header_sum(), self.solution), self.progress);
        self.text_sum(grids, with_notes)
    }

    pub fn text_sum(&self, start: u16, with_notes: bool) -> u16 {
        let ended = |sum, text: &[u8]| match text {
            [] => sum,
            _ => checksum(checksum(sum, text), &[0]),
        };
        let sum = self.credits.into_iter().fold(start, ended);
        let sum = self.clues.iter().fold(sum, |sum, clue| checksum(sum, clue));
        if with_notes {
            ended(sum, self.notes)
        } else {
            sum
        }
    }
}
