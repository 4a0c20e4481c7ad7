// Adds to the paint layer: red is the depth of their paint, green of ours, and blue is the hue.
precision highp float;
varying highp vec3 uv_and_flash;
varying highp vec2 place;
varying lowp vec4 tint;

void main() {
    // A round mound gives its radius as z, and the offset from its middle as x and y. All three
    // are in widths of its slope. For any other shape, z is 0.
    float radius = uv_and_flash.z;
    float cover = radius > 0.0 ? clamp(radius - length(uv_and_flash.xy), 0.0, 1.0) : 1.0;
    // The hue follows the place more than the splat, so splats that meet run into one body.
    vec2 slow = sin(place * 0.83 + 1.7 * sin(place.yx * 0.61));
    float hue = 0.3 * tint.b + tint.a * (0.35 + 0.175 * (slow.x + slow.y));
    gl_FragColor = vec4(tint.rg, hue, tint.a) * cover;
}
