//! The desktop application, to which `gridpress` hands its windows and its print dialog.

mod actions;
mod app;
#[allow(dead_code, reason = "the command uses the rest")]
#[path = "../common/mod.rs"]
mod common;
mod jobs;
mod model;
mod refresh;
mod startup;
mod widgets;

use std::path::Path;

use clap::{Parser, Subcommand};
use gridpress::Result;
use gridpress::gui::PrintDialog;

use app::Launch;
use common::args::pages::PageArgs;
use common::args::print::PrintArgs;
use common::args::quilt::QuiltArgs;
use common::args::shared::PrinterArgs;
use common::args::view::ViewArgs;
use common::printing::{Printout, print_puzzles};
use common::{Outcome, Status, input, report, usage_error};
use model::choices::PageChoices;
use model::edits::PuzzleEdits;

/// Prints, makes and solves crosswords in a window
#[derive(Parser)]
#[command(
    name = "gridpress-app",
    version,
    args_conflicts_with_subcommands = true
)]
#[command(max_term_width = 100, disable_help_subcommand = true)]
struct AppArgs {
    #[command(subcommand)]
    command: Option<HandedOver>,
    #[command(flatten)]
    view: ViewArgs,
}

/// The commands of `gridpress` that need GTK.
#[derive(Subcommand)]
enum HandedOver {
    #[command(hide = true)]
    View(ViewArgs),
    #[command(hide = true)]
    Print(PrintArgs),
    #[command(hide = true)]
    Quilt(QuiltArgs),
}

fn main() -> std::process::ExitCode {
    let args = AppArgs::parse();
    common::run(|| match &args.command {
        None => view(&args.view),
        Some(HandedOver::View(args)) => view(args),
        Some(HandedOver::Print(args)) => print_puzzles(args, |pages| print(&args.printer, pages)),
        Some(HandedOver::Quilt(args)) => quilt(args),
    })
}

/// What the page flags say.
fn launch(args: &PageArgs) -> Result<Launch> {
    let (paper, args) = (args.options_without_picture()?.paper(), args.with_style()?);
    Ok(Launch {
        choices: PageChoices::of_flags(&args.given, paper),
        edits: PuzzleEdits {
            title: args.get("title").map(Into::into),
            author: args.get("author").map(Into::into),
            picture: args.picture()?,
        },
        ..Launch::default()
    })
}

fn view(args: &ViewArgs) -> Outcome {
    let mut launch = launch(&args.pages)?;
    launch.is_editing = args.edit;
    if !args.puzzles.is_empty() || !args.edit && Path::new(input::SAMPLE).exists() {
        launch.paths = input::or_sample_on_disk(&args.puzzles);
    }
    launch.lists = input::list_options(&args.lists)?;
    let dash = launch.paths.iter().find(|path| input::is_dash(path));
    launch.piped = dash.map(|dash| input::read_puzzle(dash, launch.lists.decoding()));
    launch.paths.retain(|path| !input::is_dash(path));
    launch.run()
}

fn quilt(args: &QuiltArgs) -> Outcome {
    if args.print {
        let options = args.pages.options()?;
        print(&args.printer, Printout::of_quilt(args.quilt()?, &options)?)?;
        return Ok(Status::Done);
    }
    let launch = launch(&args.pages)?;
    let quilt = Some(args.quilt()?);
    Launch { quilt, ..launch }.run()
}

fn print(args: &PrinterArgs, printout: Printout) -> Result<()> {
    if !args.wants_dialog() {
        return Err(usage_error("the app prints only through the dialog")
            .with_hint("use `gridpress print`"));
    }
    startup::start_gtk()
        .map_err(|error| error.with_hint("print without one by --no-dialog or --printer NAME"))?;
    let dialog = PrintDialog::new(printout.pages, &printout.options, printout.lay_out);
    match dialog.with_copies(args.copies.unwrap_or(1)).run(None)? {
        Some(warnings) => warnings.iter().for_each(report::warning),
        None => report::note("printing was cancelled"),
    }
    Ok(())
}
