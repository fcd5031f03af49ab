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
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/reckoner
          key: build-tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
          restore-keys: build-tools-${{ runner.os }}-
      - run: scripts/build
      - run: scripts/publish-branch
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4
