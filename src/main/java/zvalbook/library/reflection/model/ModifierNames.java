package zvalbook.library.reflection.model;

import java.util.ArrayList;
import java.util.List;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.runtime.classes.Visibility;

/** The words for the bits that getModifiers() gives. */
public final class ModifierNames {
    public static final int VIRTUAL = 1 << 9;
    public static final int READONLY_CLASS = 1 << 16;

    private ModifierNames() {}

    /** In the order of {@code Reflection::getModifierNames()}. */
    public static List<String> of(long bits) {
        Modifiers modifiers = new Modifiers((int) bits);
        List<String> names = new ArrayList<>();
        addIf(modifiers.has(Modifiers.ABSTRACT), "abstract", names);
        addIf(modifiers.has(Modifiers.FINAL), "final", names);
        addIf(modifiers.has(VIRTUAL), "virtual", names);
        addIf(Long.bitCount(bits & Modifiers.VISIBILITY) == 1, Visibility.of(modifiers), names);
        addIf((bits & Modifiers.SET_VISIBILITY) == Modifiers.PROTECTED_SET, "protected(set)", names);
        addIf((bits & Modifiers.SET_VISIBILITY) == Modifiers.PRIVATE_SET, "private(set)", names);
        addIf(modifiers.has(Modifiers.STATIC), "static", names);
        addIf(modifiers.has(Modifiers.READONLY | READONLY_CLASS), "readonly", names);
        return names;
    }

    private static void addIf(boolean wanted, String name, List<String> names) {
        if (wanted) {
            names.add(name);
        }
    }
}
