//! Who a figure is: its class, and the outfit that sets it apart from others of that class. An
//! outfit recolours the parts of a class's sheet that are marked as cloth, trim and skin.

use std::sync::LazyLock;

use quarters_canvas::{Color, Sheet, Sprite};
use quarters_rules::{Occupant, Seat};
use tower_rules::{Class, Rival};

use crate::opponent::rival_of;

pub static ACCESSORIES: Sheet = Sheet::new(include_str!("../../assets/accessories.svg"));
/// In the order of [`Class::ALL`].
const CLASS_ART: [&str; Class::ALL.len()] = [
    include_str!("../../assets/mason.svg"),
    include_str!("../../assets/sapper.svg"),
    include_str!("../../assets/warden.svg"),
    include_str!("../../assets/duelist.svg"),
    include_str!("../../assets/bowler.svg"),
    include_str!("../../assets/alchemist.svg"),
];

struct Design {
    cloth: Color,
    trim: Color,
    skin: Color,
    /// So that outfits differ in shape as well as in colour.
    accessory: &'static str,
}

const fn design(cloth: u32, trim: u32, skin: u32, accessory: &'static str) -> Design {
    Design { cloth: Color::hex(cloth), trim: Color::hex(trim), skin: Color::hex(skin), accessory }
}

const SECOND_DESIGN: Design = design(0x38305f, 0xff7ac0, 0xd9a078, "scarf");
/// In the order of [`Rival::ALL`].
const RIVAL_DESIGNS: [Design; Rival::ALL.len()] = [
    design(0x59c96b, 0xff8a4a, 0xffe0c8, "freckles"),
    design(0xffb13d, 0x5fe0ff, 0xffd6b0, "plaster"),
    design(0x3fd0d8, 0xff7ab8, 0xb97f58, "bow"),
    design(0x4f9e3f, 0xc9915a, 0xf2b791, "beard"),
    design(0xd9922e, 0x7a4a2a, 0xe8b184, "glasses"),
    design(0x35c9a0, 0xffd23f, 0xc98d62, "mask"),
    design(0xc8323f, 0x8c88a8, 0xe6b595, "eyepatch"),
    design(0x5a6cf0, 0xe8d9b0, 0xffd6b0, "moustache"),
    design(0xd8324f, 0x55507a, 0xc98d62, "monocle"),
    design(0x2f3f9e, 0x9fe8ff, 0xf0d6e6, "flower"),
    design(0x7c809c, 0xf1f1fa, 0xa06a48, "whiskers"),
    design(0xf4f0ff, 0xffc531, 0x8d5a3c, "star-paint"),
];

/// For each outfit, in the order of `Outfit::index`, each class's sheet.
static SHEETS: LazyLock<Vec<[Sheet; Class::ALL.len()]>> = LazyLock::new(|| {
    let mut sheets = vec![CLASS_ART.map(Sheet::new)];
    for design in [&SECOND_DESIGN].into_iter().chain(&RIVAL_DESIGNS) {
        let style = &*design.style().leak();
        sheets.push(CLASS_ART.map(|svg| Sheet { style, ..Sheet::new(svg) }));
    }
    sheets
});

impl Design {
    fn style(&self) -> String {
        let css = |color: Color| {
            let [red, green, blue] = (255.0 * color.rgb()).to_array();
            format!("rgb({red:.0}, {green:.0}, {blue:.0})")
        };
        let mut style = format!(".cloth-line {{ stroke: {} }}", css(self.cloth));
        for (part, color) in [("cloth", self.cloth), ("trim", self.trim), ("skin", self.skin)] {
            let shades = [
                ("", color),
                ("-light", color.mix(Color::WHITE, 0.3)),
                ("-dark", color.shade(0.8)),
            ];
            for (shade, color) in shades {
                style += &format!(".{part}{shade} {{ fill: {0}; stop-color: {0} }}", css(color));
            }
        }
        style
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outfit {
    #[default]
    Usual,
    /// For the second of two players who would otherwise look alike.
    Second,
    Rival(&'static Rival),
}

impl Outfit {
    pub fn for_seat(seat: Seat, classes: [Class; 2], occupants: &[Occupant]) -> Self {
        let own = |seat: Seat| {
            occupants.get(seat.index()).and_then(rival_of).map_or(Self::Usual, Self::Rival)
        };
        let is_double = classes[0] == classes[1] && own(Seat::FIRST) == own(Seat::SECOND);
        if is_double && seat == Seat::SECOND { Self::Second } else { own(seat) }
    }

    fn index(self) -> usize {
        match self {
            Self::Usual => 0,
            Self::Second => 1,
            Self::Rival(rival) => 2 + rival.rank(),
        }
    }

    pub(super) fn accessory(self) -> Option<Sprite> {
        let design = match self {
            Self::Usual => return None,
            Self::Second => &SECOND_DESIGN,
            Self::Rival(rival) => &RIVAL_DESIGNS[rival.rank()],
        };
        Some(ACCESSORIES.sprite(design.accessory))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub class: Class,
    pub outfit: Outfit,
}

impl Character {
    pub(super) fn sheet(self) -> &'static Sheet {
        &SHEETS[self.outfit.index()][self.class as usize]
    }
}

impl From<Class> for Character {
    fn from(class: Class) -> Self {
        Self { class, outfit: Outfit::Usual }
    }
}

impl From<&'static Rival> for Character {
    fn from(rival: &'static Rival) -> Self {
        Self { class: rival.class, outfit: Outfit::Rival(rival) }
    }
}
