//! Transforms, lights and culls 3D scenes on the CPU, maps their textures to the atlas, and gives
//! each scene its own depth range. That lets a game warp vertices with plain Rust, and makes a
//! scene two draw calls whatever is in it.

use glam::{Affine2, Mat4, Quat, Vec2, Vec3};
use quarters_canvas::drawing::Item;
use quarters_canvas::{Lighting, MeshInstance, MeshVertex, Rect, Scene3d, Sprite};

use crate::atlas::Atlas;
use crate::geometry::{Geometry, Material, Vertex, to_rgba8};
use crate::sprites::max_scale;

/// The exponent that sets how tight the sun's highlight is.
const SHININESS: i32 = 24;

/// Each scene has its own part of the depth range, nearer than those before it, so that scenes
/// can overlap without the depth buffer being cleared.
#[derive(Clone, Copy)]
pub struct DepthSlice {
    near: f32,
    thickness: f32,
}

impl DepthSlice {
    pub fn farthest_of(scenes: usize) -> Self {
        let thickness = 1.0 / scenes.max(1) as f32;
        Self { near: 1.0 - thickness, thickness }
    }

    pub fn nearer(self) -> Self {
        Self { near: self.near - self.thickness, ..self }
    }
}

impl Geometry {
    pub fn scene_3d(&mut self, item: &Item, scene: &Scene3d, depth: DepthSlice, atlas: &mut Atlas) {
        let area = scene.camera.area.transformed(item.transform);
        let to_clip_space = Mat4::from_scale_rotation_translation(
            (area.size() / self.pixels).extend(depth.thickness),
            Quat::IDENTITY,
            self.to_clip_space(area.center()).extend(depth.near),
        ) * scene.camera.view_projection;
        let mut textures = TextureMappings {
            atlas,
            pixels_per_unit: scene.camera.zoom * max_scale(item.transform),
            untextured: Affine2::from_scale_angle_translation(Vec2::ZERO, 0.0, self.white),
            cached: Vec::new(),
        };

        for material in [Material::Opaque, Material::Translucent] {
            self.start_batch(material, item.clip.intersect(area));
            let is_opaque_pass = material == Material::Opaque;
            for instance in &scene.instances {
                if instance.tint.is_opaque() == is_opaque_pass {
                    let to_atlas = textures.mapping(instance.texture);
                    self.mesh_instance(instance, scene, to_clip_space, to_atlas, item.opacity);
                }
            }
        }
    }

    fn mesh_instance(
        &mut self,
        instance: &MeshInstance,
        scene: &Scene3d,
        to_clip_space: Mat4,
        to_atlas: Affine2,
        opacity: f32,
    ) {
        let first = self.next_vertex();
        let tint = instance.tint.rgba() * opacity;
        for vertex in &instance.mesh.vertices {
            let MeshVertex { position, normal, uv } = (scene.warp)(MeshVertex {
                position: instance.transform.transform_point3(vertex.position),
                normal: instance.transform.transform_vector3(vertex.normal).normalize_or_zero(),
                uv: vertex.uv,
            });
            let (diffuse, highlight) =
                light(&scene.lighting, normal, (scene.camera.eye - position).normalize());
            self.vertices.push(Vertex {
                position: (to_clip_space * position.extend(1.0)).to_array(),
                uv: to_atlas.transform_point2(uv),
                tint: to_rgba8(tint * diffuse.extend(1.0)),
                highlight: to_rgba8(
                    (highlight * tint.truncate() + instance.glow.rgb() * opacity).extend(0.0),
                ),
            });
        }
        for corners in &instance.mesh.triangles {
            let corners = corners.map(|corner| first + corner);
            if self.is_front_facing(corners) {
                self.triangle(corners);
            }
        }
    }

    fn is_front_facing(&self, corners: [u32; 3]) -> bool {
        let [a, b, c] = corners.map(|corner| {
            let [x, y, _, w] = self.vertices[corner as usize].position;
            Vec3::new(x, y, w)
        });
        a.cross(b).dot(c) > 0.0
    }
}

/// Returns the diffuse light on a surface, and the highlight that is added to it.
fn light(lighting: &Lighting, normal: Vec3, to_eye: Vec3) -> (Vec3, Vec3) {
    let sunlight = lighting.sunlight.rgb();
    let ambient = lighting.bounce.rgb().lerp(lighting.sky.rgb(), 0.5 + 0.5 * normal.y);
    let specular = normal.dot((lighting.sun + to_eye).normalize()).max(0.0).powi(SHININESS);
    let edge_on = (1.0 - normal.dot(to_eye).abs()).powi(3);
    (
        ambient + sunlight * normal.dot(lighting.sun).max(0.0),
        sunlight * specular * lighting.gloss + lighting.rim.rgb() * edge_on,
    )
}

/// Caches where a scene's textures are in the atlas. Hundreds of meshes share only a few.
struct TextureMappings<'a> {
    atlas: &'a mut Atlas,
    pixels_per_unit: f32,
    /// The mapping for a mesh with no texture: every point samples white.
    untextured: Affine2,
    cached: Vec<(Sprite, Affine2)>,
}

impl TextureMappings<'_> {
    /// The transform from a mesh's `uv` to the atlas.
    fn mapping(&mut self, texture: Option<Sprite>) -> Affine2 {
        let Some(texture) = texture else { return self.untextured };
        if let Some(&(_, mapping)) = self.cached.iter().find(|(sprite, _)| *sprite == texture) {
            return mapping;
        }
        let bounds = self.atlas.sheets.bounds(texture);
        let region = self.atlas.sprite(texture, self.pixels_per_unit / bounds.width());
        let mapping = region.map_or(self.untextured, |region| {
            region.covers.onto(region.uv) * Rect::of_size(Vec2::ONE).onto(bounds)
        });
        self.cached.push((texture, mapping));
        mapping
    }
}
