//! One module for each command.

mod book;
mod check;
mod convert;
mod fill;
mod generate;
mod interactive;
mod print;
mod quilt;
mod render;
mod show;
mod suggest;
mod worksheet;

use crate::app;
use crate::common::Outcome;
use crate::common::args::Command;

pub(super) fn run(command: &Command) -> Outcome {
    match command {
        Command::Render(args) => render::run(args),
        Command::Print(args) => print::run(args),
        Command::View(_) => app::hand_over("a window", "write a file with `gridpress render`"),
        Command::Show(args) => show::run(args),
        Command::Check(args) => check::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Interactive(args) => interactive::run(args),
        Command::Fill(args) => fill::run(args),
        Command::Suggest(args) => suggest::run(args),
        Command::Worksheet(args) => worksheet::run(args),
        Command::Book(args) => book::run(args),
        Command::Quilt(args) => quilt::run(args),
    }
}
