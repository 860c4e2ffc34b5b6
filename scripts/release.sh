#!/usr/bin/env bash
# Builds what a release publishes, into dist/. docs/contributing.md says what each step needs.
#
#   scripts/release.sh            on Linux: the tools, both Linux binaries, Windows, the image and the checks
#   scripts/release.sh STEP...    any of: tools, x86_64-linux, arm64-linux, windows, arm64-macos, image, check, push
set -euo pipefail
cd "$(dirname "$0")/.."

work=$PWD/target/dist
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
export PATH="$work/zig/bin:$PATH" BUILDAH_ISOLATION=chroot
buildah() { command buildah --storage-driver vfs --root "$work/images" "$@"; }

tools() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -q
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -q -y \
    buildah gcc-mingw-w64-x86-64 jq python3-venv qemu-user-static wine wine64 zip
  python3 -m venv "$work/zig"
  "$work/zig/bin/pip" install -q cargo-zigbuild==0.24.1 ziglang==0.17.1
}

# Where rustup has not added the target, this compiles its standard library, by unstable means.
compile() (
  local command=$1 target=$2
  if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
    [[ -d $work/std ]] ||
      micromamba create -q -y -p "$work/std" --no-deps -c conda-forge "rust-src=$(rustc -V | cut -d ' ' -f 2)"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std RUSTFLAGS=-Clink-self-contained=no
    export __CARGO_TESTS_ONLY_SRC_ROOT=$work/std/lib/rustlib/src/rust/library
  fi
  cargo "$command" --release --locked --target-dir "$work/build" --target "$target"
)

# The binary holds these crates' code, fonts and voice, and their licences ask to travel with them.
crate_licenses() {
  cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l} {r}' |
    sed '1d; s/ (\*)$//' | sort -u |
    while read -r name release terms; do
      printf '\n==== %s %s (%s) ====\n\n' "$name" "$release" "$terms"
      find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${release#v}" -type f |
        { grep -Ei '/(licen[cs]e|copying|notice|third-party|ofl)[^/]*$' || true; } | sort |
        while read -r file; do cat "$file"; done
    done
}

binary() {
  local name=$1 command=$2 target=$3 program=${4:-wordhaunt} folder=wordhaunt-$version-$1
  compile "$command" "$target"
  rm -rf "${work:?}/$folder"
  mkdir "$work/$folder"
  cp "$work/build/$target/release/$program" "$work/$folder"
  tar -cf - README.md CHANGELOG.md LICENSE docs deploy data/NOTICE.md data/licenses data/languages/*/NOTICE.md |
    tar -xf - -C "$work/$folder"
  crate_licenses "$target" >"$work/$folder/LICENSE-CRATES.txt"
  if [[ $name == windows ]]; then
    (cd "$work" && zip -qr - "$folder") >"dist/$folder.zip"
  else
    tar -czf "dist/$folder.tar.gz" -C "$work" "$folder"
  fi
}

# One image for both architectures, and a file of each for `docker load`.
image() {
  rm -rf "$work/images"
  for pair in x86_64:amd64 arm64:arm64; do
    local name=${pair%:*} folder=$work/wordhaunt-$version-${pair%:*}-linux
    mkdir -p "$folder/volume"
    # The other format has no health check.
    buildah build -q --format docker --arch "${pair#*:}" --manifest wordhaunt --tag "wordhaunt-$name" \
      --file deploy/Containerfile "$folder"
    rm -f "$work/image.tar"
    buildah push -q "wordhaunt-$name" "docker-archive:$work/image.tar:wordhaunt:latest"
    gzip <"$work/image.tar" >"dist/wordhaunt-$version-$name-image.tar.gz"
  done
  cp deploy/compose.yaml dist
}

steps=("$@")
(($#)) || steps=(tools x86_64-linux arm64-linux windows image check)
mkdir -p dist "$work"
find dist -name 'wordhaunt-*' ! -name "wordhaunt-$version-*" -delete
for step in "${steps[@]}"; do
  case $step in
    tools) tools ;;
    x86_64-linux) binary "$step" zigbuild x86_64-unknown-linux-musl ;;
    arm64-linux) binary "$step" zigbuild aarch64-unknown-linux-musl ;;
    windows) binary "$step" build x86_64-pc-windows-gnu wordhaunt.exe ;;
    arm64-macos) binary "$step" build aarch64-apple-darwin ;;
    image) image ;;
    check) scripts/check_release.sh ;;
    push) buildah manifest push --all --format v2s2 wordhaunt "${PUSH_IMAGE_TO:?}" ;;
    *) echo "error: there is no step called $step" >&2 && exit 2 ;;
  esac
  (cd dist && find . -name 'wordhaunt-*' -exec basename {} \; | sort | xargs -r shasum -a 256 >SHA256SUMS)
done
