name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    container:
      image: node:${{ matrix.node }}-bookworm
      # The full-disk test mounts a small file system.
      options: --init --shm-size=1g --cap-add=SYS_ADMIN --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run package -- --installers
        shell: bash
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: trailmark-${{ matrix.os }}
          path: release/trailmark-*
          if-no-files-found: error
