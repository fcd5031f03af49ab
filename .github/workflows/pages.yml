# Publishes the site on GitHub Pages, and keeps it on the branch `site` for jsDelivr.
# Once, in the repository's settings, set Pages to deploy from GitHub Actions.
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
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/reckoner
          key: build-tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh', 'scripts/lib/releases.txt') }}
          restore-keys: build-tools-${{ runner.os }}-
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          RECKONER_SITE: ${{ steps.pages.outputs.base_url }}
      - run: scripts/publish-branch
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
