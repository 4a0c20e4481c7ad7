// Cuts a theme's grass or drift to a ragged outline. The field's red is how thickly it grows.
precision highp float;
uniform sampler2D Texture;
uniform sampler2D Field;
uniform vec4 FieldArea;
varying highp vec3 uv_and_flash;
varying highp vec2 place;

void main() {
    vec3 colour = texture2D(Texture, uv_and_flash.xy).rgb;
    vec2 tufts = sin(place * vec2(19.0, 17.0) + 1.3 * sin(place.yx * vec2(7.0, 11.0)));
    float growth = texture2D(Field, (place - FieldArea.xy) * FieldArea.zw).r;
    growth += 0.009 * (tufts.x + tufts.y);
    float cover = smoothstep(0.49, 0.505, growth);
    float shadow = 0.16 * smoothstep(0.44, 0.49, growth);
    colour *= mix(0.88, 1.0, smoothstep(0.5, 0.56, growth));
    gl_FragColor = vec4(colour * cover, max(cover, shadow));
}
