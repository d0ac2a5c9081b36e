name: Tools
description: Rust, Node.js and a build cache. The scripts install the rest.

inputs:
  cache:
    description: Keeps apart the caches of one job's runs
    default: packages

runs:
  using: composite
  steps:
    - run: rustup toolchain install stable --component clippy,rustfmt --no-self-update && rustup default stable
      shell: bash
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.cache }}
