name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26.x" # go.mod would pin 1.26.0, without its patches
          check-latest: true
      - run: .ci/run
        env:
          # Ubuntu's AppArmor lets Chrome start its sandbox, but not the image's Chromium.
          CHROMIUM: google-chrome
      - name: Write the site, though something failed
        if: failure()
        run: make docs
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: living-documentation
          path: site
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: junit
          path: site/junit.xml
      - uses: actions/upload-pages-artifact@v5
        if: ${{ !cancelled() && github.event_name == 'push' && vars.PUBLISH_PAGES == 'true' }}
        with:
          path: site

  # Off until the repository variable PUBLISH_PAGES is true; see docs/site.md. A red site is
  # published too, since an old green one would not be true.
  pages:
    needs: linux
    if: ${{ !cancelled() && github.event_name == 'push' && vars.PUBLISH_PAGES == 'true' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26.x" # go.mod would pin 1.26.0, without its patches
          check-latest: true
      # As make test does, without the proofs that are about no operating system.
      - run: go test -tags slow -timeout 30m $(go list -tags slow ./... | grep -vE '/proofs/(browser|breaks)')
        shell: bash
