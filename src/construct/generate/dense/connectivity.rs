//! Keeps all the letters connected while a window is filled in reading order.
//!
//! A cell that is still to be filled can touch only the latest cell of a column, or letters outside
//! the window. So only that frontier is tracked, as *ports*: one for each column, and one for each
//! connected component outside the window. A port is labelled with the component that it now
//! belongs to. A component that loses its last port can never join another, so it must be the only
//! one.

use std::ops::Range;

use super::grid::{LetterGrid, Window};

/// The most columns in a window.
pub(super) const MAX_WINDOW_COLS: usize = 16;
/// The columns' ports come first, and the outer components take the rest.
const PORTS: usize = 48;
/// Outer components are traced this far from the window. Any that meet only further out count as
/// separate.
const FLOOD_MARGIN: usize = 12;

/// The ports that one cell of a window touches.
#[derive(Default)]
pub(super) struct CellPorts {
    col: usize,
    touched: Vec<usize>,
    /// The ports that no later cell touches.
    closing: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Connectivity {
    /// The component at each port, or 0 where there is no letter.
    labels: [u8; PORTS],
    /// One bit for each label in use.
    components: u64,
    /// Whether the only component has lost its last port, so that the remaining cells must be
    /// blocks.
    is_complete: bool,
}

impl Connectivity {
    /// Returns the connectivity before the first cell, and the ports of each cell. Returns `None`
    /// if there are more outer components than ports.
    pub fn around(grid: &LetterGrid, window: &Window) -> Option<(Self, Vec<CellPorts>)> {
        let mut connectivity = Self {
            labels: [0; PORTS],
            components: 0,
            is_complete: false,
        };
        let mut outer = OuterComponents::new(grid, window);
        let mut last_cells: Vec<usize> = Vec::new();
        let mut cell_ports: Vec<CellPorts> = Vec::new();
        for at in window.positions() {
            let col = at.1 - window.cols.start;
            let left = col.checked_sub(1);
            let mut touched: Vec<usize> = left.into_iter().chain([col]).collect();
            for next in grid.neighbours(at) {
                let Some(&mut known) = outer.port(next) else {
                    continue;
                };
                if known == 0 {
                    let port = MAX_WINDOW_COLS + last_cells.len();
                    let label = connectivity.new_label();
                    *connectivity.labels.get_mut(port)? = label;
                    outer.flood(next, port as u8);
                    last_cells.push(0);
                }
                let port = usize::from(*outer.port(next)?);
                last_cells[port - MAX_WINDOW_COLS] = cell_ports.len();
                touched.push(port);
            }
            let closing = Vec::from_iter(left.filter(|_| at.0 + 1 == window.rows.end));
            cell_ports.push(CellPorts {
                col,
                touched,
                closing,
            });
        }
        for (component, cell) in last_cells.into_iter().enumerate() {
            cell_ports[cell].closing.push(MAX_WINDOW_COLS + component);
        }
        Some((connectivity, cell_ports))
    }

    pub fn component_count(&self) -> u32 {
        self.components.count_ones()
    }

    fn new_label(&mut self) -> u8 {
        let label = (self.components | 1).trailing_ones();
        self.components |= 1 << label;
        label as u8
    }

    fn touched_components(&self, at: &CellPorts) -> u64 {
        let components = at.touched.iter().map(|&port| 1u64 << self.labels[port]);
        components.fold(0, |all, bit| all | bit) & !1
    }

    /// How many components a letter here would touch, or `None` if no letter is allowed.
    pub fn joined_by_letter(&self, at: &CellPorts) -> Option<usize> {
        (!self.is_complete).then(|| self.touched_components(at).count_ones() as usize)
    }

    pub fn add_letter(&mut self, at: &CellPorts) {
        let mut others = self.touched_components(at);
        let label = match others {
            0 => self.new_label(),
            _ => others.trailing_zeros() as u8,
        };
        others &= !(1 << label);
        self.components &= !others;
        while others != 0 {
            let old = others.trailing_zeros() as u8;
            self.labels = self.labels.map(|own| if own == old { label } else { own });
            others &= others - 1;
        }
        for &port in &at.closing {
            self.labels[port] = 0;
        }
        self.labels[at.col] = label;
    }

    /// The connectivity after a block here, or `None` if that would cut a component off.
    pub fn with_block(mut self, at: &CellPorts) -> Option<Self> {
        for &port in at.closing.iter().chain([&at.col]) {
            let label = std::mem::take(&mut self.labels[port]);
            let has_other_port =
                || (self.labels.iter()).fold(false, |seen, &own| seen | (own == label));
            if label != 0 && !has_other_port() {
                self.components &= !(1 << label);
                self.is_complete = true;
                if self.components != 0 {
                    return None;
                }
            }
        }
        Some(self)
    }
}

/// The letters around a window, each marked with the port of its component.
struct OuterComponents<'a> {
    grid: &'a LetterGrid,
    window: &'a Window,
    around: Window,
    ports: Vec<u8>,
}

impl<'a> OuterComponents<'a> {
    fn new(grid: &'a LetterGrid, window: &'a Window) -> Self {
        let widened = |range: &Range<usize>| {
            range.start.saturating_sub(FLOOD_MARGIN)..range.end + FLOOD_MARGIN
        };
        let around = Window {
            rows: widened(&window.rows),
            cols: widened(&window.cols),
        };
        let ports = vec![0; around.rows.len() * around.cols.len()];
        Self {
            grid,
            window,
            around,
            ports,
        }
    }

    /// The port of a letter outside the window, which is 0 until `flood` reaches it.
    fn port(&mut self, at: (usize, usize)) -> Option<&mut u8> {
        let Window { rows, cols } = &self.around;
        let is_outer = self.around.holds(at) && !self.window.holds(at);
        (is_outer && self.grid.get(at).is_some())
            .then(|| &mut self.ports[(at.0 - rows.start) * cols.len() + at.1 - cols.start])
    }

    /// Marks the letters that `from` reaches without passing through the window.
    fn flood(&mut self, from: (usize, usize), port: u8) {
        let mut pending = vec![from];
        while let Some(at) = pending.pop() {
            if let Some(mark @ 0) = self.port(at) {
                *mark = port;
                pending.extend(self.grid.neighbours(at));
            }
        }
    }
}
