//! Writes pictures as a looping GIF. Each frame stores only the pixels that have visibly changed.

use std::time::Duration;

use color_quant::NeuQuant;
use glam::UVec2;

use crate::Image;

/// This many frames share a palette. A palette for each frame would make flat colours flicker.
const FRAMES_PER_PALETTE: usize = 20;
/// The palette is learnt from about this many pixels.
const TRAINING_PIXELS: usize = 40_000;
const TRANSPARENT: u8 = 255;
/// A pixel is left as it is while no channel is further than this from its true value.
const TOLERANCE: u8 = 7;
/// Colours that differ only in this many low bits of each channel share a palette entry.
const IGNORED_BITS: u8 = 2;

type Rgb = [u8; 3];

pub struct GifEncoder {
    encoder: gif::Encoder<Vec<u8>>,
    /// In hundredths of a second.
    delay: u16,
    waiting: Vec<Image>,
    /// What a viewer shows after the frames that have been written.
    shown: Vec<Rgb>,
}

impl GifEncoder {
    pub fn new(size: UVec2, frame_time: Duration) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let delay = (frame_time.as_millis() / 10) as u16;
        Ok(Self { encoder, delay, waiting: Vec::new(), shown: Vec::new() })
    }

    pub fn add(&mut self, image: Image) -> Result<(), gif::EncodingError> {
        self.waiting.push(image);
        if self.waiting.len() == FRAMES_PER_PALETTE { self.write_waiting() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Vec<u8>, gif::EncodingError> {
        if !self.waiting.is_empty() {
            self.write_waiting()?;
        }
        self.encoder.into_inner()
    }

    fn write_waiting(&mut self) -> Result<(), gif::EncodingError> {
        let images = std::mem::take(&mut self.waiting);
        let mut palette = Palette::learn(&images);
        for image in images {
            let indices = self.changes_to(&image, &mut palette);
            self.encoder.write_frame(&gif::Frame {
                width: image.size.x as u16,
                height: image.size.y as u16,
                delay: self.delay,
                dispose: gif::DisposalMethod::Keep,
                transparent: Some(TRANSPARENT),
                palette: Some(palette.colors.as_flattened().to_vec()),
                buffer: indices.into(),
                ..gif::Frame::default()
            })?;
        }
        Ok(())
    }

    fn changes_to(&mut self, image: &Image, palette: &mut Palette) -> Vec<u8> {
        let is_first = self.shown.is_empty();
        self.shown.resize(image.pixels.len(), [0; 3]);
        let mut indices = Vec::with_capacity(image.pixels.len());
        for (&wanted, shown) in image.pixels.iter().zip(&mut self.shown) {
            let nearest = palette.nearest(wanted);
            let allowed = distance(palette.colors[usize::from(nearest)], wanted).max(TOLERANCE);
            let color_of = |index| {
                if index == TRANSPARENT { *shown } else { palette.colors[usize::from(index)] }
            };
            let is_usable = |index| {
                (index != TRANSPARENT || !is_first) && distance(color_of(index), wanted) <= allowed
            };
            // A run of one index compresses best, so the last one is tried first.
            let last = indices.last().copied().unwrap_or(TRANSPARENT);
            let index =
                [last, TRANSPARENT].into_iter().find(|&index| is_usable(index)).unwrap_or(nearest);
            *shown = color_of(index);
            indices.push(index);
        }
        indices
    }
}

fn distance(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

struct Palette {
    quantiser: NeuQuant,
    colors: Vec<Rgb>,
    /// The nearest entry to each colour that has been asked for.
    known: Vec<Option<u8>>,
}

impl Palette {
    fn learn(images: &[Image]) -> Self {
        let pixels = images.len() * images[0].pixels.len();
        // An odd step does not fall in the same columns of every row.
        let step = (pixels / TRAINING_PIXELS) | 1;
        let mut training = Vec::new();
        for &[r, g, b] in images.iter().flat_map(|image| &image.pixels).step_by(step) {
            training.extend([r, g, b, u8::MAX]);
        }
        let quantiser = NeuQuant::new(1, TRANSPARENT.into(), &training);
        let mut colors = quantiser.color_map_rgb().as_chunks().0.to_vec();
        colors.push([0; 3]);
        Self { quantiser, colors, known: vec![None; 1 << (3 * (8 - IGNORED_BITS))] }
    }

    fn nearest(&mut self, [r, g, b]: Rgb) -> u8 {
        let mut key = 0;
        for channel in [r, g, b] {
            key = key << (8 - IGNORED_BITS) | usize::from(channel >> IGNORED_BITS);
        }
        *self.known[key].get_or_insert_with(|| self.quantiser.index_of(&[r, g, b, u8::MAX]) as u8)
    }
}
