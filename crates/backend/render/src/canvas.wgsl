// `recolour` is added by pipelines.rs.
@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Vertex {
    @location(0) position: vec4f,
    @location(1) uv: vec2f,
    @location(2) tint: vec4f,
    @location(3) shine: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // At the centroid, a multisampled edge never reads outside its own picture.
    @location(0) @interpolate(perspective, centroid) uv: vec2f,
    @location(1) @interpolate(perspective, centroid) tint: vec4f,
    @location(2) @interpolate(perspective, centroid) shine: vec3f,
}

struct FlatFragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // Nor does it carry a fringe's fade past its end, which would light up the edge.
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
fn plain_fragment(in: FlatFragment) -> @location(0) vec4f {
    return recolour(in.tint);
}

@vertex
fn lit_vertex(in: Vertex) -> Fragment {
    return Fragment(in.position, in.uv, in.tint, in.shine.rgb);
}

@fragment
fn lit_fragment(in: Fragment) -> @location(0) vec4f {
    let skin = textureSampleLevel(atlas, smooth_sampler, in.uv, 0.0);
    return recolour(skin * in.tint + vec4f(in.shine * skin.a, 0.0));
}
