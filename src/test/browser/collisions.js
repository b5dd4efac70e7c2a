// The labels of a diagram that touch another, or cross the edge of a box or the picture, in the browser's own fonts.
svg => {
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const holds = (a, b) => a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;
  const boxes = [svg, ...svg.querySelectorAll('.box')].map(box => box.getBoundingClientRect());
  const labels = [...svg.querySelectorAll('text')].map(text => ({ words: text.textContent, at: text.getBoundingClientRect() }));
  return labels
    .filter(label => labels.some(other => other !== label && meet(label.at, other.at))
      || boxes.some(box => meet(box, label.at) && !holds(box, label.at)))
    .map(label => label.words);
}
