use std::path::PathBuf;

use gridpress::PaperColor;

use super::pages::{PageArgs, hide_unless};
use super::shared::{EncodingArgs, OutputArgs, ThreadArgs, named};

#[derive(Debug, Clone, clap::Args)]
#[command(
    after_help = "Examples:
  gridpress book puzzles/*.puz --paper 6x9in --title \"Sunday Best\" -o book.pdf
  gridpress book puzzles/ --layout large-print -o large.pdf
  gridpress book book.toml --for-print --cover cover.pdf
  gridpress book book.toml --booklet -o proof.pdf",
    // Some shared options mean something else for a book, and some nothing.
    mut_args = |arg| match arg.get_id().as_str() {
        "output" => arg.help("The PDF to write, or - for standard output [default: book.pdf]"),
        "solvable" => arg.hide(true),
        "for-print" => arg.help("Keep a print-on-demand press's rules for ink, type, lines, links, metadata and the page count"),
        "title" => arg.help("The book's title [default: Crosswords]"),
        "author" => arg.help("The byline of the title page"),
        "image" => arg.help("A JPEG, PNG or GIF picture for the title page and the cover"),
        "layout" => arg.help("The design of the puzzles' pages [default: variety, which is newspaper for a crossword]"),
        "paper" => arg.help(
            "The trim size: letter, a4, a5, or a size such as 6x9in or 170x240mm \
             [default: letter; for a booklet, half of it]",
        ),
        "margin" => arg.help("The top, bottom and outer margins, in pt, mm, cm or in [default: 0.5in]"),
        "clue-size" => arg.help("The size of all clues, in points [default: chosen to suit the puzzles]"),
        "solution" => arg
            .help("page or end for solutions at the back; corner, previous or none [default: page]")
            .hide_possible_values(true),
        "format" => arg.hide(true),
        _ => hide_unless(arg, |option| option.is_for_books),
    },
)]
pub struct BookArgs {
    /// A book.toml; or puzzle files and folders of them, in the book's order
    #[arg(value_name = "BOOK.toml | PUZZLE", required = true)]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
    /// A line under the book's title
    #[arg(long, value_name = "TEXT")]
    pub subtitle: Option<String>,
    /// The copyright page: its text, or the name of a .txt file
    #[arg(long, value_name = "TEXT")]
    pub copyright: Option<String>,
    /// The introduction, in Markdown: its text, or the name of a .txt or .md file
    #[arg(long, value_name = "TEXT")]
    pub introduction: Option<String>,
    /// 1, 2, 4, 6 or 9 [default: the most that are legible]
    #[arg(long, value_name = "N")]
    pub solutions_per_page: Option<String>,
    /// The inside margin [default: from 0.625in to 1in, by the count of pages]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    pub gutter: Option<String>,
    /// Put two pages on each side of a sheet, in the order for folding
    #[arg(long)]
    pub booklet: bool,
    /// Keep the pages single, whatever the book.toml says
    #[arg(long, overrides_with = "booklet")]
    pub no_booklet: bool,
    /// Also write the wrap-around cover to this PDF
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,
    /// Your own JPEG or PNG art for the whole front or the whole cover. A wrong shape is refused with the sizes needed
    #[arg(long, value_name = "FILE")]
    pub cover_image: Option<String>,
    /// The back cover's text, or the name of a .txt file
    #[arg(long, value_name = "TEXT")]
    pub back_text: Option<String>,
    /// The cover's background, such as teal or #17375e [default: dark blue]
    #[arg(long, value_name = "COLOR", alias = "cover-colour")]
    pub cover_color: Option<String>,
    /// The paper of the pages, whose thickness gives the spine's width [default: white]
    #[arg(long, value_name = "COLOR", alias = "paper-colour", value_parser = named::<PaperColor>())]
    pub paper_color: Option<PaperColor>,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub encoding: EncodingArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
