// The legend. It lists what the boards show at this step, and nothing else.

/**
 * @param {View[]} views
 * @param {boolean} hasRings
 * @param {boolean} isDark
 */
function fillLegend(views, hasRings, isDark) {
  /** @type {Map<string, HTMLElement>} Looks with one name share an entry. */
  const swatches = new Map();
  const addSwatch = (/** @type {string} */ name, /** @type {object} */ properties) => {
    if (!swatches.has(name)) swatches.set(name, Object.assign(document.createElement("span"), properties));
  };
  for (const { run, frames } of views) {
    for (const [index, value] of frames.sampleOfEachLook()) {
      const look = run.looks[index];
      // The ring's entry stands for a wrong cell.
      if (look.isWrong) continue;
      addSwatch(look.name, { textContent: look.mark ?? writingOf(look, value), style: `background: ${fillOf(look, value, run, isDark)}` });
    }
  }
  if (views.some(({ frames }) => frames.hasChanges)) addSwatch(page.words.changed, { className: "changed" });
  if (views.some(({ run, frames }) => run.outlines[frames.index])) addSwatch(page.words.outlined, { className: "outlined" });
  if (hasRings) addSwatch(page.words.differs, { className: "differs" });

  const entries = [...swatches].map(([name, swatch]) => {
    const entry = document.createElement("li");
    entry.append(swatch, name);
    return entry;
  });
  byId("legend").replaceChildren(...entries);
}
