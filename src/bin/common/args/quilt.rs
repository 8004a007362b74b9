use super::pages::{PageArgs, hide_unless};
use super::shared::{OutputArgs, PrinterArgs};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  gridpress quilt --rows 4 --cols 3 --colors teal,gold -o quilt.html",
    allow_negative_numbers = true,
    mut_args = |arg| hide_unless(arg, |option| option.is_for_quilts),
    mut_arg("solvable", |arg| arg.hide(true)),
)]
pub struct QuiltArgs {
    /// The number of rows of patches
    #[arg(long, value_name = "N", default_value = "3", value_parser = count)]
    pub rows: u32,
    /// The number of columns of patches
    #[arg(long, value_name = "M", default_value = "3", value_parser = count)]
    pub cols: u32,
    /// The diameter of a patch, in points or with mm, cm or in
    #[arg(
        long,
        value_name = "PT",
        default_value = "144",
        allow_hyphen_values = true
    )]
    pub diameter: String,
    /// The number of circles in the first kind of patch and in the second
    #[arg(long, value_name = "A,B", default_value = "5,3", value_parser = two_counts, allow_hyphen_values = true)]
    pub circles: [u32; 2],
    /// The colours of the two kinds, as CSS names or hex
    #[arg(long, alias = "colours", value_name = "A,B", default_value = "blue,red", value_parser = two)]
    pub colors: [String; 2],
    #[command(flatten)]
    pub output: OutputArgs,
    /// Show it in a window instead of writing quilt.pdf
    #[arg(long, conflicts_with_all = ["output", "format", "print", "printer", "no_dialog"])]
    pub view: bool,
    /// Print it instead of writing quilt.pdf
    #[arg(long, conflicts_with_all = ["output", "format"])]
    pub print: bool,
    #[command(flatten)]
    pub printer: PrinterArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}

fn count(text: &str) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number
        .ok_or_else(|| "give a whole number from 1 up, for at most a million circles in all".into())
}

fn two(text: &str) -> Result<[String; 2], String> {
    match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [first, second] => Ok([first.into(), second.into()]),
        _ => Err("give two values with a comma between them".into()),
    }
}

fn two_counts(text: &str) -> Result<[u32; 2], String> {
    let [first, second] = two(text)?;
    Ok([count(&first)?, count(&second)?])
}
