import type { Markup } from './markup.ts';

export const STYLE: Markup = {
  markup: `
:root { color: #1c2430; background: #fff; font: 15px/1.5 system-ui, sans-serif; print-color-adjust: exact; }
body { max-width: 62rem; margin: 2.5rem auto; padding: 0 1.25rem; overflow-wrap: anywhere; }
h1 { font-size: 1.7rem; line-height: 1.2; margin: 0; }
h2 { font-size: 1.25rem; margin: 2.75rem 0 0.5rem; break-after: avoid; }
h3 { font-size: 1.05rem; margin: 1.75rem 0 0.5rem; break-after: avoid; }
h4 { margin: 0; }
a { color: #1d4ed8; }
small, .note, .axis, thead { color: #566070; font-size: 0.85rem; font-weight: 400; }
.lead { font-size: 1.1rem; }
.clean { background: #3f9468; }
.repaired { background: #3b76c4; }
.flagged { background: #e07b1a; }
.accepted { background: #8cc7a6; }
.corrected { background: #8b67c7; }
.excluded { background: #9aa2ae; }
.wrong { background: #b3261e; }
.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem; margin: 1.25rem 0; }
.totals dt { text-transform: capitalize; font-weight: 600; }
.totals i { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.4em; border-radius: 2px; }
.totals dd { margin: 0; }
.totals b { display: block; font-size: 1.7rem; line-height: 1.2; }
.key { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.4em; border-radius: 2px; }
header h2 { font-size: 1.1rem; margin: 0.9rem 0 0.2rem; }
header p { margin: 0.3rem 0; }
header :is(th, td) { padding-block: 0.1rem; }
header tfoot :is(th, td) { border: 0; }
header tfoot tr:first-child > * { font-weight: 600; }
.open { padding: 0.35rem 0.6rem; border-left: 3px solid #b45309; background: #fdf1e0; }
.columns { display: grid; grid-template-columns: 5fr 4.4fr 2.8fr; gap: 0 1.6rem; }
header dl { display: grid; grid-template-columns: auto 1fr; gap: 0.15rem 0.7rem; margin: 0; }
header dt { color: #566070; white-space: nowrap; }
header dd { margin: 0; }
.people tbody th { width: 30%; max-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.sign-off { margin: 1.1rem 1px 0 0; padding: 0.5rem 0.8rem; border: 1px solid #1c2430; break-inside: avoid; }
.sign-off h2 { margin-top: 0; }
header .signature { display: none; width: 20rem; margin: 2.4rem 0 0; border-top: 1px solid; color: #566070; font-size: 0.85rem; }
.named { table-layout: fixed; }
.named th:nth-child(2) { width: 12%; }
.named th:nth-child(3) { width: 24%; }
.named time { white-space: nowrap; }
.named :is(th, td) { vertical-align: top; }
.worst td:first-of-type { width: 22%; }
main > ul { margin: 0; padding-left: 1.2rem; }
tr, li, .whole { break-inside: avoid; }
.bar { display: flex; gap: 1px; height: 0.8rem; min-width: 3px; border-radius: 3px; overflow: hidden; }
.bar i { flex-basis: 2px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.45rem 0.75rem 0.45rem 0; border-bottom: 1px solid #e1e5ea; text-align: left; font-weight: 400; }
th:last-child, td:last-child { padding-right: 0; }
th small { display: block; }
.chart { width: 28%; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.histogram { position: relative; display: flex; height: 9rem; padding-top: 2.75rem; border-bottom: 1px solid #9aa2ae; }
.histogram div { flex: 1; min-width: 0; display: flex; flex-direction: column; justify-content: end; align-items: center; }
.histogram small { white-space: nowrap; }
.histogram .bar { flex: none; flex-direction: column-reverse; width: 88%; min-height: 3px; border-radius: 3px 3px 0 0; }
.threshold { position: absolute; inset: 0 auto 0 0; box-sizing: border-box; padding-right: 0.5rem; white-space: nowrap;
  border-right: 1px dashed #9a4a08; color: #9a4a08; font-size: 0.85rem; text-align: right; pointer-events: none; }
.axis { display: flex; justify-content: space-between; }
article { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 1.25rem;
  align-items: start; padding: 0.9rem 0; border-top: 1px solid #e1e5ea; break-inside: avoid; }
article img { width: 100%; border: 1px solid #c9cfd8; border-radius: 4px; }
article ul { margin: 0.25rem 0 0.5rem; padding: 0; list-style: none; }
blockquote { margin: 0; padding-left: 0.75rem; border-left: 3px solid #e1e5ea; font-size: 0.9rem; }
mark { background: #fde3c4; }
h2 + .note { margin-top: 0; break-after: avoid; }
@media screen and (width < 44rem) { .columns { display: block; } .number { white-space: normal; } }
@page { margin: 12mm 14mm 14mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt system-ui, sans-serif; } }
@media print {
  :root { font-size: 8.5pt; line-height: 1.35; }
  body { max-width: none; margin: 0; padding: 0; }
  header { break-after: page; }
  header .signature { display: block; }
  main h2 { margin-top: 1.8rem; }
  main > :first-child { margin-top: 0; }
  a { color: inherit; text-decoration: none; }
}
`,
};
