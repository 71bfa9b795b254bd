// The passes that work on whole pictures: bloom, the colour grade, and screen changes.
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(1) @binding(0) var<uniform> settings: Settings;
@group(2) @binding(0) var bloom: texture_2d<f32>;

// settings.rs has the same fields. Places and sizes are in pixels.
struct Settings {
    // The corners of the world.
    area: vec4f,
    // A centre, a radius and a push.
    ripples: array<vec4f, 4>,
    shadows: vec3f,
    vignette: f32,
    bloom: f32,
    bloom_threshold: f32,
    saturation: f32,
    contrast: f32,
    old_opacity: f32,
    old_zoom: f32,
    pixels: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// One triangle that covers the target.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Fragment {
    let uv = 2.0 * vec2f(f32(index & 1u), f32(index >> 1u));
    return Fragment(vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

fn read(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture, smooth_sampler, uv, 0.0).rgb;
}

// The mean of four points that are `texels` away diagonally.
fn blurred(uv: vec2f, texels: f32) -> vec3f {
    let step = texels / vec2f(textureDimensions(picture));
    let across = vec2f(step.x, -step.y);
    return 0.25 * (read(uv + step) + read(uv - step) + read(uv + across) + read(uv - across));
}

@fragment
fn keep_bright(in: Fragment) -> @location(0) vec4f {
    let color = blurred(in.uv, 1.0);
    let brightness = max(color.r, max(color.g, color.b));
    return vec4f(color * smoothstep(settings.bloom_threshold, 1.05, brightness), 1.0);
}

@fragment
fn shrink(in: Fragment) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 1.0), 1.0);
}

// Blended over the next larger level, so that each level keeps part of its own tighter blur.
@fragment
fn grow(in: Fragment) -> @location(0) vec4f {
    return 0.6 * vec4f(blurred(in.uv, 0.7), 1.0);
}

fn ripple_offset(pixel: vec2f) -> vec2f {
    var offset = vec2f(0.0);
    for (var index = 0; index < 4; index++) {
        let ripple = settings.ripples[index];
        let outward = pixel - ripple.xy;
        let distance = length(outward) + 1.0;
        let across = clamp((distance - ripple.z) / (0.3 * ripple.z + 8.0), -1.0, 1.0);
        let bump = 1.0 - across * across;
        offset += outward / distance * ripple.w * bump * bump;
    }
    return offset;
}

@fragment
fn grade(in: Fragment) -> @location(0) vec4f {
    let pixel = in.uv * settings.pixels;
    let place = (pixel - settings.area.xy) / (settings.area.zw - settings.area.xy) - 0.5;
    if any(abs(place) > vec2f(0.5)) {
        return vec4f(read(in.uv), 1.0);
    }
    let uv = clamp(pixel - ripple_offset(pixel), settings.area.xy + 0.5, settings.area.zw - 0.5)
        / settings.pixels;
    let light = min(settings.bloom * textureSampleLevel(bloom, smooth_sampler, uv, 0.0).rgb, vec3f(1.0));
    // A screen blend never clips, so snow and sky keep their detail.
    var color = 1.0 - (1.0 - read(uv)) * (1.0 - light);
    color = mix(color, color * color * (3.0 - 2.0 * color), 2.0 * (settings.contrast - 1.0));
    let grey = dot(color, vec3f(0.3, 0.59, 0.11));
    color = mix(vec3f(grey), color, settings.saturation);
    color *= 1.0 - settings.vignette * smoothstep(0.1, 0.6, dot(place, place));
    color += settings.shadows * (1.0 - color);
    // Half a level of noise hides the bands in a wide, dark gradient.
    let noise = fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5;
    return vec4f(color + noise / 255.0, 1.0);
}

@fragment
fn old_screen(in: Fragment) -> @location(0) vec4f {
    let place = (in.uv - 0.5) / settings.old_zoom;
    let is_inside = all(abs(place) <= vec2f(0.5));
    return vec4f(read(place + 0.5), 1.0) * select(0.0, settings.old_opacity, is_inside);
}
