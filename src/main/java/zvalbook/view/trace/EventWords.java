package zvalbook.view.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.trace.Event;
import zvalbook.inspect.trace.Trace;
import zvalbook.operators.FloatFormat;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;
import zvalbook.view.words.Holders;
import zvalbook.view.words.Names;

/** Puts the events of one step of a trace into words. A block that a variable leads to afterwards goes by that name too. */
final class EventWords {
    private static final int MAX_STRING_BYTES = 24;

    private final Holders holders;
    private final Set<String> recursive;

    EventWords(Trace.State after, Set<String> recursive) {
        this.recursive = recursive;
        holders = new Holders(withDepths(after, recursive));
    }

    /** The same snapshot, in which a variable of a recursion says which frame it is in. */
    private static Snapshot withDepths(Trace.State state, Set<String> recursive) {
        List<NamedZval> symbols = new ArrayList<>();
        List<Stack.Section> sections = state.stack().sections();
        for (int at = 0; at < sections.size(); at++) {
            String function = sections.get(at).function();
            boolean hasDepth = at < state.calls().size() && recursive.contains(function);
            for (Report.Row row : sections.get(at).rows()) {
                NamedZval symbol = row.symbol();
                String scope = hasDepth ? "{depth " + state.calls().get(at).depth() + "}" : symbol.scope();
                symbols.add(new NamedZval(symbol.kind(), symbol.name(), symbol.zval(), scope));
            }
        }
        Snapshot snapshot = state.stack().snapshot();
        return new Snapshot(symbols, snapshot.graph(), snapshot.totals());
    }

    /** A function's name, and in a recursion which of its frames is meant. */
    Text of(Trace.Call call) {
        Text name = Text.EMPTY.code(Names.ofFunction(call.function()));
        return recursive.contains(call.function()) ? name.plain(" at depth " + call.depth()) : name;
    }

    Text of(Event event) {
        if (event instanceof Event.Allocated made) {
            return Text.of("allocated ").then(described(made.block())).then(bytes(made.bytes()));
        }
        if (event instanceof Event.Freed freed) {
            return Text.of("freed ").then(described(freed.block())).then(bytes(freed.bytes()));
        }
        if (event instanceof Event.Separated separated) {
            return separation(separated);
        }
        if (event instanceof Event.Resized resized) {
            return growth(resized);
        }
        if (event instanceof Event.Extended extended) {
            return named(extended.block()).plain(" extended in place");
        }
        if (event instanceof Event.Counted counted) {
            return named(counted.block())
                    .plain(" refcount " + counted.before() + " → ")
                    .strong(counted.now());
        }
        if (event instanceof Event.Destructed destructed) {
            return Text.EMPTY.strong("destructor").plain(" of ").then(described(destructed.object()));
        }
        return ofRunning(event);
    }

    private Text ofRunning(Event event) {
        if (event instanceof Event.Entered entered) {
            Text name = of(entered.call());
            return entered.resumed()
                    ? Text.of("resumed ").then(name)
                    : Text.of("pushed a frame of ")
                            .strong(entered.frameBytes())
                            .plain(" bytes for ")
                            .then(name);
        }
        if (event instanceof Event.Left left) {
            return of(left.call())
                    .plain(
                            switch (left.how()) {
                                case GENERATOR_CREATE -> " moves its frame to the heap";
                                case YIELD, YIELD_FROM -> " yields";
                                default -> " returns";
                            });
        }
        if (event instanceof Event.Converted converted) {
            return Text.of("converted ").code(literal(converted)).plain(" to " + typeName(converted.to()));
        }
        if (event instanceof Event.Overflowed overflowed) {
            return Text.EMPTY
                    .strong("overflow")
                    .plain(" to the float ")
                    .code(FloatFormat.format(overflowed.result(), FloatFormat.SHORTEST));
        }
        if (event instanceof Event.Collected collected) {
            return Text.EMPTY.strong("the collector ran").plain(", and collected " + collected.freed());
        }
        if (event instanceof Event.StackChanged stack) {
            return Text.of("pages of the VM stack: ")
                    .strong(Text.signed(stack.bytes()))
                    .plain(" bytes");
        }
        return Text.of("the engine's own memory: ")
                .strong(Text.signed(((Event.Other) event).bytes()))
                .plain(" bytes")
                .hint(
                        "What is no value: a generator's frame, the object store, a table of statics, a stream's buffer, the list of huge blocks");
    }

    /** The separations on a line that have no rows of their own. */
    static Text of(Trace.Copies copies, String line) {
        return Text.EMPTY
                .strong(Text.counted(copies.count(), "more separation"))
                .plain(" on " + line + ": ")
                .strong(copies.bytes())
                .plain(" bytes copied");
    }

    /** What else was counted and not listed; empty if there is nothing. */
    static Text of(Trace.Tally tally, boolean afterOthers) {
        List<String> parts = new ArrayList<>();
        count(parts, tally.calls(), "call");
        count(parts, tally.allocations(), "allocation");
        count(parts, tally.resizes(), "resize");
        count(parts, tally.destructors(), "destructor");
        count(parts, tally.frees(), "free");
        count(parts, tally.conversions(), "conversion");
        count(parts, tally.countChanges(), "changed refcount");
        return parts.isEmpty() ? Text.EMPTY : Text.of((afterOthers ? "besides: " : "") + String.join(", ", parts));
    }

    private static void count(List<String> parts, long number, String noun) {
        if (number > 0) {
            parts.add(Text.counted(number, noun));
        }
    }

    private Text separation(Event.Separated event) {
        Text original = event.original().number() == 0
                ? Text.of(event.original().type() == Type.STRING ? "an interned string" : "the shared empty array")
                : named(event.original());
        return Text.EMPTY
                .strong("separated")
                .plain(" ")
                .then(named(event.copy()))
                .plain(" from ")
                .then(original)
                .plain(" for ")
                .then(cause(event.cause()))
                .plain(": ")
                .strong(event.copiedBytes())
                .plain((event.copiedBytes() == 1 ? " byte" : " bytes") + " copied, " + event.bytes() + " allocated");
    }

    private static Text cause(Event.Cause cause) {
        if (cause.opcode() == null) {
            return cause.builtin() == null ? Text.of("a write") : Text.EMPTY.code(Names.ofFunction(cause.builtin()));
        }
        return Text.of(
                switch (cause.opcode()) {
                    case ASSIGN_DIM, FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_FUNC_ARG, FETCH_LIST_W ->
                        "a write to an element";
                    case ASSIGN_OP, ASSIGN_DIM_OP, ASSIGN_OBJ_OP, ASSIGN_STATIC_PROP_OP -> "a compound assignment";
                    case UNSET_DIM, FETCH_DIM_UNSET, UNSET_OBJ -> "an unset";
                    case FE_RESET_RW, FE_FETCH_RW -> "a foreach by reference";
                    case ASSIGN_OBJ, FETCH_OBJ_W, FETCH_OBJ_RW -> "a write to a property";
                    default -> "a write";
                });
    }

    private Text growth(Event.Resized event) {
        String verb = event.bytesBefore() == 0
                ? " got storage"
                : event.bytesNow() > event.bytesBefore() ? " grew" : " shrank";
        String layout = event.capacity() == 0
                ? ""
                : (event.bytesBefore() == 0 ? " for " : " to ")
                        + event.capacity()
                        + (event.hashed() ? " buckets" : " packed slots");
        return named(event.block())
                .plain(verb + layout + ": " + (event.bytesBefore() == 0 ? "" : event.bytesBefore() + " → "))
                .strong(event.bytesNow())
                .plain(" bytes");
    }

    private static Text bytes(long bytes) {
        return Text.of(": ").strong(bytes).plain(" bytes");
    }

    private Text named(Event.Subject block) {
        return holders.firstOf(block.number())
                .map(path -> chip(block).plain(" ").then(path))
                .orElse(chip(block));
    }

    private Text described(Event.Subject block) {
        Text what =
                switch (block.type()) {
                    case STRING ->
                        Text.EMPTY.code(Bytes.quoted(
                                block.detail(), block.length() > block.detail().length()));
                    case OBJECT -> Text.EMPTY.code(Bytes.readable(block.detail()));
                    default -> Text.of(typeName(block.type()));
                };
        return chip(block).plain(" ").then(what);
    }

    private Text chip(Event.Subject block) {
        return Text.EMPTY.block(block.number(), holders.isShared(block.number()));
    }

    private static String literal(Event.Converted event) {
        String shown = event.shown();
        if (event.from() == Type.STRING) {
            return Bytes.quoted(
                    shown.substring(0, Math.min(shown.length(), MAX_STRING_BYTES)), shown.length() > MAX_STRING_BYTES);
        }
        return shown.isEmpty() ? event.from().name().toLowerCase(Locale.ROOT) : shown;
    }

    private static String typeName(Type type) {
        return switch (type) {
            case LONG -> "int";
            case DOUBLE -> "float";
            case TRUE, FALSE -> "bool";
            default -> type.name().toLowerCase(Locale.ROOT);
        };
    }
}
