// The texts below an element whose contrast with what lies behind them is under a ratio, as WCAG defines it.
(root, least) => {
  const parse = colour => {
    const [r, g, b, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
    return { rgb: [r, g, b], alpha };
  };
  const blend = (top, alpha, below) => top.map((channel, i) => channel * alpha + below[i] * (1 - alpha));
  const luminance = rgb => rgb
    .map(channel => channel / 255)
    .map(channel => channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
    .reduce((sum, channel, i) => sum + channel * [0.2126, 0.7152, 0.0722][i], 0);
  const contrast = element => {
    const styles = [];
    for (let at = element; at; at = at.parentElement) {
      styles.unshift(getComputedStyle(at));
    }
    let paper = [255, 255, 255];
    let opacity = 1;
    for (const style of styles) {
      opacity *= Number(style.opacity);
      const background = parse(style.backgroundColor);
      paper = blend(background.rgb, background.alpha * opacity, paper);
    }
    const ink = parse(styles.at(-1).color);
    const both = [luminance(blend(ink.rgb, ink.alpha * opacity, paper)), luminance(paper)];
    return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
  };
  const hasText = element => [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [root, ...root.querySelectorAll('*')]
    .filter(element => hasText(element) && contrast(element) < least)
    .map(element => `${element.textContent} (${contrast(element).toFixed(1)})`);
}
