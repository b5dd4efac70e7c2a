package zvalbook.compiler.context;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;

/** The class that is being compiled, with the members seen so far: code further down may rely on them. */
public final class ClassScope {
    public final String name;
    public final ClassDeclaration.Kind kind;
    public final Modifiers modifiers;
    public final @Nullable String parent;
    /** By lower-case name. */
    public final Map<String, FunctionCode.Header> methods = new HashMap<>();

    public final Map<String, ClassDeclaration.Constant> constants = new LinkedHashMap<>();
    public final Map<String, ClassDeclaration.Property> properties = new LinkedHashMap<>();
    /** The hooked properties whose hooks mention {@code $this->name}. */
    public final Set<String> backedProperties = new HashSet<>();
    /** The values of those constants that may be inlined. */
    public final Map<String, Value> constantValues = new HashMap<>();

    public ClassScope(String name, ClassDeclaration.Kind kind, Modifiers modifiers, @Nullable String parent) {
        this.name = name;
        this.kind = kind;
        this.modifiers = modifiers;
        this.parent = parent;
    }

    public boolean isAnonymous() {
        return name.indexOf('\0') >= 0;
    }

    public String displayName() {
        return PhpString.beforeNul(name);
    }
}
