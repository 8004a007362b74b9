//! The cases, by topic. Each has the picture `pictures/NAME.png`.

mod books;
mod layouts;
mod marks;
mod page_options;
mod quilts;
pub mod squares;
mod text;
mod variety;
mod worksheets;

use crate::case::Case;

pub fn all() -> Vec<Case> {
    let topics = [
        books::cases(),
        layouts::cases(),
        marks::cases(),
        page_options::cases(),
        quilts::cases(),
        squares::cases(),
        text::cases(),
        variety::cases(),
        worksheets::cases(),
    ];
    topics.into_iter().flatten().collect()
}
