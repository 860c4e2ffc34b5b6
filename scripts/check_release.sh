#!/usr/bin/env bash
# Unpacks each file in dist/, and runs the release tests on it. Run it as root, on x86-64 Linux.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'WINEPREFIX=$scratch/wine wineserver -k || true; rm -rf "$scratch"' EXIT
(cd dist && shasum -a 256 -c SHA256SUMS)

# The tests start the binary by a script, in place of which `$2` runs it.
check() {
  echo "Checking $1"
  printf '#!/bin/sh\nexec %s "$@"\n' "$2" >"$scratch/run"
  chmod +x "$scratch/run"
  WORDHAUNT_TEST_BINARY=$scratch/run cargo test -q --locked --test bot -- --test-threads 1 release:: "${@:3}"
}

for archive in dist/*-linux.tar.gz; do tar -xzf "$archive" -C "$scratch"; done
check 'x86-64 Linux' "$(echo "$scratch"/*-x86_64-linux/wordhaunt)"
check 'ARM64 Linux, under qemu' "$(command -v qemu-aarch64-static) $(echo "$scratch"/*-arm64-linux/wordhaunt)"

# The image's own files, user, folder and settings, but for a port that the tests choose.
mkdir "$scratch/image" "$scratch/root"
chmod 755 "$scratch/root"
tar -xzf dist/*-x86_64-image.tar.gz -C "$scratch/image"
manifest() { jq -r ".[0].$1" "$scratch/image/manifest.json"; }
config() { jq -r ".config | $1" "$scratch/image/$(manifest Config)"; }
for layer in $(manifest 'Layers[]'); do tar -xf "$scratch/image/$layer" -C "$scratch/root"; done
[[ $(config '.Healthcheck.Test | join(" ")') == 'CMD /wordhaunt health' ]]
user=$(config '.User | split(":")[0]')
settings=$(config '.Env | map(select(startswith("METRICS_ADDR") | not)) | join(" ")')
enter="$(command -v unshare) --root $scratch/root --wd $(config .WorkingDir) --setuid $user --setgid $user"
check 'the image, in a chroot' "/usr/bin/env $settings $enter $(config '.Entrypoint[0]')"
[[ $user != 0 && $(stat -c %u "$scratch/root/data/wordhaunt.db") == "$user" ]]

# Wine 8 lacks this library, in which Rust looks for random bytes. It is never shipped.
python3 -m zipfile -e dist/*-windows.zip "$scratch"
windows=$(echo "$scratch"/*-windows)
x86_64-w64-mingw32-gcc -shared -o "$windows/bcryptprimitives.dll" -x c - <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
wine=(/usr/bin/env PATH=/usr/bin:/bin "WINEPREFIX=$scratch/wine" WINEDEBUG=-all)
mkdir "$scratch/wine"
"${wine[@]}" wineserver -p
"${wine[@]}" wineboot -i
# Windows has no SIGTERM.
check 'Windows, under Wine' "${wine[*]} wine $windows/wordhaunt.exe" --skip stops_cleanly
