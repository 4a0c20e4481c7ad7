// Puts blotches of a wall back into the mask. A wall that took paint all over would pass for floor.
precision highp float;
uniform sampler2D Texture;
varying highp vec3 uv_and_flash;
varying highp vec2 place;

void main() {
    vec4 texel = texture2D(Texture, uv_and_flash.xy);
    vec2 blots = sin(place * vec2(9.1, 7.7) + 1.5 * sin(place.yx * vec2(3.1, 3.7)));
    float is_face = smoothstep(0.03, 0.08, distance(texel.rgb, vec3(0.114, 0.133, 0.2)));
    float blot = smoothstep(0.85, 1.15, blots.x + blots.y + 0.5 * sin(place.x * 2.3 + place.y * 1.7));
    gl_FragColor = vec4(0.0, 0.0, 0.0, 0.9 * blot * is_face * step(0.99, texel.a));
}
