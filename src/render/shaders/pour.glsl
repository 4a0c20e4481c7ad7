// Adds to the paint layer: red is the depth of their paint, green of ours, and blue is the hue.
precision highp float;
varying highp vec2 place;
varying lowp vec4 tint;

void main() {
    // The hue follows the place more than the splat, so splats that meet run into one body.
    vec2 slow = sin(place * 0.83 + 1.7 * sin(place.yx * 0.61));
    float hue = 0.3 * tint.b + tint.a * (0.35 + 0.175 * (slow.x + slow.y));
    gl_FragColor = vec4(tint.rg, hue, tint.a);
}
