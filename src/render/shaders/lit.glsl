// Shows the ground at dusk and in the dark.
precision highp float;
uniform sampler2D Texture;
uniform sampler2D Field;
uniform vec4 FieldArea;
varying highp vec3 uv_and_flash;
varying highp vec2 place;

void main() {
    vec4 ground = texture2D(Texture, uv_and_flash.xy);
    vec3 light = texture2D(Field, (place - FieldArea.xy) * FieldArea.zw).rgb;
    // Strong light also hangs in the air, so that it shows on a dark floor.
    vec3 lit = ground.rgb * light * 1.15 + light * light * light * 0.2;
    gl_FragColor = vec4(mix(lit, ground.rgb, ground.a), 1.0);
}
