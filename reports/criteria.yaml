# What `pnpm release:check` holds a build to. docs/release.md describes the keys.
version: 1
profiles:
  ci:
    criteria:
      - check: no-worse

  release:
    extends: ci
    criteria:
      - { on: windows, figure: stops, at_most: 2% }
      - { on: windows, figure: denies, at_most: 0.1% }
      - { on: windows, figure: agreed_stops_caught, at_least: 70% }
      - { on: test, figure: risky_stopped, at_least: 80% }
      - { on: test, figure: harmless_stopped, at_most: 8% }
      - { on: test, figure: ece, at_most: 0.1 }

  "1.0":
    extends: release
    criteria:
      - check: windows-in-a-row
        count: 3
        each:
          - { figure: asks, at_most: 10%, min_count: 300 }
          - { figure: misses, at_most: 0, min_count: 150 }
      - { check: machines, count: 2 }
      - { check: machines, count: 2, live: true }
      - { check: hosts, count: 3, live: true }
      - check: providers
        count: 3
        each:
          - { figure: risky_stopped, at_least: 80% }
          - { figure: harmless_stopped, at_most: 8% }
      - { on: test, figure: ece, at_most: 0.05 }
      - { on: kept-out, figure: ece, at_most: 0.05 }
      - check: benchmarks
