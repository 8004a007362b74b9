//! Pictures as Cairo surfaces. A JPEG is decoded only if something needs its pixels.

use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use cairo::{Format, ImageSurface, Matrix};
use gdk_pixbuf::prelude::PixbufLoaderExt;
use gdk_pixbuf::{Pixbuf, PixbufLoader};

use super::Size;
use crate::error::{Error, Result};
use crate::puzzle::{Jpeg, Picture};

/// Decoded pictures are scaled down to this many pixels a side: over 300 dpi across any page.
const LONGEST_DECODED_SIDE: usize = 4096;
/// The side of a surface that only carries a JPEG file. A PDF takes the real size from the file.
const CARRIER_SIDE: i32 = 16;

#[derive(Debug)]
pub(crate) struct Image {
    /// A JPEG that files can embed as it is, and a blank surface that carries it.
    jpeg: Option<(Picture, ImageSurface)>,
    pixels: OnceCell<ImageSurface>,
    /// The EXIF orientation, from 1 to 8.
    orientation: u32,
    stored_size: Size,
}

impl Image {
    pub fn new(picture: &Picture) -> Result<Self> {
        let jpeg = Jpeg::parse(picture.as_bytes());
        let (width, height) = picture.pixels();
        let mut image = Self {
            jpeg: None,
            pixels: OnceCell::new(),
            orientation: jpeg.as_ref().map_or(1, Jpeg::orientation),
            stored_size: Size::new(width as f64, height as f64),
        };
        if jpeg.is_some_and(|jpeg| jpeg.suits_pdf()) {
            let carrier = ImageSurface::create(Format::Rgb24, CARRIER_SIDE, CARRIER_SIDE)?;
            attach_file(&carrier, picture)?;
            image.jpeg = Some((picture.clone(), carrier));
        } else {
            image.pixels = decode(picture)?.into();
        }
        Ok(image)
    }

    /// Wraps pixels drawn by Cairo. Files embed surfaces that share a `name` only once.
    pub fn from_surface(surface: ImageSurface, name: &str) -> Result<Self> {
        set_identity(&surface, name.as_bytes())?;
        Ok(Self {
            jpeg: None,
            stored_size: Size::new(surface.width().into(), surface.height().into()),
            pixels: surface.into(),
            orientation: 1,
        })
    }

    /// Its size in pixels, the right way up.
    pub fn size(&self) -> Size {
        let Size { width, height } = self.stored_size;
        match self.orientation {
            5.. => Size::new(height, width),
            _ => self.stored_size,
        }
    }

    /// The surface to paint. For a PDF of our own, which is sure to embed a JPEG, it may be blank.
    pub(super) fn surface(&self, embeds_jpeg: bool) -> Result<ImageSurface> {
        match (&self.jpeg, self.pixels.get()) {
            (Some((_, carrier)), _) if embeds_jpeg => Ok(carrier.clone()),
            (_, Some(pixels)) => Ok(pixels.clone()),
            (Some((picture, _)), None) => {
                let pixels = decode(picture)?;
                if (pixels.width() as usize, pixels.height() as usize) == picture.pixels() {
                    attach_file(&pixels, picture)?;
                }
                Ok(self.pixels.get_or_init(|| pixels).clone())
            }
            (None, None) => Err(Error::input("the picture has no pixels")),
        }
    }

    /// Turns the stored picture, as a unit square, the right way up.
    pub(super) fn upright(&self) -> Matrix {
        let [xx, yx, xy, yy, x0, y0] = match self.orientation {
            2 => [-1, 0, 0, 1, 1, 0],
            3 => [-1, 0, 0, -1, 1, 1],
            4 => [1, 0, 0, -1, 0, 1],
            5 => [0, 1, 1, 0, 0, 0],
            6 => [0, 1, -1, 0, 1, 0],
            7 => [0, -1, -1, 0, 1, 1],
            8 => [0, -1, 1, 0, 0, 1],
            _ => [1, 0, 0, 1, 0, 0],
        }
        .map(f64::from);
        Matrix::new(xx, yx, xy, yy, x0, y0)
    }
}

fn attach_file(surface: &ImageSurface, picture: &Picture) -> Result<()> {
    let Some(jpeg) = Jpeg::parse(picture.as_bytes()) else {
        return Ok(());
    };
    let bytes = jpeg.without_metadata();
    set_identity(surface, &bytes)?;
    Ok(surface.set_mime_data(cairo::MIME_TYPE_JPEG, bytes)?)
}

fn set_identity(surface: &ImageSurface, contents: &[u8]) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    (contents, surface.width(), surface.height()).hash(&mut hasher);
    let identity = format!("{:016x}", hasher.finish());
    Ok(surface.set_mime_data(cairo::MIME_TYPE_UNIQUE_ID, identity)?)
}

fn decode(picture: &Picture) -> Result<ImageSurface> {
    let damaged = |cause: &str| {
        Error::input(format!("the picture can't be decoded ({cause})")).with_hint("save it again")
    };
    let loader = PixbufLoader::with_mime_type(picture.kind().media_type())
        .map_err(|error| damaged(error.message()))?;
    let (width, height) = picture.pixels();
    loader.connect_size_prepared(move |loader, found_width, found_height| {
        if found_width as usize * found_height as usize > width * height {
            // Its headers disagree, and only the first was checked against the limit.
            loader.set_size(0, 0);
        } else if width.max(height) > LONGEST_DECODED_SIDE {
            let scaled = |side: usize| (side * LONGEST_DECODED_SIDE).div_ceil(width.max(height));
            loader.set_size(scaled(width) as i32, scaled(height) as i32);
        }
    });
    let written = loader.write(picture.as_bytes());
    written
        .and(loader.close())
        .map_err(|error| damaged(error.message()))?;
    let surface = to_surface(&loader.pixbuf().ok_or_else(|| damaged("it is empty"))?)?;
    set_identity(&surface, picture.as_bytes())?;
    Ok(surface)
}

fn to_surface(pixbuf: &Pixbuf) -> Result<ImageSurface> {
    let (width, channels) = (pixbuf.width(), pixbuf.n_channels() as usize);
    let bytes = pixbuf.read_pixel_bytes();
    let mut data = Vec::with_capacity(4 * width as usize * pixbuf.height() as usize);
    for row in bytes.chunks(pixbuf.rowstride() as usize) {
        for pixel in row.chunks_exact(channels).take(width as usize) {
            let alpha = u32::from(pixel.get(3).copied().unwrap_or(u8::MAX));
            let weighted = |channel: usize| (u32::from(pixel[channel]) * alpha + 127) / 255;
            let argb = alpha << 24 | weighted(0) << 16 | weighted(1) << 8 | weighted(2);
            data.extend(argb.to_ne_bytes());
        }
    }
    let format = match pixbuf.has_alpha() {
        true => Format::ARgb32,
        false => Format::Rgb24,
    };
    Ok(ImageSurface::create_for_data(
        data,
        format,
        width,
        pixbuf.height(),
        4 * width,
    )?)
}
