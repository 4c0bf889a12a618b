name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      INKCHECK_DESKTOP: '1'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run build && node node_modules/electron/install.js
      - if: runner.os == 'Linux'
        run: |
          sudo "$(command -v node)" -e "import('./test/support/install-programs.ts').then((setup) => setup.default())"
          # Ubuntu restricts user namespaces, so an Electron that no package installed needs its sandbox helper.
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          xvfb-run .ci/run
      - if: runner.os != 'Linux'
        run: npm test

  # Each is built on its own processor, because npm installs only that one's canvas.
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, installer: AppImage, target: --linux AppImage }
          - { os: ubuntu-24.04, installer: deb, target: --linux deb }
          - { os: macos-latest, installer: dmg, target: --mac --arm64 }
          - { os: macos-15-intel, installer: dmg, target: --mac --x64 }
          - { os: windows-latest, installer: exe, target: --win }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # A deb must name a home page.
      - run: >-
          npm run package -- ${{ matrix.target }} --publish never
          "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - if: runner.os == 'Linux'
        run: sudo apt-get update
      # The system is left as its users have it, with Ubuntu's restriction of user namespaces on.
      - run: build/package/install.sh ${{ matrix.installer }} >> "$GITHUB_ENV"
      - run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npm test -- test/desktop/installed.test.ts
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}-${{ matrix.installer }}
          path: release/inkcheck-*.${{ matrix.installer }}
          if-no-files-found: error

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./inkcheck-*
        env:
          GH_TOKEN: ${{ github.token }}
