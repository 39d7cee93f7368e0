//! A link as a QR code.

use super::{html::escape, push};
use crate::chart::picture::{Path, Rect};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank margin that a scanner needs, in modules.
const MARGIN: i32 = 4;
/// Beyond this many modules a side, the code is too fine for the back of a hall.
const MOST_COARSE: i32 = 65;

pub struct Code {
    /// Black on white in every theme, since not every scanner reads the reverse.
    pub svg: String,
    pub is_fine: bool,
}

/// `None` if the link is too long for any QR code.
pub fn code(link: &str, name: &str) -> Option<Code> {
    // The least error correction gives the largest modules, and a screen is not torn or stained.
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = Path::default();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path = path.rect(Rect::new((x + MARGIN).into(), (y + MARGIN).into(), 1.0, 1.0));
        }
    }
    let (side, mut svg) = ((code.size() + 2 * MARGIN).to_string(), String::new());
    push(
        &mut svg,
        &["<svg class=\"qr\" viewBox=\"0 0 ", &side, " ", &side, "\" role=\"img\" aria-label=\"", &escape(name)],
    );
    push(&mut svg, &["\" shape-rendering=\"crispEdges\"><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"]);
    push(&mut svg, &["<path d=\"", &path.0, "\"/></svg>"]);
    Some(Code { svg, is_fine: code.size() > MOST_COARSE })
}
