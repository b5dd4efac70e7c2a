-- Divides slides at the marks that notebook.py puts before the cells. Other formats only lose the marks.

function Pandoc(document)
  local for_slides = quarto.doc.is_format("revealjs")
  local blocks = pandoc.Blocks({})
  local kind, empty = "-", true
  for _, block in ipairs(document.blocks) do
    if block.t == "RawBlock" and block.format == "zvalbook" then
      kind = for_slides and block.text or "-"
      if (kind == "slide" or kind == "subslide") and not empty then
        blocks:insert(pandoc.HorizontalRule())
        empty = true
      elseif kind == "fragment" then
        blocks:insert(pandoc.Para(pandoc.Inlines(". . .")))
      end
    elseif kind == "notes" then
      blocks:insert(pandoc.Div(block, { class = "notes" }))
    elseif kind ~= "skip" then
      blocks:insert(block)
      empty = false
    end
  end
  document.blocks = blocks
  return document
end
