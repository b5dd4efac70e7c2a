package zvalbook.notebook.editor;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** The class, and with an arrow the object, whose member is about to be named. Finding it runs no code. */
record Receiver(PhpClass type, @Nullable PhpObject object) {
    private static final Pattern BEFORE_ARROW = Pattern.compile("(" + ValuePath.SYNTAX + ")\\s*\\??->$");
    private static final Pattern BEFORE_COLONS = Pattern.compile("(\\$?[\\w\\\\\\x80-\\xff]++)::$");
    private static final int LOOK_BACK = 200;

    static boolean precedes(String before) {
        return before.endsWith("->") || before.endsWith("::");
    }

    /** Reads the Latin-1 code that ends in {@code ->} or {@code ::}. */
    static Optional<Receiver> atEndOf(String before, Vm vm) {
        String tail = before.substring(Math.max(0, before.length() - LOOK_BACK));
        boolean arrow = tail.endsWith("->");
        Matcher receiver = (arrow ? BEFORE_ARROW : BEFORE_COLONS).matcher(tail);
        if (!receiver.find()) {
            return Optional.empty();
        }
        String name = receiver.group(1);
        if (!arrow && !name.startsWith("$")) {
            return Optional.ofNullable(vm.classes().find(name)).map(type -> new Receiver(type, null));
        }
        Value value = ValuePath.resolve(vm, name);
        return value != null && value.deref() instanceof PhpObject object
                ? Optional.of(new Receiver(PhpClass.of(object), arrow ? object : null))
                : Optional.empty();
    }
}
