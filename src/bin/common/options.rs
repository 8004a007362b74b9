//! The library's values for what the flags say.

use gridpress::internal::Manifest;
use gridpress::internal::{FILE_BYTES, parse_length};
use gridpress::{PageOptions, Picture, Quilt, Result, Warning};

use super::args::pages::PageArgs;
use super::args::quilt::QuiltArgs;
use super::{input, report};

impl PageArgs {
    /// The options, checked.
    pub fn options(&self) -> Result<PageOptions> {
        let options = self.options_without_picture()?;
        Ok(self
            .picture()?
            .into_iter()
            .fold(options, PageOptions::with_picture))
    }

    pub fn options_without_picture(&self) -> Result<PageOptions> {
        let mut options = PageOptions::new();
        for (name, text) in &self.with_style()?.given {
            if *name == "previous" {
                input::protect(text.as_ref());
            }
            (options.set(name, text)).map_err(|error| error.in_file(format_args!("--{name}")))?;
        }
        options.check().map(|()| options)
    }

    /// The same flags, after those that the file of `--options` stands for.
    pub fn with_style(&self) -> Result<Self> {
        let Some(path) = &self.style else {
            return Ok(self.clone());
        };
        let mut style = match self.read_style.get() {
            Some(style) => Self::clone(style),
            None => {
                input::protect(path);
                let Manifest { given, picture, .. } = Manifest::default().with_style(path)?;
                let style = Self {
                    given,
                    image: picture,
                    ..Self::default()
                };
                Self::clone(self.read_style.get_or_init(|| style.into()))
            }
        };
        style.given.retain(|(name, _)| self.get(name).is_none());
        style.given.extend(self.given.clone());
        style.image = self.image.clone().or(style.image);
        Ok(style)
    }

    /// The picture that `--image` names.
    pub fn picture(&self) -> Result<Option<Picture>> {
        let read = |path: &std::path::Path| {
            let picture = Picture::from_bytes(&input::read_bytes(path, FILE_BYTES)?);
            picture.map_err(|error| error.in_file(input::name(path)))
        };
        self.with_style()?.image.as_deref().map(read).transpose()
    }
}

impl QuiltArgs {
    pub fn quilt(&self) -> Result<Quilt> {
        let diameter = parse_length(&self.diameter).map_err(|error| {
            let hint = "give a size above 0, such as 144 or 5cm";
            error.in_file("--diameter").with_hint(hint)
        })?;
        let colors = [self.colors[0].parse()?, self.colors[1].parse()?];
        let quilt = Quilt::checkerboard(self.rows, self.cols, diameter, self.circles, colors)?;
        if colors[0] == colors[1] || self.circles[0] == self.circles[1] {
            report::warning(&Warning::new(
                "the two kinds of patch usually differ in both colour and number of circles",
            ));
        }
        Ok(quilt)
    }
}
