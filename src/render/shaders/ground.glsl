// Lays wet paint on the tiles. The result's alpha says where paint is, which glows in the dark.
precision highp float;
uniform sampler2D Texture;
uniform sampler2D Field;
uniform vec4 FieldArea;
varying highp vec3 uv_and_flash;
varying highp vec2 place;

// The depth at which paint has its edge, as in marks.rs.
const float EDGE = 0.32;
// Slopes are measured over this many tiles.
const float STEP = 0.045;
const vec2 SUN = vec2(-0.6, -0.8);

void main() {
    vec4 tile = texture2D(Texture, uv_and_flash.xy);
    vec2 uv = (place - FieldArea.xy) * FieldArea.zw;
    vec4 here = texture2D(Field, uv);
    vec4 west = texture2D(Field, uv - vec2(STEP * FieldArea.z, 0.0));
    vec4 north = texture2D(Field, uv - vec2(0.0, STEP * FieldArea.w));

    // The tiles' alpha is the mask. It is 0 where no paint may show, and lower in a shadow.
    float mask = min(tile.a * 1.7, 1.0);
    float sun = max(tile.a, 0.6);
    float depth = here.r + here.g;
    float wet = smoothstep(EDGE - 0.04, EDGE + 0.04, depth) * mask;
    float ours = smoothstep(-0.07, 0.07, here.g - here.r);

    // Each side's paint is a body of its own, in which treads leave ruts.
    vec4 own = vec4(1.0 - ours, ours, 0.0, -0.2);
    float height = dot(here, own);
    vec2 slope = vec2(dot(west, own), dot(north, own)) - height;
    float facing = dot(slope, SUN);

    float hue = clamp(here.b / max(depth, 0.05) * 1.3 - 0.25, 0.0, 1.0);
    vec3 paint = mix(
        mix(vec3(1.0, 0.17, 0.53), vec3(1.0, 0.3, 0.36), hue),
        mix(vec3(0.02, 0.81, 0.72), vec3(0.24, 0.89, 0.47), hue),
        ours);
#ifdef STRIPES
    // Stripes tell the enemy's paint apart for those who cannot go by hue.
    paint *= 1.0 - 0.55 * (1.0 - ours) * smoothstep(0.22, 0.3, abs(fract((place.x + place.y) * 3.0) - 0.5));
#endif
    // Thick paint is darker and richer at its edge, and most of all on the side away from the sun.
    float lip = 1.0 - smoothstep(EDGE, EDGE + 0.17, height);
    paint = mix(paint, paint * paint * 0.72, clamp(0.3 * lip - 4.2 * facing - 0.04, 0.0, 0.85));
    // It glints in a thin line along its rim, and on the heap in the middle of a splat.
    float ridge = 1.0 - smoothstep(0.04, 0.1, abs(height - 0.56));
    float heap = smoothstep(0.8, 0.86, height);
    float glint = 0.6 * smoothstep(0.075, 0.13, facing * (ridge + 1.25 * heap));
    glint += 0.2 * smoothstep(0.005, 0.09, facing);
    paint = mix(paint, vec3(1.0), glint * (1.0 - lip) * smoothstep(0.66, 0.95, sun));
    paint *= 0.2 + 0.8 * sun;

    float sunward = 0.45 * (west.r + west.g) + 0.55 * (north.r + north.g);
    float shadow = smoothstep(0.08, 0.5, 2.0 * sunward - depth) * mask;
    vec3 ground = tile.rgb * (1.0 - here.a * mask * vec3(0.34, 0.41, 0.4));
    ground *= 1.0 - shadow * vec3(0.32, 0.32, 0.24);
    gl_FragColor = vec4(mix(ground, paint, wet), wet);
}
