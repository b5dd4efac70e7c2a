package zvalbook.inspect.graph;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.graph.Route.Step;
import zvalbook.inspect.snapshot.BlockNumbers;

/** Copies the links of a {@link HeapWalk} into routes. */
public final class Routes {
    private static final int HEAD_STEPS = 5;
    private static final int TAIL_STEPS = 3;
    private static final int MAX_NAME_BYTES = 256;

    private final Heap heap;
    private final BlockNumbers numbers;
    private final HeapWalk survey;

    public Routes(Heap heap, BlockNumbers numbers, HeapWalk survey) {
        this.heap = heap;
        this.numbers = numbers;
        this.survey = survey;
    }

    /** A shortest route to a wanted block, or null if the survey has not come to it. */
    public @Nullable Route to(Block block) {
        Link link = survey.linkTo(block);
        return link == null ? null : along(link);
    }

    Route along(Link last) {
        return along(last, true);
    }

    private Route along(Link last, boolean namingKeys) {
        List<Link> tail = new ArrayList<>();
        Deque<Link> head = new ArrayDeque<>();
        int length = 0;
        for (Link link = last; link != null; link = link.from) {
            if (isStep(link, last)) {
                if (length++ < TAIL_STEPS) {
                    tail.add(0, link);
                } else {
                    head.addFirst(link);
                    if (head.size() > HEAD_STEPS) {
                        head.removeLast();
                    }
                }
            }
        }
        int skipped = length - head.size() - tail.size();
        if (skipped == 0) {
            head.addAll(tail);
            tail.clear();
        }
        return new Route(
                head.stream().map(link -> step(link, namingKeys)).toList(),
                skipped,
                tail.stream().map(link -> step(link, namingKeys)).toList());
    }

    /** A path goes through a reference or a table without naming it, unless it ends at the table or at one of its keys. */
    private static boolean isStep(Link link, Link last) {
        return link.isTable
                ? link == last || (link == last.from && last.kind == Edges.Kind.KEY)
                : link.kind != Edges.Kind.TARGET;
    }

    private Step step(Link link, boolean namingKeys) {
        Role role = link.role();
        if (role == Role.GARBAGE) {
            return new Step(role, null, numbers.assign(link.target), null);
        }
        Link key = role == Role.WEAK_MAP_VALUE && namingKeys
                ? survey.linkTo(heap.objects().get((int) link.index))
                : null;
        return new Step(role, nameOf(link, role), link.index, key == null ? null : along(key, false));
    }

    private static @Nullable String nameOf(Link link, Role role) {
        if (link.isTable) {
            return switch (link.kind) {
                case SYMBOL_TABLE -> "symbol table";
                case STATIC_TABLE, DEFAULT -> "static variables of " + text(link.name);
                default -> text(link.name);
            };
        }
        if (link.kind != Edges.Kind.ELEMENT || !link.from.isTable) {
            return text(link.name);
        }
        return switch (role) {
            case STATIC_VARIABLE, DEFAULT -> text(link.from.name) + "::$" + text(link.name);
            case ENGINE, STATE -> text(link.from.name);
            default -> text(link.name);
        };
    }

    private static @Nullable String text(@Nullable PhpString name) {
        return name == null
                ? null
                : new String(name.bytes(), 0, Math.min(name.length(), MAX_NAME_BYTES), StandardCharsets.ISO_8859_1);
    }
}
