//! A picture as SVG.

use std::io::{self, Write};

use super::escaped;
use super::palette::{PAPER, hex};
use super::picture::{Picture, Shape};

pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (picture.width, picture.height);
    let fonts = "'DejaVu Sans Mono', Menlo, Consolas, 'Malgun Gothic', monospace";
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{fonts}">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER))?;
    for shape in &picture.shapes {
        match shape {
            Shape::Rectangle { x, y, width, height, fill } => {
                writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#, hex(*fill))?;
            }
            Shape::Label { x, y, size, is_centred, ink, text } => {
                // Slide programs ignore `dominant-baseline`, so the baseline is worked out here.
                let (baseline, anchor) =
                    (y + size * 36 / 100, if *is_centred { r#" text-anchor="middle""# } else { "" });
                writeln!(
                    out,
                    r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{}"{anchor}>{}</text>"#,
                    hex(*ink),
                    escaped(text)
                )?;
            }
        }
    }
    writeln!(out, "</svg>")
}
