// The folder's own rulebooks, which come as Markdown, and one of them with its pages.

import { button, download, fileButton, iconButton, tell } from "./actions.js";
import { bookPreview, PIECES } from "./books.js";
import { titleOf } from "./characters.js";
import { counted, h, icon, link, same } from "./dom.js";
import { take } from "./dropping.js";
import { change } from "./outbox.js";
import { printing } from "./pages.js";
import { go, redraw } from "./router.js";
import { undoButton } from "./saving.js";
import { about, ask } from "./server.js";

const LEAD = "Your own rules, written in Markdown, as a booklet with a cover and contents.";
const HOW = "Drop Markdown files here with their pictures, fonts and style.yaml, or the whole folder that they are in.";
const UPDATING = "The text is printed in this order. Drop a newer copy or more files on this page.";

function choosers(kind) {
  const accept = about.bookEndings.map((it) => it.slice(it.lastIndexOf("."))).join();
  return [
    fileButton("Choose files", accept, take, { kind, id: "book-files" }),
    fileButton("Choose a folder", null, take, { webkitdirectory: true, id: "book-folder" }),
  ];
}

export async function rulebooks() {
  const listing = await ask("rulebooks/list");
  const heading = h("h2", listing.books.length ? "Bring in another" : "Bring in a rulebook");
  const element = h(
    "div.page",
    h("div.title", h("div", h("h1", "Rulebooks"), h("p.lead", LEAD))),
    listing.books.length > 0 && h("section.shelf", h("ul.cards", listing.books.map(card))),
    h("ul.ways.shelf", h("li", icon("upload"), heading, h("p", HOW), h("div.buttons", choosers("main")))),
  );
  return {
    title: "Rulebooks",
    area: "rulebooks",
    element,
    isStale: async () => !same(await ask("rulebooks/list"), listing),
    dropText: "Drop Markdown files or a folder to make a booklet",
  };
}

function card(book) {
  const files = counted(book.texts.length + book.others.length, "file");
  const words = h("span", h("b", { dir: "auto" }, titleOf(book.name)), h("span", files));
  return h("li", h("a.card.framed", { href: link("rulebook", book.name) }, words));
}

export async function rulebook(name = "") {
  const book = await ask("rulebooks/open", { name });
  const [title, route] = [titleOf(name), "rulebooks/preview"];
  const saveForTheWeb = async () => download((await ask(route, { name, ...printing, piece: "web" })).document);
  const more = button("Web page", saveForTheWeb, { icon: "download" });
  const books = bookPreview(title, PIECES.filter((it) => it.book), { route, body: { name }, more, hasFiles: true });

  async function remove(file) {
    await change("rulebooks/remove", { name, file });
    await (file ? redraw() : go(link("rulebooks")));
    tell(file ? `Removed ${file}.` : `Deleted ${title}.`, [], undoButton());
  }

  const line = (file) =>
    h("li", h("span", { dir: "auto" }, file), iconButton("close", `Remove ${file}`, () => remove(file)));
  const others = h("summary", `Pictures and other files (${book.others.length})`);
  const back = h("a.back", { href: link("rulebooks") }, icon("back"), "Rulebooks");
  const files = h(
    "section.panel.framed.files",
    h("h2", "Files"),
    h("p.hint", UPDATING),
    h("ul", book.texts.map(line)),
    book.others.length > 0 && h("details", others, h("ul", book.others.map(line))),
    h("div.buttons.again", choosers("plain")),
    h("div.buttons.again", button("Delete this rulebook", () => remove(""), { kind: "quiet", icon: "remove" })),
  );
  const heading = h("div.title", h("div", back, h("h1", { dir: "auto" }, title)));
  return {
    title,
    area: "rulebooks",
    subject: { screen: "rulebook", name },
    element: h("div.page", heading, h("div.columns.rules", books.element, files)),
    shown: books.preview,
    isStale: async () => !same(await ask("rulebooks/open", { name }), book),
    dropText: "Drop a newer copy, or more files for this rulebook",
    rulebook: name,
  };
}
