title: zvalbook
quarto-required: ">=1.9.0"
contributes:
  project:
    project:
      type: website
      # Not nbgrader's folders, which hold solutions and students' work.
      render: ["*.ipynb", "*.qmd", "*.md", "!source/", "!release/", "!submitted/", "!autograded/"]
    website:
      page-navigation: true
      sidebar:
        style: docked
        search: true
        contents: auto
    format: zvalbook-html
  formats:
    common:
      # Markdown as JupyterLab reads it, except that a dollar sign is PHP's. Mathematics stands between \\( and \\).
      from: markdown-tex_math_dollars+tex_math_double_backslash-raw_tex-citations-subscript-superscript+lists_without_preceding_blankline+gfm_auto_identifiers+east_asian_line_breaks
      ipynb-filters: [notebook.py]
      filters: [pages.lua, slides.lua]
      syntax-definitions: [cell.xml]
      highlight-style: github
      execute: { echo: true, warning: true }
    html:
      css: [views.css, site.css]
      toc: true
      toc-expand: 2
      code-block-bg: true
      grid:
        sidebar-width: 280px
        body-width: 880px
        margin-width: 200px
      html-math-method: mathml
    revealjs:
      css: [views.css, slides.css]
      output-ext: slides.html
      embed-resources: true
      scrollable: true
      slide-level: 0
      auto-stretch: false
      code-line-numbers: false
      html-math-method: mathml
    typst:
      include-in-header: [print.typ]
      papersize: a4
      margin: { x: 1.5cm, y: 2cm }
      fontsize: 10.5pt
