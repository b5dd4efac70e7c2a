package zvalbook.view.kit;

import static j2html.TagCreator.br;
import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/**
 * The look that all views share. Styles are inline and keep to what JupyterLab's sanitizer lets through, so an
 * untrusted notebook looks like a trusted one. Text takes the page's colour and every tint is translucent, so one set
 * of colours serves light and dark themes.
 */
public final class Html {
    /** What JupyterLab leaves a view in a window of 1280 pixels with the sidebar open. */
    public static final int PAGE_PIXELS = 828;

    static final int TEXT_PIXELS = 13;
    static final int HEADING_PIXELS = 12;
    static final int DETAIL_PIXELS = 11;
    static final int MARK_PIXELS = 3;

    static final String RULE = "1px solid rgba(128,128,128,0.25)";
    public static final String HEAVY_RULE = "2px solid rgba(128,128,128,0.55)";
    public static final String FIXED_TABLE =
            "border-collapse:collapse;table-layout:fixed;margin:0 0 6px;width:100%;font-size:" + TEXT_PIXELS + "px";
    public static final String CELL = "text-align:left;vertical-align:baseline;padding:4px 9px;max-width:none";
    public static final String HEADING = ";font-weight:600;font-size:" + HEADING_PIXELS + "px";
    public static final String ROW = "background-color:transparent;border-bottom:" + RULE;

    public static final String CHANGED_ROW = "background-color:rgba(128,140,170,0.1);border-bottom:" + RULE;
    public static final String CHANGE_MARK = ";border-left:3px solid rgb(240,165,0)";
    public static final String NO_MARK = ";border-left:3px solid transparent";
    public static final String SUMMARY = "cursor:pointer;display:list-item";

    public static final String CHANGE_TINT = ";background-color:rgba(240,165,0,0.22)";

    private static final String CODE = "background-color:transparent;padding:0;font-size:100%;white-space:pre-wrap";
    private static final String PASSAGE = ";display:block;max-height:260px;overflow-y:auto";
    private static final String DETAIL =
            "display:block;text-indent:0;line-height:1.35;font-size:" + DETAIL_PIXELS + "px";
    private static final String CHIP =
            "font-size:92%;padding:0 5px;margin-right:1px;border-radius:4px;white-space:nowrap;";

    private static final String GREEN = "30,160,70";
    private static final String RED = "225,55,50";

    /** Ordered so that blocks with neighbouring numbers differ most. */
    private static final List<String> BLOCK_COLOURS = List.of(
            "120,100,240",
            "30,136,229",
            "240,130,20",
            "20,165,110",
            "225,70,150",
            "0,175,200",
            "205,175,0",
            "175,85,215",
            "110,180,40",
            "235,80,65");

    private Html() {}

    /** The classes keep MathJax 3 and MathJax 2 from reading {@code $a … $b} as mathematics. */
    static String root(DomContent... contents) {
        return div(contents)
                .withClass("zvalbook mathjax_ignore tex2jax_ignore")
                .withStyle("font-size:13px;line-height:1.5;padding-top:6px;overflow-wrap:break-word")
                .render();
    }

    public static DomContent of(Text text) {
        List<DomContent> parts = new ArrayList<>();
        boolean afterDetail = false;
        for (Text.Line line : text.lines()) {
            DomContent words = each(line.spans(), Html::of);
            if (line.isDetail()) {
                // Hidden, and not left out, so that the text of the markup reads as the plain text does.
                DomContent separator = line.separator().isBlank()
                        ? text(line.separator())
                        : span(line.separator()).attr("hidden", "hidden");
                parts.add(each(separator, span(words).withStyle(DETAIL)));
            } else {
                parts.add(each(text(line.separator()), parts.isEmpty() || afterDetail ? each() : br(), words));
            }
            afterDetail = line.isDetail();
        }
        return each(parts.stream());
    }

    private static DomContent of(Text.Span part) {
        String words = part.words();
        return switch (part.role()) {
            case PLAIN -> part.hint().isEmpty() ? text(words) : span(words).withTitle(part.hint());
            case STRONG -> styled(span(words), "font-weight:600", part);
            case QUIET -> styled(span(words), "opacity:0.7", part);
            case SMALL -> styled(span(words), "opacity:0.7;font-size:" + DETAIL_PIXELS + "px", part);
            case CODE -> styled(code(words), CODE, part);
            case CHANGED_CODE -> styled(code(words), CODE + CHANGE_TINT + ";font-weight:bold", part);
            case PASSAGE -> styled(code(words), CODE + PASSAGE, part);
            case NAME -> styled(code(words), CODE + ";font-weight:bold", part);
            case BLOCK -> styled(span(words), CHIP + "border:1px solid rgba(128,128,128,0.45)", part);
            case SHARED_BLOCK -> styled(span(words), CHIP + tinted(rgbOf(part.block())), part);
            case RIGHT -> styled(span(words), CHIP + tinted(GREEN), part);
            case WRONG -> styled(span(words), CHIP + tinted(RED), part);
            case BREAK, DETAIL -> text(words);
        };
    }

    /** A shared block's colour, as red, green and blue between commas. */
    public static String rgbOf(int block) {
        return BLOCK_COLOURS.get(block % BLOCK_COLOURS.size());
    }

    private static String tinted(String rgb) {
        return "font-weight:600;background-color:rgba(" + rgb + ",0.3);border:1px solid rgb(" + rgb + ")";
    }

    private static DomContent styled(ContainerTag<?> tag, String style, Text.Span part) {
        tag.withStyle(style);
        tag.withCondTitle(!part.hint().isEmpty(), part.hint());
        return tag;
    }
}
