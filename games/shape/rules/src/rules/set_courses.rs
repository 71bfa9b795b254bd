//! The set courses of each version: five for each world, from the easiest.

macro_rules! courses {
    ($($name:literal),+ $(,)?) => {
        [$(($name, include_str!(concat!("../../courses/", $name, ".course")))),+]
    };
}

#[rustfmt::skip]
pub const V2: [(&str, &str); 30] = courses![
    "first-steps", "spring-fever", "hopscotch", "bad-bounce", "toadstools",
    "keep-moving", "trapdoors", "pyramid", "hourglass", "dust",
    "going-up", "pistons", "high-tide", "night-shift", "paternoster",
    "lift-off", "cloud-hopping", "keep-your-head", "needles-eye", "thin-air",
    "ceiling-walk", "stalactites", "mirror", "switchback", "bat-country",
    "second-wind", "festival", "rooftops", "false-lights", "grand-finale",
];
