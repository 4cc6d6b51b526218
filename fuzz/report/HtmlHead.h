// The fixed start of report.html. Its policy forbids scripts and the network.

#ifndef TILEFUZZ_FUZZ_REPORT_HTMLHEAD_H
#define TILEFUZZ_FUZZ_REPORT_HTMLHEAD_H

#include "llvm/ADT/StringRef.h"

namespace tilefuzz {

constexpr llvm::StringLiteral htmlHead = R"html(
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'"/>
<style>
:root {
  color-scheme: light dark;
  --page: #ffffff; --panel: #f3f4f6; --line: #d3d7dd; --text: #1c2026;
  --quiet: #59616c; --link: #0b5cc4; --bar: #6c9fe0; --bad: #c4262e;
  --pale: #f0a3a0; --good: #17712f; --warn: #8a5700; --cell: #dde2e8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171c; --panel: #1f242b; --line: #3a414b; --text: #e4e8ed;
    --quiet: #a0a9b4; --link: #74b1ff; --bar: #4a7fc2; --bad: #ff7b72;
    --pale: #96504d; --good: #5fcf7a; --warn: #e3b341; --cell: #333b45;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem 3rem;
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
  background: var(--page); color: var(--text);
}
h1 { margin: 0; font-size: 1.8rem; line-height: 1.2; }
h2 { margin: 2rem 0 .75rem; font-size: 1.25rem; }
h3, h4 { margin: 0 0 .5rem; font-size: 1rem; }
h3.step { margin-top: 1.5rem; font-size: 1.1rem; }
p { margin: .5rem 0; }
a { color: var(--link); }
code, pre { font: 13px/1.45 ui-monospace, "DejaVu Sans Mono", monospace; }
pre {
  margin: .5rem 0 0; padding: .6rem .75rem; overflow: auto;
  background: var(--panel); border-radius: 4px;
}
pre.command { margin: 0; white-space: pre-wrap; word-break: break-all; user-select: all; }
summary { cursor: pointer; }
.bad { color: var(--bad); }
.good { color: var(--good); }
.warn { color: var(--warn); }
.note, dt, figcaption, th { color: var(--quiet); }
.gaps { margin: 1rem 0; padding: .5rem 1rem; background: var(--panel); border-left: 4px solid var(--warn); }
.gaps ul { margin: 0; padding-left: 1.2rem; }
article {
  margin: 1rem 0; padding: .9rem 1rem; border: 1px solid var(--line);
  border-left: 4px solid var(--bad); border-radius: 4px;
}
article.known { border-left-color: var(--quiet); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .3rem 1rem; margin: .5rem 0; }
dd { margin: 0; }
.panels { columns: 26rem; column-gap: 2.5rem; }
.panels section { break-inside: avoid; padding-bottom: 1.5rem; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
td, th { padding: .15rem .5rem .15rem 0; border-top: 1px solid var(--line); text-align: left; font-weight: normal; }
td.number { width: 4.2rem; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
td.bar { width: 18%; padding-right: 0; }
td.bar div { height: .55rem; background: var(--bar); }
svg { display: block; max-width: 100%; height: auto; }
svg text { font-size: 11px; fill: var(--quiet); }
.map { display: flex; flex-wrap: wrap; gap: .25rem .75rem; margin: .75rem 0; }
.map figcaption { width: 100%; }
.map div { max-width: 100%; }
.right { fill: var(--cell); }
.mixed { fill: var(--pale); }
.wrong, circle.new { fill: var(--bad); }
.mixed, .wrong { shape-rendering: crispEdges; }
.grid, .axis, .curve { fill: none; vector-effect: non-scaling-stroke; }
.grid { stroke: var(--page); opacity: .7; }
.axis { stroke: var(--quiet); }
.curve { stroke: var(--bar); stroke-width: 2; }
circle.known { fill: var(--page); stroke: var(--quiet); stroke-width: 2; }
@media (max-width: 36rem) {
  dl { display: block; }
  dd { margin-bottom: .4rem; }
  td.bar { display: none; }
}
</style>
)html";

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REPORT_HTMLHEAD_H
