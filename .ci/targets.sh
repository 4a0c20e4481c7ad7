# For other scripts to source. `use_targets TARGET...` has cargo able to build for them: with
# rustup if it can add them, and otherwise with conda-forge's Rust.
use_targets() {
    conda_rust=1.96.0
    toolchain=${WASM_TOOLCHAIN:-${XDG_CACHE_HOME:-$HOME/.cache}/splatank/rust-$conda_rust}
    lacking=
    for target in "$@"; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] || lacking="$lacking $target"
    done
    # shellcheck disable=SC2086
    if [ -z "$lacking" ] || rustup target add $lacking >&2; then
        return
    fi

    echo "rustup cannot add$lacking here, so conda-forge's Rust $conda_rust is used." >&2
    for target in "$@"; do
        verb=install
        [ -d "$toolchain/conda-meta" ] || verb=create
        [ -d "$toolchain/lib/rustlib/$target/lib" ] || micromamba $verb -q -y -p "$toolchain" \
            -c conda-forge rust=$conda_rust "rust-std-$target=$conda_rust" >&2
    done
    export PATH="$toolchain/bin:$PATH" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/conda"
}
