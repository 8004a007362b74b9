//! `GridpressPalette`.

use glib::ffi::gboolean;

use crate::boundary::{ErrorOut, Text, boxed_type, fallible, infallible, misuse, required};

boxed_type!(
    Palette(gridpress::Palette) = "GridpressPalette",
    gridpress_palette_get_type,
    gridpress_palette_copy,
    gridpress_palette_free
);

#[unsafe(no_mangle)]
extern "C" fn gridpress_palette_new_light() -> Option<Box<Palette>> {
    Palette::boxed(gridpress::Palette::light())
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_palette_new_dark() -> Option<Box<Palette>> {
    Palette::boxed(gridpress::Palette::dark())
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_palette_set_transparent_paper(
    palette: Option<&mut Palette>,
    is_on: gboolean,
) {
    infallible(|| {
        required(palette).map(|palette| palette.0 = palette.0.with_transparent_paper(is_on != 0))
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_palette_set_color(
    palette: Option<&mut Palette>,
    role: Text,
    color: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        let (Palette(palette), color) = (required(palette)?, color.required()?.parse()?);
        *palette = match role.required()? {
            "paper" => palette.with_paper(color),
            "text" => palette.with_text(color),
            "lines" => palette.with_lines(color),
            "blocks" => palette.with_blocks(color),
            "highlight" => palette.with_highlight(color),
            "cursor" => palette.with_cursor(color),
            "wrong" => palette.with_wrong(color),
            other => {
                return Err(misuse(format!("a palette has no colour for {other:?}")));
            }
        };
        Ok(true.into())
    })
}
