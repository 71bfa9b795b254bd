//! The passes that work on whole pictures: the world's bloom and grade, and screen changes.

mod settings;

use std::cell::OnceCell;

use glam::UVec2;

use super::pipelines::bind_texture;
use super::target::MULTISAMPLES;
use crate::Gpu;
pub use settings::Settings;

/// The first level of bloom is the picture's size divided by this.
const FIRST_BLOOM_DIVISOR: u32 = 4;
/// Levels are halved down to about this many rows, so that bloom is as wide at any resolution.
const LAST_BLOOM_ROWS: u32 = 16;

/// A texture that is drawn into, and then read.
pub struct Picture {
    pub texture: wgpu::Texture,
    view: wgpu::TextureView,
    binding: wgpu::BindGroup,
}

/// The pictures that a lit world goes through.
pub struct WorldPictures {
    pub world: Picture,
    /// From the largest to the smallest.
    bloom: Vec<Picture>,
}

impl WorldPictures {
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.world.texture.width(), self.world.texture.height())
    }
}

#[derive(Clone, Copy)]
enum Pass {
    KeepBright,
    Shrink,
    Grow,
    Grade,
    MultisampledGrade,
    OldScreen,
}

pub struct Post {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    texture_layout: wgpu::BindGroupLayout,
    settings_layout: wgpu::BindGroupLayout,
    settings: wgpu::Buffer,
    settings_binding: wgpu::BindGroup,
    module: wgpu::ShaderModule,
    /// One for each pass, made on first use, since low quality needs only the last.
    pipelines: [OnceCell<wgpu::RenderPipeline>; 6],
}

impl Post {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        texture_layout: &wgpu::BindGroupLayout,
    ) -> Self {
        let device = &gpu.device;
        let settings_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty: wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                count: None,
            }],
        });
        let settings = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Settings>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let settings_binding = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &settings_layout,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: settings.as_entire_binding() }],
        });
        Self {
            gpu: gpu.clone(),
            format,
            texture_layout: texture_layout.clone(),
            settings_layout,
            settings,
            settings_binding,
            module: device.create_shader_module(wgpu::include_wgsl!("post.wgsl")),
            pipelines: Default::default(),
        }
    }

    pub fn upload(&self, settings: &Settings) {
        self.gpu.queue.write_buffer(&self.settings, 0, bytemuck::bytes_of(settings));
    }

    /// A black picture.
    pub fn picture(&self, size: UVec2) -> Picture {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let texture = self.gpu.texture(size.max(UVec2::ONE), self.format, 1, usage);
        let view = texture.create_view(&Default::default());
        let binding = bind_texture(&self.gpu.device, &self.texture_layout, &view);
        Picture { texture, view, binding }
    }

    pub fn world_pictures(&self, size: UVec2) -> WorldPictures {
        let mut level = size / FIRST_BLOOM_DIVISOR;
        let mut bloom = vec![self.picture(level)];
        while level.min_element() >= 2 * LAST_BLOOM_ROWS {
            level /= 2;
            bloom.push(self.picture(level));
        }
        WorldPictures { world: self.picture(size), bloom }
    }

    /// Blurs the bright parts of the world into the first level of bloom.
    pub fn bloom(&self, encoder: &mut wgpu::CommandEncoder, pictures: &WorldPictures) {
        self.run(encoder, Pass::KeepBright, &pictures.world, &pictures.bloom[0].view);
        for [larger, smaller] in pictures.bloom.array_windows() {
            self.run(encoder, Pass::Shrink, larger, &smaller.view);
        }
        for [larger, smaller] in pictures.bloom.array_windows().rev() {
            self.run(encoder, Pass::Grow, smaller, &larger.view);
        }
    }

    /// Draws the world onto `output`, with its bloom, grade and ripples.
    pub fn grade(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pictures: &WorldPictures,
        output: &wgpu::TextureView,
    ) {
        let kind =
            if output.texture().sample_count() > 1 { Pass::MultisampledGrade } else { Pass::Grade };
        let mut pass = self.begin(encoder, kind, &pictures.world, output);
        pass.set_bind_group(2, &pictures.bloom[0].binding, &[]);
        pass.draw(0..3, 0..1);
    }

    pub fn draw_old_screen(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        old: &Picture,
        output: &wgpu::TextureView,
    ) {
        self.run(encoder, Pass::OldScreen, old, output);
    }

    fn run(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        pass: Pass,
        input: &Picture,
        output: &wgpu::TextureView,
    ) {
        self.begin(encoder, pass, input, output).draw(0..3, 0..1);
    }

    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        kind: Pass,
        input: &Picture,
        output: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'a> {
        let load = if kind.blends() {
            wgpu::LoadOp::Load
        } else {
            wgpu::LoadOp::Clear(wgpu::Color::BLACK)
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: output,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_pipeline(self.pipelines[kind as usize].get_or_init(|| self.pipeline(kind)));
        pass.set_bind_group(0, &input.binding, &[]);
        pass.set_bind_group(1, &self.settings_binding, &[]);
        pass
    }

    fn pipeline(&self, pass: Pass) -> wgpu::RenderPipeline {
        let groups =
            [Some(&self.texture_layout), Some(&self.settings_layout), Some(&self.texture_layout)];
        let layout = self.gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: if matches!(pass, Pass::Grade | Pass::MultisampledGrade) {
                &groups
            } else {
                &groups[..2]
            },
            ..Default::default()
        });
        self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(pass.shader()),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some("cover"),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(pass.shader()),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    blend: pass.blends().then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    ..self.format.into()
                })],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: wgpu::MultisampleState {
                count: if matches!(pass, Pass::MultisampledGrade) { MULTISAMPLES } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

impl Pass {
    fn shader(self) -> &'static str {
        match self {
            Self::KeepBright => "keep_bright",
            Self::Shrink => "shrink",
            Self::Grow => "grow",
            Self::Grade | Self::MultisampledGrade => "grade",
            Self::OldScreen => "old_screen",
        }
    }

    fn blends(self) -> bool {
        matches!(self, Self::Grow | Self::OldScreen)
    }
}
