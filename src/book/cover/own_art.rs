//! The publisher's own picture over the front, or over the whole cover.

use std::sync::Arc;

use super::{BLEED, INCH};
use crate::book::margins::inches;
use crate::document::{Frame, Image, Item, Rect, Role, Size};
use crate::error::{Error, Result, Warning};
use crate::puzzle::Picture;

const WANTED_DPI: f64 = 300.0;
/// How far a picture may be stretched. On the whole cover, more would move its spine off the folds.
const SLACK: f64 = 0.004;

pub(super) struct OwnArt {
    image: Image,
    place: Rect,
    pub is_whole: bool,
    pub warning: Option<Warning>,
}

impl OwnArt {
    /// Its shape says what it is meant to cover. `front` is without the bleed.
    pub fn fitted((name, picture): &(String, Picture), cover: Size, front: Rect) -> Result<Self> {
        let image = Image::for_cover(picture).map_err(|error| error.in_file(name))?;
        let (own, whole) = (image.size(), cover.at(0.0, 0.0));
        let fits = |place: Rect| {
            (own.width / own.height * place.height / place.width - 1.0).abs() <= SLACK
        };
        let (is_trimmed, is_whole) = (fits(front), fits(whole));
        let front = Rect::new(front.x, 0.0, front.width + BLEED, cover.height);
        let [front_size, whole_size] = [front, whole].map(|Rect { width, height, .. }| {
            let [across, down] = [width, height].map(|side| (side / INCH * WANTED_DPI).round());
            format!(
                "{} by {} ({across} x {down} pixels)",
                inches(width),
                inches(height)
            )
        });
        let hint = format!(
            "with the bleed, make it {front_size} for the front, or {whole_size} for the whole"
        );
        let has_bleed = is_whole || fits(front);
        if !has_bleed && !is_trimmed {
            let cause = format!(
                "the picture is {} x {} pixels, which is not the shape of the front or of the whole cover",
                own.width, own.height
            );
            return Err(Error::input(cause).in_file(name).with_hint(hint));
        }
        let cause =
            "the picture has no bleed, so it was enlarged, and the press will cut its edges off";
        Ok(Self {
            image,
            place: if is_whole { whole } else { front },
            is_whole,
            warning: (!has_bleed).then(|| Warning::new(cause).in_file(name).with_hint(hint)),
        })
    }

    pub fn add_to(self, frame: &mut Frame) {
        frame.tagged(Role::Figure, |frame| {
            frame.push(Item::Image(self.place, Arc::new(self.image)))
        });
    }
}
