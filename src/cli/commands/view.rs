use crate::cli::Outcome;
use crate::cli::args::view::ViewArgs;

#[cfg(feature = "gui")]
pub fn run(args: &ViewArgs) -> Outcome {
    use crate::Puzzle;
    use crate::cli::pages::PageSettings;
    use crate::cli::{Status, input};
    use crate::gui::{Content, Preview};

    let settings = PageSettings::new(&args.pages)?;
    let decoding = input::decoding(&args.encoding)?;
    let path = input::or_sample_on_disk(args.puzzle.as_slice()).pop();
    let puzzle = path.as_deref().map_or_else(
        || Ok(Puzzle::sample()),
        |path| input::read_puzzle(path, decoding),
    )?;
    let preview = Preview {
        content: Content::Puzzle(Box::new(settings.adjust(puzzle))),
        path: path.filter(|path| !input::is_dash(path)),
        options: settings.options.clone(),
        decoding,
        adjust: Box::new(move |puzzle| settings.adjust(puzzle)),
    };
    preview.run().map(|()| Status::Done)
}

#[cfg(not(feature = "gui"))]
pub fn run(_: &ViewArgs) -> Outcome {
    Err(crate::cli::without_gui("a window").with_hint("write a file with `gridpress render`"))
}
