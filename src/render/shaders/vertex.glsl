attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying highp vec3 uv_and_flash;
varying highp vec2 place;
varying lowp vec4 tint;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    // The game is flat, so z is free to carry how far a sprite is flashed to white.
    uv_and_flash = vec3(texcoord, position.z);
    place = position.xy;
    tint = color0 / 255.0;
}
