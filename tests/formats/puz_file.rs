//! Puts `.puz` files together byte by byte, apart from the library's own writer.

#[derive(Clone)]
pub struct PuzFile {
    pub version: &'static [u8; 4],
    pub cols: u8,
    pub solution: Vec<u8>,
    pub progress: Option<Vec<u8>>,
    pub title: &'static [u8],
    pub clues: Vec<&'static [u8]>,
    pub notes: &'static [u8],
    pub kind: u16,
    pub state: u16,
    pub unscrambled_sum: u16,
    pub sections: Vec<(&'static str, Vec<u8>)>,
}

pub fn sum(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum: u16, &byte| {
        sum.rotate_right(1).wrapping_add(byte.into())
    })
}

impl PuzFile {
    /// `CAT/A#O/BOW`, with its four clues.
    pub fn small() -> Self {
        Self {
            version: b"1.3\0",
            cols: 3,
            solution: b"CATA.OBOW".to_vec(),
            progress: None,
            title: b"Small",
            clues: vec![b"Pet", b"Taxi", b"Pull", b"Knot"],
            notes: b"",
            kind: 1,
            state: 0,
            unscrambled_sum: 0,
            sections: Vec::new(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let blank = |&byte: &u8| if b".:".contains(&byte) { byte } else { b'-' };
        let progress =
            (self.progress.clone()).unwrap_or_else(|| self.solution.iter().map(blank).collect());
        let numbers = [self.clues.len() as u16, self.kind, self.state].map(u16::to_le_bytes);
        let sizes = [
            &[self.cols, self.solution.len() as u8 / self.cols],
            numbers.as_flattened(),
        ]
        .concat();
        let grids = [&sizes[..], &self.solution, &progress].concat();
        let notes = [self.notes, &b"\0"[..self.notes.len().min(1)]].concat();
        let summed = [&grids[..], self.title, b"\0", &self.clues.concat(), &notes].concat();
        let mut file = [
            &sum(&summed).to_le_bytes()[..],
            b"ACROSS&DOWN\0",
            &sum(&sizes).to_le_bytes(),
            &[0; 8],
            self.version,
            &[0; 2],
            &self.unscrambled_sum.to_le_bytes(),
            &[0; 12],
            &grids,
        ]
        .concat();
        for text in [self.title, b"", b""]
            .iter()
            .chain(&self.clues)
            .chain([&self.notes])
        {
            file.extend(text.iter().chain(&[0]));
        }
        for (name, data) in &self.sections {
            let head = [data.len() as u16, sum(data)].map(u16::to_le_bytes);
            file.extend([name.as_bytes(), head.as_flattened(), data, &[0]].concat());
        }
        file
    }

    /// Locks the solution as Across Lite does.
    pub fn scrambled(mut self, key: u16) -> Self {
        let key = [key / 1000, key / 100 % 10, key / 10 % 10, key % 10].map(usize::from);
        let (cols, len) = (usize::from(self.cols), self.solution.len());
        let by_columns = (0..cols).flat_map(|col| (col..len).step_by(cols));
        let places: Vec<usize> = by_columns.filter(|&at| self.solution[at] != b'.').collect();
        let mut letters: Vec<u8> = places.iter().map(|&at| self.solution[at]).collect();
        (self.state, self.unscrambled_sum) = (4, sum(&letters));
        for cut in key {
            for (at, letter) in letters.iter_mut().enumerate() {
                *letter = b'A' + (*letter - b'A' + key[at % 4] as u8) % 26;
            }
            letters.rotate_left(cut);
            let half = letters.len() / 2;
            let riffled = (0..half).flat_map(|at| [letters[half + at], letters[at]]);
            letters = riffled.chain(letters[2 * half..].iter().copied()).collect();
        }
        for (at, letter) in places.into_iter().zip(letters) {
            self.solution[at] = letter;
        }
        self
    }
}
