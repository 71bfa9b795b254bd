//! `Canvas`, the display list that every screen draws shapes, sprites, text and 3D scenes into,
//! with its transforms, clips and fades. It also marks where the backdrop and the lit world end.

mod description;

use glam::{Affine2, Vec2};

use crate::drawing::{Drawing, Item, Placement, Preload};
use crate::typesetter::Typesetter;
use crate::{
    Color, Element, GLOW, Look, Paint, Palette, Quality, Rect, Ripple, Scene3d, ScreenChange,
    Shape, Sprite, Text, Viewport, World,
};

/// How much of its brightness scenery keeps in high contrast.
const DIMMED_SCENERY: f32 = 0.35;

/// One frame's drawings, from back to front.
pub struct Canvas {
    viewport: Viewport,
    quality: Quality,
    items: Vec<Item>,
    /// The points of every shape. Items refer to them by range.
    points: Vec<Vec2>,
    preloads: Vec<Preload>,
    pub palette: Palette,
    /// False if the player has turned shakes and flashes off.
    pub shake_and_flash: bool,
    /// Whether the player wants the scenery dimmed.
    pub high_contrast: bool,
    /// Set by a menu that cannot be used without its picture, such as an editor.
    pub needs_picture: bool,
    /// Whether a late frame would hurt the player, so that a renderer should put other work off.
    pub is_in_play: bool,
    pub screen_change: Option<ScreenChange>,
    /// Set by a menu that has changed its page, so that the shell starts a screen change.
    pub has_turned_page: bool,
    world: Option<World>,
    /// The ripples of a world that has not ended yet.
    ripples: Vec<Ripple>,
    /// How many of the first items belong to the backdrop.
    backdrop_items: usize,
    /// The top layer's controls and text.
    elements: Vec<Element>,
    /// How many controls this frame has had, in all its layers.
    controls: usize,
    /// How many of the first items lie under the top layer.
    covered_items: usize,
    state: DrawState,
    typesetter: Typesetter,
}

/// What applies to each drawing as it is added.
#[derive(Clone, Copy)]
struct DrawState {
    transform: Affine2,
    clip: Rect,
    opacity: f32,
    bounds: Rect,
    safe_area: Rect,
    describes_text: bool,
}

impl DrawState {
    fn for_viewport(viewport: Viewport) -> Self {
        Self {
            transform: Affine2::from_scale(Vec2::splat(viewport.pixels_per_unit())),
            clip: Rect::of_size(viewport.pixels.as_vec2()),
            opacity: 1.0,
            bounds: viewport.bounds(),
            safe_area: viewport.safe_area(),
            describes_text: true,
        }
    }
}

impl Canvas {
    pub fn new(viewport: Viewport, quality: Quality) -> Self {
        Self {
            viewport,
            quality,
            items: Vec::new(),
            points: Vec::new(),
            preloads: Vec::new(),
            palette: Palette::default(),
            shake_and_flash: true,
            high_contrast: false,
            needs_picture: false,
            is_in_play: false,
            screen_change: None,
            has_turned_page: false,
            world: None,
            ripples: Vec::new(),
            backdrop_items: 0,
            elements: Vec::new(),
            controls: 0,
            covered_items: 0,
            state: DrawState::for_viewport(viewport),
            typesetter: Typesetter::default(),
        }
    }

    /// Empties the canvas for a new frame.
    pub fn begin(&mut self, viewport: Viewport, quality: Quality) {
        self.viewport = viewport;
        self.quality = quality;
        self.state = DrawState::for_viewport(viewport);
        self.screen_change = None;
        self.has_turned_page = false;
        self.needs_picture = false;
        self.controls = 0;
        self.erase();
    }

    /// Throws away all that has been drawn and described in this frame.
    pub fn erase(&mut self) {
        self.items.clear();
        self.points.clear();
        self.preloads.clear();
        self.backdrop_items = 0;
        self.world = None;
        self.ripples.clear();
        self.begin_layer();
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Whether scenery should stand still, so that it can be kept as a backdrop.
    pub fn wants_still_scenery(&self) -> bool {
        self.quality.is_low()
    }

    /// Says that everything so far is likely to be the same in the next frame, so a renderer may
    /// keep it as a picture. This changes only what a frame costs, never how it looks.
    /// Inside a nested screen it does nothing, as what lies round that screen may be moving.
    pub fn end_backdrop(&mut self) {
        if self.state.bounds == self.viewport.bounds() {
            self.backdrop_items = self.items.len();
        }
    }

    /// Says that all that has been drawn on this screen so far is scenery, which high contrast dims.
    pub fn end_scenery(&mut self) {
        if self.high_contrast {
            self.fill(self.bounds().inset(-1.0), Color::BLACK.fade(1.0 - DIMMED_SCENERY));
        }
    }

    /// The tint for scenery that is drawn among things that matter, and so after `end_scenery`.
    pub fn scenery_tint(&self, tint: Color) -> Color {
        if self.high_contrast { tint.mix(Color::BLACK, 1.0 - DIMMED_SCENERY) } else { tint }
    }

    pub fn backdrop_items(&self) -> usize {
        self.backdrop_items
    }

    /// Says that everything so far is the world, which gets `look`. What is drawn later stays sharp
    /// and on top, and so does the world's text. Only the first call in a frame counts.
    pub fn end_world(&mut self, look: Look) {
        if self.world.is_some() {
            return;
        }
        let is_text = |item: &mut Item| matches!(item.drawing, Drawing::Text { .. });
        let texts: Vec<_> = self.items.extract_if(self.backdrop_items.., is_text).collect();
        self.world = Some(World {
            items: self.items.len(),
            area: self.state.clip,
            look: if self.shake_and_flash { look } else { look.calmed() },
            ripples: std::mem::take(&mut self.ripples),
        });
        self.items.extend(texts);
    }

    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// `ripple` is in the current units.
    pub(crate) fn ripple(&mut self, Ripple { center, radius, push }: Ripple) {
        if self.shake_and_flash {
            let scale = self.state.transform.matrix2.x_axis.length();
            let center = self.state.transform.transform_point2(center);
            self.ripples.push(Ripple { center, radius: radius * scale, push: push * scale });
        }
    }

    /// All of the screen being drawn.
    pub fn bounds(&self) -> Rect {
        self.state.bounds
    }

    /// The part of the screen that nothing covers, for text and controls.
    pub fn safe_area(&self) -> Rect {
        self.state.safe_area
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// Each piece of text on the canvas, with the pixels that it covers.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.items.iter().filter_map(|item| match &item.drawing {
            Drawing::Text { paragraph, .. } => {
                Some((&*paragraph.text, Rect::of_size(paragraph.size).transformed(item.transform)))
            }
            _ => None,
        })
    }

    pub fn transformed<R>(&mut self, by: Affine2, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.with_state(DrawState { transform: self.state.transform * by, ..self.state }, draw)
    }

    /// Draws with the origin at `origin`, scaled about it.
    pub fn placed<R>(&mut self, origin: Vec2, scale: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.transformed(
            Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin),
            draw,
        )
    }

    /// Draws with the origin at `origin`, scaled and turned about it. `turns` are clockwise.
    pub fn turned<R>(
        &mut self,
        origin: Vec2,
        scale: Vec2,
        turns: f32,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let angle = turns * std::f32::consts::TAU;
        self.transformed(Affine2::from_scale_angle_translation(scale, angle, origin), draw)
    }

    pub fn faded<R>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.with_state(
            DrawState { opacity: self.state.opacity * opacity.clamp(0.0, 1.0), ..self.state },
            draw,
        )
    }

    /// A new clip costs a draw call, unless all that is drawn in it is upright sprites.
    pub fn clipped<R>(&mut self, to: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let clip = self.state.clip.intersect(to.transformed(self.state.transform));
        self.with_state(DrawState { clip, ..self.state }, draw)
    }

    /// Draws a whole screen inside `area`, at `scale` of its usual size.
    pub fn screen<R>(&mut self, area: Rect, scale: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        let bounds = Rect::of_size(area.size() / scale);
        self.clipped(area, |canvas| {
            canvas.placed(area.min, scale, |canvas| {
                let from_window = canvas.state.transform.inverse()
                    * DrawState::for_viewport(canvas.viewport).transform;
                let safe_area =
                    canvas.viewport.safe_area().transformed(from_window).intersect(bounds);
                canvas.with_state(DrawState { bounds, safe_area, ..canvas.state }, draw)
            })
        })
    }

    pub fn fill(&mut self, shape: impl Into<Shape>, paint: impl Into<Paint>) {
        let start = self.points.len();
        shape.into().outline(self.curve_tolerance(), &mut self.points);
        self.push(Drawing::Fill { points: start..self.points.len(), paint: paint.into() });
    }

    /// Draws a line along the edge of a shape.
    pub fn stroke(&mut self, shape: impl Into<Shape>, width: f32, color: Color) {
        let start = self.points.len();
        let shape = shape.into();
        shape.outline(self.curve_tolerance(), &mut self.points);
        let points = start..self.points.len();
        self.push(Drawing::Stroke { points, closed: shape.is_closed(), width, color });
    }

    /// Fills between each row and the next, blending the colours of their points. Neighbouring
    /// cells share their corners, so no seam can open between them.
    pub fn grid<const COLUMNS: usize>(&mut self, rows: &[[(Vec2, Color); COLUMNS]]) {
        let start = self.points.len();
        let corners = rows.as_flattened();
        self.points.extend(corners.iter().map(|(at, _)| at));
        let colors = corners.iter().map(|&(_, color)| color).collect();
        self.push(Drawing::Grid { points: start..self.points.len(), columns: COLUMNS, colors });
    }

    /// Draws a sprite as large as fits in `area`.
    pub fn sprite(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        self.push(Drawing::Sprite { sprite, placement: Placement::Fit(area), tint });
    }

    pub fn stretched_sprite(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        self.push(Drawing::Sprite { sprite, placement: Placement::Stretch(area), tint });
    }

    /// Says that a sprite will soon be drawn at this size, so that a renderer can have it ready.
    pub fn preload(&mut self, sprite: Sprite, size: Vec2) {
        let pixels = self.state.transform.transform_vector2(size).abs().max_element();
        self.preloads.push(Preload { sprite, pixels });
    }

    pub fn preloads(&self) -> &[Preload] {
        &self.preloads
    }

    /// Draws a sprite where it lies on its sheet.
    pub fn part(&mut self, sprite: Sprite, tint: Color) {
        self.push(Drawing::Sprite { sprite, placement: Placement::AsDrawn, tint });
    }

    /// Adds a soft pool of light that fades out at the edge of `area`.
    pub fn glow(&mut self, area: Rect, color: Color) {
        self.stretched_sprite(GLOW, area, color.additive());
    }

    /// Darkens the ground softly, out to the edge of `area`. Low quality leaves it out.
    pub fn shadow(&mut self, area: Rect, color: Color) {
        if !self.quality.is_low() {
            self.stretched_sprite(GLOW, area, color);
        }
    }

    pub fn scene_3d(&mut self, scene_3d: Scene3d) {
        self.push(Drawing::Scene3d(Box::new(scene_3d)));
    }

    /// Draws text with its vertical middle at `at`, and returns the area that it covers.
    pub fn text(&mut self, at: Vec2, text: Text) -> Rect {
        let (paragraph, size) = text.typeset(&mut self.typesetter);
        let extent = paragraph.size * size;
        let top_left = at - extent * Vec2::new(text.align.fraction(), 0.5);
        let area = Rect::of_size(extent).moved(top_left);
        self.label(area, text.string());
        let drawing = Drawing::Text { paragraph, color: text.color, outline: text.outline };
        self.placed(top_left, size, |canvas| canvas.push(drawing));
        area
    }

    pub fn measure(&mut self, text: Text) -> Vec2 {
        let (paragraph, size) = text.typeset(&mut self.typesetter);
        paragraph.size * size
    }

    /// How far a curve's straight pieces may stray from it, in the current units.
    fn curve_tolerance(&self) -> f32 {
        let pixels = if self.quality.is_low() { 0.35 } else { 0.15 };
        pixels / self.state.transform.matrix2.x_axis.length()
    }

    fn with_state<R>(&mut self, state: DrawState, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.state, state);
        let result = draw(self);
        self.state = outer;
        result
    }

    fn push(&mut self, drawing: Drawing) {
        let DrawState { transform, clip, opacity, .. } = self.state;
        let has_area = transform.matrix2.determinant().is_normal();
        if opacity > 0.0 && has_area && !clip.is_empty() {
            self.items.push(Item { transform, clip, opacity, drawing });
        }
    }
}
