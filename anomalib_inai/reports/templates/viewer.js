// One part at a time, large, to judge and to mark.
const SMALLEST_DRAG = 5; // pixels of the screen; less is a click
const viewer = byId("viewer");
let queue = []; // fixed while the viewer is open, so that marking a part does not move the others

const opened = () => parts.find((part) => part.number === state.open);

function drawViewer() {
  const part = opened();
  if (!part) return void (viewer.open && viewer.close());
  if (!viewer.open) {
    queue = listed().includes(part) ? listed() : [part];
    viewer.showModal();
  }
  byId("viewer-name").textContent = part.path;
  byId("viewer-position").textContent = `${queue.indexOf(part) + 1} of ${queue.length}`;
  byId("viewer-words").replaceChildren();
  describe(byId("viewer-words"), part);
  const markable = Boolean(part.file && part.score !== null);
  for (const id of ["mark-good", "mark-defect", "unmark"]) byId(id).disabled = !markable;
  byId("viewer-hint").textContent = !markable ? "Only an image file that could be read can be marked."
    : unstored ? "This browser does not keep the marks. Save labels.csv before you leave the page."
    : "To show where a defect is, drag a box around it. Marking a part goes on to the next.";
  byId("views").replaceChildren();
  if (!part.view) return;
  const [width, height, ...closeUp] = part.view;
  addView(part, "", [0, 0, width, height], `The whole image, ${width}×${height} px`, closeUp);
  addView(part, "-close", closeUp, `Close-up at the camera's resolution, ${closeUp[2] - closeUp[0]} px wide`);
}

// A picture has the image on its left and the heat map on its right; the view shows one half.
function addView(part, suffix, [left, top, right, bottom], caption, closeUp) {
  const figure = add(byId("views"), "figure"), width = right - left, height = bottom - top;
  const view = add(figure, "div", { class: "view", style: `--shape: ${width / height}` });
  add(figure, "figcaption", {}, caption);
  addPicture(view, part, suffix);
  const place = (node, box) => {
    const edges = [(box[1] - top) / height, (right - box[2]) / width, (bottom - box[3]) / height, (box[0] - left) / width];
    node.style.inset = edges.map((edge) => `${100 * edge}%`).join(" ");
    node.hidden = false;
  };
  if (closeUp) place(add(view, "div", { class: "window" }), closeUp);
  const outline = add(view, "div", { class: "box", hidden: "" });
  if (marks[part.number]?.box) place(outline, marks[part.number].box);

  let start = null;
  function dragged(event) {
    const shown = view.getBoundingClientRect(), within = (share) => Math.max(0, Math.min(1, share));
    const xs = [start, event].map((it) => left + width * within((it.clientX - shown.left) / shown.width));
    const ys = [start, event].map((it) => top + height * within((it.clientY - shown.top) / shown.height));
    return [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys)), Math.ceil(Math.max(...xs)), Math.ceil(Math.max(...ys))];
  }
  view.addEventListener("pointerdown", (event) => {
    if (event.button || !part.file) return;
    start = event;
    view.setPointerCapture(event.pointerId);
  });
  view.addEventListener("pointermove", (event) => start && place(outline, dragged(event)));
  view.addEventListener("pointerup", (event) => {
    if (!start) return;
    const box = dragged(event), far = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SMALLEST_DRAG;
    if (far && box[2] > box[0] && box[3] > box[1]) setMark(part, "defect", box);
    change({});
  });
}

function step(by) {
  change({ open: (queue[queue.indexOf(opened()) + by] ?? opened()).number });
}

function judge(label) {
  setMark(opened(), label, label === "defect" ? marks[state.open]?.box : undefined);
  step(label ? 1 : 0);
}

function closeViewer() {
  if (history.state === "opened") history.back();
  else change({ open: -1 });
}

const ACTIONS = [
  ["mark-good", "g", () => judge("good")],
  ["mark-defect", "d", () => judge("defect")],
  ["unmark", "u", () => judge(null)],
  ["heat", "h", () => byId("heat").setAttribute("aria-pressed", !viewer.classList.toggle("plain"))],
  ["back", "arrowleft", () => step(-1)],
  ["forward", "arrowright", () => step(1)],
  ["close", "escape", closeViewer],
];
for (const [id, , action] of ACTIONS) byId(id).addEventListener("click", action);
addEventListener("keydown", (event) => {
  const id = ACTIONS.find(([, key]) => key === event.key?.toLowerCase())?.[0];
  if (!viewer.open || !id || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat || event.key.startsWith("Arrow")) byId(id).click(); // a key that is held down marks one part
});
viewer.addEventListener("cancel", (event) => { event.preventDefault(); closeViewer(); });
