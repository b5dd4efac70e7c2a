// What makes a notebook scroll sideways, and the text of a table that runs into another cell's. First all is as the
// reader finds it, then all that folds is opened.
notebook => {
  const faults = new Set();
  const report = (element, fault) => {
    const cell = element.closest('.jp-Cell') ?? notebook;
    faults.add(`${fault}: ${(cell.querySelector('.cm-content') ?? cell).textContent.slice(0, 80)}`);
  };
  const linesOf = element => {
    const lines = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (texts.currentNode.data.trim() && texts.currentNode.parentElement.checkVisibility()) {
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        lines.push(...range.getClientRects());
      }
    }
    return lines;
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const look = () => {
    for (const element of notebook.querySelectorAll('*')) {
      const excess = element.scrollWidth - element.clientWidth;
      if (excess > 0 && (element.matches('.zvalbook') || /auto|scroll/.test(getComputedStyle(element).overflowX))) {
        report(element, `${element.className.split(' ')[0] || element.tagName} is ${excess} px too wide`);
      }
    }
    for (const row of notebook.querySelectorAll('.zvalbook tr')) {
      const cells = [...row.cells].map(linesOf);
      const others = cell => cells.slice(cell + 1).flat();
      if (cells.some((lines, cell) => others(cell).some(other => lines.some(line => overlap(line, other))))) {
        report(row, `cells overlap in "${row.textContent.slice(0, 40)}"`);
      }
    }
  };
  look();
  const folded = [...notebook.querySelectorAll('.zvalbook details:not([open])')];
  folded.forEach(details => { details.open = true; });
  look();
  folded.forEach(details => { details.open = false; });
  return [...faults];
}
