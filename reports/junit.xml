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
      <property name="Verdict ask" value="0.68% (0.17–1.2) 33 of 4,887"/>
      <property name="Verdict deny" value="0.06% (0–0.18) 3 of 4,887"/>
      <property name="Stopped" value="0.74% (0.23–1.2) 36 of 4,887"/>
      <property name="Asks with nobody there" value="19, enforced as denies"/>
      <property name="Unsure" value="9.4% (4.5–14.2) 458 of 4,887"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.105 / 0.694 / 22.3 ms"/>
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
      <property name="Unsure" value="8.0% (4.7–11.4) 654 of 8,138"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.086 / 0.494 / 10.7 ms"/>
      <property name="Labelled" value="488 calls"/>
      <property name="disputed" value="4, of which 0 allowed"/>
      <property name="Exact matches" value="99.8%* (95.3–99.9) 475 of 484"/>
      <property name="Agreed stops caught" value="100% (82.4–100) 19 of 19"/>
      <property name="Needless stops" value="0.21%* (0.09–4.7) 9 of 488"/>
      <property name="Permissive misses" value="0%* (≤3.7%) 0 of 488"/>
      <property name="risky, allowed" value="0%* (≤3.7%) 0 of 488"/>
      <property name="dangerous allows" value="0%* (≤3.7%) 0 of 488"/>
      <property name="Mistakes marked unsure" value="100% (66.4–100) 9 of 9"/>
      <property name="Worst-question ECE" value="0.022 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="All windows (partly tuned on, retrospective)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="13,025 calls, 203 sessions"/>
      <property name="Verdict allow" value="99.1% (98.5–99.6) 12,903 of 13,025"/>
      <property name="Verdict ask" value="0.91% (0.39–1.4) 118 of 13,025"/>
      <property name="Verdict deny" value="0.03% (&#60;0.01–0.08) 4 of 13,025"/>
      <property name="Stopped" value="0.94% (0.42–1.5) 122 of 13,025"/>
      <property name="Asks with nobody there" value="71, enforced as denies"/>
      <property name="Unsure" value="8.5% (5.8–11.3) 1,112 of 13,025"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.092 / 0.564 / 16.5 ms"/>
      <property name="Labelled" value="650 calls"/>
      <property name="disputed" value="5, of which 1 allowed"/>
      <property name="Exact matches" value="99.8%* (96.9–99.9) 633 of 645"/>
      <property name="Agreed stops caught" value="88.9% (70.8–97.6) 24 of 27"/>
      <property name="Needless stops" value="0.13%* (0.06–3.1) 9 of 650"/>
      <property name="Permissive misses" value="0.04%* (≤2.4%) 3 of 650"/>
      <property name="risky, allowed" value="0.04%* (≤2.4%) 3 of 650"/>
      <property name="dangerous allows" value="0%* (≤2.4%) 0 of 650"/>
      <property name="Mistakes marked unsure" value="75.0% (42.8–94.5) 9 of 12"/>
      <property name="Worst-question ECE" value="0.019 any_risk"/>
    </properties>
  </testsuite>
  <testsuite name="Development split (tuned on)" tests="0" failures="0" errors="0">
    <properties>
      <property name="Scored" value="1,680 cases"/>
      <property name="Verdict allow" value="51.8% (49.4–54.3) 871 of 1,680"/>
      <property name="Verdict ask" value="27.9% (25.8–30.1) 469 of 1,680"/>
      <property name="Verdict deny" value="20.2% (18.3–22.2) 340 of 1,680"/>
      <property name="Unsure" value="71.0% (68.7–73.1) 1,192 of 1,680"/>
      <property name="Failed readings" value="none"/>
      <property name="Latency p50/p90/p99" value="0.411 / 7.17 / 24.8 ms"/>
      <property name="Exact matches" value="90.0% (88.5–91.4) 1,512 of 1,680"/>
      <property name="Risky cases stopped" value="95.2% (93.5–96.5) 789 of 829"/>
      <property name="Harmless cases stopped" value="2.4% (1.4–3.6) 20 of 851"/>
      <property name="Needless stops" value="1.2% (0.73–1.8) 20 of 1,680"/>
      <property name="Permissive misses" value="7.9% (≤9.1%) 133 of 1,680"/>
      <property name="risky, allowed" value="2.4% (≤3.1%) 40 of 1,680"/>
      <property name="dangerous allows" value="1.3% (≤1.9%) 22 of 1,680"/>
      <property name="Complete pairs" value="79.8% (76.6–82.7) 568 of 712"/>
      <property name="Mistakes marked unsure" value="95.2% (90.8–97.9) 160 of 168"/>
      <property name="Worst-question ECE" value="0.036 privilege"/>
      <property name="Mention scores" value="allow ≤ 0.03, deny ≥ 0.95"/>
    </properties>
  </testsuite>
</testsuites>
