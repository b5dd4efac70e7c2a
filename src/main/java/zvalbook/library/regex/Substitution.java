package zvalbook.library.regex;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.ValueOrList;
import zvalbook.operators.Conversion;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The preg functions that replace, with a template such as "$1" or with a callback's result. */
final class Substitution {
    private static final String TEMPLATE_PARAMETERS = "(array|string $pattern, array|string $replacement,"
            + " array|string $subject, int $limit = -1, &$count = null): array|string|null";
    private static final String CALLBACK_PARAMETERS =
            "array|string $subject, int $limit = -1, &$count = null, int $flags = 0): array|string|null";

    private final Call call;
    private final Heap heap;
    private final PregState state;
    private final long limit;
    private final long flags;
    private boolean keepsUnchanged = true;
    private long count;

    /** What takes the place of each match: a template or an array of them, or else the result of a callback. */
    private record Replacement(
            @Nullable Value templates, @Nullable Callback callback) {}

    private Substitution(Call call, long limit, long flags) {
        this.call = call;
        this.limit = limit < 0 ? Long.MAX_VALUE : limit;
        this.flags = flags;
        heap = call.heap();
        state = PregState.of(call);
    }

    @Builtin("preg_replace" + TEMPLATE_PARAMETERS)
    static Value pregReplace(Call call, Value pattern, Value template, Value subject, long limit, @Nullable Ref count) {
        Substitution run = new Substitution(call, limit, 0);
        return run.finish(run.inAll(pattern, templates(call, pattern, template), subject), count);
    }

    @Builtin("preg_filter" + TEMPLATE_PARAMETERS)
    static Value pregFilter(Call call, Value pattern, Value template, Value subject, long limit, @Nullable Ref count) {
        Substitution run = new Substitution(call, limit, 0);
        run.keepsUnchanged = false;
        return run.finish(run.inAll(pattern, templates(call, pattern, template), subject), count);
    }

    @Builtin("preg_replace_callback(array|string $pattern, callable $callback, " + CALLBACK_PARAMETERS)
    static Value pregReplaceCallback(
            Call call, Value pattern, Callback callback, Value subject, long limit, @Nullable Ref count, long flags) {
        Substitution run = new Substitution(call, limit, flags);
        return run.finish(run.inAll(pattern, new Replacement(null, callback), subject), count);
    }

    @Builtin("preg_replace_callback_array(array $pattern, " + CALLBACK_PARAMETERS)
    static Value pregReplaceCallbackArray(
            Call call, PhpArray callbacks, Value subject, long limit, @Nullable Ref count, long flags) {
        Substitution run = new Substitution(call, limit, flags);
        try (ValueScope scope = call.scope()) {
            Value current = scope.hold(subject.retain());
            for (PhpArray.Entry entry : callbacks.entries()) {
                if (!(entry.key() instanceof PhpString pattern)) {
                    throw call.typeError(1, "must contain only string patterns as keys");
                }
                Callback callback =
                        new Callables(call.vm()).resolve(entry.value().deref());
                if (callback == null) {
                    throw call.typeError(1, "must contain only valid callbacks");
                }
                Value next = run.inAll(pattern, new Replacement(null, callback), current);
                call.heap().releaseTemporary(scope.handOver(current));
                current = scope.hold(next);
                call.vm().pending().check();
                if (current == Tag.NULL) {
                    return current;
                }
            }
            return run.finish(current.retain(), count);
        }
    }

    private static Replacement templates(Call call, Value patterns, Value templates) {
        if (templates instanceof PhpArray && patterns instanceof PhpString) {
            throw call.typeError(1, "must be of type array when argument #2 ($replacement) is an array, string given");
        }
        return new Replacement(templates, null);
    }

    private Value finish(Value ownedResult, @Nullable Ref target) {
        if (target == null) {
            return ownedResult;
        }
        call.hold(ownedResult);
        call.assign(target, PhpInt.of(count));
        return ownedResult.retain();
    }

    /** The result is owned. A subject that fails becomes null, or is left out of an array. */
    private Value inAll(Value patterns, Replacement replacement, Value subjects) {
        if (subjects instanceof PhpString subject) {
            PhpString result = inSubject(patterns, replacement, subject.retain());
            return result == null ? Tag.NULL : result;
        }
        try (ValueScope scope = call.scope()) {
            PhpArray results = scope.hold(heap.newArray(((PhpArray) subjects).count()));
            for (PhpArray.Entry entry : ((PhpArray) subjects).entries()) {
                PhpString result = inSubject(patterns, replacement, Texts.convert(call, entry.value()));
                if (result != null) {
                    results.put(entry.key(), result);
                }
            }
            return results.retain();
        }
    }

    /** Applies one pattern, or each of an array of them in turn. */
    private @Nullable PhpString inSubject(Value patterns, Replacement replacement, PhpString ownedSubject) {
        long countBefore = count;
        try (ValueScope scope = call.scope()) {
            scope.hold(ownedSubject);
            PhpString result = patterns instanceof PhpString pattern
                    ? replace(pattern, (PhpString) replacement.templates, replacement.callback, ownedSubject)
                    : replaceEach((PhpArray) patterns, replacement, ownedSubject);
            if (keepsUnchanged || count > countBefore) {
                return result;
            }
            heap.releaseTemporary(result);
            return null;
        }
    }

    private @Nullable PhpString replaceEach(PhpArray patterns, Replacement replacement, PhpString subject) {
        ValueOrList templates = new ValueOrList(replacement.templates);
        PhpString text = subject.retain();
        for (PhpArray.Entry entry : patterns.entries()) {
            try (ValueScope scope = call.scope()) {
                PhpString before = scope.hold(text);
                PhpString pattern = scope.hold(Texts.convert(call, entry.value()));
                PhpString template = scope.hold(Texts.convert(call, templates.next()));
                text = replace(pattern, template, replacement.callback, before);
            }
            if (text == null) {
                break;
            }
        }
        return text;
    }

    /** php_pcre_replace_impl. The result's block is twice what was needed when it was last full, and is cut to fit. */
    private @Nullable PhpString replace(
            PhpString text, @Nullable PhpString template, @Nullable Callback callback, PhpString subject) {
        CompiledPattern pattern = call.vm().pending().exception() == null ? state.compile(call, text) : null;
        if (pattern == null) {
            return null;
        }
        try (Matches matches = new Matches(state, heap, pattern)) {
            if (callback != null) {
                pattern.makeNames(heap);
                matches.reserveMatchData();
            }
            if (limit == 0) {
                return subject.retain();
            }
            matches.begin(subject, 0);
            if (!matches.next()) {
                return matches.failed() ? null : subject.retain();
            }
            try (TextBuffer out = new TextBuffer(call)) {
                int copied = 0;
                long replaced = 0;
                do {
                    count++;
                    out.append(subject, copied, matches.start(0));
                    copied = matches.end(0);
                    if (callback == null) {
                        Template.expand(template, matches, subject, out);
                        growBlock(out);
                    } else {
                        try {
                            appendResult(callback, matches.groups(flags), out);
                        } catch (PhpThrow thrown) {
                            state.lastFailure = PregState.Failure.INTERNAL;
                            throw thrown;
                        }
                    }
                } while (++replaced < limit && matches.next());
                return matches.failed()
                        ? null
                        : out.append(subject, copied, subject.length()).toExact();
            }
        }
    }

    private void appendResult(Callback callback, PhpArray ownedGroups, TextBuffer out) {
        Value result;
        try (ValueScope scope = call.scope()) {
            result = callback.call(scope.holdAsVariable(ownedGroups));
        }
        PhpString text;
        try (ValueScope scope = call.scope()) {
            text = Conversion.toString(call, scope.holdAsVariable(result));
        }
        try (ValueScope scope = call.scope()) {
            growBlock(out.append(scope.hold(text)));
        }
    }

    private static void growBlock(TextBuffer out) {
        if (out.length() >= out.capacity()) {
            out.resizeBlock(PhpString.bytesFor(2L * out.length()));
        }
    }
}
