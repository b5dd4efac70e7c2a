package zvalbook.compiler;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Value;
import zvalbook.syntax.Modifiers;

/** The class that is being compiled, with the members seen so far: code further down may rely on them. */
final class ClassScope {
    final String name;
    final ClassDeclaration.Kind kind;
    final Modifiers modifiers;
    final @Nullable String parent;
    /** By lower-case name. */
    final Map<String, FunctionCode.Header> methods = new HashMap<>();

    final Map<String, ClassDeclaration.Constant> constants = new LinkedHashMap<>();
    final Map<String, ClassDeclaration.Property> properties = new LinkedHashMap<>();
    /** The hooked properties whose hooks mention {@code $this->name}. */
    final Set<String> backedProperties = new HashSet<>();
    /** The values of those constants that may be inlined. */
    final Map<String, Value> constantValues = new HashMap<>();

    ClassScope(String name, ClassDeclaration.Kind kind, Modifiers modifiers, @Nullable String parent) {
        this.name = name;
        this.kind = kind;
        this.modifiers = modifiers;
        this.parent = parent;
    }

    boolean isAnonymous() {
        return name.indexOf('\0') >= 0;
    }

    String displayName() {
        return displayName(name);
    }

    /** Messages cut an anonymous class's name off at its NUL. */
    static String displayName(String name) {
        int end = name.indexOf('\0');
        return end < 0 ? name : name.substring(0, end);
    }
}
