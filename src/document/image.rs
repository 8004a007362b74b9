//! Pictures, ready for Cairo. A JPEG is decoded only if something needs its pixels.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use cairo::{Format, ImageSurface, Matrix};
use gdk_pixbuf::prelude::PixbufLoaderExt;
use gdk_pixbuf::{Pixbuf, PixbufLoader};

use super::Size;
use crate::error::{Error, Result};
use crate::puzzle::{Color, Jpeg, Picture};

/// Decoded pictures are scaled down to this many pixels a side: over 300 dpi across any page.
const LONGEST_DECODED_SIDE: usize = 4096;
/// The side of a surface that only carries a JPEG file. A PDF takes the real size from the file.
const CARRIER_SIDE: i32 = 16;

#[derive(Debug)]
pub(crate) struct Image {
    /// A JPEG that files can embed as it is, and a blank bitmap that carries it.
    jpeg: Option<(Picture, Bitmap)>,
    pixels: OnceLock<Bitmap>,
    /// The EXIF orientation, from 1 to 8.
    orientation: u8,
    stored_size: Size,
}

impl Image {
    pub fn new(picture: &Picture) -> Result<Self> {
        Self::of(picture, |jpeg| jpeg.suits_pdf(), LONGEST_DECODED_SIDE)
    }

    /// The same with all its pixels and its own inks, for art that fills a cover.
    pub fn for_cover(picture: &Picture) -> Result<Self> {
        Self::of(
            picture,
            |jpeg| jpeg.suits_pdf() || jpeg.is_cmyk(),
            usize::MAX,
        )
    }

    fn of(picture: &Picture, is_embedded: fn(Jpeg<'_>) -> bool, longest: usize) -> Result<Self> {
        let (width, height) = picture.pixels();
        let mut image = Self {
            jpeg: None,
            pixels: OnceLock::new(),
            orientation: picture.orientation(),
            stored_size: Size::new(width as f64, height as f64),
        };
        if Jpeg::parse(picture.as_bytes()).is_some_and(is_embedded) {
            let blank = vec![0; (4 * CARRIER_SIDE * CARRIER_SIDE) as usize];
            let carrier = Bitmap::new(blank, Format::Rgb24, (CARRIER_SIDE, CARRIER_SIDE), &[]);
            image.jpeg = Some((picture.clone(), carrier.with_file(picture)));
        } else {
            image.pixels = decode(picture, longest)?.into();
        }
        Ok(image)
    }

    /// Wraps pixels drawn by Cairo. Files embed surfaces that share a `name` only once.
    pub fn from_surface(surface: &ImageSurface, name: &str) -> Result<Self> {
        let (mut data, size) = (Vec::new(), (surface.width(), surface.height()));
        surface
            .with_data(|pixels| data.extend_from_slice(pixels))
            .map_err(in_use)?;
        Ok(Self {
            jpeg: None,
            stored_size: Size::new(size.0.into(), size.1.into()),
            pixels: Bitmap::new(data, surface.format(), size, name.as_bytes()).into(),
            orientation: 1,
        })
    }

    /// The picture as it looks over `ground`, with nothing transparent. Cairo writes a grey one as grey.
    pub fn flattened(&self, ground: Color, is_gray: bool) -> Result<Self> {
        if let (Some((picture, _)), false) = (&self.jpeg, is_gray) {
            return Self::for_cover(picture);
        }
        let decoded = self
            .jpeg
            .as_ref()
            .map(|(picture, _)| decode(picture, LONGEST_DECODED_SIDE))
            .transpose()?;
        let own = decoded
            .as_ref()
            .or(self.pixels.get())
            .ok_or_else(|| Error::input("the picture has no pixels"))?;
        let flat = |pixel: &[u8; 4]| {
            let [alpha, own_color @ ..] = u32::from_ne_bytes(*pixel).to_be_bytes();
            let through = if own.format == Format::ARgb32 {
                255 - u32::from(alpha)
            } else {
                0
            };
            let [red, green, blue] = [0, 1, 2].map(|at| {
                own_color[at].saturating_add((u32::from(ground.to_rgb()[at]) * through / 255) as u8)
            });
            let color = Color::from_rgb(red, green, blue);
            let [red, green, blue] = if is_gray { color.to_gray() } else { color }.to_rgb();
            u32::from_be_bytes([u8::MAX, red, green, blue]).to_ne_bytes()
        };
        let data = Vec::from_iter(own.data.as_chunks().0.iter().map(flat)).into_flattened();
        let name = format!("{} {ground:?} {is_gray}", own.identity);
        Ok(Self {
            jpeg: None,
            pixels: Bitmap::new(data, Format::Rgb24, own.size, name.as_bytes()).into(),
            ..*self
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

    /// A new surface to paint. For a PDF of our own, which is sure to embed a JPEG, it may be blank.
    pub(super) fn surface(&self, embeds_jpeg: bool) -> Result<ImageSurface> {
        match (&self.jpeg, self.pixels.get()) {
            (Some((_, carrier)), _) if embeds_jpeg => carrier.surface(),
            (_, Some(pixels)) => pixels.surface(),
            (Some((picture, _)), None) => {
                let mut pixels = decode(picture, LONGEST_DECODED_SIDE)?;
                if (pixels.size.0 as usize, pixels.size.1 as usize) == picture.pixels() {
                    pixels = pixels.with_file(picture);
                }
                self.pixels.get_or_init(|| pixels).surface()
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

/// What a surface is made from. Cairo changes a surface when it paints with it, so threads can't
/// share the surface itself.
#[derive(Debug)]
struct Bitmap {
    /// Four bytes for each pixel.
    data: Vec<u8>,
    format: Format,
    size: (i32, i32),
    /// Files embed the surfaces that share this only once.
    identity: String,
    /// The JPEG that a file may embed in its place.
    file: Option<Arc<[u8]>>,
}

impl Bitmap {
    fn new(data: Vec<u8>, format: Format, size: (i32, i32), name: &[u8]) -> Self {
        Self {
            data,
            format,
            size,
            identity: identity(name, size),
            file: None,
        }
    }

    fn with_file(mut self, picture: &Picture) -> Self {
        if let Some(jpeg) = Jpeg::parse(picture.as_bytes()) {
            let bytes = jpeg.with_only_exif(None);
            (self.identity, self.file) = (identity(&bytes, self.size), Some(bytes.into()));
        }
        self
    }

    fn surface(&self) -> Result<ImageSurface> {
        let mut surface = ImageSurface::create(self.format, self.size.0, self.size.1)?;
        surface.data().map_err(in_use)?.copy_from_slice(&self.data);
        surface.set_mime_data(cairo::MIME_TYPE_UNIQUE_ID, self.identity.clone())?;
        if let Some(file) = &self.file {
            surface.set_mime_data(cairo::MIME_TYPE_JPEG, file.clone())?;
        }
        Ok(surface)
    }
}

fn in_use(error: cairo::BorrowError) -> Error {
    Error::output(format!("Cairo failed: {error}"))
}

fn identity(name: &[u8], size: (i32, i32)) -> String {
    let mut hasher = DefaultHasher::new();
    (name, size).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn decode(picture: &Picture, longest: usize) -> Result<Bitmap> {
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
        } else if width.max(height) > longest {
            let scaled = |side: usize| (side * longest).div_ceil(width.max(height));
            loader.set_size(scaled(width) as i32, scaled(height) as i32);
        }
    });
    let written = loader.write(picture.as_bytes());
    written
        .and(loader.close())
        .map_err(|error| damaged(error.message()))?;
    let pixbuf = loader.pixbuf().ok_or_else(|| damaged("it is empty"))?;
    Ok(to_bitmap(&pixbuf, picture.as_bytes()))
}

fn to_bitmap(pixbuf: &Pixbuf, name: &[u8]) -> Bitmap {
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
    Bitmap::new(data, format, (width, pixbuf.height()), name)
}
