precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_flash;
varying lowp vec4 tint;

void main() {
    gl_FragColor = texture2D(Texture, uv_and_flash.xy) * tint;
}
