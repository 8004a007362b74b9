//! Rewrites a finished PDF for a press. Cairo writes every colour as RGB, which a press would print
//! from four plates, and gives every page a transparency group.

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, ObjectId, Stream};

use crate::error::{Error, Result};
use crate::puzzle::{Color, Jpeg};

/// `bleed` is how far each page reaches past where it is cut.
pub(super) fn rewritten(pdf: &[u8], bleed: f64) -> Result<Vec<u8>> {
    rewrite(pdf, bleed as f32)
        .map_err(|error| Error::output(format!("the PDF can't be made fit for a press: {error}")))
}

fn rewrite(pdf: &[u8], bleed: f32) -> lopdf::Result<Vec<u8>> {
    let mut file = Document::load_mem(pdf)?;
    let mut contents = Vec::new();
    for page in file.get_pages().into_values() {
        contents.extend(file.get_page_contents(page));
        set_boxes(file.get_dictionary_mut(page)?, bleed)?;
    }
    contents.sort_unstable();
    for id in Vec::from_iter(file.objects.keys().copied()) {
        flatten_glyph_picture(&mut file, id)?;
    }
    for (id, object) in &mut file.objects {
        remove_transparency(object);
        if let Object::Stream(stream) = object {
            declare_inverted_inks(stream);
        }
        if let Object::Stream(stream) = object
            && (contents.binary_search(id).is_ok() || stream.dict.has(b"BBox"))
        {
            use_gray(stream)?;
        }
    }
    file.trailer.remove(b"Info");
    file.prune_objects();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}

fn set_boxes(page: &mut Dictionary, bleed: f32) -> lopdf::Result<()> {
    let whole = page.get(b"MediaBox")?.clone();
    let inset = |(side, by): (&Object, f32)| Ok(Object::from(side.as_float()? + by));
    let trim: lopdf::Result<Vec<Object>> = whole
        .as_array()?
        .iter()
        .zip([bleed, bleed, -bleed, -bleed])
        .map(inset)
        .collect();
    page.set("TrimBox", trim?);
    page.set("BleedBox", whole);
    Ok(())
}

/// Nothing on a page for a press lets its ground show, so these keys change no ink.
fn remove_transparency(object: &mut Object) {
    if let Object::Dictionary(keys) | Object::Stream(Stream { dict: keys, .. }) = object {
        for key in ["Group", "SMask", "CA", "ca"] {
            keys.remove(key.as_bytes());
        }
        keys.iter_mut()
            .for_each(|(_, value)| remove_transparency(value));
    }
}

/// Cairo copies a CMYK JPEG without saying which way its levels run.
fn declare_inverted_inks(picture: &mut Stream) {
    if Jpeg::parse(&picture.content).is_some_and(|jpeg| jpeg.is_cmyk() && jpeg.has_inverted_inks())
    {
        picture.dict.set(
            "Decode",
            Vec::from_iter([1, 0].repeat(4).into_iter().map(Object::from)),
        );
    }
}

/// Sets each colour that is a grey as one.
fn use_gray(stream: &mut Stream) -> lopdf::Result<()> {
    let mut content = Content::decode(&stream.get_plain_content()?)?;
    for Operation { operator, operands } in &mut content.operations {
        if matches!(operator.as_str(), "rg" | "RG")
            && operands.iter().all(|level| *level == operands[0])
        {
            operator.remove(0);
            operands.truncate(1);
        }
    }
    stream.set_plain_content(content.encode()?);
    stream.compress()
}

/// The pictures of a page are opaque by now, but Cairo also draws an emoji as a picture with a mask.
fn flatten_glyph_picture(file: &mut Document, id: ObjectId) -> lopdf::Result<()> {
    let Ok(picture) = file.get_object(id).and_then(Object::as_stream) else {
        return Ok(());
    };
    let Ok(mask) = picture
        .dict
        .get_deref(b"SMask", file)
        .and_then(Object::as_stream)
    else {
        return Ok(());
    };
    let (pixels, opacities) = (picture.get_plain_content()?, mask.get_plain_content()?);
    let count =
        (picture.dict.get(b"Width")?.as_i64()? * picture.dict.get(b"Height")?.as_i64()?) as usize;
    if opacities.len() != count || pixels.len() < count.max(1) {
        return Ok(());
    }
    let on_white = |(pixel, opacity): (&[u8], u8)| {
        let level = if let [red, green, blue] = *pixel {
            Color::from_rgb(red, green, blue).to_gray().to_rgb()[0]
        } else {
            pixel[0]
        };
        255 - ((255 - u32::from(level)) * u32::from(opacity) / 255) as u8
    };
    let gray = pixels
        .chunks(pixels.len() / count)
        .zip(opacities)
        .map(on_white)
        .collect();
    let picture = file.get_object_mut(id)?.as_stream_mut()?;
    picture.dict.set("ColorSpace", "DeviceGray");
    picture.set_plain_content(gray);
    picture.compress()
}
