name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/reckoner
          key: test-tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
          restore-keys: test-tools-${{ runner.os }}-
      - run: .ci/run
