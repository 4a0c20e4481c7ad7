precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_flash;
varying lowp vec4 tint;

void main() {
    vec4 texel = texture2D(Texture, uv_and_flash.xy);
    // Above 0 it is flashed to white. Below, it is bleached to grey, so that a tint can recolour it.
    float grey = min(dot(texel.rgb, vec3(0.75, 0.75, 0.35)), texel.a);
    vec3 other = uv_and_flash.z < 0.0 ? vec3(grey) : texel.aaa;
    gl_FragColor = vec4(mix(texel.rgb, other, abs(uv_and_flash.z)), texel.a) * tint;
}
