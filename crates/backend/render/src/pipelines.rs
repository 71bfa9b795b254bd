//! Builds the wgpu pipeline for each material, their shader with the colour palette written into
//! it, and the atlas's bind group.

use quarters_canvas::Palette;

use crate::geometry::{Material, Vertex};

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// One pipeline for each [`Material`], for one kind of target.
pub struct Pipelines {
    pub samples: u32,
    pub palette: Palette,
    by_material: [wgpu::RenderPipeline; 4],
}

impl Pipelines {
    pub fn new(
        device: &wgpu::Device,
        atlas_layout: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
        samples: u32,
        palette: Palette,
    ) -> Self {
        let source = wgpu::ShaderSource::Wgsl(shader(palette).into());
        let module =
            &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(atlas_layout)],
            ..Default::default()
        });
        let vertices = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Unorm8x4, 3 => Unorm8x4],
        })];
        let pipeline = |material| {
            let (vertex, fragment, depth_test) = match material {
                Material::Textured => {
                    ("flat_vertex", "flat_fragment", wgpu::CompareFunction::Always)
                }
                Material::Untextured => {
                    ("flat_vertex", "untextured_fragment", wgpu::CompareFunction::Always)
                }
                Material::Opaque | Material::Translucent => {
                    ("lit_vertex", "lit_fragment", wgpu::CompareFunction::LessEqual)
                }
            };
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: Some(vertex),
                    compilation_options: Default::default(),
                    buffers: &vertices,
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                        ..format.into()
                    })],
                }),
                primitive: Default::default(),
                depth_stencil: Some(wgpu::DepthStencilState {
                    format: DEPTH_FORMAT,
                    depth_write_enabled: Some(material == Material::Opaque),
                    depth_compare: Some(depth_test),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
                multiview_mask: None,
                cache: None,
            })
        };
        Self {
            samples,
            palette,
            by_material: [
                Material::Textured,
                Material::Untextured,
                Material::Opaque,
                Material::Translucent,
            ]
            .map(pipeline),
        }
    }

    pub fn get(&self, material: Material) -> &wgpu::RenderPipeline {
        &self.by_material[material as usize]
    }
}

/// The palette is written into the source, so that the standard one costs nothing.
fn shader(palette: Palette) -> String {
    let mix = palette.mix().to_cols_array().map(|share| format!("{share:?}")).join(", ");
    let mixed = format!("vec4f(max(mat3x3f({mix}) * color.rgb, vec3f(0.0)), color.a)");
    let result = if palette == Palette::Standard { "color" } else { &mixed };
    format!(
        "{}fn recolour(color: vec4f) -> vec4f {{ return {result}; }}",
        include_str!("canvas.wgsl")
    )
}

pub fn atlas_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty,
        count: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    let entries = &[entry(0, texture), entry(1, sampler)];
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

pub fn bind_atlas(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    atlas: &wgpu::TextureView,
) -> wgpu::BindGroup {
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let entries = &[
        wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(atlas) },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
    ];
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}
