"use strict";
const PAGE = 24, BINS = 50, MODEL_THRESHOLD = 0.5;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const parts = data.rows
  .map(([path, verdict, score, reason, kind, defective], number) => ({ path, verdict, score, reason, kind, defective, number }))
  .sort((a, b) => (b.score ?? 2) - (a.score ?? 2));
const scored = parts.filter((part) => part.score !== null);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
let threshold = MODEL_THRESHOLD, page = 0;

// Text only ever enters the page as textContent.
function add(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

function verdictOf(part) {
  if (part.score === null || threshold === MODEL_THRESHOLD) return part.verdict;
  if (part.score > threshold) return "defect";
  return data.review !== null && part.score > data.review ? "review" : "good";
}

function mistakeOf(part) {
  if (part.defective === null) return null;
  if (part.defective) return verdictOf(part) === "good" ? "miss" : null;
  return verdictOf(part) === "defect" ? "false alarm" : null;
}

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
  add(svg, "path", { d: `M${x(threshold)} ${y(1) - 8}V${y(0)}`, "stroke-dasharray": "4 3" });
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
  const labelled = scored.filter((part) => part.defective !== null);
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

function drawParts() {
  const wanted = byId("show").value;
  const shown = parts.filter((part) => ["all", verdictOf(part), mistakeOf(part)].includes(wanted));
  page = Math.max(0, Math.min(page, Math.ceil(shown.length / PAGE) - 1));
  const visible = shown.slice(page * PAGE, (page + 1) * PAGE);
  byId("position").textContent = shown.length ? `${page * PAGE + 1} to ${page * PAGE + visible.length} of ${shown.length}` : "none";
  byId("parts").replaceChildren();
  for (const part of visible) {
    const card = add(byId("parts"), "li", { class: verdictOf(part) });
    add(card, "strong", {}, verdictOf(part));
    add(card, "span", {}, ` ${[part.score?.toFixed(3), part.kind, mistakeOf(part)].filter(Boolean).join(" · ")}`);
    if (part.reason) add(card, "p", {}, part.reason);
    if (part.score !== null) add(add(card, "a", { href: `pictures/${part.number}.jpg` }), "img", { src: `pictures/${part.number}.jpg`, alt: `Image and heat map of ${part.path}` });
    add(card, "p", { class: "path" }, part.path);
  }
}

function draw() {
  threshold = Number(byId("threshold").value);
  byId("threshold-value").textContent = threshold.toFixed(3);
  const counts = { good: 0, review: 0, defect: 0, error: 0 };
  for (const part of parts) counts[verdictOf(part)]++;
  for (const [verdict, count] of Object.entries(counts)) byId(`count-${verdict}`).textContent = count;
  const above = data.calibration.filter((score) => score > threshold).length;
  byId("what-if").textContent = threshold === MODEL_THRESHOLD
    ? "These are the model's verdicts. Move the slider to see what another threshold would flag."
    : `A preview: ${above} of ${data.calibration.length} calibration images lie above this threshold. To change the model, run anomalib-inai calibrate.`;
  drawHistogram();
  if (byId("kinds")) drawKinds(), drawRoc();
  drawParts();
}

byId("threshold").addEventListener("input", draw);
byId("reset").addEventListener("click", () => { byId("threshold").value = MODEL_THRESHOLD; draw(); });
byId("show").addEventListener("change", () => { page = 0; drawParts(); });
byId("previous").addEventListener("click", () => { page--; drawParts(); });
byId("next").addEventListener("click", () => { page++; drawParts(); });
draw();
