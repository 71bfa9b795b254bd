// The shaders for 2D drawings and lit 3D scenes. pipelines.rs appends `recolour`, the palette.
@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Vertex {
    @location(0) position: vec4f,
    @location(1) uv: vec2f,
    @location(2) tint: vec4f,
    @location(3) highlight: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // At the centroid, a multisampled edge never reads outside its own bitmap.
    @location(0) @interpolate(perspective, centroid) uv: vec2f,
    @location(1) @interpolate(perspective, centroid) tint: vec4f,
    @location(2) @interpolate(perspective, centroid) highlight: vec3f,
}

struct FlatFragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // At the centroid, a fringe's fade never runs past its end, which would light up the edge.
    @location(1) @interpolate(perspective, centroid) tint: vec4f,
}

@vertex
fn flat_vertex(in: Vertex) -> FlatFragment {
    return FlatFragment(in.position, in.uv, in.tint);
}

@fragment
fn flat_fragment(in: FlatFragment) -> @location(0) vec4f {
    return recolour(textureSampleLevel(atlas, smooth_sampler, in.uv, 0.0) * in.tint);
}

@fragment
fn untextured_fragment(in: FlatFragment) -> @location(0) vec4f {
    return recolour(in.tint);
}

@vertex
fn lit_vertex(in: Vertex) -> Fragment {
    return Fragment(in.position, in.uv, in.tint, in.highlight.rgb);
}

@fragment
fn lit_fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSampleLevel(atlas, smooth_sampler, in.uv, 0.0);
    return recolour(texel * in.tint + vec4f(in.highlight * texel.a, 0.0));
}
