//! Tests of what only the software backend does: its own rasterising, and keeping rows of pixels.

use quarters_canvas::motion::scatter;
use quarters_canvas::{Paint, Palette, ScreenChange};
use quarters_render::{Reading, Renderer};

use super::*;

/// No side is a whole number of blocks or bands.
const ODD_SIZE: UVec2 = UVec2::new(723, 721);

fn canvas_of(size: UVec2, quality: Quality, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(Viewport::new(size.x, size.y, 1.0), quality);
    draw(&mut canvas);
    canvas
}

/// Returns the picture, and how many of its rows were drawn.
fn show(offscreen: &mut Offscreen, canvas: &Canvas) -> (Image, u32) {
    let stats = offscreen.draw(canvas).unwrap();
    (offscreen.read().unwrap(), stats.rows_drawn)
}

/// One thing in twenty moves in each frame, and the backdrop changes in the fourth.
fn scattered_things(canvas: &mut Canvas, frame: i64) {
    canvas.fill(
        canvas.bounds(),
        Paint::vertical(Color::hex(0x204060), if frame < 4 { RED } else { BLUE }),
    );
    canvas.end_backdrop();
    for thing in 0..40 {
        let seed = thing * 99 + (frame + thing) / 20;
        let at = 760.0 * vec2(scatter(seed, 0), scatter(seed, 1)) - 20.0;
        canvas.fill(Shape::circle(at, 14.0), RED.fade(0.5));
        canvas.turned(at, Vec2::ONE, scatter(seed, 2), |canvas| {
            canvas.sprite(GLOW, Rect::square(Vec2::splat(9.0), 70.0), BLUE.additive());
            canvas.text(Vec2::ZERO, Text::new("Q", 30.0));
        });
    }
}

#[test]
fn drawing_only_what_changed_gives_the_same_pixels_as_drawing_everything() {
    let mut kept = offscreen(BackendKind::Software, ODD_SIZE);
    for frame in 0..6 {
        let canvas = canvas_of(ODD_SIZE, Quality::Low, |canvas| scattered_things(canvas, frame));
        let (image, rows) = show(&mut kept, &canvas);
        let (expected, _) = show(&mut offscreen(BackendKind::Software, ODD_SIZE), &canvas);
        // The same sprite in another place in the atlas can round differently.
        assert!(difference(&image, &expected) <= 2, "frame {frame}");
        assert_eq!(rows == ODD_SIZE.y, frame == 0 || frame == 4, "{rows} rows in frame {frame}");
        assert_eq!(kept.draw(&canvas).unwrap().rows_drawn, 0);
    }
}

#[test]
fn turned_sprites_text_and_gradients_match_the_adapter() {
    let image = render_image(|canvas| scattered_things(canvas, 0));
    assert!(image.pixels.contains(&[255; 3]));
}

#[test]
fn a_texture_on_a_leaning_mesh_is_in_perspective() {
    static WALL: LazyLock<Mesh> = LazyLock::new(|| {
        Mesh::default().grid(2, 2, |column, row| {
            let uv = vec2(column as f32, row as f32);
            MeshVertex { position: vec3(uv.x - 0.5, 0.5 - uv.y, 5.0 * uv.x), normal: Vec3::Z, uv }
        })
    });
    let image = render_image(|canvas| {
        let instance = MeshInstance::new(&WALL, Affine3A::from_translation(-0.3 * Vec3::X));
        let glow = Color::hex(0x002000);
        show_meshes(canvas, Vec3::Z, vec![MeshInstance { texture: Some(GLOW), glow, ..instance }]);
    });
    assert!(image.pixels.iter().any(|pixel| pixel[0] > 100 && pixel[1] > pixel[0]));
}

#[test]
fn triangles_that_share_edges_cover_each_pixel_once() {
    let faint = Color::hex(0x400000).additive();
    let row = |y: i64| {
        std::array::from_fn::<_, 30, _>(|x| {
            let jitter = 0.4 * vec2(scatter(99 * y + x as i64, 0), scatter(99 * y + x as i64, 1));
            (27.0 * (vec2(x as f32, y as f32) + jitter - 1.0), faint)
        })
    };
    let image = render_image(|canvas| canvas.grid(&Vec::from_iter((0..30).map(row))));
    assert!(image.pixels.iter().all(|&pixel| pixel == [0x40, 0, 0]));
}

#[test]
fn a_new_palette_or_the_end_of_a_screen_change_draws_a_still_picture_again() {
    let mut offscreen = offscreen(BackendKind::Software, ODD_SIZE);
    let change = Some(ScreenChange { number: 1, opacity: 0.8, zoom: 0.5 });
    let frames = [
        (BLUE, Palette::Standard, None),
        (RED, Palette::Standard, change),
        (RED, Palette::Standard, None),
        (RED, Palette::Tritan, None),
    ];
    let pixels = frames.map(|(color, palette, screen_change)| {
        let canvas = canvas_of(ODD_SIZE, Quality::Low, |canvas| {
            (canvas.palette, canvas.screen_change) = (palette, screen_change);
            canvas.fill(canvas.bounds(), color);
            canvas.end_backdrop();
        });
        let (image, _) = show(&mut offscreen, &canvas);
        [image.pixel(360, 360), image.pixel(100, 100)]
    });
    let red = [255, 0, 0];
    assert_eq!(pixels, [[[0, 0, 255]; 2], [[51, 0, 204], red], [red; 2], [[181, 13, 48]; 2]]);
}

#[test]
fn sprites_survive_a_change_of_quality_either_way() {
    let size = UVec2::splat(SIDE);
    let mut offscreen = offscreen(BackendKind::Software, size);
    for quality in [Quality::Low, Quality::High, Quality::Low] {
        let canvas = canvas_of(size, quality, |canvas| {
            canvas.sprite(FLAG.sprite("flag"), canvas.bounds(), Color::WHITE);
        });
        assert_eq!(show(&mut offscreen, &canvas).0.pixel(500, 360), [0, 0, 255], "{quality:?}");
    }
}

#[test]
fn a_picture_of_one_pixel_can_change_screens() {
    let mut offscreen = offscreen(BackendKind::Software, UVec2::ONE);
    for number in 1..3 {
        let canvas = canvas_of(UVec2::ONE, Quality::Low, |canvas| {
            canvas.screen_change = Some(ScreenChange { number, opacity: 0.2, zoom: 1.0 });
            canvas.fill(canvas.bounds().inset(-999.0), RED);
        });
        assert!(show(&mut offscreen, &canvas).0.pixel(0, 0)[0] >= 204);
    }
}

#[test]
fn a_window_that_wants_blue_first_gets_it() {
    let format = wgpu::TextureFormat::Bgra8Unorm;
    let gpu = Gpu { low_quality_backend: BackendKind::Software, ..GPU.clone() };
    let size = wgpu::Extent3d { width: 64, height: 64, depth_or_array_layers: 1 };
    let window = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    let mut renderer = Renderer::new(&gpu, format, Pacing::Complete);
    renderer.prepare(&canvas_of(UVec2::splat(64), Quality::Low, |canvas| {
        canvas.fill(canvas.bounds(), Color::hex(0x102030));
    }));
    renderer.draw(&window);
    let reading = Reading::start(&gpu, &window);
    while !reading.is_done() {}
    assert_eq!(reading.image().unwrap().pixel(30, 30), [0x30, 0x20, 0x10]);
}

#[test]
fn points_far_off_or_not_finite_stay_inside_their_clip() {
    let extremes = [f32::NAN, f32::INFINITY, -1e30, 1e30, -1e7, 1e7, 0.5, 100.0, 722.5];
    let point = |seed: i64| {
        let pick = |axis| extremes[(scatter(seed, axis) * extremes.len() as f32) as usize];
        vec2(pick(0), pick(1))
    };
    let canvas = canvas_of(ODD_SIZE, Quality::Low, |canvas| {
        canvas.clipped(Rect::new(50.0, 50.0, 60.0, 60.0), |canvas| {
            for seed in (0..4000).step_by(4) {
                canvas.grid(
                    &[[seed, seed + 1], [seed + 2, seed + 3]]
                        .map(|row| row.map(|it| (point(it), RED))),
                );
            }
        });
    });
    let (image, _) = show(&mut offscreen(BackendKind::Software, ODD_SIZE), &canvas);
    assert_eq!(image.pixels.iter().filter(|&&pixel| pixel != [0; 3]).count(), 60 * 60);
}
