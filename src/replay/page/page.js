// What a page has besides its player: the theme, the input's buttons, and the source.

function offerInput() {
  const { input, words } = page;
  const tell = (/** @type {string} */ news) => () => (byId("copy").textContent = news);
  const copy = () => navigator.clipboard.writeText(input).then(tell(words.copied), tell(words.notCopied));
  Object.assign(byId("copy"), { onclick: copy, hidden: !navigator.clipboard });
  const link = Object.assign(document.createElement("a"), { download: "input.txt", href: URL.createObjectURL(new Blob([input])) });
  byId("save").onclick = () => link.click();
}

/** Scrolls the source within its own box, and leaves the page at its top. */
function showMainLine() {
  const line = document.getElementById("main-line");
  const box = line?.closest("div");
  if (line && box) box.scrollTop = line.offsetTop - box.clientHeight / 2;
}

byId("theme").textContent = page.words.theme;
byId("theme").addEventListener("click", () => {
  document.documentElement.style.colorScheme = isDark() ? "light" : "dark";
});
if (page.input) offerInput();
showMainLine();
if (page.runs.length > 0) Promise.all(page.runs.map(Frames.unpack)).then((frames) => new Player(frames));
