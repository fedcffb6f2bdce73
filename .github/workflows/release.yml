name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Links from the released game open the page at this address.
  FARACRE_PAGE: ${{ vars.FARACRE_PAGE }}

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: cargo +stable xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: web/dist

  package:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs ask for this container's C library, 2.35, however new the runner is.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Give the container a compiler, rustup and appimagetool
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl file git
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
          cd /usr/local/bin
          curl --silent --show-error --fail --location --output appimagetool https://github.com/AppImage/appimagetool/releases/download/1.9.1/appimagetool-x86_64.AppImage
          echo 'ed4ce84f0d9caff66f50bcca6ff6f35aae54ce8135408b3fa33abfc3cb384eb0  appimagetool' | sha256sum --check
          chmod +x appimagetool
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: web/dist
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable xtask package
        env:
          FARACRE_WEB: web/dist
          # A container has no FUSE, which appimagetool would otherwise use.
          APPIMAGE_EXTRACT_AND_RUN: 1
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.deb
            target/dist/*.AppImage
            target/dist/*.dmg
            target/dist/*-setup.exe
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - name: List the checksums, under the names that GitHub gives the files
        run: |
          for file in *' '*; do [ ! -e "$file" ] || mv "$file" "${file// /.}"; done
          sha256sum -- * > ../SHA256SUMS
          mv ../SHA256SUMS .
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
