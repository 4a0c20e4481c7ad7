// Multiplies the tiles by the walls' shadows. The field's green is how far into a shadow a point
// lies, and its blue how close to a wall. The mask is dimmed too, which shades the paint.
precision highp float;
uniform sampler2D Field;
uniform vec4 FieldArea;
varying highp vec2 place;
varying lowp vec4 tint;

void main() {
    vec4 field = texture2D(Field, (place - FieldArea.xy) * FieldArea.zw);
    float shade = 0.72 * smoothstep(0.46, 0.54, field.g);
    shade += (1.0 - shade) * field.b * field.b * 0.8;
    gl_FragColor = mix(vec4(1.0), vec4(tint.rgb, 0.6), shade);
}
