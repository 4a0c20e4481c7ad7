precision highp float;
uniform sampler2D Texture;
uniform sampler2D Paint;
varying highp vec3 uv_and_flash;

void main() {
    vec2 uv = uv_and_flash.xy;
    vec4 tile = texture2D(Texture, uv);
    // The tiles' alpha is the mask: where it is 0, as on water, no paint shows.
    vec4 paint = texture2D(Paint, uv) * tile.a;
#ifdef STRIPES
    // Warm paint is the enemy's. Stripes tell it apart for those who cannot go by hue.
    float warm = smoothstep(0.2, 0.45, paint.r - paint.g);
    float stripe = smoothstep(0.22, 0.3, abs(fract((uv.x + uv.y) * 48.0) - 0.5));
    paint.rgb *= 1.0 - 0.6 * warm * stripe;
#endif
    // Paint takes the light of what it is on, so walls and shadows still read under it.
    float light = 0.17 + dot(tile.rgb, vec3(0.3, 0.57, 0.11));
    gl_FragColor = vec4(tile.rgb * (1.0 - paint.a) + paint.rgb * light, 1.0);
}
