//! `Rect`, with the operations that layouts are made from.

use glam::{Affine2, Vec2, vec2};

/// An upright rectangle; `y` grows downward. Layouts are made by cutting strips off one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub const fn of_size(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    pub fn square(center: Vec2, side: f32) -> Self {
        Self::around(center, Vec2::splat(side))
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * vec2(across, down)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, self.at(1.0, 0.0), self.max, self.at(0.0, 1.0)]
    }

    pub fn is_portrait(self) -> bool {
        self.height() > self.width()
    }

    pub fn is_empty(self) -> bool {
        !self.size().cmpgt(Vec2::ZERO).all()
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn intersect(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Smaller by `margin` on every side; a negative margin makes it larger.
    pub fn inset(self, margin: f32) -> Self {
        Self::around(self.center(), (self.size() - 2.0 * margin).max(Vec2::ZERO))
    }

    /// Its middle part, no larger than `size`.
    pub fn at_most(self, size: Vec2) -> Self {
        Self::around(self.center(), self.size().min(size))
    }

    /// The largest rectangle with the shape of `size` that fits, centred.
    pub fn fit(self, size: Vec2) -> Self {
        Self::around(self.center(), size * (self.size() / size).min_element())
    }

    /// The transform that carries this rectangle onto `target`.
    pub fn onto(self, target: Self) -> Affine2 {
        let scale = target.size() / self.size();
        Affine2::from_scale_angle_translation(scale, 0.0, target.min - self.min * scale)
    }

    /// The smallest upright rectangle around its transformed corners.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::bounding(self.corners().map(|corner| transform.transform_point2(corner)))
    }

    pub fn bounding(points: impl IntoIterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        let grow = |rect: Self, point| Self { min: rect.min.min(point), max: rect.max.max(point) };
        points.into_iter().fold(nothing, grow)
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.min.x, self.min.y, self.width(), height.min(self.height()));
        self.min.y = strip.max.y;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let rest = self.cut_top((self.height() - height).max(0.0));
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.min.x, self.min.y, width.min(self.width()), self.height());
        self.min.x = strip.max.x;
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left((self.width() - width).max(0.0));
        std::mem::replace(self, rest)
    }

    /// Two equal halves with a gap between: side by side, or one above the other in portrait.
    pub fn halves(mut self, gap: f32) -> [Self; 2] {
        let half = (self.size() - gap) / 2.0;
        if self.is_portrait() {
            [self.cut_top(half.y), self.cut_bottom(half.y)]
        } else {
            [self.cut_left(half.x), self.cut_right(half.x)]
        }
    }
}
