//! Pixels to and from PNG files.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use gridpress::cairo::ImageSurface;

use crate::common::Run;
use crate::common::pages::Pixels;

pub fn read(file: &Path) -> Result<Pixels, Box<dyn Error>> {
    let surface = ImageSurface::create_from_png(&mut std::fs::File::open(file)?)?;
    Ok(pixels_of(surface))
}

/// ImageMagick stores grey pictures in one channel, which takes half the room of Cairo's three.
pub fn write(file: &Path, pixels: &Pixels) {
    let mut command = Command::new("convert");
    command
        .args(["ppm:-", "-strip", "-quality", "90"])
        .arg(file);
    let ppm = ppm(pixels.width, pixels.height, |x, y| pixels.at(x, y));
    Run::of(&mut command, &ppm).succeeds();
}

pub fn pixels_of(mut surface: ImageSurface) -> Pixels {
    let [width, height, stride] =
        [surface.width(), surface.height(), surface.stride()].map(|n| n as usize);
    let data = surface.data().unwrap();
    pixels_from(width, height, |x, y| {
        let word = u32::from_ne_bytes(*data[y * stride + 4 * x..].first_chunk().unwrap());
        let [_, red, green, blue] = word.to_be_bytes();
        [red, green, blue]
    })
}

pub fn pixels_from(width: usize, height: usize, at: impl Fn(usize, usize) -> [u8; 3]) -> Pixels {
    Pixels::of_ppm(&ppm(width, height, at))
}

fn ppm(width: usize, height: usize, at: impl Fn(usize, usize) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = format!("P6\n{width} {height}\n255\n").into_bytes();
    for y in 0..height {
        for x in 0..width {
            bytes.extend_from_slice(&at(x, y));
        }
    }
    bytes
}
