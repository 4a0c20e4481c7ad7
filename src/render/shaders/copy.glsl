precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_flash;

void main() {
    gl_FragColor = texture2D(Texture, uv_and_flash.xy);
}
