const PAGE = `
:root { color-scheme: light dark; --page: #fff; --panel: #f6f8fa; --ink: #1f2328; --soft: #59636e; --line: #d1d9e0;
  --good: #1a7f37; --bad: #cf222e; --warn: #9a6700; --accent: #0969da; --old: #ffd8b5; --new: #b6e3ff; --old-line: #bc4c00; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --panel: #161b22; --ink: #e6edf3; --soft: #9198a1; --line: #3d444d;
    --good: #3fb950; --bad: #ff7b72; --warn: #d29922; --accent: #58a6ff; --old: #6b3410; --new: #14417d; --old-line: #f0883e; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 76rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 1.4rem 0 .6rem; font-size: 1.15rem; }
h3 { margin: 1.1rem 0 .4rem; font-size: .95rem; }
h4 { margin: .8rem 0 .3rem; font-size: .85rem; color: var(--soft); }
p { margin: .3rem 0; }
a { color: var(--accent); }
code, pre, .json, .example { font: .85rem/1.45 ui-monospace, monospace; }
code { padding: .05rem .3rem; border-radius: 4px; background: #8882; font-weight: inherit; direction: ltr; unicode-bidi: isolate; }
pre, .warning { margin: .6rem 0; padding: .6rem .9rem; background: var(--panel); white-space: pre-wrap; }
del, ins { border-radius: 2px; }
del { background: var(--old); }
del + ins { margin-inline-start: .2em; }
ins { background: var(--new); text-decoration: none; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
input, select, button { max-width: 100%; padding: .35rem .7rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--panel); color: inherit; font: inherit; }
button, summary { cursor: pointer; }
.pass { color: var(--good); }
.fail, .bad { color: var(--bad); }
.error { color: var(--warn); }
.soft, .who, .preview, .mean, dt { color: var(--soft); }
p.soft { font-size: .88rem; }
`;

const OVERVIEW = `
.reasons { margin-top: 0; font-size: 1.05rem; }
.warning { border-left: 4px solid var(--warn); }
.warning ul { margin: 0; padding-left: 1.2rem; }
.facts { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin: .5rem 0; font-size: .85rem; }
.facts div { display: flex; gap: .35rem; }
dt { flex: none; }
dd { margin: 0; }
.differences { margin: 1rem 0; padding: .7rem .9rem; border-left: 4px solid var(--line); background: var(--panel); }
.differences.blocking { border-color: var(--bad); }
.differences.drifted { border-color: var(--warn); }
.differences h2 { margin: 0; font-size: .85rem; color: var(--soft); }
.differences ul { margin: 0; padding: 0; list-style: none; }
.differences li { margin-top: .5rem; }
.example, .edits { margin-top: .15rem; }
.example > * { text-decoration: none; }
.example::before { content: "now  "; color: var(--soft); white-space: pre; }
.example:has(del)::before { content: "was  "; }
.edits { max-height: 14rem; overflow-y: auto; font-size: .88rem; white-space: pre-wrap; }
.metrics { width: 100%; margin: 1rem 0 .6rem; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.metrics :is(th, td) { padding: .4rem .7rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; overflow-wrap: normal; }
.metrics td:first-child { overflow-wrap: anywhere; }
.metrics td:last-child { font-weight: 600; white-space: nowrap; }
.metrics th { font-size: .85rem; color: var(--soft); }
.sides { border-collapse: collapse; font-variant-numeric: tabular-nums; }
.sides :is(th, td) { padding: .2rem min(2rem, 2vw) .2rem 0; text-align: left; vertical-align: top; overflow-wrap: break-word; }
.sides tr + tr { border-top: 1px solid var(--line); }
.sides th { font-size: .85rem; color: var(--soft); }
.sides td:nth-child(3) { font-weight: 600; }
.fold > summary { width: fit-content; font-size: .88rem; color: var(--accent); }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: .8rem; margin-top: .5rem; }
figure { margin: 0; padding: .6rem; background: var(--panel); border-radius: 6px; font-size: .8rem; }
svg text { fill: var(--soft); font-size: 11px; text-anchor: middle; }
svg .good { fill: var(--accent); }
svg .bad { fill: var(--bad); }
svg .mean { fill: var(--ink); }
svg .axis { stroke: var(--line); }
svg .bar { stroke: var(--ink); stroke-dasharray: 3 3; }
`;

const LIST = `
.controls { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; }
#q { flex: 1; min-width: min(18rem, 100%); scroll-margin-top: .5rem; }
select { width: 8.6rem; }
#earlier { margin-bottom: .4rem; }
.case { --tone: var(--soft); margin-bottom: .3rem; border: 1px solid var(--line); border-radius: 6px; scroll-margin-top: .5rem; }
.in-broken, .in-unchecked, .in-missed { --tone: var(--bad); }
.in-errors, .in-drift { --tone: var(--warn); }
.in-fixed { --tone: var(--good); }
h3[class] { color: var(--tone, var(--soft)); }
.case:is(.in-broken, .in-errors, .in-unchecked, .in-missed) { border-color: var(--tone); }
.case > summary { display: flex; flex-wrap: wrap; gap: .1rem .7rem; align-items: center; padding: .4rem .8rem; }
.case > summary::before { content: "▸"; color: var(--soft); }
.case[open] > summary::before { content: "▾"; }
.badge { min-width: 7.4rem; border-radius: 4px; color: var(--tone); font-size: .72rem; font-weight: 700; text-align: center;
  text-transform: uppercase; white-space: nowrap; }
:is(.in-broken, .in-errors, .in-unchecked, .in-missed) .badge { padding: .1rem .4rem; background: var(--tone); color: var(--page); }
.name { max-width: min(28rem, 100%); }
.name, .preview { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.preview { flex: 1 1 10rem; text-align: left; }
.means { display: flex; flex-wrap: wrap; gap: 0 .8rem; align-items: center; font-variant-numeric: tabular-nums; }
.mean, .who { font-size: .82rem; }
.mean.error { color: var(--warn); }
.mean b:not(.bad), .in-known .mean b { color: var(--ink); }
.change.worse { color: var(--bad); }
.change.better { color: var(--good); }
.history { width: 88px; height: 24px; }
.history polyline { fill: none; stroke: var(--soft); stroke-width: .8; }
.history .past { fill: var(--soft); }
.history .limit { stroke: var(--line); stroke-dasharray: 2 2; }
`;

const TRANSCRIPTS = `
.body { padding: .5rem .8rem .7rem; border-top: 1px solid var(--line); }
.difference { font-weight: 600; }
.row { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 .6rem; }
.row.shared { display: block; }
.attempts { display: flex; flex-wrap: wrap; gap: .3rem; align-content: start; margin-bottom: .4rem; }
.attempts h4 { width: 100%; margin: .4rem 0 0; color: var(--ink); font-size: .95rem; }
.attempts button { padding: .1rem .5rem; font-size: .82rem; }
.labels { display: flex; flex-wrap: wrap; gap: .4rem; align-items: center; justify-content: end; margin-top: .5rem; font-size: .82rem; }
.labels button { padding: .1rem .7rem; }
#save-labels { position: fixed; right: 1rem; bottom: 1rem; border-color: var(--accent); font-weight: 600; }
button[aria-pressed="true"] { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
.scores { margin-bottom: .5rem; font-size: .9rem; }
.step, .gap { margin-bottom: .3rem; padding: .35rem .7rem; }
.step { background: var(--panel); border-left: 3px solid var(--line); }
.step.user { border-color: var(--ink); }
.step.thought, .seeded .step { border-left-style: dashed; background: none; }
.call .who { color: var(--ink); font-weight: 600; }
.differs > .step[data-side="base"] { border-color: var(--old-line); background: color-mix(in srgb, var(--old) 30%, var(--page)); }
.differs > .step[data-side="change"] { border-color: var(--accent); background: color-mix(in srgb, var(--new) 30%, var(--page)); }
.differs > .gap { border: 1px dashed var(--line); color: var(--soft); font-size: .82rem; }
.step del { text-decoration: none; }
[data-unseen]::before { content: attr(data-unseen); font: .75rem ui-monospace, monospace; unicode-bidi: isolate; }
.plain, .json { white-space: pre-wrap; }
.json { max-height: 24rem; overflow-y: auto; }
.differs .json:has(del, ins) { max-height: none; }
.markdown { overflow-x: auto; white-space: pre-wrap; }
.markdown p { margin: .4rem 0; }
.markdown li > p { margin: .1rem 0; }
.markdown > :first-child { margin-top: 0; }
.markdown > :last-child { margin-bottom: 0; }
.markdown h5 { margin: .6rem 0 .2rem; font-size: 1rem; }
.markdown :is(h5, th, td) { white-space: normal; }
.markdown :is(ul, ol) { margin: .3rem 0; padding-inline-start: 1.4rem; list-style: "- "; }
.markdown li:has(> span) { display: flow-root; }
.markdown li > span { float: inline-start; min-width: 1.4rem; margin: .1rem 0; margin-inline-start: -1.4rem; }
.markdown small { display: block; color: var(--soft); }
.markdown pre { margin: .2rem 0 .4rem; background: #8882; direction: ltr; }
.markdown table { border-collapse: collapse; overflow-wrap: normal; }
.markdown :is(th, td) { padding: .15rem .6rem; border: 1px solid var(--line); }
img { max-width: 100%; max-height: 20rem; }
`;

/** A metric becomes a card with its result beside its name. The sides go one above the other, and what they share shows once. */
const PHONE = `
@media (max-width: 44rem) {
  .metrics, .metrics tbody { display: block; }
  .metrics tr { display: flex; flex-wrap: wrap; gap: 0 .9rem; padding: .4rem 0; border-bottom: 1px solid var(--line); font-size: .88rem; }
  .metrics tr:first-child { display: none; }
  .metrics td { padding: 0; border: 0; }
  .metrics td:first-child { order: -2; flex: 1 1 50%; font-weight: 600; }
  .metrics td:last-child { order: -1; flex: 0 0 40%; text-align: right; }
  .metrics td:not(:first-child, :last-child)::before { content: attr(data-name) " "; color: var(--soft); }
  .sides { width: 100%; table-layout: fixed; font-size: .8rem; }
  .sides th { font-size: .75rem; }
  .row { display: block; }
  .same > [data-side="base"], .gap:empty { display: none; }
  .row:not(.same) > [data-side]::before { content: attr(data-side); float: right; color: var(--soft); font-size: .72rem;
    text-transform: uppercase; }
  .name { flex: 1 1 40%; }
  .badge { min-width: 0; }
  select { flex: 1; }
}
`;

export const STYLES = PAGE + OVERVIEW + LIST + TRANSCRIPTS + PHONE;
