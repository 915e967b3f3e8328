//! The theme's colours, which only the styles know.

use engine::field::Kind;
use engine::{Block, Piece};
use web_sys::Element;

use super::new_canvas;

/// As `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Colour = Colour(0xff_ff_ff);
    /// Shadows lean to indigo, because black would turn yellow to olive.
    pub const SHADE: Colour = Colour(0x1c_06_38);

    /// With this share of another colour mixed in.
    pub fn mix(self, other: Colour, share: f64) -> Colour {
        let (ours, theirs) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |index: usize| (f64::from(ours[index]) * (1.0 - share) + f64::from(theirs[index]) * share) as u8;
        Colour(u32::from_be_bytes(std::array::from_fn(channel)))
    }

    pub fn css(self) -> String {
        Kind::Colour.write(self.0)
    }

    pub fn translucent(self, opacity: f64) -> String {
        format!("#{:06x}{:02x}", self.0, (opacity * 255.0) as u8)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    pieces: [Colour; 7],
    garbage: Colour,
    pub(super) page: Colour,
    pub(super) panel: Colour,
    pub(super) well: Colour,
    pub(super) grid: Colour,
    pub(super) text: Colour,
    pub(super) muted: Colour,
    pub(super) accent: Colour,
    pub(super) gold: Colour,
    pub(super) danger: Colour,
    pub(super) flash: Colour,
    pub(super) font: String,
}

impl Palette {
    /// The custom property that holds a piece's colour.
    pub fn property(piece: Piece) -> String {
        format!("--{}", piece.letter().to_ascii_lowercase())
    }

    /// The colours in force at an element of the page.
    pub fn read(element: &Element) -> Option<Palette> {
        let style = web_sys::window()?.get_computed_style(element).ok()??;
        let (_, pen) = new_canvas(1, 1)?;
        // A canvas gives back any opaque colour as `#rrggbb`, however a stylesheet wrote it.
        let colour = |property: &str| {
            pen.set_fill_style_str(&style.get_property_value(property).unwrap_or_default());
            Colour(pen.fill_style().as_string().and_then(|text| Kind::Colour.read(&text)).unwrap_or(0x80_80_80))
        };
        Some(Palette {
            pieces: Piece::ALL.map(|piece| colour(&Palette::property(piece))),
            garbage: colour("--garbage"),
            page: colour("--page"),
            panel: colour("--panel"),
            well: colour("--well"),
            grid: colour("--grid"),
            text: colour("--text"),
            muted: colour("--muted"),
            accent: colour("--accent"),
            gold: colour("--gold"),
            danger: colour("--danger"),
            flash: colour("--flash"),
            font: style.get_property_value("font-family").ok()?,
        })
    }

    pub fn piece(&self, piece: Piece) -> Colour {
        self.pieces[piece as usize]
    }

    pub(super) fn block(&self, block: Block) -> Colour {
        if let Block::Piece(piece) = block { self.piece(piece) } else { self.garbage }
    }
}
