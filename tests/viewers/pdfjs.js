// Works PDFs in pdf.js, as Firefox does. Standard input is a JSON list of jobs, done in order:
//   {"source": PATH, "values": {FIELD: VALUE}, "save": PATH}   fill in fields, and save
//   {"source": PATH, "picture": PATH, "scale": NUMBER}         draw page N to PATH-N.png
// Standard output is a JSON list: for each job, what each field of its source would show in Firefox's own inputs.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { AnnotationMode, getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

const standardFontDataUrl = fileURLToPath(new URL("node_modules/pdfjs-dist/standard_fonts", import.meta.url)) + "/";

// What the viewer's inputs put into storage when a player changes them.
function stored(widget, value) {
  if (widget.radioButton) return widget.buttonValue === value;
  if (widget.checkBox) return Boolean(value);
  if (!widget.combo) return value;
  const option = widget.options.find((option) => option.displayValue.trim() === value);
  if (!option) throw new Error(`${widget.fieldName} does not offer ${value}`);
  return option.exportValue;
}

function shown(widget) {
  if (!widget.combo) return widget.fieldValue ?? "";
  return widget.options.find((option) => widget.fieldValue.includes(option.exportValue))?.displayValue ?? "";
}

async function draw(pdf, page, scale, path) {
  const viewport = page.getViewport({ scale });
  const { canvas, context } = pdf.canvasFactory.create(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvasContext: context, viewport, annotationMode: AnnotationMode.ENABLE }).promise;
  writeFileSync(path, canvas.toBuffer("image/png"));
}

async function work({ source, values = {}, save, picture, scale }) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(source)), standardFontDataUrl, verbosity: 0 }).promise;
  const fields = {};
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    for (const widget of await page.getAnnotations()) {
      fields[widget.fieldName] = shown(widget);
      if (widget.fieldName in values) {
        pdf.annotationStorage.setValue(widget.id, { value: stored(widget, values[widget.fieldName]) });
      }
    }
    if (picture) await draw(pdf, page, scale, `${picture}-${number}.png`);
  }
  const missing = Object.keys(values).filter((name) => !(name in fields));
  if (missing.length) throw new Error(`There is no field ${missing}`);
  if (save) writeFileSync(save, await pdf.saveDocument());
  await pdf.destroy();
  return fields;
}

const results = [];
for (const job of JSON.parse(readFileSync(0, "utf8"))) results.push(await work(job));
console.log(JSON.stringify(results));
