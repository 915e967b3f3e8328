# Publishes the game. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    # Rust and Node.js are pinned here, Trunk in scripts/setup.sh, wasm-opt in Trunk.toml, wasm-bindgen in
    # Cargo.lock, and Playwright in package-lock.json.
    env:
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 20.20.2
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/wallkick
            ~/.cache/trunk
            ~/.cargo/registry
            target
            tools/*/target
          key: pages-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/setup.sh', '.github/workflows/pages.yml') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/build
        env:
          WALLKICK_URL: ${{ steps.pages.outputs.base_url }}
          WALLKICK_RELAYS: ${{ vars.WALLKICK_RELAYS }}
      - run: node tools/size.mjs dist
      - run: npm ci
      - name: Play the built site
        run: npx playwright test hosting.spec.js playing.spec.js
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
