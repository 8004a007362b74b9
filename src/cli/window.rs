//! Starting the app with what the flags say.

use std::path::PathBuf;

use super::Outcome;
use super::args::shared::PageArgs;
use super::pages::PageSettings;
use crate::Quilt;
use crate::files::Decoding;

#[cfg_attr(not(feature = "gui"), expect(dead_code))]
pub(super) enum WindowContent {
    Files(Vec<PathBuf>, Decoding),
    Quilt(Quilt),
}

#[cfg(feature = "gui")]
pub(super) fn show(args: &PageArgs, settings: &PageSettings, content: WindowContent) -> Outcome {
    use super::{Status, input, report};
    use crate::app::Launch;

    let mut launch = Launch {
        choices: choices(args, settings),
        edits: settings.edits.clone(),
        ..Launch::default()
    };
    match content {
        WindowContent::Quilt(quilt) => launch.quilt = Some(quilt),
        WindowContent::Files(mut paths, decoding) => {
            let dash = paths.iter().find(|path| input::is_dash(path));
            launch.piped = dash.map(|dash| input::read_puzzle(dash, decoding));
            paths.retain(|path| !input::is_dash(path));
            (launch.paths, launch.decoding) = (paths, decoding);
        }
    }
    Ok(match launch.run(report::error)? {
        true => Status::Done,
        false => Status::Failed,
    })
}

/// The value of each flag that was given, and of no other.
#[cfg(feature = "gui")]
fn choices(args: &PageArgs, settings: &PageSettings) -> crate::app::PageChoices {
    fn name(value: Option<impl clap::ValueEnum>) -> Option<String> {
        Some(value?.to_possible_value()?.get_name().replace("auto", ""))
    }
    let number = |number: Option<f64>| number.map(|number| number.to_string());
    let on = |is_on: bool| is_on.then(|| "on".to_owned());
    let (options, mut choices) = (&settings.options, crate::app::PageChoices::default());
    if args.paper.is_some() {
        choices.set_paper(options.paper());
    }
    for (key, value) in [
        ("layout", name(args.layout)),
        ("worksheet-layout", name(args.layout)),
        ("solution", name(args.solution)),
        ("grid-position", name(args.grid_position)),
        ("numbering", name(args.numbering)),
        ("margin", number(options.margin)),
        ("clue-size", number(options.clue_size)),
        ("dpi", number(args.dpi.map(f64::from))),
        ("clue-font", options.clue_font.clone()),
        ("grid-font", options.grid_font.clone()),
        ("per-page", args.per_page.map(|count| count.to_string())),
        (
            "contact",
            Some(args.contact.join("\n")).filter(|text| !text.is_empty()),
        ),
        ("one-page", on(args.one_page)),
        ("anonymous", on(args.anonymous)),
        ("landscape", on(args.landscape)),
        ("ink-saver", on(args.ink_saver)),
        ("duplex", on(args.duplex)),
        ("word-bank", on(args.word_bank)),
        ("progress", on(args.progress)),
    ] {
        if let Some(value) = value {
            choices.set(key, value);
        }
    }
    choices
}

#[cfg(not(feature = "gui"))]
pub(super) fn show(_: &PageArgs, _: &PageSettings, content: WindowContent) -> Outcome {
    Err(super::without_gui("a window").with_hint(match content {
        WindowContent::Files(..) => "write a file with `gridpress render`",
        WindowContent::Quilt(_) => "write a file with -o",
    }))
}
