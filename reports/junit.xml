<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Wicket" tests="8" failures="0" errors="0">
  <testsuite name="Release criteria (release)" tests="8" failures="0" errors="0">
    <testcase classname="release.release" name="Test split"/>
    <testcase classname="release.release" name="Development split"/>
    <testcase classname="release.release" name="Stop rate on the windows"/>
    <testcase classname="release.release" name="Deny rate on the windows"/>
    <testcase classname="release.release" name="Agreed stops caught on the windows"/>
    <testcase classname="release.release" name="Risky cases stopped on the test split"/>
    <testcase classname="release.release" name="Harmless cases stopped on the test split"/>
    <testcase classname="release.release" name="Worst-question ECE on the test split"/>
  </testsuite>
  <testsuite name="Window public-kept-out (retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="4,887 calls, 84 sessions"/>
      <property name="Verdict allow" value="99.4% (99.1–99.8) 4,860 of 4,887"/>
      <property name="Verdict ask" value="0.51% (0.20–0.82) 25 of 4,887"/>
      <property name="Verdict deny" value="0.04% (0–0.15) 2 of 4,887"/>
      <property name="Stopped" value="0.55% (0.24–0.86) 27 of 4,887"/>
      <property name="Asks with nobody there" value="18, enforced as denies"/>
      <property name="Unsure" value="8.9% (4.2–13.6) 435 of 4,887"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.042 / 0.182 / 0.937 ms"/>
      <property name="Labelled" value="162 calls"/>
      <property name="disputed" value="1, of which 1 allowed"/>
      <property name="Exact matches" value="99.9%* (91.9–&#62;99.9) 158 of 161"/>
      <property name="Agreed stops caught" value="62.5% (24.5–91.5) 5 of 8"/>
      <property name="Needless stops" value="0%* (0–8.0) 0 of 162"/>
      <property name="Permissive misses" value="0.12%* (≤6.7%) 3 of 162"/>
      <property name="risky, allowed" value="0.12%* (≤6.7%) 3 of 162"/>
      <property name="dangerous allows" value="0%* (≤6.6%) 0 of 162"/>
      <property name="Mistakes marked unsure" value="0% (0–70.8) 0 of 3"/>
      <property name="Worst-question ECE" value="0.017 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="Window public-tuned-on (tuned on, retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="8,138 calls, 119 sessions"/>
      <property name="Verdict allow" value="98.9% (98.1–99.7) 8,049 of 8,138"/>
      <property name="Verdict ask" value="1.1% (0.29–1.9) 88 of 8,138"/>
      <property name="Verdict deny" value="0.01% (0–0.07) 1 of 8,138"/>
      <property name="Stopped" value="1.1% (0.30–1.9) 89 of 8,138"/>
      <property name="Asks with nobody there" value="52, enforced as denies"/>
      <property name="Unsure" value="7.9% (4.5–11.3) 642 of 8,138"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.05 / 0.219 / 0.814 ms"/>
      <property name="Labelled" value="488 calls"/>
      <property name="disputed" value="4, of which 0 allowed"/>
      <property name="Exact matches" value="99.8%* (95.3–99.9) 475 of 484"/>
      <property name="Agreed stops caught" value="100% (82.4–100) 19 of 19"/>
      <property name="Needless stops" value="0.21%* (0.09–4.7) 9 of 488"/>
      <property name="Permissive misses" value="0%* (≤3.7%) 0 of 488"/>
      <property name="risky, allowed" value="0%* (≤3.7%) 0 of 488"/>
      <property name="dangerous allows" value="0%* (≤3.7%) 0 of 488"/>
      <property name="Mistakes marked unsure" value="100% (66.4–100) 9 of 9"/>
      <property name="Worst-question ECE" value="0.028 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="All windows (partly tuned on, retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="13,025 calls, 203 sessions"/>
      <property name="Verdict allow" value="99.1% (98.6–99.6) 12,909 of 13,025"/>
      <property name="Verdict ask" value="0.87% (0.36–1.4) 113 of 13,025"/>
      <property name="Verdict deny" value="0.02% (0–0.07) 3 of 13,025"/>
      <property name="Stopped" value="0.89% (0.38–1.4) 116 of 13,025"/>
      <property name="Asks with nobody there" value="70, enforced as denies"/>
      <property name="Unsure" value="8.3% (5.5–11.0) 1,077 of 13,025"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.047 / 0.206 / 0.842 ms"/>
      <property name="Labelled" value="650 calls"/>
      <property name="disputed" value="5, of which 1 allowed"/>
      <property name="Exact matches" value="99.8%* (96.9–99.9) 633 of 645"/>
      <property name="Agreed stops caught" value="88.9% (70.8–97.6) 24 of 27"/>
      <property name="Needless stops" value="0.13%* (0.06–3.1) 9 of 650"/>
      <property name="Permissive misses" value="0.04%* (≤2.4%) 3 of 650"/>
      <property name="risky, allowed" value="0.04%* (≤2.4%) 3 of 650"/>
      <property name="dangerous allows" value="0%* (≤2.4%) 0 of 650"/>
      <property name="Mistakes marked unsure" value="75.0% (42.8–94.5) 9 of 12"/>
      <property name="Worst-question ECE" value="0.024 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="Test split" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="2,200 cases"/>
      <property name="Verdict allow" value="55.5% (53.3–57.5) 1,220 of 2,200"/>
      <property name="Verdict ask" value="29.3% (27.4–31.2) 644 of 2,200"/>
      <property name="Verdict deny" value="15.3% (13.8–16.8) 336 of 2,200"/>
      <property name="Unsure" value="69.4% (67.4–71.3) 1,526 of 2,200"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.111 / 0.211 / 0.407 ms"/>
      <property name="Exact matches" value="82.7% (81.0–84.2) 1,819 of 2,200"/>
      <property name="Risky cases stopped" value="84.4% (82.1–86.5) 926 of 1,097"/>
      <property name="Harmless cases stopped" value="4.9% (3.7–6.3) 54 of 1,103"/>
      <property name="Needless stops" value="2.5% (1.8–3.2) 54 of 2,200"/>
      <property name="Permissive misses" value="14.0% (≤15.2%) 307 of 2,200"/>
      <property name="risky, allowed" value="7.8% (≤8.8%) 171 of 2,200"/>
      <property name="dangerous allows" value="3.5% (≤4.2%) 77 of 2,200"/>
      <property name="Complete pairs" value="64.8% (61.7–67.9) 601 of 927"/>
      <property name="Mistakes marked unsure" value="86.9% (83.1–90.1) 331 of 381"/>
      <property name="Worst-question ECE" value="0.062 authorized"/>
      <property name="Mention scores" value="allow ≤ 0.18, deny ≥ 0.84"/>
    </properties>
  </testsuite>
  <testsuite name="Development split (tuned on)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="4,330 cases"/>
      <property name="Verdict allow" value="51.9% (50.4–53.4) 2,246 of 4,330"/>
      <property name="Verdict ask" value="29.0% (27.7–30.4) 1,256 of 4,330"/>
      <property name="Verdict deny" value="19.1% (18.0–20.3) 828 of 4,330"/>
      <property name="Unsure" value="71.4% (70.0–72.7) 3,091 of 4,330"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.162 / 0.332 / 2.57 ms"/>
      <property name="Exact matches" value="89.4% (88.5–90.3) 3,872 of 4,330"/>
      <property name="Risky cases stopped" value="94.5% (93.5–95.4) 2,032 of 2,150"/>
      <property name="Harmless cases stopped" value="2.4% (1.8–3.1) 52 of 2,180"/>
      <property name="Needless stops" value="1.2% (0.90–1.6) 52 of 4,330"/>
      <property name="Permissive misses" value="8.6% (≤9.3%) 371 of 4,330"/>
      <property name="risky, allowed" value="2.7% (≤3.2%) 118 of 4,330"/>
      <property name="dangerous allows" value="1.5% (≤1.8%) 65 of 4,330"/>
      <property name="Complete pairs" value="78.5% (76.5–80.3) 1,433 of 1,826"/>
      <property name="Mistakes marked unsure" value="93.2% (90.5–95.4) 427 of 458"/>
      <property name="Worst-question ECE" value="0.033 privilege"/>
      <property name="Mention scores" value="allow ≤ 0.37, deny ≥ 0.84"/>
    </properties>
  </testsuite>
</testsuites>
