//! `GridpressOptions`. Choices go by their names on the command line, so new ones need no new symbol.

use glib::ffi::gboolean;
use gridpress::PageOptions;

use crate::boundary::{ErrorOut, Result, Text, boxed_type, fallible, infallible, required};

boxed_type!(
    Options(PageOptions) = "GridpressOptions",
    gridpress_options_get_type,
    gridpress_options_copy,
    gridpress_options_free
);

pub fn or_default(options: Option<&Options>) -> PageOptions {
    options.map(|options| options.0.clone()).unwrap_or_default()
}

fn change(
    options: Option<&mut Options>,
    with: impl FnOnce(PageOptions) -> Result<PageOptions>,
) -> Result<gboolean> {
    let options = required(options)?;
    options.0 = with(options.0.clone())?;
    Ok(true.into())
}

fn set(options: Option<&mut Options>, with: impl FnOnce(PageOptions) -> Result<PageOptions>) {
    infallible(|| change(options, with));
}

fn set_by_name(options: Option<&mut Options>, name: &str, value: Option<&str>) -> Result<gboolean> {
    let options = &mut required(options)?.0;
    match value {
        Some(value) => options.set(name, value)?,
        None => options.reset(name)?,
    }
    Ok(true.into())
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set(
    options: Option<&mut Options>,
    name: Text,
    value: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        set_by_name(options, name.required()?, value.optional()?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_new() -> Option<Box<Options>> {
    Options::boxed(PageOptions::new())
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_layout(
    options: Option<&mut Options>,
    name: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        set_by_name(options, "layout", Some(name.required()?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_paper(
    options: Option<&mut Options>,
    name: Text,
    landscape: gboolean,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        let paper: gridpress::Paper = name.required()?.parse()?;
        let paper = if landscape != 0 {
            paper.landscape()
        } else {
            paper
        };
        change(options, |o| Ok(o.with_paper(paper)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_solution(
    options: Option<&mut Options>,
    name: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        set_by_name(options, "solution", Some(name.required()?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_grid_position(
    options: Option<&mut Options>,
    name: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        set_by_name(options, "grid-position", Some(name.required()?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_margin(options: Option<&mut Options>, points: f64) {
    set(options, |o| Ok(o.with_margin(points)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_clue_size(options: Option<&mut Options>, points: f64) {
    set(options, |o| Ok(o.with_clue_size(points)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_clue_font(options: Option<&mut Options>, family: Text) {
    set(options, |o| Ok(o.with_clue_font(family.required()?)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_grid_font(options: Option<&mut Options>, family: Text) {
    set(options, |o| Ok(o.with_grid_font(family.required()?)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_ink_saver(options: Option<&mut Options>, is_on: gboolean) {
    set(options, |o| Ok(o.with_ink_saver(is_on != 0)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_duplex(options: Option<&mut Options>, is_on: gboolean) {
    set(options, |o| Ok(o.with_duplex(is_on != 0)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_word_bank(options: Option<&mut Options>, is_on: gboolean) {
    set(options, |o| Ok(o.with_word_bank(is_on != 0)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_options_set_progress(options: Option<&mut Options>, is_on: gboolean) {
    set(options, |o| Ok(o.with_progress(is_on != 0)));
}
