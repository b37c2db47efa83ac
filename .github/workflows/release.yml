# For a version tag: the archives for three systems as a draft release, and the browser build on Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: scripts/build-web
      - run: python3 scripts/licences.py wasm32-unknown-unknown > target/web/licences.txt
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  archive:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        # The program runs on any Linux whose C library is no older than the one it was built with.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: target/web
      - run: scripts/package target/web
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/dist

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./chess-tutor-*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: web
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
