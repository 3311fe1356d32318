name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --target aarch64-unknown-linux-gnu && rustup default 1.95
      - run: sudo apt-get update && sudo apt-get install --yes buildah libc6-amd64-cross libc6-arm64-cross
      - run: python3 -m venv ~/zig && ~/zig/bin/pip install cargo-zigbuild && echo ~/zig/bin >>"$GITHUB_PATH"
      - run: scripts/release
      # A draft, so that the owner publishes it.
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes target/release-files/*
        env:
          GH_TOKEN: ${{ github.token }}
