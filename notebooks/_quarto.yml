# 'quarto render' builds this folder as a site, in _site. The manual's publishing.md says more.
project:
  type: zvalbook

website:
  title: PHP's memory
  sidebar:
    contents:
      - text: Start
        href: index.qmd
      - tour.ipynb
      - references.ipynb
      - section: The course
        href: course/index.ipynb
        contents: "course/*"
      - auto: docs
