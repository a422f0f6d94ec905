// The list of parts and the previewed threshold, and what changes them.
const PAGE = 24;
let printing = false;

const SHOWS = {
  all: () => true,
  filtered: (part) => part.suppressed > 0,
  changed: (part) => verdictOf(part) !== part.verdict,
  marked: (part) => part.number in marks,
  unmarked: (part) => rejected(part) && !(part.number in marks),
};

function listed() {
  const shows = SHOWS[state.show] ?? ((part) => [verdictOf(part), mistakeOf(part)].includes(state.show));
  const name = state.find.trim().toLowerCase();
  return parts.filter((part) => shows(part) && part.path.toLowerCase().includes(name));
}

function drawParts() {
  const shown = printing ? parts.filter((part) => verdictOf(part) !== "good") : listed();
  const pages = Math.max(1, Math.ceil(shown.length / PAGE));
  state.page = Math.max(0, Math.min(state.page, printing ? Infinity : pages - 1));
  const first = state.page * PAGE, visible = printing ? shown : shown.slice(first, first + PAGE);
  byId("heading").textContent = printing ? `All ${shown.length} parts that did not pass` : "Worst parts first";
  byId("position").textContent = shown.length ? `${first + 1} to ${first + visible.length} of ${shown.length}` : "none";
  byId("previous").disabled = state.page === 0;
  byId("next").disabled = state.page >= pages - 1;
  byId("parts").replaceChildren();
  for (const part of visible) {
    const card = add(byId("parts"), "li", { class: verdictOf(part) });
    const button = add(card, "button", { type: "button", title: "Enlarge and mark" });
    add(button, "span", { class: "path" }, part.path);
    if (part.view) addPicture(button, part);
    button.addEventListener("click", () => change({ open: part.number }, true));
    describe(add(card, "p"), part);
  }
}

function drawPreview() {
  const { threshold } = state, changed = parts.filter(SHOWS.changed).length;
  const rate = data.rates.find(([score]) => score <= threshold)?.[1];
  const found = (level) => data.painted.filter((score) => score > level).length;
  const blinds = found(threshold) < data.blinded * found(MODEL_THRESHOLD);
  byId("threshold-value").textContent = threshold.toFixed(3);
  byId("preview").hidden = threshold === MODEL_THRESHOLD || rate === undefined;
  byId("command").textContent = data.command.join(threshold.toFixed(3)) + (blinds ? " --force" : "");
  byId("copy").textContent = "Copy the command";
  byId("what-if").textContent = threshold === MODEL_THRESHOLD
    ? "These are the model's verdicts. Move the slider to see what another threshold would flag."
    : [
      `A preview: ${changed} part(s) get another verdict.`,
      rate ? `The false-alarm rate would be about ${percent(rate)}.` : data.rates.length && "Nearly every good part would be rejected.",
      data.sized && "It is not exact, since the minimum size is checked only at the model's own threshold.",
      blinds && `Most defects would pass: the model would find ${found(threshold)} painted ones, where it now finds ${found(MODEL_THRESHOLD)}.`,
      rate && "This command writes a model with that threshold:",
    ].filter(Boolean).join(" ");
}

function draw() {
  for (const name of ["threshold", "show", "find"]) byId(name).value = state[name];
  const counts = { good: 0, review: 0, defect: 0, error: 0 }, marked = Object.keys(marks).length;
  for (const part of parts) counts[verdictOf(part)]++;
  for (const [verdict, count] of Object.entries(counts)) byId(`count-${verdict}`).textContent = count;
  byId("save").textContent = `Save labels.csv (${marked} marked)`;
  byId("save").disabled = !marked;
  drawPreview();
  drawHistogram();
  if (byId("kinds")) drawKinds(), drawRoc();
  drawParts();
  drawViewer();
}

function change(changes, opens = false) {
  Object.assign(state, changes);
  draw();
  if (opens) history.pushState("opened", "", address());
  else history.replaceState(history.state, "", address());
}

function drawForPrint(wanted) {
  if (printing === wanted) return;
  printing = wanted;
  drawParts();
}

byId("threshold").addEventListener("input", (event) => change({ threshold: Number(event.target.value) }));
for (const name of ["show", "find"]) byId(name).addEventListener("input", (event) => change({ [name]: event.target.value, page: 0 }));
const CLICKS = {
  reset: () => change({ threshold: MODEL_THRESHOLD }),
  changed: () => change({ show: "changed", find: "", page: 0 }),
  previous: () => change({ page: state.page - 1 }),
  next: () => change({ page: state.page + 1 }),
  save: saveMarks,
  async copy() {
    getSelection().selectAllChildren(byId("command")); // for a browser that keeps its clipboard closed
    await navigator.clipboard?.writeText(byId("command").textContent);
    byId("copy").textContent = navigator.clipboard ? "Copied" : "Press Ctrl-C";
  },
  async print() {
    drawForPrint(true);
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    print();
  },
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).addEventListener("click", action);
addEventListener("beforeprint", () => drawForPrint(true));
addEventListener("afterprint", () => drawForPrint(false));

function restore() {
  readState();
  if (!unstored) readMarks();
  draw();
}
addEventListener("popstate", restore);
addEventListener("storage", restore);
restore();
