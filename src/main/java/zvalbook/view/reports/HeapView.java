package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.heap.alloc.Bins;
import zvalbook.heap.alloc.Occupancy;
import zvalbook.heap.alloc.Occupancy.Chunk;
import zvalbook.heap.alloc.Occupancy.Use;
import zvalbook.inspect.graph.HeapMap;
import zvalbook.inspect.retained.RootTree;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.retained.TreeView;
import zvalbook.view.words.BlockText;
import zvalbook.view.words.RouteText;

/** What {@code %heap} shows: who keeps the bytes, how real usage comes about, and the pages of each chunk. */
public final class HeapView {
    private static final int MAX_CHUNKS = 24;

    private final Sheet sheet = new Sheet();
    private final HeapMap map;
    private final Occupancy pages;

    private HeapView(HeapMap map) {
        this.map = map;
        pages = map.occupancy();
    }

    public static Display of(RootTree tree, HeapMap map) {
        HeapView view = new HeapView(map);
        view.sheet
                .heading(TreeView.headline(tree))
                .fold(Text.EMPTY.strong("Bytes used, by root"), TreeView.fromRoots(tree), true);
        view.addAccount();
        view.addChunks();
        view.addLargest();
        view.addBins();
        return view.sheet.display();
    }

    private void addAccount() {
        HeapMap.Usage usage = map.usage();
        boolean limited = usage.limit() != Long.MAX_VALUE;
        sheet.heading(Text.of("Heap: " + usage.used() + " bytes used, " + usage.real() + " real, "
                + (limited ? "limit " + usage.limit() : "no limit")));
        long small = pages.bins().stream()
                .mapToLong(bin -> (long) bin.usedBlocks() * bin.blockBytes())
                .sum();
        long huge = pages.hugeBlocks().stream().mapToLong(Long::longValue).sum();
        List<Sheet.Row> rows = new ArrayList<>();
        addPart(rows, "small blocks", small, "up to " + Bins.LARGEST + " bytes, rounded up to the size of a bin");
        addPart(rows, "large blocks", pages.bytes(Use.LARGE), "runs of whole pages inside a chunk");
        addPart(
                rows,
                Text.counted(pages.hugeBlocks().size(), "huge block"),
                huge,
                "too large for a chunk, and given back as soon as freed");
        if (usage.freedTrees() > 0) {
            rows.add(freedTrees(-usage.freedTrees(), "freed once worked out, but still drawn in PHP's own blocks"));
        }
        rows.add(total("used", usage.used(), "memory_get_usage()", usage.peak()));
        if (usage.freedTrees() > 0) {
            rows.add(freedTrees(usage.freedTrees(), "the room that they left"));
        }
        addPart(rows, "room among small blocks", pages.bytes(Use.SMALL) - small, "only for blocks of the same bin");
        addPart(rows, "small blocks, all free", pages.bytes(Use.IDLE), "runs that stay with their bin");
        addPart(rows, "free pages", pages.bytes(Use.FREE), "a chunk stays while any of its pages is taken");
        addPart(rows, "chunk headers", pages.bytes(Use.HEADER), "the first page of each");
        addPart(
                rows,
                Text.counted(pages.cachedChunks(), "empty chunk"),
                (long) pages.cachedChunks() * Occupancy.CHUNK_BYTES,
                "kept for later");
        rows.add(total("real", usage.real(), "memory_get_usage(true)", usage.realPeak()));
        sheet.grid(List.of("Part", "Bytes", "Note"), Set.of(1), rows);
        long floor = usage.real() - (long) pages.cachedChunks() * Occupancy.CHUNK_BYTES;
        sheet.line(Text.EMPTY
                .code("memory_limit")
                .plain(" bounds the real figure, and cannot now be set below " + floor + "."));
        if (pages.bytes(Use.IDLE) > 0) {
            long emptied = pages.chunks().stream()
                    .filter(chunk -> chunk.pages(Use.SMALL) + chunk.pages(Use.LARGE) == 0)
                    .count();
            sheet.line(Text.EMPTY
                    .code("gc_mem_caches()")
                    .plain(" would turn " + pages.bytes(Use.IDLE) + " bytes of free small blocks into free pages"
                            + (emptied > 0 ? ", and so empty " + Text.counted(emptied, "chunk") + "." : ".")));
        }
    }

    private static void addPart(List<Sheet.Row> rows, String name, long bytes, String note) {
        if (bytes > 0) {
            rows.add(Sheet.Row.of(Text.of(name), BlockText.figure(bytes), Text.EMPTY.quiet(note)));
        }
    }

    private static Sheet.Row freedTrees(long bytes, String note) {
        return Sheet.Row.of(Text.of("constant expressions"), BlockText.figure(bytes), Text.EMPTY.quiet(note));
    }

    private static Sheet.Row total(String name, long bytes, String function, long peak) {
        Text note = Text.EMPTY.code(function).quiet(", peak ").plain(Long.toString(peak));
        return new Sheet.Row(List.of(Text.EMPTY.strong(name), Text.EMPTY.strong(bytes), note), true);
    }

    private void addChunks() {
        List<Chunk> chunks = pages.chunks();
        sheet.heading(Text.of(Text.counted(chunks.size(), "chunk") + " of " + Occupancy.CHUNK_PAGES + " pages × "
                + Occupancy.PAGE_BYTES + " bytes"));
        sheet.add(ChunkPicture.of(chunks.subList(0, Math.min(chunks.size(), MAX_CHUNKS))));
        if (chunks.size() > MAX_CHUNKS) {
            sheet.note(Text.counted(chunks.size() - MAX_CHUNKS, "more chunk") + " not drawn.");
        }
        int gap = chunks.stream().mapToInt(Chunk::largestGap).max().orElse(0);
        sheet.line(Text.of(
                gap == 0
                        ? "No page is free: the next run of pages takes a whole new chunk."
                        : "The longest gap is " + Text.counted(gap, "page") + ": a large block of more than "
                                + (long) gap * Occupancy.PAGE_BYTES + " bytes takes a whole new chunk."));
    }

    private void addLargest() {
        List<Sheet.Row> rows = new ArrayList<>();
        for (HeapMap.Allocation block : map.largest()) {
            long length = block.bytes() / Occupancy.PAGE_BYTES;
            Text total = block.route() == null
                    ? Text.EMPTY.quiet(block.purpose().isEmpty() ? "PHP itself" : block.purpose())
                    : RouteText.of(block.route()).plain(block.route().startsInGarbage() ? ", in garbage" : "");
            rows.add(Sheet.Row.of(
                    BlockText.figure(block.bytes()),
                    BlockText.figure(length),
                    Text.of(length >= Occupancy.CHUNK_PAGES ? "huge" : "chunk " + block.chunk()),
                    block.owner() == null ? Text.EMPTY : BlockText.label(block.owner()),
                    total));
        }
        sheet.heading(Text.of("The largest blocks"));
        sheet.grid(List.of("Bytes", "Pages", "Where", "Block", "Kept by"), Set.of(0, 1), rows);
        if (rows.size() < map.largeCount()) {
            sheet.note(Text.counted(map.largeCount() - rows.size(), "more large block") + " not shown.");
        }
        if (!map.complete()) {
            sheet.note("The heap is too large to search whole, so large blocks may be missing above.");
        }
    }

    private void addBins() {
        List<Sheet.Row> rows = pages.bins().stream()
                .map(bin -> Sheet.Row.of(
                        BlockText.figure(bin.blockBytes()),
                        BlockText.figure(bin.usedBlocks()),
                        BlockText.figure(bin.freeBlocks()),
                        BlockText.figure(bin.runs()),
                        BlockText.figure(bin.idleRuns()),
                        BlockText.figure(bin.pages())))
                .toList();
        List<String> headings = List.of("Block size", "In use", "Free", "Runs", "All free", "Pages");
        Sheet body = new Sheet().grid(headings, Set.of(0, 1, 2, 3, 4, 5), rows);
        sheet.fold(
                Text.EMPTY.strong("Bins").quiet(" (" + rows.size() + " of " + Bins.COUNT + " have pages)"),
                body,
                false);
        sheet.footer(List.of(Text.EMPTY.quiet(
                "Real PHP starts from another baseline and keeps its compiled code here too, so compare differences")));
    }
}
