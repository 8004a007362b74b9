//! A web page with each page of a document inline, as SVG.

use std::io::Write;

use htmlize::escape_text;

use crate::document::{Document, Frame, Item, Role};
use crate::error::Result;
use crate::files::write_error;

const STYLE: &str = "\
body { margin: 0; padding: 16px; background: #e6e6e6; }
svg { display: block; margin: 0 auto 16px; max-width: 100%; height: auto; box-shadow: 0 1px 6px #0005; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@media print {
  body { padding: 0; background: none; }
  svg { margin: 0; box-shadow: none; }
  section + section { break-before: page; }
  .spoken { display: none; }
}
";

/// Writes a page at a time, since a long document is far larger as SVG.
pub(super) fn write(document: &Document, out: &mut dyn Write) -> Result<()> {
    let title = escape_text(document.title());
    let (width, height) = document.page_size(0).unwrap_or_default();
    let mut html = format!(
        "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}\
         @page {{ size: {width:.2}pt {height:.2}pt; margin: 0; }}\n</style>\n</head>\n<body>\n"
    );
    for (index, page) in document.pages.iter().enumerate() {
        html += "<section>\n";
        let number = index + 1;
        html += &inline_svg(
            document,
            index,
            &format!("p{number}"),
            &format!("role=\"img\" aria-label=\"Page {number}\""),
        )?;
        // The drawing's letters are outlines, so screen readers get the words from here.
        html += "<div class=\"spoken\">";
        transcribe(&page.frame, &mut html);
        html += "</div>\n</section>\n";
        out.write_all(std::mem::take(&mut html).as_bytes())
            .map_err(write_error)?;
    }
    writeln!(out, "{html}</body>\n</html>").map_err(write_error)
}

/// A page as an element with some more attributes. Its ids get a prefix, to differ from those of other pages.
pub(crate) fn inline_svg(
    document: &Document,
    page: usize,
    prefix: &str,
    attributes: &str,
) -> Result<String> {
    let svg = String::from_utf8_lossy(&document.svg(page)?).into_owned();
    // Cairo's SVG holds none of the user's text, so plain replacement is safe.
    let mut inline = format!(
        "<svg {attributes} {}",
        svg.split_once("<svg ").map_or("", |(_, rest)| rest)
    );
    for reference in [" id=\"", "href=\"#", "url(#"] {
        inline = inline.replace(reference, &format!("{reference}{prefix}-"));
    }
    Ok(inline)
}

fn transcribe(frame: &Frame, html: &mut String) {
    let mut is_inside_word = false;
    for item in &frame.items {
        match item {
            Item::Text(run) if run.divides_word => is_inside_word = true,
            Item::Text(run) => {
                let is_joined = std::mem::take(&mut is_inside_word) || run.continues_line;
                html.push_str(if is_joined { "" } else { " " });
                html.push_str(&escape_text(&run.text));
            }
            Item::Placed { frame, .. } => transcribe(frame, html),
            Item::Tagged(role, frame) => {
                let element = match role {
                    Role::Title => "h1",
                    Role::Heading => "h2",
                    Role::Paragraph => "p",
                    Role::List => "ul",
                    Role::ListItem => "li",
                    Role::Label | Role::ListBody => "span",
                    Role::Figure | Role::Artifact => continue,
                };
                html.push_str(&format!("<{element}>"));
                transcribe(frame, html);
                html.push_str(&format!("</{element}>"));
            }
            _ => {}
        }
    }
}
