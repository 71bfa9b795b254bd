//! Works out what a screen reader should say unasked: the text that has appeared since it last spoke.
//! That is all of a new screen, a notice, or the details of the tile that has just got the focus.

use quarters_canvas::Element;
use quarters_canvas::motion::Since;

/// Text is announced once it has stood still this long, so that what fades in is said together.
const SETTLING_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Announcer {
    shown: Vec<String>,
    /// What was shown at the last announcement.
    announced: Vec<String>,
    last_change: Since,
}

impl Announcer {
    pub fn update(&mut self, elements: &[Element], seconds: f32) -> Option<String> {
        self.last_change.advance(seconds);
        let texts = || elements.iter().filter(|it| !it.role.is_control()).map(|it| &it.name);
        if !texts().eq(&self.shown) {
            self.shown = texts().cloned().collect();
            self.last_change = Since::NOW;
        }
        if self.last_change.0 < SETTLING_SECONDS || self.announced == self.shown {
            return None;
        }
        let mut news = self.shown.clone();
        news.retain(|text| !self.announced.contains(text));
        self.announced = self.shown.clone();
        // A screen reader pauses at the end of a line.
        (!news.is_empty()).then(|| news.join("\n"))
    }
}
