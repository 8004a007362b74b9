//! Times rendering against Cairo's own floor, as ratios within one run.
//!
//! `cargo bench --bench render`. Needs Linux and `cc`.

mod common;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::mean_of_ten;
use gridpress::{Clue, Layout, PageOptions, Puzzle, PuzzleBuilder, cairo, draw, typeset};

const SAMPLE: &[u8] = include_bytes!("../data/crossword.zip");

fn main() {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let folder = scratch.path();
    for number in 0..1000 {
        std::fs::write(folder.join(format!("{number}.zip")), SAMPLE).expect("room for the inputs");
    }
    whole_process(folder);
    stages(Layout::Classic, 2.0);
    stages(Layout::Newspaper, 4.0);
    batches(folder);
    growth();
}

/// The milliseconds that `work` takes.
fn time<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

/// The least of each measure. Taking them in turn shares out any noise.
fn least<const N: usize>(tries: usize, mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    (0..tries).fold([f64::INFINITY; N], |best, _| {
        let now = measure();
        std::array::from_fn(|index| best[index].min(now[index]))
    })
}

fn gridpress(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridpress"));
    command
        .args(args.split(' '))
        .current_dir(folder)
        .stdout(Stdio::null());
    command
}

fn run(command: &mut Command) -> f64 {
    let (milliseconds, status) = time(|| command.status());
    assert!(
        status.is_ok_and(|status| status.success()),
        "{command:?} failed"
    );
    milliseconds
}

fn peak_megabytes(command: &mut Command) -> f64 {
    let mut child = command.spawn().expect("the command starts");
    let mut peak = 0.0;
    while let Ok(None) = child.try_wait() {
        peak = common::peak_megabytes(child.id()).unwrap_or(peak);
    }
    peak
}

/// A program in C that writes one word with Pango and Cairo.
fn floor(folder: &Path) -> Command {
    let build = "cc -O2 \"$0\" -o floor $(pkg-config --cflags --libs pangocairo)";
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/floor.c");
    run(Command::new("sh")
        .args(["-c", build, source])
        .current_dir(folder));
    let mut command = Command::new(folder.join("floor"));
    command.arg("floor.pdf").current_dir(folder);
    command
}

fn whole_process(folder: &Path) {
    let mut commands = [floor(folder), gridpress(folder, "render 0.zip")];
    // A millisecond's difference is lost in the noise unless each round is compared within itself.
    let rounds: Vec<[f64; 2]> = (0..301).map(|_| commands.each_mut().map(run)).collect();
    let median = |figure: fn([f64; 2]) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().copied().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    println!(
        "one PDF: {:.1} ms, {:.2} x the floor of {:.1} ms (target 1.4)",
        median(|[_, pdf]| pdf),
        median(|[floor, pdf]| pdf / floor),
        median(|[floor, _]| floor),
    );
    println!(
        "one PDF: {:.0} MB (target 60)",
        peak_megabytes(&mut commands[1])
    );
    let quilt = peak_megabytes(&mut gridpress(folder, "quilt --rows 100 --cols 100"));
    println!("100 x 100 quilt: {quilt:.0} MB (target 100)");
}

/// A PDF surface only records while it is painted on, and emits when a page is shown.
fn stages(layout: Layout, target: f64) {
    let options = PageOptions::new().with_layout(layout);
    let measure = || -> Result<[f64; 5], Box<dyn std::error::Error>> {
        let (read, puzzle) = time(|| Puzzle::from_bytes(SAMPLE));
        let puzzle = puzzle?;
        let (set, document) = time(|| typeset(&puzzle, &options));
        let document = document?;
        let (tagged, written) = time(|| document.write_pdf(std::io::sink()));
        written?;
        let (mut paint, mut emit) = (0.0, 0.0);
        // On a surface that isn't its own, `draw` decodes the picture the first time.
        for _ in 0..2 {
            let surface = cairo::PdfSurface::for_stream(612.0, 792.0, std::io::sink())?;
            let context = cairo::Context::new(&surface)?;
            (paint, emit) = (0.0, 0.0);
            for page in 0..document.page_count() {
                paint += time(|| draw(&document, page, &context)).0;
                emit += time(|| context.show_page()).0;
            }
            emit += time(|| surface.finish()).0;
        }
        Ok([read, set, paint, emit, tagged])
    };
    let [read, set, paint, emit, tagged] = least(200, || measure().expect("the sample renders"));
    println!(
        "{}: read {read:.2} + typeset {set:.2} + paint {paint:.2} ms, {:.2} x Cairo's {emit:.2} ms \
         (target {target}); with its tags, painting and emitting take {tagged:.2} ms",
        layout.name(),
        (read + set + paint) / emit,
    );
}

fn batches(folder: &Path) {
    let batch = |count: usize, threads: usize| {
        let mut command = gridpress(folder, &format!("render -o out/ --threads {threads}"));
        command.args((0..count).map(|number| format!("{number}.zip")));
        command
    };
    let mut commands = [batch(100, 1), batch(1000, 1), batch(1000, 2)];
    let [hundred, thousand, two] = least(3, || {
        let [hundred, thousand, two] = &mut commands;
        [mean_of_ten(|| run(hundred)), run(thousand), run(two)]
    });
    println!(
        "1,000 files: {thousand:.0} ms, {:.1} x 100 files (target 11)",
        thousand / hundred
    );
    println!(
        "two threads: {:.2} x as fast as one (target 1.7)",
        thousand / two
    );
    let [small, large, _] = commands.each_mut().map(peak_megabytes);
    println!("100 files: {small:.0} MB; 1,000 files: {large:.0} MB (target flat, under 100)");
}

fn growth() {
    let puzzle = |side: usize, clues: usize| {
        let row = |row: usize| {
            (0..side)
                .map(|col| if (row + 2 * col) % 7 == 3 { '#' } else { 'E' })
                .collect::<String>()
        };
        let builder =
            PuzzleBuilder::from_rows((0..side).map(row)).expect("a grid within the limit");
        let clue =
            |number: usize| Clue::new(&number.to_string(), "Office machine that rang a bell");
        let builder = (1..=clues).fold(builder, |builder, n| builder.with_clue("Across", clue(n)));
        builder.build().expect("clues within the limit")
    };
    for layout in [Layout::Classic, Layout::Newspaper] {
        let options = PageOptions::new().with_layout(layout);
        let render = |puzzle: &Puzzle| {
            let (milliseconds, written) =
                time(|| typeset(puzzle, &options)?.write_pdf(std::io::sink()));
            written.map(|()| milliseconds).expect("the puzzle renders")
        };
        let puzzles = [
            puzzle(15, 1500),
            puzzle(15, 15_000),
            puzzle(63, 10),
            puzzle(199, 10),
        ];
        let [few, many, small, large] = &puzzles;
        let [few, many, small, large] = least(5, || {
            let tenth = |puzzle| mean_of_ten(|| render(puzzle));
            [tenth(few), render(many), tenth(small), render(large)]
        });
        println!(
            "{}: ten times the clues take {:.1} x, ten times the squares {:.1} x (target 12)",
            layout.name(),
            many / few,
            large / small
        );
    }
}
