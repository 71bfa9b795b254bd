//! Draws small canvases with both backends, and checks their pixels and draw calls.

mod atlas;
mod gif;
mod light;
mod software;

use std::sync::LazyLock;

use glam::{Affine3A, UVec2, Vec2, Vec3, vec2, vec3};
use quarters_canvas::{
    Camera, Canvas, Color, GLOW, Lighting, Mesh, MeshInstance, MeshVertex, Quality, Rect, Scene3d,
    Shape, Sheet, Text, Viewport,
};
use quarters_render::{BackendKind, FrameStats, Gpu, Image, Offscreen, Pacing};

/// At this size a canvas unit is one pixel.
const SIDE: u32 = 720;
/// The backends round differently.
const MAX_BACKEND_DIFFERENCE: u8 = 4;
const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

static GPU: LazyLock<Gpu> = LazyLock::new(|| pollster::block_on(Gpu::headless()).unwrap());
static FLAG: Sheet = Sheet::new(
    r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><g id="flag">
        <path d="M50 30h10v10h-10z" fill="#f00"/><path d="M60 30h10v10h-10z" fill="#00f"/></g></svg>"##,
);
static SQUARE: LazyLock<Mesh> = LazyLock::new(|| {
    let position = |column, row| vec3(column as f32 - 0.5, 0.5 - row as f32, 0.0);
    Mesh::default().grid(2, 2, |column, row| MeshVertex {
        position: position(column, row),
        normal: Vec3::Z,
        uv: Vec2::ZERO,
    })
});

fn offscreen(low_quality_backend: BackendKind, size: UVec2) -> Offscreen {
    Offscreen::new(Gpu { low_quality_backend, ..GPU.clone() }, size, Pacing::Complete).unwrap()
}

/// The greatest difference between two pictures in any channel.
fn difference(a: &Image, b: &Image) -> u8 {
    let levels = a.pixels.as_flattened().iter().zip(b.pixels.as_flattened());
    levels.map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

/// At low quality this also checks that the two backends agree.
fn render(quality: Quality, draw: impl FnOnce(&mut Canvas)) -> (Image, FrameStats) {
    let mut canvas = Canvas::new(Viewport::new(SIDE, SIDE, 1.0), quality);
    draw(&mut canvas);
    let render_with = |backend| {
        let mut offscreen = offscreen(backend, UVec2::splat(SIDE));
        let stats = offscreen.draw(&canvas).unwrap();
        (offscreen.read().unwrap(), stats)
    };
    let (image, stats) = render_with(BackendKind::Software);
    if quality.is_low() {
        let difference = difference(&image, &render_with(BackendKind::Hardware).0);
        assert!(difference <= MAX_BACKEND_DIFFERENCE, "the backends differ by {difference}");
    }
    (image, stats)
}

fn render_image(draw: impl FnOnce(&mut Canvas)) -> Image {
    render(Quality::Low, draw).0
}

/// Squares that face the camera, each with its depth and colour, under a sun from `sun`.
fn scene_3d(canvas: &mut Canvas, sun: Vec3, squares: &[(f32, Color)]) {
    let square = |&(z, tint)| MeshInstance {
        tint,
        ..MeshInstance::new(&SQUARE, Affine3A::from_translation(Vec3::Z * z))
    };
    show_meshes(canvas, sun, squares.iter().map(square).collect());
}

fn show_meshes(canvas: &mut Canvas, sun: Vec3, instances: Vec<MeshInstance>) {
    let dark = Color::BLACK;
    canvas.scene_3d(Scene3d {
        camera: Camera::new(canvas.bounds(), Vec3::Z * 10.0, Vec3::ZERO, 2.0),
        lighting: Lighting {
            sun,
            sunlight: Color::WHITE,
            sky: dark,
            bounce: dark,
            rim: dark,
            gloss: 0.0,
        },
        warp: |vertex| vertex,
        instances,
    });
}

#[test]
fn an_edge_through_the_middle_of_a_pixel_covers_half_of_it() {
    let image = render_image(|canvas| canvas.fill(Rect::new(10.5, 10.0, 20.0, 20.0), RED));
    let [outside, edge, inside] = [9, 10, 11].map(|x| image.pixel(x, 20)[0]);
    assert!(outside == 0 && edge.abs_diff(128) <= 2 && inside == 255, "{outside} {edge} {inside}");
}

#[test]
fn a_sheet_whose_view_box_is_not_at_the_origin_keeps_its_own_coordinates() {
    static CENTRED: Sheet = Sheet::new(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
        <path id="left" d="M-20-10h10v10h-10z" fill="#f00"/></svg>"##,
    );
    let image = render_image(|canvas| {
        canvas.placed(Vec2::splat(100.0), 1.0, |canvas| {
            canvas.part(CENTRED.sprite("left"), Color::WHITE)
        })
    });
    assert_eq!([78, 85, 92].map(|x| image.pixel(x, 95)[0]), [0, 255, 0]);
}

#[test]
fn a_clip_crops_upright_sprites_without_squashing_them_or_costing_a_draw_call() {
    let (image, stats) = render(Quality::Low, |canvas| {
        canvas.fill(Rect::new(700.0, 700.0, 5.0, 5.0), RED);
        for (top, shown) in [(0.0, 200.0), (200.0, 150.0), (400.0, 50.0)] {
            canvas.clipped(Rect::new(0.0, top, shown, 100.0), |canvas| {
                canvas.sprite(FLAG.sprite("flag"), Rect::new(0.0, top, 200.0, 100.0), Color::WHITE)
            });
        }
    });
    let letter = |x, y| match image.pixel(x, y) {
        [255, _, 0] => 'r',
        [0, _, 255] => 'b',
        _ => '.',
    };
    let rows =
        [50, 250, 450].map(|y| String::from_iter([45, 90, 110, 145, 155].map(|x| letter(x, y))));
    assert_eq!((rows, stats.draw_calls), (["rrbbb", "rrbb.", "r...."].map(String::from), 1));
}

#[test]
fn a_grid_has_no_seam_between_its_rows() {
    let row = |n: u8| [0.0, 300.3, 720.0].map(|x| (vec2(x, 2.37 * f32::from(n)), RED));
    for quality in [Quality::Low, Quality::High] {
        let image =
            render(quality, |canvas| canvas.grid(&(0..=255).map(row).collect::<Vec<_>>())).0;
        assert!((0..600).all(|y| [10, 300, 700].iter().all(|&x| image.pixel(x, y)[0] == 255)));
    }
}

#[test]
fn a_concave_shape_keeps_its_notch() {
    let image = render_image(|canvas| {
        canvas
            .fill(Shape::Sector { center: Vec2::splat(100.0), radius: 80.0, turns: 0.0..0.75 }, RED)
    });
    assert_eq!(
        [image.pixel(130, 70), image.pixel(70, 130), image.pixel(70, 70)],
        [[255, 0, 0], [255, 0, 0], [0; 3]]
    );
}

#[test]
fn additive_colour_adds_and_plain_colour_covers() {
    for (top, expected) in [(BLUE.additive(), [255, 0, 255]), (BLUE, [0, 0, 255])] {
        let image = render_image(|canvas| {
            canvas.fill(canvas.bounds(), RED);
            canvas.fill(canvas.bounds(), top);
        });
        assert_eq!(image.pixel(50, 50), expected);
    }
}

#[test]
fn a_sprite_keeps_its_shape_and_is_sharp_at_any_size() {
    let image =
        render_image(|canvas| canvas.sprite(FLAG.sprite("flag"), canvas.bounds(), Color::WHITE));
    let pixels = [(357, 360), (363, 360), (360, 176)].map(|(x, y)| image.pixel(x, y));
    assert_eq!(pixels, [[255, 0, 0], [0, 0, 255], [0; 3]]);
}

#[test]
fn text_is_drawn_where_the_canvas_says_it_is_and_clipping_cuts_it() {
    let mut area = Rect::default();
    let image = render_image(|canvas| {
        let text = Text::new("Quarters", 60.0).outline(RED);
        area = canvas.clipped(Rect::new(0.0, 0.0, 400.0, 720.0), |canvas| {
            canvas.text(Vec2::splat(360.0), text)
        });
    });
    let places = (0..SIDE * SIDE).map(|at| UVec2::new(at % SIDE, at / SIDE));
    let drawn = Rect::bounding(
        places.filter(|at| image.pixel(at.x, at.y) != [0; 3]).map(|at| at.as_vec2()),
    );
    assert!(
        (drawn.min.x - area.min.x).abs() < 8.0 && drawn.max.x <= 399.0 && drawn.max.x > 385.0,
        "{drawn:?}"
    );
    assert!(image.pixels.contains(&[255; 3]) && image.pixels.contains(&[255, 0, 0]));
}

#[test]
fn nearer_meshes_hide_further_ones_and_a_later_scene_hides_both() {
    for quality in [Quality::Low, Quality::High] {
        let middle = |draw: fn(&mut Canvas)| render(quality, draw).0.pixel(360, 360);
        assert_eq!(
            middle(|canvas| scene_3d(canvas, Vec3::Z, &[(1.0, RED), (-1.0, BLUE)])),
            [255, 0, 0]
        );
        let two_scenes = |canvas: &mut Canvas| {
            scene_3d(canvas, Vec3::Z, &[(1.0, RED)]);
            scene_3d(canvas, Vec3::Z, &[(-1.0, BLUE)]);
        };
        assert_eq!(middle(two_scenes), [0, 0, 255]);
    }
}

#[test]
fn a_mesh_is_lit_by_the_angle_of_the_sun() {
    let image = render_image(|canvas| scene_3d(canvas, vec3(0.8, 0.0, 0.6), &[(0.0, RED)]));
    assert_eq!(image.pixel(360, 360), [153, 0, 0]);
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_drawings() {
    let (_, stats) = render(Quality::Low, |canvas| {
        for n in 0..500 {
            let at = vec2(n as f32, 100.0);
            canvas.sprite(GLOW, Rect::square(at, 20.0), RED.additive());
            canvas.fill(Shape::circle(at, 5.0), BLUE);
            canvas.text(at, Text::new("a", 20.0));
        }
        scene_3d(canvas, Vec3::Z, &[(0.0, RED); 500]);
    });
    assert_eq!(stats.draw_calls, 2);
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_large_fills_between_sprites() {
    let calls = |count| {
        let (_, stats) = render(Quality::Low, |canvas| {
            for _ in 0..count {
                canvas.fill(Rect::of_size(Vec2::splat(200.0)), BLUE);
                canvas.sprite(GLOW, Rect::of_size(Vec2::splat(20.0)), RED);
            }
        });
        stats.draw_calls
    };
    assert_eq!([20, 100].map(calls), [24, 24]);
}

#[test]
fn a_large_sprite_is_drawn_without_its_clear_corners_and_loses_no_pixel() {
    static TREE: Sheet = Sheet::new(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">
        <path id="tree" d="M45 0L90 90H0z" fill="#f00"/></svg>"##,
    );
    let (image, stats) = render(Quality::Low, |canvas| {
        canvas.sprite(TREE.sprite("tree"), Rect::new(100.0, 100.0, 200.0, 200.0), Color::WHITE)
    });
    let covered: f32 = image.pixels.iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum();
    assert!((covered - 20_000.0).abs() < 60.0 && stats.triangles > 2, "{covered} {stats:?}");
}

#[test]
fn a_palette_remixes_fills_and_sprites_alike() {
    let image = render_image(|canvas| {
        canvas.palette = quarters_canvas::Palette::Tritan;
        canvas.fill(canvas.bounds(), RED);
        canvas.stretched_sprite(
            FLAG.sprite("flag"),
            Rect::new(0.0, 0.0, 200.0, 100.0),
            Color::WHITE,
        );
    });
    assert_eq!([image.pixel(400, 400), image.pixel(50, 50)], [[181, 13, 48]; 2]);
}
