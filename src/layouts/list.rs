// Every layout, in the order in which to offer them: its variant, its name and its module.
// `layouts` and the command's arguments each include this, with a macro of their own.
layouts! {
    /// A picture and a grid of 20 pt squares over five columns of clues.
    Classic = "classic" in classic,
    /// Columns of clues around the grid, in the largest type that fits.
    Newspaper = "newspaper" in newspaper,
    /// Type of 18 pt, on two pages if it can be.
    LargePrint = "large-print" in large_print,
    /// A criss-cross to hand out in class, with lines for a name and date.
    Worksheet = "worksheet" in worksheet,
    /// The grid alone.
    Grid = "grid" in grid_alone,
    /// A submission to an editor: the filled grid, then double-spaced clues beside their answers.
    Manuscript = "manuscript" in manuscript,
    /// The filled grid, and every clue with its answer and any explanation.
    Answers = "answers" in answers,
    /// An arrowword, acrostic, codeword, rows garden or spiral in its own shape, and any other puzzle as newspaper.
    Variety = "variety" in variety,
}
