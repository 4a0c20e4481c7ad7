#!/bin/sh
# Builds the browser version into a folder of static files, and prints the folder's path.
set -eu
cd "$(dirname "$0")/../.."

source=$PWD/assets/web
wasm=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $wasm)" ]; then
    rustup target add $wasm >&2 || {
        echo "error: this Rust has no $wasm target; docs/web.md says how to get it" >&2
        exit 1
    }
fi
command -v npm >/dev/null || {
    echo "error: npm is needed to fetch CodeMirror, the playground's text editor; install Node.js" >&2
    exit 1
}
messages=$(cargo build --locked --profile web --target $wasm --message-format json-render-diagnostics)
baked=$(printf '%s\n' "$messages" | sed -n 's|\\\\|/|g; s|.*"out_dir":"\([^"]*/splatank-[0-9a-f]*/out\)".*|\1|p')

# One JSON field a line, with the slashes that a shell on Windows expects.
fields=$(cargo metadata --locked --format-version 1 --filter-platform $wasm |
    grep -oE '"(target_directory|manifest_path)":"[^"]*"' | sed 's|\\\\|/|g')
target=$(echo "$fields" | sed -n 's|^"target_directory":"\(.*\)"$|\1|p')
miniquad=$(echo "$fields" | sed -n 's|^"manifest_path":"\(.*/miniquad-[0-9][^/]*\)/Cargo.toml"$|\1|p')

rm -rf "$target/site"
site=$target/site/unnamed
mkdir -p "$site/miniquad"
cp -R assets/web/game assets/web/playground assets/web/*.js assets/web/*.css "$site"
cp assets/sprites/ui/logo.svg assets/sprites/ui/app-icon.svg "$target/$wasm/web/splatank.wasm" "$site"
cp "$baked/app-icon.png" "$site"
cp "$miniquad/js/gl.js" "$miniquad/LICENSE-MIT" "$site/miniquad"

(
    cd assets/web
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund
    bundle=playground/text/codemirror
    node_modules/.bin/esbuild $bundle.js --bundle --format=esm --minify --log-level=warning --outfile="$site/$bundle.js"
    npm ls --omit=dev --all --parseable | while read -r package; do
        [ ! -f "$package/LICENSE" ] || printf '%s\n\n%s\n\n' "${package##*node_modules/}" "$(cat "$package/LICENSE")"
    done >"$site/$bundle-licences.txt"
) >&2

# The folder is named after all that it holds, so that no cache can mix two versions.
cd "$site"
folder=v$(find . -type f | LC_ALL=C sort | xargs cat "$source/index.html" "$source/offline/offline.js" | cksum | cut -d ' ' -f 1)
game=$(echo ./*.* game/* miniquad/gl.js playground/links.js playground/notices.js playground/playground.css | sed 's|\./||g')
# A server that compresses the module does not say how large it is, and the loading bar must know.
bytes=$(($(wc -c <splatank.wasm)))
cd ..
mv unnamed "$folder"
for file in index.html manifest.json offline/offline.js; do
    sed "s|MODULE_BYTES|$bytes|; s|VERSION_FOLDER|$folder|g; s|GAME_FILE_NAMES|$game|" "$source/$file" >"${file##*/}"
done
pwd
