package zvalbook.library.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Ascii;
import zvalbook.library.strings.Supply;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.operators.Conversion;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;
import zvalbook.vm.bind.Callback;
import zvalbook.vm.calls.Callables;

/** The preg functions that replace, with a template such as "$1" or with a callback's result. */
final class Substitution {
    private static final String TEMPLATE_PARAMETERS = "(array|string $pattern, array|string $replacement,"
            + " array|string $subject, int $limit = -1, &$count = null): array|string|null";
    private static final String CALLBACK_PARAMETERS =
            "array|string $subject, int $limit = -1, &$count = null, int $flags = 0): array|string|null";

    private final Call call;
    private final long limit;
    private boolean keepsUnchanged = true;
    private long count;

    /** Writes what takes the place of the current match. */
    private interface Replacement {
        void write(Matches match, PhpString subject, TextBuffer out);
    }

    private record Rule(PhpString pattern, Replacement replacement) {}

    private Substitution(Call call, long limit) {
        this.call = call;
        this.limit = limit < 0 ? Long.MAX_VALUE : limit;
    }

    @Builtin("preg_replace" + TEMPLATE_PARAMETERS)
    static Value pregReplace(Call call, Value pattern, Value template, Value subject, long limit, @Nullable Ref count) {
        Substitution run = new Substitution(call, limit);
        return run.finish(run.applyToAll(templateRules(call, pattern, template), subject), count);
    }

    @Builtin("preg_filter" + TEMPLATE_PARAMETERS)
    static Value pregFilter(Call call, Value pattern, Value template, Value subject, long limit, @Nullable Ref count) {
        Substitution run = new Substitution(call, limit);
        run.keepsUnchanged = false;
        return run.finish(run.applyToAll(templateRules(call, pattern, template), subject), count);
    }

    @Builtin("preg_replace_callback(array|string $pattern, callable $callback, " + CALLBACK_PARAMETERS)
    static Value pregReplaceCallback(
            Call call, Value pattern, Callback callback, Value subject, long limit, @Nullable Ref count, long flags) {
        Substitution run = new Substitution(call, limit);
        return run.finish(run.applyToAll(rules(call, pattern, () -> calling(call, callback, flags)), subject), count);
    }

    @Builtin("preg_replace_callback_array(array $pattern, " + CALLBACK_PARAMETERS)
    static Value pregReplaceCallbackArray(
            Call call, PhpArray callbacks, Value subject, long limit, @Nullable Ref count, long flags) {
        Substitution run = new Substitution(call, limit);
        Value current = subject;
        for (PhpArray.Entry entry : callbacks.entries()) {
            if (!(entry.key() instanceof PhpString pattern)) {
                throw call.typeError(1, "must contain only string patterns as keys");
            }
            Callback callback = new Callables(call.vm()).resolve(entry.value().deref());
            if (callback == null) {
                throw call.typeError(1, "must contain only valid callbacks");
            }
            current = run.applyToAll(List.of(new Rule(pattern, calling(call, callback, flags))), current);
            call.vm().pending().check();
            if (current == Tag.NULL) {
                return current;
            }
        }
        return run.finish(current, count);
    }

    private static List<Rule> templateRules(Call call, Value patterns, Value templates) {
        if (templates instanceof PhpArray && patterns instanceof PhpString) {
            throw call.typeError(1, "must be of type array when argument #2 ($replacement) is an array, string given");
        }
        Supply supply = new Supply(templates);
        return rules(call, patterns, () -> {
            PhpString template = Texts.borrow(call, supply.next());
            return (match, subject, out) -> expand(template, match, subject, out);
        });
    }

    private static List<Rule> rules(Call call, Value patterns, Supplier<Replacement> replacements) {
        if (patterns instanceof PhpString pattern) {
            return List.of(new Rule(pattern, replacements.get()));
        }
        List<Rule> rules = new ArrayList<>();
        for (PhpArray.Entry entry : ((PhpArray) patterns).entries()) {
            rules.add(new Rule(Texts.borrow(call, entry.value()), replacements.get()));
        }
        return rules;
    }

    private static Replacement calling(Call call, Callback callback, long flags) {
        Heap heap = call.heap();
        return (match, subject, out) -> {
            PhpArray groups = match.addGroups(heap.newArray(match.groupsSet()), flags);
            Value result = null;
            PhpString text = null;
            try {
                result = callback.call(groups);
                text = Conversion.toString(call, result);
                out.append(text);
            } finally {
                heap.releaseTemporary(text);
                heap.release(result);
                heap.releaseTemporary(groups);
            }
        };
    }

    /** A group is written $1, ${1} or \1, with one or two digits. A backslash escapes a dollar or a backslash. */
    private static void expand(PhpString template, Matches match, PhpString subject, TextBuffer out) {
        int at = 0;
        while (at < template.length()) {
            int c = template.byteAt(at++);
            if (c == '\\' && (Texts.byteOrNul(template, at) == '\\' || Texts.byteOrNul(template, at) == '$')) {
                out.append(template.byteAt(at++));
                continue;
            }
            boolean braced = c == '$' && Texts.byteOrNul(template, at) == '{';
            int start = braced ? at + 1 : at;
            int end = start;
            int group = 0;
            while ((c == '$' || c == '\\') && end < start + 2 && Ascii.isDigit(Texts.byteOrNul(template, end))) {
                group = group * 10 + template.byteAt(end++) - '0';
            }
            if (end == start || (braced && Texts.byteOrNul(template, end) != '}')) {
                out.append(c);
                continue;
            }
            if (match.start(group) != Matches.UNSET) {
                out.append(subject, match.start(group), match.end(group));
            }
            at = braced ? end + 1 : end;
        }
    }

    private Value finish(Value heldResult, @Nullable Ref target) {
        if (target != null) {
            call.assign(target, PhpInt.of(count));
        }
        return heldResult.retain();
    }

    /** The result lasts until the call ends. A subject that fails becomes null, or is left out of an array. */
    private Value applyToAll(List<Rule> rules, Value subject) {
        if (subject instanceof PhpString string) {
            PhpString result = apply(rules, string);
            return result == null ? Tag.NULL : call.hold(result);
        }
        PhpArray results = call.hold(call.heap().newArray(((PhpArray) subject).count()));
        for (PhpArray.Entry entry : ((PhpArray) subject).entries()) {
            PhpString result = apply(rules, Texts.borrow(call, entry.value()));
            if (result != null) {
                results.put(entry.key(), result);
            }
        }
        return results;
    }

    private @Nullable PhpString apply(List<Rule> rules, PhpString subject) {
        long countBefore = count;
        PhpString text = subject.retain();
        try {
            for (Rule rule : rules) {
                PhpString next = apply(rule, text);
                if (next == null) {
                    return null;
                }
                call.heap().releaseTemporary(text);
                text = next;
            }
            return keepsUnchanged || count > countBefore ? text.retain() : null;
        } finally {
            call.heap().releaseTemporary(text);
        }
    }

    private @Nullable PhpString apply(Rule rule, PhpString subject) {
        CompiledPattern pattern = PregState.compile(call, rule.pattern);
        if (pattern == null) {
            return null;
        }
        Matches matches = new Matches(call, pattern, subject, 0);
        TextBuffer out = new TextBuffer(call.heap());
        int copied = 0;
        long replaced = 0;
        long capacity = 0;
        for (; replaced < limit && matches.next(); replaced++) {
            count++;
            out.append(subject, copied, matches.start(0));
            rule.replacement.write(matches, subject, out);
            copied = matches.end(0);
            capacity = out.length() >= capacity ? 2L * out.length() : capacity;
        }
        if (matches.failed()) {
            return null;
        }
        return replaced == 0
                ? subject.retain()
                : out.append(subject, copied, subject.length()).toTrimmedFrom(PhpString.bytesFor(capacity));
    }
}
