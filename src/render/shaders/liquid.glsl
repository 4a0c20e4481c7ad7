// Water, lava or ink, with its bank. The field's red passes a half at the shore, its green is the
// depth, its blue passes a half at the foot of the bank, and its alpha wanders for the ripples.
precision highp float;
uniform sampler2D Field;
uniform vec4 FieldArea;
uniform vec4 Deep;
uniform vec4 Shallow;
uniform vec4 Foam;
uniform vec4 Bank;
varying highp vec2 place;

void main() {
    vec4 field = texture2D(Field, (place - FieldArea.xy) * FieldArea.zw);
    float out_from_bank = min(field.r - 0.06, field.b);
    vec3 colour = mix(Shallow.rgb, Deep.rgb, smoothstep(0.42, 1.0, field.g));

    vec2 warp = sin(place.yx * vec2(2.3, 1.9) + 9.0 * field.a);
    float web = abs(sin(place.x * 2.1 + 1.3 * warp.x) + sin(place.y * 2.9 + 1.3 * warp.y));
    colour = mix(colour, Shallow.rgb, 0.16 * (1.0 - smoothstep(0.0, 0.8, web)));
    colour = mix(colour, Foam.rgb, 0.3 * field.a * field.a * (1.0 - smoothstep(0.03, 0.13, web)));

    float wobble = 0.03 * sin(place.x * 7.0 + 3.0 * warp.x) * sin(place.y * 8.0 + 2.0 * warp.y);
    float surf = 1.0 - smoothstep(0.6, 0.625, out_from_bank + wobble);
    float wave = 1.0 - smoothstep(0.008, 0.026, abs(out_from_bank + wobble - 0.78));
    colour = mix(colour, Foam.rgb, max(0.85 * surf, 0.5 * wave * smoothstep(0.35, 0.6, field.a)));

    // The bank is lit along its top, and dark where it is wet.
    vec3 bank = Bank.rgb * mix(1.15, 0.62, smoothstep(0.5, 0.72, max(field.r, out_from_bank + 0.2)));
    colour = mix(bank, colour, smoothstep(0.49, 0.51, out_from_bank));
    float cover = smoothstep(0.49, 0.51, field.r);
    gl_FragColor = vec4(colour * cover, cover);
}
