//! The papers that a queue has, and how near their edges it prints.

use std::ops::RangeInclusive;
use std::process::Command;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::cups::{self, PATIENCE_FOR_AN_ANSWER};
use crate::document::Size;
use crate::error::{Error, Result};
use crate::files::{cells, write_error};
use crate::options::Paper;

const REQUEST: &str = "{ OPERATION Get-Printer-Attributes GROUP operation
    ATTR charset attributes-charset utf-8 ATTR language attributes-natural-language en
    ATTR uri printer-uri $uri ATTR keyword requested-attributes media-col-default,media-col-database
    STATUS successful-ok DISPLAY media-col-default DISPLAY media-col-database }";
/// IPP gives lengths in hundredths of a millimetre.
const POINTS: f64 = 72.0 / 2540.0;
/// How far a driver's size may be from the standard one, in points.
const SLACK: f64 = 3.0;

/// One size of paper, or a range of custom sizes.
#[derive(Debug, PartialEq)]
struct Medium {
    widths: RangeInclusive<f64>,
    heights: RangeInclusive<f64>,
    unprintable: Size,
}

#[derive(Debug, Default)]
pub(super) struct Papers {
    usual: Option<Medium>,
    all: Vec<Medium>,
}

impl Papers {
    /// `resource` is the path in the queue's address, such as `/printers/Office`.
    pub fn of_queue(resource: &str) -> Result<Self> {
        let server = cups::ask("lpstat", &["-H"])?.output;
        let host = match server.starts_with('/') {
            true => utf8_percent_encode(&server, NON_ALPHANUMERIC).to_string(),
            false => server,
        };
        let request = cups::input(|out| out.write_all(REQUEST.as_bytes()).map_err(write_error))?;
        let mut ipptool = Command::new("ipptool");
        ipptool.args(["-c", &format!("ipp://{host}{resource}"), "/dev/stdin"]);
        let answer = cups::run(ipptool.stdin(request), PATIENCE_FOR_AN_ANSWER)?;
        match answer.succeeded {
            true => Ok(Self::parse(&answer.output)),
            false => Err(Error::output("the print server would not say")),
        }
    }

    /// Reads a line of names, then a row with the usual paper and the list of all.
    fn parse(table: &str) -> Self {
        let row = table.lines().nth(1).and_then(|row| cells::cells(row, ','));
        let media = |cell: &str| {
            cell.split("},{")
                .filter_map(Medium::parse)
                .collect::<Vec<_>>()
        };
        match row.as_deref() {
            Some([usual, all]) => Self {
                usual: media(usual).pop(),
                all: media(all),
            },
            _ => Self::default(),
        }
    }

    /// The edges of an upright sheet that stay bare, or an error if the pages would be cropped.
    pub fn unprintable(&self, paper: Paper) -> Result<Size> {
        let size = paper.portrait().0;
        // A size may be listed again as borderless, which the job doesn't ask for.
        let listed = self.all.iter().filter(|medium| medium.is(size));
        let widest = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
        // Given a size that it lacks, a queue takes its usual paper.
        let usual = || self.usual.as_ref().filter(|usual| usual.holds(size));
        let edges = listed.map(|medium| medium.unprintable).reduce(widest);
        match edges.or_else(|| Some(usual()?.unprintable)) {
            Some(edges) => Ok(edges),
            None if self.all.is_empty() => Ok(Size::default()),
            None => Err(
                Error::output(format!("the printer has no {} paper", paper.portrait())).with_hint(
                    format!("choose one that it has: {}", self.names().join(", ")),
                ),
            ),
        }
    }

    fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for name in self.all.iter().map(Medium::name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}

impl Medium {
    /// Reads `{media-size={x-dimension=21590 y-dimension=27940} media-top-margin=1270 ...}`.
    fn parse(text: &str) -> Option<Self> {
        let range = |name: &str| {
            let mut fields = text.split([' ', '{', '}']);
            let value = fields.find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?;
            let (least, most) = value.split_once('-').unwrap_or((value, value));
            Some(least.parse::<f64>().ok()? * POINTS..=most.parse::<f64>().ok()? * POINTS)
        };
        let margin = |side| range(&format!("media-{side}-margin")).map_or(0.0, |r| *r.end());
        Some(Self {
            widths: range("x-dimension")?,
            heights: range("y-dimension")?,
            // The back of a sheet, or a landscape page, may be turned either way.
            unprintable: Size::new(
                margin("left").max(margin("right")),
                margin("top").max(margin("bottom")),
            ),
        })
    }

    fn holds(&self, size: Size) -> bool {
        size.width <= self.widths.end() + SLACK && size.height <= self.heights.end() + SLACK
    }

    fn is(&self, size: Size) -> bool {
        self.holds(size)
            && size.width >= self.widths.start() - SLACK
            && size.height >= self.heights.start() - SLACK
    }

    /// As the paper would be typed.
    fn name(&self) -> String {
        let largest = Size::new(*self.widths.end(), *self.heights.end());
        let sides = [largest.width, largest.height];
        let name = match Paper::NAMED
            .iter()
            .find(|(_, paper)| paper.0.is_near(largest))
        {
            Some((name, _)) => name.to_string(),
            None if sides
                .iter()
                .all(|side| (side / 9.0 - (side / 9.0).round()).abs() < 0.01) =>
            {
                let [width, height] = sides.map(|side| (side / 9.0).round() / 8.0);
                format!("{width}x{height}in")
            }
            None => format!(
                "{:.0}x{:.0}mm",
                sides[0] / POINTS / 100.0,
                sides[1] / POINTS / 100.0
            ),
        };
        match self.widths.start() == self.widths.end() {
            true => name,
            false => format!("any size up to {name}"),
        }
    }
}
