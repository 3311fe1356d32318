name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      # A newer clippy brings new warnings, so this is the version in Cargo.toml.
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      # Ubuntu forbids the namespaces that the tests of mounts need.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
