package zvalbook.inspect.path;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** Writes a path as PHP would, and in words where PHP has no way to get there. */
final class PathWriter {
    private static final Pattern NAME = Pattern.compile(PathScanner.NAME);
    private static final Pattern CLASS_NAME = Pattern.compile(PathScanner.CLASS_NAME);
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}\\ufffd\u2026&&[^ ]]");

    private String text = "";

    /** Whether the text has words at its start, and needs parentheses before a step can follow. */
    private boolean isPhrase;

    /** Whether it starts with a variable's scope, which would be taken for the holder after an "in". */
    private boolean startsWithScope;

    private PathWriter() {}

    static String write(HeapPath path) {
        PathWriter writer = new PathWriter();
        path.steps().forEach(writer::add);
        return writer.text;
    }

    private void add(PathStep step) {
        if (step instanceof PathStep.Variable variable) {
            addVariable(variable);
        } else if (step instanceof PathStep.Numbered block) {
            append("#" + block.number());
        } else if (step instanceof PathStep.Named named) {
            addNamed(named.label());
        } else if (step instanceof PathStep.Index index) {
            append("[" + index.index() + "]");
        } else if (step instanceof PathStep.Element element) {
            append("[" + quoted(element.key()) + "]");
        } else if (step instanceof PathStep.Property property) {
            append("->" + property(property.name()));
        } else if (step instanceof PathStep.WeakValue value) {
            append("[" + write(value.key()) + "]");
        } else if (step instanceof PathStep.Inner inner) {
            String label = inner.label();
            prepend(isVisible(label) && PathScanner.readsAsInnerLabel(label) ? label : quoted(label));
        } else if (step instanceof PathStep.KeyString key) {
            prepend("key " + quoted(key.key()));
        } else if (step instanceof PathStep.Gap gap) {
            String count = gap.steps() == 1 ? "1 step" : gap.steps() + " steps";
            String ellipsis = " " + PathKey.ELLIPSIS + " ";
            append(gap.steps() == 0 ? ellipsis : ellipsis + count + ellipsis);
        } else {
            append(step == PathStep.Wildcard.ELEMENTS ? "[*]" : "->*");
        }
    }

    private void addVariable(PathStep.Variable variable) {
        String scope = variable.scope();
        if (scope.isEmpty() || (isVisible(scope) && PathScanner.readsAsRootLabel(scope))) {
            startsWithScope = !scope.isEmpty();
            append((startsWithScope ? scope + " $" : "$") + name(variable.name()));
        } else {
            addNamed(scope);
            add(new PathStep.Inner("$" + variable.name().text()));
        }
    }

    private void addNamed(String label) {
        boolean isBare = isVisible(label) && PathScanner.readsAsRootLabel(label);
        append(isBare ? label : quoted(label));
        isPhrase = isBare && label.contains(" ");
    }

    private void append(String step) {
        startsWithScope &= !isPhrase;
        text = (isPhrase ? "(" + text + ")" : text) + step;
        isPhrase = false;
    }

    private void prepend(String words) {
        text = words + " in " + (startsWithScope ? "(" + text + ")" : text);
        startsWithScope = false;
        isPhrase = true;
    }

    private static String property(PathKey key) {
        String scope = PropertyNames.scopeOf(key.text());
        String name = PropertyNames.unmangled(key.text());
        boolean isQualified = PropertyNames.mangled(scope, name).equals(key.text())
                && CLASS_NAME.matcher(scope).matches()
                && isVisible(scope)
                && isPlain(name);
        return isQualified ? scope + "::" + name : name(key);
    }

    private static String name(PathKey key) {
        return isPlain(key.text()) ? key.text() : "{" + quoted(key) + "}";
    }

    private static boolean isPlain(String name) {
        return NAME.matcher(name).matches() && isVisible(name);
    }

    private static boolean isVisible(String bytes) {
        return !NEEDS_ESCAPE
                .matcher(new String(bytes.getBytes(ISO_8859_1), UTF_8))
                .find();
    }

    private static String quoted(PathKey key) {
        return Labels.withOrdinal(quoted(key.text()), key.ordinal());
    }

    private static String quoted(String bytes) {
        return '"' + bytes.replace("\\", "\\\\").replace("\"", "\\\"").replace("$", "\\$") + '"';
    }
}
