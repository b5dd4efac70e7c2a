package zvalbook.view.reports;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import zvalbook.heap.alloc.Occupancy.Chunk;
import zvalbook.heap.alloc.Occupancy.Stretch;
import zvalbook.heap.alloc.Occupancy.Use;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** Draws each chunk as a bar, a pixel for each page. The uses differ in height as well as in colour. */
final class ChunkPicture {
    private static final int PAGES_PER_CHARACTER = 8;
    private static final int BAR_PIXELS = 14;
    private static final List<Use> LEGEND = List.of(Use.LARGE, Use.SMALL, Use.IDLE, Use.FREE);
    private static final String INLINE = "display:inline-block;vertical-align:bottom;";

    /** How the pages of one use look. */
    private record Style(String words, char letter, String rgb, int pixels) {}

    private ChunkPicture() {}

    static Sheet.Drawing of(List<Chunk> chunks) {
        List<List<String>> cells = new ArrayList<>();
        for (Chunk chunk : chunks) {
            cells.add(List.of("chunk " + chunk.number(), "|" + letters(chunk) + "|", caption(chunk)));
        }
        List<String> lines = new ArrayList<>(PlainTable.align(cells));
        List<String> legend = LEGEND.stream()
                .map(use -> styleOf(use).letter() + " " + styleOf(use).words())
                .toList();
        lines.add(String.join("   ", legend) + "   (" + PAGES_PER_CHARACTER + " pages to a character)");
        DomContent html = div(
                        each(chunks, ChunkPicture::row),
                        div(each(LEGEND, ChunkPicture::key)).withStyle("font-size:12px;padding-top:4px"))
                .withStyle("padding:2px 12px 6px");
        return new Sheet.Drawing(html, lines);
    }

    private static Style styleOf(Use use) {
        return switch (use) {
            case HEADER -> new Style("the chunk's header", '#', "128,128,128", BAR_PIXELS);
            case LARGE -> new Style("large block", '#', "30,136,229", BAR_PIXELS);
            case SMALL -> new Style("small blocks", 's', "20,165,110", 10);
            case IDLE -> new Style("small blocks, all free", 'o', "240,130,20", 5);
            case FREE -> new Style("free", '.', "128,128,128", 1);
        };
    }

    private static String caption(Chunk chunk) {
        int free = chunk.pages(Use.FREE);
        return free == 0
                ? "full"
                : Text.counted(free, "page") + " free"
                        + (chunk.largestGap() < free ? ", " + chunk.largestGap() + " in a row" : "");
    }

    private static DomContent row(Chunk chunk) {
        List<DomContent> stretches = new ArrayList<>();
        boolean pale = false;
        for (Stretch stretch : chunk.stretches()) {
            // Neighbouring large blocks take turns in shade.
            boolean large = stretch.use() == Use.LARGE;
            stretches.add(patch(stretch, large && pale));
            pale = large && !pale;
        }
        return div(
                span("chunk " + chunk.number()).withStyle(INLINE + "width:70px"),
                span().with(stretches)
                        .withStyle(
                                INLINE
                                        + "white-space:nowrap;line-height:0;font-size:0px;margin-bottom:2px;border:1px solid rgba(128,128,128,0.55)"),
                span(caption(chunk)).withStyle("display:inline-block;opacity:0.7;padding-left:8px"));
    }

    private static DomContent patch(Stretch stretch, boolean pale) {
        Style style = styleOf(stretch.use());
        return span().withTitle(style.words() + ": " + Text.counted(stretch.pages(), "page"))
                .withStyle(INLINE + "width:" + stretch.pages() + "px;height:" + style.pixels()
                        + "px;background-color:rgba(" + style.rgb() + (pale ? ",0.55)" : ",0.9)"));
    }

    private static DomContent key(Use use) {
        Style style = styleOf(use);
        return span(
                        span().withStyle("display:inline-block;width:14px;height:" + style.pixels()
                                + "px;background-color:rgba(" + style.rgb() + ",0.9)"),
                        span(" " + style.words()).withStyle("opacity:0.7"))
                .withStyle("display:inline-block;padding-right:14px");
    }

    /** Each character shows the commonest use among its pages, and is free only if they all are. */
    private static String letters(Chunk chunk) {
        List<Use> pages = new ArrayList<>();
        chunk.stretches().forEach(stretch -> pages.addAll(Collections.nCopies(stretch.pages(), stretch.use())));
        StringBuilder letters = new StringBuilder();
        for (int page = 0; page < pages.size(); page += PAGES_PER_CHARACTER) {
            List<Use> group = pages.subList(page, page + PAGES_PER_CHARACTER);
            Use commonest = group.stream()
                    .filter(use -> use != Use.FREE && use != Use.HEADER)
                    .max(Comparator.comparingInt(use -> Collections.frequency(group, use)))
                    .orElse(Use.FREE);
            letters.append(styleOf(commonest).letter());
        }
        return letters.toString();
    }
}
