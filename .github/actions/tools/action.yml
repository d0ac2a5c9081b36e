name: Tools
description: Rust, Node.js and a build cache. The scripts install the rest.

inputs:
  cache:
    description: Keeps apart the caches of one job's runs
    default: packages

runs:
  using: composite
  steps:
    # Pinned, so that a new lint cannot hold up a release. It also installs rustup in a container.
    - uses: dtolnay/rust-toolchain@v1
      with:
        toolchain: 1.95.0
        components: clippy, rustfmt
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.cache }}
