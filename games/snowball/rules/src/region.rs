//! The regions that the slope passes through.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Region {
    Forest,
    Village,
    Glacier,
    Night,
}
