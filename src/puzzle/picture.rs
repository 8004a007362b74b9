//! A picture as its file's bytes, checked but not decoded.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use imagesize::ImageType;

use super::picture_metadata::stripped;
use crate::error::{Error, Result};
use crate::{files, limits};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PictureKind {
    Jpeg,
    Png,
    Gif,
}

impl PictureKind {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Png => "image/png",
            Self::Gif => "image/gif",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Jpeg => "jpg",
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }
}

/// A JPEG, PNG or GIF picture. Clones share their bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    bytes: Arc<[u8]>,
    kind: PictureKind,
    /// Width and height as stored, before any EXIF rotation.
    pixels: (usize, usize),
    orientation: u8,
}

impl Picture {
    /// Reads a picture file.
    ///
    /// # Errors
    /// If it can't be read or is past a limit, and as for [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::from_bytes(&files::read_file(path, limits::FILE_BYTES)?)
            .map_err(|error| error.in_file(path.display()))
    }

    /// Takes the contents of a picture file.
    ///
    /// # Errors
    /// If it is not a JPEG, PNG or GIF, is cut short, or is over 100 megapixels.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let kind = match imagesize::image_type(bytes) {
            Ok(ImageType::Jpeg) => PictureKind::Jpeg,
            Ok(ImageType::Png) => PictureKind::Png,
            Ok(ImageType::Gif) => PictureKind::Gif,
            _ => {
                let error = Error::input("the picture is not a JPEG, PNG or GIF");
                return Err(error.with_hint("save it as one of those"));
            }
        };
        let cut = || Error::input("the picture is cut short or damaged").with_hint("save it again");
        let size = imagesize::blob_size(bytes).map_err(|_| cut())?;
        let (width, height) = (size.width, size.height);
        if (width as u64).saturating_mul(height as u64) > limits::PICTURE_PIXELS {
            let limit = limits::PICTURE_PIXELS / 1_000_000;
            return Err(Error::input(format!(
                "the picture is {width} x {height} pixels, over the limit of {limit} megapixels"
            ))
            .with_hint("scale it down"));
        }
        // Decoders paint what they have of a cut file and report nothing.
        let whole = stripped(bytes, kind).filter(|_| width > 0 && height > 0);
        let (bytes, orientation) = whole.ok_or_else(cut)?;
        Ok(Self {
            bytes: bytes.into(),
            kind,
            pixels: (width, height),
            orientation,
        })
    }

    /// The file's contents, without EXIF, XMP, comments or text, which can hold a name or a place.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The EXIF orientation, from 1 (upright) to 8.
    pub(crate) fn orientation(&self) -> u8 {
        self.orientation
    }

    pub(crate) fn kind(&self) -> PictureKind {
        self.kind
    }

    pub(crate) fn pixels(&self) -> (usize, usize) {
        self.pixels
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.pixels;
        write!(f, "Picture({:?}, {width} x {height})", self.kind)
    }
}
