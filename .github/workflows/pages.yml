name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: cargo +stable xtask web
        env:
          FARACRE_PAGE: ${{ steps.pages.outputs.base_url }}
      - name: Use the repository's own relay, if it names one
        if: vars.FARACRE_RELAY != ''
        run: |
          jq --null-input '{relay: env.FARACRE_RELAY}' > web/dist/config.json
        env:
          FARACRE_RELAY: ${{ vars.FARACRE_RELAY }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist
      - id: deploy
        uses: actions/deploy-pages@v4
