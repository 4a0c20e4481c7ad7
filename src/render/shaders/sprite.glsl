precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_flash;
varying lowp vec4 tint;

void main() {
    vec4 texel = texture2D(Texture, uv_and_flash.xy);
    gl_FragColor = mix(texel, texel.aaaa, uv_and_flash.z) * tint;
}
