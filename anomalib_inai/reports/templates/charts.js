// The histogram, the table of errors and the ROC curve.
const BINS = 50;

function wilson(count, total) {
  const z = 1.96, centre = count + z * z / 2, half = z * Math.sqrt(count * (total - count) / total + z * z / 4);
  return [centre - half, centre + half].map((end) => percent(Math.max(0, end / (total + z * z)))).join(" to ");
}

// Both charts put 0 to 1 on the same box.
const x = (share) => 40 + 460 * share, y = (share) => 135 - 125 * share;
function axes(svg, across, top) {
  svg.replaceChildren();
  add(svg, "path", { d: `M${x(0)} ${y(1)}V${y(0)}H${x(1)}` });
  for (const at of [0, 0.25, 0.5, 0.75, 1]) add(svg, "text", { x: x(at), y: 150, "text-anchor": "middle" }, at);
  add(svg, "text", { x: x(0.5), y: 166, "text-anchor": "middle" }, across);
  add(svg, "text", { x: x(0) - 5, y: y(1) + 8, "text-anchor": "end" }, top);
}

function drawHistogram() {
  const bins = Array.from({ length: BINS }, () => ({ good: 0, review: 0, defect: 0 }));
  for (const part of scored) bins[Math.min(BINS - 1, Math.floor(part.score * BINS))][verdictOf(part)]++;
  const most = Math.max(1, ...bins.map((bin) => bin.good + bin.review + bin.defect));
  const svg = byId("histogram");
  axes(svg, "score", most);
  bins.forEach((bin, index) => {
    let stacked = 0;
    for (const [verdict, count] of Object.entries(bin).filter(([, count]) => count)) {
      stacked += count / most;
      add(svg, "rect", { class: verdict, x: x(index / BINS), y: y(stacked), width: 460 / BINS - 1, height: 125 * count / most });
    }
  });
  add(svg, "path", { d: `M${x(state.threshold)} ${y(1) - 8}V${y(0)}`, "stroke-dasharray": "4 3" });
}

function drawKinds() {
  const kinds = new Map();
  for (const part of scored.filter((part) => part.kind !== null)) {
    const kind = kinds.get(part.kind) ?? { defective: part.defective, wrong: 0, held: 0, total: 0 };
    kind.wrong += mistakeOf(part) !== null;
    kind.held += verdictOf(part) === "review";
    kind.total++;
    kinds.set(part.kind, kind);
  }
  byId("kinds").replaceChildren();
  for (const [name, { defective, wrong, held, total }] of [...kinds].sort(([a, p], [b, q]) => p.defective - q.defective || a.localeCompare(b))) {
    const row = add(byId("kinds"), "tr");
    const cells = [name, defective ? "missed" : "false alarms", `${wrong} of ${total}`, percent(wrong / total), wilson(wrong, total), held];
    for (const cell of cells) add(row, "td", {}, cell);
  }
}

function drawRoc() {
  const labelled = scored.filter((part) => part.defective !== null).sort((a, b) => b.score - a.score);
  const defects = labelled.filter((part) => part.defective).length, goods = labelled.length - defects;
  const svg = byId("roc");
  axes(svg, "share of good parts flagged; upwards, share of defects found", 1);
  if (!defects || !goods) return void (byId("auroc").textContent = "(needs good and defective images)");
  let found = 0, alarms = 0, area = 0, last = [0, 0], here = [0, 0], line = `M${x(0)} ${y(0)}`;
  labelled.forEach((part, index) => {
    part.defective ? found++ : alarms++;
    if (labelled[index + 1]?.score === part.score) return;
    const point = [alarms / goods, found / defects];
    area += (point[0] - last[0]) * (point[1] + last[1]) / 2;
    line += `L${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`;
    last = point;
    if (verdictOf(part) === "defect") here = point;
  });
  add(svg, "path", { d: line, "stroke-width": 2 });
  add(svg, "circle", { cx: x(here[0]), cy: y(here[1]), r: 5, fill: "#c01f1f" });
  byId("auroc").textContent = `(AUROC ${(100 * area).toFixed(1)})`;
}
