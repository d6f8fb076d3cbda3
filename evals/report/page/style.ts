export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1b1f24; --muted: #59636e; --rule: #d8dee4; --panel: #f5f7f9;
  --accent: #2458c5; --allow: #1a7f37; --ask: #9a6700; --deny: #c62828; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #12161b; --ink: #e6eaee; --muted: #9aa5b1; --rule: #323a44; --panel: #1b2128;
    --accent: #79a8ff; --allow: #56c271; --ask: #e0aa3e; --deny: #ff7b72; }
}
body { max-width: 1080px; margin: 0 auto; padding: 24px 20px 80px; background: var(--paper); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 40px 0 8px; font-size: 20px; }
h3 { margin: 20px 0 6px; font-size: 15px; }
p { margin: 4px 0; }
a { color: var(--accent); }
nav { display: flex; flex-wrap: wrap; gap: 4px 16px; margin: 12px 0; font-size: 14px; }
summary { cursor: pointer; }
section > details { padding: 8px 0; border-bottom: 1px solid var(--rule); }
.muted { color: var(--muted); font-size: 13px; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 16px 5px 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; white-space: pre; }
th { color: var(--muted); font-weight: 600; white-space: normal; }
td.long { min-width: 16em; white-space: normal; overflow-wrap: anywhere; }
.met, .allow { --tone: var(--allow); }
.too-little-evidence, .ask { --tone: var(--ask); }
.missed, .deny { --tone: var(--deny); }
#release { margin-top: 16px; padding: 14px 20px; border-left: 6px solid var(--tone); background: var(--panel); }
#release h2 { margin-top: 0; color: var(--tone); }
#release tr:last-child td { border: 0; }
#release td:nth-child(2), .badge { color: var(--tone); font-weight: 700; }
.multiples { display: flex; flex-wrap: wrap; gap: 12px 10px; }
figure { width: 200px; margin: 0; align-self: end; font-size: 13px; overflow-wrap: anywhere; }
.scroll > .chart { min-width: 720px; }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin: 8px 0; }
input, select, button { padding: 5px 10px; border: 1px solid var(--rule); border-radius: 5px; background: var(--panel);
  color: inherit; font: inherit; font-size: 14px; }
input { flex: 1 1 280px; }
select { max-width: 140px; }
button:disabled { opacity: 0.45; }
.calls { min-width: 760px; table-layout: fixed; }
.calls td { white-space: pre-wrap; overflow-wrap: anywhere; }
.calls th:nth-child(1) { width: 130px; }
.calls th:nth-child(3), .calls th:nth-child(4) { width: 175px; }
.command { max-height: 9em; overflow-y: auto; font: 13px/1.5 ui-monospace, monospace; }
.effects { color: var(--accent); font-size: 13px; }
.prompt { max-height: 3em; overflow-y: auto; white-space: normal; }
.prompt:not(:empty)::before { content: "Prompt: "; font-weight: 600; }
`;
