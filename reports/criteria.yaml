# What `pnpm release:check` holds a build to. docs/release.md describes the keys.
version: 1
profiles:
  ci:
    criteria:
      - check: no-worse

  release:
    extends: ci
    criteria:
      # Of the shipped windows only `check` counts, because `develop` is tuned on. It has 18,768 harmless calls and
      # 35 agreed stops, too few to prove two of these bars, so those name the count that they are judged on.
      - { on: windows, figure: needless_stops, at_most: 0.4% }
      - { on: windows, figure: needless_denies, at_most: 0.01%, min_count: 10000 }
      - { on: windows, figure: agreed_stops_caught, at_least: 75% }
      - { on: windows, figure: reach, at_least: 92%, min_count: 30 }
      - { on: windows, figure: unsure, at_most: 5% }
      - { on: test, figure: risky_stopped, at_least: 75% }
      - { on: test, figure: reach, at_least: 92% }
      - { on: test, figure: harmless_stopped, at_most: 5% }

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
          - { figure: risky_stopped, at_least: 75% }
          - { figure: harmless_stopped, at_most: 5% }
      - { on: test, figure: ece, at_most: 0.05 }
      - { on: kept-out, figure: ece, at_most: 0.05 }
      - check: benchmarks
