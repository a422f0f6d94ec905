// The parts, what the page shows of them, and their verdicts at that threshold.
const MODEL_THRESHOLD = 0.5;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const rank = (part) => ({ defect: 0, review: 0, error: 1, good: 2 })[part.verdict];
const parts = data.rows
  .map((row) => Object.fromEntries(data.fields.map((name, index) => [name, row[index]])))
  .sort((a, b) => rank(a) - rank(b) || b.score - a.score);
const scored = parts.filter((part) => part.score !== null);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

// The state lies in the address, so that it survives Back and a reload.
const START = { threshold: MODEL_THRESHOLD, show: "all", find: "", page: 0, open: -1 };
const state = { ...START };

function readState() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const [name, usual] of Object.entries(START)) {
    const value = given.has(name) ? usual.constructor(given.get(name)) : usual;
    state[name] = Number.isNaN(value) ? usual : value;
  }
}

function address() {
  return `#${new URLSearchParams(Object.entries(state).filter(([name, value]) => value !== START[name]))}`;
}

// Text only ever enters the page as textContent.
function add(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

function addPicture(parent, part, suffix = "") {
  const name = `pictures/${part.number}${suffix}.jpg`;
  const image = add(parent, "img", { src: data.pictures[name] ?? name, alt: `${part.path} and its heat map`, draggable: false });
  image.addEventListener("error", () => image.replaceWith(add(parent, "p", { class: "absent" }, "This picture is in the folder that the report came from.")));
  return image;
}

function verdictOf(part) {
  if (part.score === null || part.unfamiliar || state.threshold === MODEL_THRESHOLD) return part.verdict;
  if (part.verdict === "good" && part.length) return "good"; // its marks are below the minimum size
  if (part.score > state.threshold) return "defect";
  return data.review !== null && part.score > data.review ? "review" : "good";
}

const rejected = (part) => ["defect", "review"].includes(verdictOf(part));

function mistakeOf(part) {
  if (part.defective === null) return null;
  if (part.defective) return verdictOf(part) === "good" ? "miss" : null;
  return verdictOf(part) === "defect" ? "false alarm" : null;
}

function describe(parent, part) {
  const verdict = verdictOf(part), mistake = mistakeOf(part);
  const names = { good: "Passed", review: "For review", defect: "Rejected", error: "Not inspected" };
  add(parent, "strong", { class: verdict }, names[verdict]);
  const words = [
    part.score === null ? "." : ` with a score of ${part.score.toFixed(3)}.`,
    part.length && `The mark is about ${part.length} long.`,
    part.reason && `Reason: ${part.reason}`.replace(/\.?$/, "."),
    verdict !== part.verdict && `The model's own verdict: ${names[part.verdict].toLowerCase()}.`,
    mistake && `${mistake === "miss" ? "A missed defect" : "A false alarm"}: it lies in “${part.kind}”.`,
    part.suppressed && `The filter removed ${part.suppressed} usual false alarm(s), boxed in green.`,
  ];
  add(parent, "span", {}, words.filter(Boolean).join(" "));
  const mark = marks[part.number];
  if (mark) add(parent, "mark", { class: mark.label }, `Marked ${mark.label}`);
}
