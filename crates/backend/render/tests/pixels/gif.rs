//! Encodes moving pictures as a GIF, and decodes them again.

use std::time::Duration;

use quarters_render::GifEncoder;

use super::*;

const SIZE: UVec2 = UVec2::new(96, 64);

/// A white bar that moves across a gradient.
fn picture(frame: u32) -> Image {
    let mut pixels = Vec::new();
    for y in 0..SIZE.y {
        for x in 0..SIZE.x {
            let is_bar = (2 * frame..2 * frame + 8).contains(&x);
            pixels.push(if is_bar { [255; 3] } else { [x as u8, 2 * y as u8, 90] });
        }
    }
    Image { size: SIZE, pixels }
}

#[test]
fn each_frame_is_close_to_its_picture_and_stores_only_what_moved() {
    let mut encoder = GifEncoder::new(SIZE, Duration::from_millis(50)).unwrap();
    for frame in 0..30 {
        encoder.add(picture(frame)).unwrap();
    }
    let file = encoder.finish().unwrap();
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let mut shown = vec![[0; 3]; SIZE.element_product() as usize];
    for number in 0..30 {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let mut stored = 0;
        for (shown, &[r, g, b, alpha]) in shown.iter_mut().zip(frame.buffer.as_chunks().0) {
            if alpha > 0 {
                *shown = [r, g, b];
                stored += 1;
            }
        }
        let wanted = picture(number).pixels;
        let errors =
            shown.as_flattened().iter().zip(wanted.as_flattened()).map(|(a, b)| a.abs_diff(*b));
        assert!(errors.max() < Some(16) && frame.delay == 5, "frame {number}");
        assert!(number == 0 || stored < shown.len() / 3, "frame {number} stores {stored}");
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}
