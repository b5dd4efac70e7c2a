package zvalbook.library.objects;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.Compiler;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Casing;
import zvalbook.library.strings.Texts;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.CallMessages;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.bind.Pure;
import zvalbook.vm.runtime.classes.Classes;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Which classes exist, which one an object has, and how they are related. */
public final class Lineage {
    private Lineage() {}

    @Builtin("get_class(object $object = UNKNOWN): string")
    static PhpString getClassName(Call call, @Nullable PhpObject object) {
        if (object != null) {
            return PhpClass.of(object).name().retain();
        }
        PhpClass scope = call.callerScope();
        if (scope == null) {
            throw call.error(CallMessages.calledOutsideClass("get_class() without arguments"));
        }
        call.report(CallMessages.calledWithoutArguments("get_class"));
        return scope.name().retain();
    }

    @Builtin("get_called_class(): string")
    static PhpString getCalledClass(Call call) {
        Frame caller = call.vm().stack().userFrame();
        if (caller == null || caller.staticClass() == null) {
            throw call.error(CallMessages.calledOutsideClass("get_called_class()"));
        }
        return caller.staticClass().name().retain();
    }

    @Builtin("get_parent_class(#[Unchecked] object|string $object_or_class = UNKNOWN): string|false")
    static Value getParentClass(Call call, @Nullable Value subject) {
        if (subject == null) {
            call.report(CallMessages.calledWithoutArguments("get_parent_class"));
        }
        PhpClass type = subject == null ? call.callerScope() : requireClassOf(call, subject);
        return type == null || type.parent() == null
                ? Tag.FALSE
                : type.parent().name().retain();
    }

    /** The class of a first argument that is an object or names a class. */
    static PhpClass requireClassOf(Call call, Value subject) {
        PhpClass type = classOf(call, subject);
        if (type == null) {
            throw call.typeError(
                    1, "must be an object or a valid class name, " + TypeNames.ofValue(subject) + " given");
        }
        return type;
    }

    /** The class of an object, or the one that a string names; null for anything else. */
    static @Nullable PhpClass classOf(Call call, Value subject) {
        if (subject instanceof PhpObject object) {
            return PhpClass.of(object);
        }
        return subject instanceof PhpString name ? lookUp(call, name, true) : null;
    }

    private static @Nullable PhpClass lookUp(Call call, PhpString name, boolean autoload) {
        Classes classes = call.vm().classes();
        try (ValueScope scope = call.scope()) {
            // zend_lookup_class_ex() makes a copy in lower case, unless the name is interned and so remembers its
            // class.
            scope.hold(name.isCounted() ? Casing.strtolower(call.heap(), name) : name);
            return autoload ? classes.load(name.toString()) : classes.findLinked(name.toString());
        }
    }

    @Builtin("is_a(mixed $object_or_class, string $class, bool $allow_string = false): bool")
    static boolean isA(Call call, Value subject, PhpString name, boolean allowString) {
        return descends(call, subject, name, allowString, true);
    }

    @Builtin("is_subclass_of(mixed $object_or_class, string $class, bool $allow_string = true): bool")
    static boolean isSubclassOf(Call call, Value subject, PhpString name, boolean allowString) {
        return descends(call, subject, name, allowString, false);
    }

    private static boolean descends(Call call, Value subject, PhpString name, boolean allowString, boolean orIsSame) {
        PhpClass type = allowString || subject instanceof PhpObject ? classOf(call, subject) : null;
        PhpClass ancestor = type == null ? null : lookUp(call, name, false);
        return ancestor != null && (type == ancestor ? orIsSame : type.isA(ancestor));
    }

    @Builtin("class_exists(string $class, bool $autoload = true): bool")
    static boolean classExists(Call call, PhpString name, boolean autoload) {
        ClassDeclaration.Kind kind = kindOf(call, name, autoload);
        return kind == ClassDeclaration.Kind.CLASS || kind == ClassDeclaration.Kind.ENUM;
    }

    @Builtin("interface_exists(string $interface, bool $autoload = true): bool")
    static boolean interfaceExists(Call call, PhpString name, boolean autoload) {
        return kindOf(call, name, autoload) == ClassDeclaration.Kind.INTERFACE;
    }

    @Builtin("enum_exists(string $enum, bool $autoload = true): bool")
    static boolean enumExists(Call call, PhpString name, boolean autoload) {
        return kindOf(call, name, autoload) == ClassDeclaration.Kind.ENUM;
    }

    @Builtin("trait_exists(string $trait, bool $autoload = true): bool")
    static boolean traitExists(Call call, PhpString name, boolean autoload) {
        return kindOf(call, name, autoload) == ClassDeclaration.Kind.TRAIT;
    }

    private static ClassDeclaration.@Nullable Kind kindOf(Call call, PhpString name, boolean autoload) {
        PhpClass type = lookUp(call, name, autoload);
        return type == null ? null : type.declaration().kind();
    }

    @Builtin("class_alias(string $class, string $alias, bool $autoload = true): bool")
    static boolean classAlias(Call call, PhpString name, PhpString alias, boolean autoload) {
        PhpClass type = lookUp(call, name, autoload);
        if (type == null) {
            call.report(NameMessages.classNotFoundWarning(
                    name.toString(), Omissions.note(call.vm(), Symbol.Kind.CLASS, name.toString())));
            return false;
        }
        String newName = alias.toString();
        if (Compiler.isReservedClassName(newName)) {
            throw call.vm()
                    .fatal("Cannot use \"" + Symbol.lowerCase(newName) + "\" as a class alias as it is reserved");
        }
        if (newName.equals("_")) {
            call.report(DeclarationMessages.underscoreAsName("a class alias"));
        }
        if (call.vm().classes().alias(newName, type)) {
            return true;
        }
        ClassDeclaration declaration = type.declaration();
        String where = type.isBuiltin()
                ? ""
                : " (previously declared in " + declaration.file() + ":" + declaration.line() + ")";
        call.warning("Cannot redeclare " + type.kindName() + " " + newName + where);
        return false;
    }

    @Builtin("class_implements($object_or_class, bool $autoload = true): array|false")
    static Value classImplements(Call call, Value subject, boolean autoload) {
        PhpClass type = classOrWarning(call, subject, autoload);
        return type == null ? Tag.FALSE : byName(call.heap(), type.interfaces());
    }

    @Builtin("class_uses($object_or_class, bool $autoload = true): array|false")
    static Value classUses(Call call, Value subject, boolean autoload) {
        PhpClass type = classOrWarning(call, subject, autoload);
        return type == null ? Tag.FALSE : byName(call.heap(), type.traits());
    }

    @Builtin("class_parents($object_or_class, bool $autoload = true): array|false")
    static Value classParents(Call call, Value subject, boolean autoload) {
        PhpClass type = classOrWarning(call, subject, autoload);
        if (type == null) {
            return Tag.FALSE;
        }
        List<PhpClass> parents = new ArrayList<>();
        for (PhpClass parent = type.parent(); parent != null; parent = parent.parent()) {
            parents.add(parent);
        }
        return byName(call.heap(), parents);
    }

    private static @Nullable PhpClass classOrWarning(Call call, Value subject, boolean autoload) {
        checkObjectOrString(call, subject);
        if (!(subject instanceof PhpString name)) {
            return classOf(call, subject);
        }
        PhpClass type = lookUp(call, name, autoload);
        if (type == null) {
            call.warn("Class " + PhpString.beforeNul(name.toString()) + " does not exist"
                    + (autoload ? " and could not be loaded" : ""));
        }
        return type;
    }

    /** For a first argument that takes no other scalar in a string's place. */
    static void checkObjectOrString(Call call, Value subject) {
        if (!(subject instanceof PhpObject) && !(subject instanceof PhpString)) {
            throw call.wrongType(1, "object|string", subject);
        }
    }

    private static PhpArray byName(Heap heap, Iterable<PhpClass> types) {
        PhpArray names = heap.newArray(0);
        for (PhpClass type : types) {
            names.put(type.name(), type.name().retain());
        }
        return names;
    }

    @Pure
    @Builtin("spl_object_id(object $object): int")
    static long splObjectId(PhpObject object) {
        return object.handle();
    }

    @Builtin("spl_object_hash(object $object): string")
    public static PhpString splObjectHash(Heap heap, PhpObject object) {
        return Texts.printed(heap, HexFormat.of().toHexDigits((long) object.handle()) + "0".repeat(16));
    }
}
