name: Web app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A later push waits, so that a deployment is never cut short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          cache: web
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/web build
        env:
          MARBLE_SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: deployment
        uses: actions/deploy-pages@v4
