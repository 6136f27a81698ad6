export const STYLES = `
:root { color-scheme: light dark; --page: #fff; --panel: #f6f8fa; --ink: #1f2328; --soft: #59636e; --line: #d1d9e0;
  --good: #1a7f37; --bad: #cf222e; --warn: #9a6700; --accent: #0969da; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --panel: #161b22; --ink: #e6edf3; --soft: #9198a1; --line: #3d444d;
    --good: #3fb950; --bad: #ff7b72; --warn: #d29922; --accent: #58a6ff; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 68rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 1.6rem 0 .6rem; font-size: 1.15rem; }
h3 { margin: 1rem 0 .3rem; font-size: .85rem; color: var(--soft); }
p { margin: .3rem 0; }
pre, .note { margin: .8rem 0; padding: .6rem .9rem; background: var(--panel); border-left: 4px solid var(--warn); white-space: pre-wrap; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.pass, .passing { color: var(--good); }
.fail, .broken, .failing, .dropped, .mean.bad { color: var(--bad); }
.error, .unknown, .drift, .unsteady { color: var(--warn); }
.soft, .where, .who, .preview, .mean, .scored, #count { color: var(--soft); }
.scroll { margin-bottom: .7rem; overflow-x: auto; }
p.soft { font-size: .88rem; }
table { width: 100%; margin-top: 1rem; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: .4rem .7rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; }
th { font-size: .85rem; color: var(--soft); }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: .8rem; margin-top: 1rem; }
figure { margin: 0; padding: .6rem; background: var(--panel); border-radius: 6px; font-size: .8rem; }
svg text { fill: var(--soft); font-size: 11px; text-anchor: middle; }
svg .good { fill: var(--accent); }
svg .bad { fill: var(--bad); }
svg .mean { fill: var(--ink); }
svg .axis { stroke: var(--line); }
svg .bar { stroke: var(--ink); stroke-dasharray: 3 3; }
.controls, .trials { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .6rem; }
input, select, button { padding: .35rem .7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--panel);
  color: inherit; font: inherit; }
input { flex: 1; min-width: min(20rem, 100%); }
button { cursor: pointer; }
.trials button { padding: .15rem .6rem; font-size: .85rem; }
button[aria-pressed="true"] { border-color: var(--accent); color: var(--accent); }
.case { margin-bottom: .4rem; border: 1px solid var(--line); border-radius: 6px; }
summary { display: flex; flex-wrap: wrap; gap: .2rem .7rem; align-items: baseline; padding: .5rem .8rem; cursor: pointer; }
summary::before { content: "▸"; color: var(--soft); }
[open] > summary::before { content: "▾"; }
.badge { width: 4.6rem; font-size: .75rem; font-weight: 700; text-transform: uppercase; white-space: nowrap; }
.preview { flex: 1 1 8rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.mean, .who, .where { font-size: .82rem; }
.body { padding: .7rem .8rem; border-top: 1px solid var(--line); }
.step { margin-bottom: .3rem; padding: .35rem .7rem; background: var(--panel); border-left: 3px solid var(--line); }
.step.user { border-color: var(--accent); }
.text { white-space: pre-wrap; }
.call .text, .result .text, .state .text { font: .85rem ui-monospace, monospace; }
.call, .result, .state, .thought { margin-left: 1.2rem; }
.thought, .seeded .step { border-left-style: dashed; background: none; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: .5rem; }
img { max-width: 100%; max-height: 20rem; }
`;
