// Whether a token in an editor has the theme's colour of that name.
(token, name) => {
    const sample = document.body.appendChild(document.createElement("span"));
    sample.style.color = `var(--jp-mirror-editor-${name}-color)`;
    const expected = getComputedStyle(sample).color;
    sample.remove();
    return getComputedStyle(token).color === expected;
};
