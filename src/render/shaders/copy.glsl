precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_flash;

void main() {
    gl_FragColor = vec4(texture2D(Texture, uv_and_flash.xy).rgb, 1.0);
}
