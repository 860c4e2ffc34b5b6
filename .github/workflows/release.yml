name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  linux-and-windows:
    # The image is pushed only once everything else has been built.
    needs: macos
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target x86_64-unknown-linux-musl,aarch64-unknown-linux-musl,x86_64-pc-windows-gnu
      - name: Build and check
        run: sudo --preserve-env env "HOME=$HOME" "PATH=$PATH" scripts/release.sh
      - name: Push the image
        env:
          TOKEN: ${{ github.token }}
          REGISTRY_AUTH_FILE: ${{ runner.temp }}/auth.json
        run: |
          export PUSH_IMAGE_TO="docker://ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME"
          sudo --preserve-env buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$TOKEN"
          sudo --preserve-env scripts/release.sh push
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: |
            dist/wordhaunt-*
            dist/compose.yaml

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names this version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/release.sh arm64-macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/wordhaunt-*

  publish:
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum wordhaunt-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." ./*
