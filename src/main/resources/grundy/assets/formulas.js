// Renders a statement's formulas with KaTeX. MathML needs no font, and no style that the page forbids.

/** @type {{ render(tex: string, into: Element, options: object): void }} */
const katex = Reflect.get(globalThis, "katex");

for (const formula of document.querySelectorAll(".formula")) {
  const rendered = document.createElement("span");
  try {
    katex.render(formula.getAttribute("data-tex") ?? "", rendered, {
      output: "mathml",
      displayMode: formula.classList.contains("display"),
      strict: false,
      maxSize: 20,
    });
    formula.replaceChildren(rendered);
  } catch {
    formula.classList.add("unrendered");
  }
}
