//! How the last picture of one screen gives way to the next screen.

/// A renderer keeps the frame from before each new `number`, and draws it over later frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenChange {
    pub number: u32,
    /// The old picture's opacity.
    pub opacity: f32,
    /// The old picture's size, as a multiple of the window's.
    pub zoom: f32,
}
