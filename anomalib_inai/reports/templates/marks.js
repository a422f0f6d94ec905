// What a person has judged, by the part's number. The browser keeps it, and labels.csv is made from it.
const STORE = `anomalib-inai ${data.run}`;
let marks = {}, unstored = false;

function readMarks() {
  try {
    marks = JSON.parse(localStorage.getItem(STORE)) ?? marks;
  } catch {} // the browser's settings may forbid it; see setMark
}

function setMark(part, label, box) {
  if (!part.file || part.score === null) return;
  if (!unstored) readMarks(); // another tab may have added some
  if (label) marks[part.number] = { file: part.file, label, box }; // a running log drops old parts from the page
  else delete marks[part.number];
  try {
    localStorage.setItem(STORE, JSON.stringify(marks));
  } catch {
    unstored = true;
  }
}

function saveMarks() {
  const lines = Object.values(marks).map(({ file, label, box }) => [`"${file.replaceAll('"', '""')}"`, label, ...(box ?? Array(4).fill(""))]);
  // The byte-order mark makes Excel read UTF-8.
  const text = `\ufeff${["path,label,left,top,right,bottom", ...lines].join("\r\n")}\r\n`;
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(new Blob([text], { type: "text/csv" })), download: "labels.csv" }).click();
}

addEventListener("beforeunload", (event) => unstored && event.preventDefault());
