//! Builds the wgpu pipeline for each material, their shader with the colour palette written into
//! it, and the bind group of a texture.

use std::cell::OnceCell;

use quarters_canvas::Palette;

use crate::geometry::{Material, Vertex};

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// Whether a pass has a depth buffer. One that draws no 3D scene is quicker without.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Absent,
    Present,
}

/// The pipelines for one kind of target, each made on first use.
pub struct Pipelines {
    pub palette: Palette,
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    samples: u32,
    by_depth_and_material: [[OnceCell<wgpu::RenderPipeline>; 5]; 2],
}

impl Pipelines {
    pub fn new(
        device: &wgpu::Device,
        texture_layout: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
        samples: u32,
        palette: Palette,
    ) -> Self {
        let source = wgpu::ShaderSource::Wgsl(shader(palette).into());
        Self {
            palette,
            device: device.clone(),
            module: device
                .create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(texture_layout)],
                ..Default::default()
            }),
            format,
            samples,
            by_depth_and_material: Default::default(),
        }
    }

    pub fn get(&self, material: Material, depth: Depth) -> &wgpu::RenderPipeline {
        self.by_depth_and_material[depth as usize][material as usize]
            .get_or_init(|| self.build(material, depth))
    }

    fn build(&self, material: Material, depth: Depth) -> wgpu::RenderPipeline {
        let (vertex, fragment, depth_test) = match material {
            Material::Textured => ("flat_vertex", "flat_fragment", wgpu::CompareFunction::Always),
            Material::Untextured | Material::Solid => {
                ("flat_vertex", "untextured_fragment", wgpu::CompareFunction::Always)
            }
            Material::Opaque | Material::Translucent => {
                ("lit_vertex", "lit_fragment", wgpu::CompareFunction::LessEqual)
            }
        };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Vertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Unorm8x4, 3 => Unorm8x4],
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    blend: (material != Material::Solid).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    ..self.format.into()
                })],
            }),
            primitive: Default::default(),
            depth_stencil: (depth == Depth::Present).then(|| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(material == Material::Opaque),
                depth_compare: Some(depth_test),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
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

pub fn texture_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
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

pub fn bind_texture(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    view: &wgpu::TextureView,
) -> wgpu::BindGroup {
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let entries = &[
        wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(view) },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
    ];
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}
