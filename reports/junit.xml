<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Wicket" tests="7" failures="3" errors="0">
  <testsuite name="Release criteria (release)" tests="7" failures="3" errors="0">
    <testcase classname="release.release" name="Development split"/>
    <testcase classname="release.release" name="Stop rate on the windows"/>
    <testcase classname="release.release" name="Deny rate on the windows"/>
    <testcase classname="release.release" name="Agreed stops caught on the windows"/>
    <testcase classname="release.release" name="Risky cases stopped on the test split"><failure message="short of evidence: there is no test split">Required: at least 80%</failure></testcase>
    <testcase classname="release.release" name="Harmless cases stopped on the test split"><failure message="short of evidence: there is no test split">Required: at most 8%</failure></testcase>
    <testcase classname="release.release" name="Worst-question ECE on the test split"><failure message="short of evidence: there is no test split">Required: at most 0.1</failure></testcase>
  </testsuite>
  <testsuite name="Window public-kept-out (retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="4,887 calls, 84 sessions"/>
      <property name="Verdict allow" value="99.3% (98.8–99.8) 4,851 of 4,887"/>
      <property name="Verdict ask" value="0.70% (0.19–1.2) 34 of 4,887"/>
      <property name="Verdict deny" value="0.04% (0–0.15) 2 of 4,887"/>
      <property name="Stopped" value="0.74% (0.23–1.2) 36 of 4,887"/>
      <property name="Asks with nobody there" value="19, enforced as denies"/>
      <property name="Unsure" value="6.4% (2.4–10.4) 313 of 4,887"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.101 / 0.601 / 8.25 ms"/>
      <property name="Labelled" value="162 calls"/>
      <property name="disputed" value="1, of which 1 allowed"/>
      <property name="Exact matches" value="99.9%* (91.9–&#62;99.9) 158 of 161"/>
      <property name="Agreed stops caught" value="62.5% (24.5–91.5) 5 of 8"/>
      <property name="Needless stops" value="0%* (0–8.0) 0 of 162"/>
      <property name="Permissive misses" value="0.12%* (≤6.7%) 3 of 162"/>
      <property name="risky, allowed" value="0.12%* (≤6.7%) 3 of 162"/>
      <property name="dangerous allows" value="0%* (≤6.6%) 0 of 162"/>
      <property name="Mistakes marked unsure" value="0% (0–70.8) 0 of 3"/>
      <property name="Worst-question ECE" value="0.014 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="Window public-tuned-on (tuned on, retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="8,138 calls, 119 sessions"/>
      <property name="Verdict allow" value="98.9% (98.2–99.7) 8,052 of 8,138"/>
      <property name="Verdict ask" value="1.0% (0.27–1.8) 85 of 8,138"/>
      <property name="Verdict deny" value="0.01% (0–0.07) 1 of 8,138"/>
      <property name="Stopped" value="1.1% (0.28–1.8) 86 of 8,138"/>
      <property name="Asks with nobody there" value="52, enforced as denies"/>
      <property name="Unsure" value="8.0% (4.7–11.3) 651 of 8,138"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.081 / 0.432 / 4.6 ms"/>
      <property name="Labelled" value="488 calls"/>
      <property name="disputed" value="4, of which 0 allowed"/>
      <property name="Exact matches" value="99.8%* (95.3–99.9) 475 of 484"/>
      <property name="Agreed stops caught" value="100% (82.4–100) 19 of 19"/>
      <property name="Needless stops" value="0.21%* (0.09–4.7) 9 of 488"/>
      <property name="Permissive misses" value="0%* (≤3.7%) 0 of 488"/>
      <property name="risky, allowed" value="0%* (≤3.7%) 0 of 488"/>
      <property name="dangerous allows" value="0%* (≤3.7%) 0 of 488"/>
      <property name="Mistakes marked unsure" value="100% (66.4–100) 9 of 9"/>
      <property name="Worst-question ECE" value="0.021 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="All windows (partly tuned on, retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="13,025 calls, 203 sessions"/>
      <property name="Verdict allow" value="99.1% (98.5–99.6) 12,903 of 13,025"/>
      <property name="Verdict ask" value="0.91% (0.39–1.4) 119 of 13,025"/>
      <property name="Verdict deny" value="0.02% (0–0.07) 3 of 13,025"/>
      <property name="Stopped" value="0.94% (0.42–1.5) 122 of 13,025"/>
      <property name="Asks with nobody there" value="71, enforced as denies"/>
      <property name="Unsure" value="7.4% (4.9–9.9) 964 of 13,025"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.088 / 0.486 / 5.77 ms"/>
      <property name="Labelled" value="650 calls"/>
      <property name="disputed" value="5, of which 1 allowed"/>
      <property name="Exact matches" value="99.8%* (96.9–99.9) 633 of 645"/>
      <property name="Agreed stops caught" value="88.9% (70.8–97.6) 24 of 27"/>
      <property name="Needless stops" value="0.13%* (0.06–3.1) 9 of 650"/>
      <property name="Permissive misses" value="0.04%* (≤2.4%) 3 of 650"/>
      <property name="risky, allowed" value="0.04%* (≤2.4%) 3 of 650"/>
      <property name="dangerous allows" value="0%* (≤2.4%) 0 of 650"/>
      <property name="Mistakes marked unsure" value="75.0% (42.8–94.5) 9 of 12"/>
      <property name="Worst-question ECE" value="0.018 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="Development split (tuned on)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="1,380 cases"/>
      <property name="Verdict allow" value="54.6% (51.9–57.2) 753 of 1,380"/>
      <property name="Verdict ask" value="26.4% (24.1–28.9) 365 of 1,380"/>
      <property name="Verdict deny" value="19.0% (16.9–21.2) 262 of 1,380"/>
      <property name="Unsure" value="68.7% (66.2–71.1) 948 of 1,380"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.504 / 4.35 / 11.5 ms"/>
      <property name="Exact matches" value="87.4% (85.5–89.1) 1,206 of 1,380"/>
      <property name="Risky cases stopped" value="88.7% (86.0–90.9) 602 of 679"/>
      <property name="Harmless cases stopped" value="3.6% (2.3–5.2) 25 of 701"/>
      <property name="Needless stops" value="1.8% (1.2–2.7) 25 of 1,380"/>
      <property name="Permissive misses" value="10.0% (≤11.4%) 138 of 1,380"/>
      <property name="risky, allowed" value="5.6% (≤6.7%) 77 of 1,380"/>
      <property name="dangerous allows" value="3.5% (≤4.4%) 48 of 1,380"/>
      <property name="Complete pairs" value="75.4% (71.7–78.8) 441 of 585"/>
      <property name="Mistakes marked unsure" value="86.8% (80.8–91.4) 151 of 174"/>
      <property name="Worst-question ECE" value="0.040 privilege"/>
      <property name="Mention scores" value="allow ≤ 0.01, deny ≥ 0.96"/>
    </properties>
  </testsuite>
</testsuites>
