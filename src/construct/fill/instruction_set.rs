//! Choosing, at run time, the fastest kernels that the processor supports.

use super::kernels::{Portable, Routine};
#[cfg(target_arch = "x86_64")]
use super::x86::{Avx2, Avx512};

/// The vector instructions that a search uses.
#[derive(Debug, Clone, Copy)]
pub(super) enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl InstructionSet {
    /// The instruction sets that this processor supports, the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
        ];
        kinds.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    pub fn run<R: Routine>(self, routine: R) -> R::Output {
        match self {
            Self::Portable => routine.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(kernels) => kernels.enter(routine),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(kernels) => kernels.enter(routine),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::InstructionSet;
    use crate::construct::fill::{EntryGrid, FillSettings, WordTables};
    use crate::formats::{read_pattern, write_pattern};
    use crate::words::WordList;

    #[test]
    fn every_instruction_set_gives_the_same_fill() {
        let tables = WordTables::new(&WordList::built_in());
        let fill = |instruction_set| {
            let mut grid = read_pattern(include_str!("../../../benches/grids/w74a.txt")).unwrap();
            let mut entry_grid = EntryGrid::new(&tables, &grid).unwrap();
            entry_grid.instruction_set = instruction_set;
            let settings = FillSettings {
                seed: 1,
                threads: 1,
                noise: 4.0,
                max_steps: u64::MAX,
                stop: &|| false,
            };
            entry_grid.fill(0, settings).unwrap();
            entry_grid.polish(50_000, 1, &|| false);
            entry_grid.write(&mut grid);
            write_pattern(&grid)
        };
        let portable = fill(InstructionSet::Portable);
        assert!(!portable.contains('.'));
        for instruction_set in InstructionSet::available().skip(1) {
            assert_eq!(fill(instruction_set), portable, "{instruction_set:?}");
        }
    }
}
