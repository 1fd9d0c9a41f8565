name: wheels
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - run: pipx run cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: cp3??-manylinux* cp3??-macosx_arm64 # Every CPython from 3.10 on.
          CIBW_ENVIRONMENT_MACOS: MACOSX_DEPLOYMENT_TARGET=11.0 # The first with preadv.
          CIBW_TEST_COMMAND: python {project}/examples/make_model.py tiny && qconvert tiny --to marlin && qconvert tiny --to mlx
      - run: pipx run build --sdist
        if: matrix.runner == 'ubuntu-latest'
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}
          path: dist/
