//! Draws a puzzle's pages side by side on a Cairo surface of the caller's own, with no GTK.
//!
//! `cargo run --example plain_cairo --no-default-features -- [OUT.png]`

use gridpress::{PageOptions, Puzzle, cairo, draw, typeset};

const GAP: f64 = 24.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = PageOptions::new();
    let document = typeset(&Puzzle::sample(), &options)?;
    let (width, height) = (options.paper().width(), options.paper().height());

    let across = GAP + document.page_count() as f64 * (width + GAP);
    let surface = cairo::ImageSurface::create(
        cairo::Format::Rgb24,
        across as i32,
        (height + 2.0 * GAP) as i32,
    )?;
    let context = cairo::Context::new(&surface)?;
    context.set_source_rgb(0.5, 0.5, 0.5);
    context.paint()?;

    context.translate(GAP, GAP);
    context.set_source_rgb(1.0, 1.0, 1.0);
    for page in 0..document.page_count() {
        context.rectangle(0.0, 0.0, width, height);
        context.fill()?;
        draw(&document, page, &context)?;
        context.translate(width + GAP, 0.0);
    }

    let path = std::env::args_os()
        .nth(1)
        .unwrap_or_else(|| "pages.png".into());
    surface.write_to_png(&mut std::fs::File::create(path)?)?;
    Ok(())
}
