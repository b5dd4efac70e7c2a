-- Colours PHP as a cell has it, and makes each link lead to a page of the site.

local function exists(path)
  local file = io.open(path)
  return file ~= nil and file:close()
end

function CodeBlock(block)
  if block.classes[1] == "php" then
    block.classes[1] = "phpcell"
    if quarto.doc.is_format("typst") then
      return { pandoc.RawBlock("typst", "#zv-code["), block, pandoc.RawBlock("typst", "]") }
    end
    return block
  end
end

-- Quarto reads a title apart from the page, with dollar signs for mathematics.
function Meta(meta)
  for _, key in ipairs({ "title", "subtitle" }) do
    if pandoc.utils.type(meta[key]) == "Inlines" then
      meta[key] = meta[key]:walk({
        Math = function(math)
          local dollars = math.mathtype == "InlineMath" and "$" or "$$"
          return pandoc.Str(dollars .. math.text .. dollars)
        end,
      })
    end
  end
  return meta
end

-- The course and the manual link as they do in the repository, where notebooks/ and docs/ stand side by side. A page of
-- the repository that the site lacks, such as the README, is only named.
function Link(link)
  local root = quarto.project.directory
  local path, anchor = link.target:match("^(%.%./[^#]*)(.*)")
  local here = pandoc.path.directory(quarto.doc.input_file)
  if not root or not path then
    return nil
  end
  local inside = path:match("^[./]*/notebooks/(.+)") or path:match("^[./]*/(docs/.+)")
  if inside and exists(pandoc.path.join({ root, inside })) then
    link.target = "/" .. inside .. anchor
    return link
  end
  if inside or (here == pandoc.path.join({ root, "docs" }) and not exists(pandoc.path.join({ here, path }))) then
    return link.content
  end
end
