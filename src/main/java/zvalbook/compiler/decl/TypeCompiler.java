package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.List;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.expr.ClassNames;
import zvalbook.compiler.expr.Part;
import zvalbook.heap.Type;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.TypeNode;

/** Declared types, with the checks against redundant and impossible ones. */
final class TypeCompiler extends Part<Unit> {

    TypeCompiler(Unit unit) {
        super(unit);
    }

    DeclaredType compile(TypeNode node) {
        DeclaredType type;
        if (node instanceof TypeNode.NullableType nullable) {
            type = nullable(single(nullable.type()));
        } else if (node instanceof TypeNode.Union union) {
            type = union(union);
        } else {
            type = member(node);
        }
        checkStandsAlone(type, DeclaredType.VOID, "Void");
        checkStandsAlone(type, DeclaredType.NEVER, "never");
        return type;
    }

    private void checkStandsAlone(DeclaredType type, int bit, String name) {
        if (type.has(bit) && (type.mask() != bit || !type.classes().isEmpty())) {
            throw error(name + " can only be used as a standalone type");
        }
    }

    private DeclaredType nullable(DeclaredType type) {
        if (type.mask() == DeclaredType.MIXED) {
            throw error("Type mixed cannot be marked as nullable since mixed already includes null");
        } else if (type.allows(Type.NULL)) {
            throw error("null cannot be marked as nullable");
        }
        return type.orNull();
    }

    private DeclaredType member(TypeNode node) {
        return node instanceof TypeNode.Intersection intersection ? intersection(intersection) : single(node);
    }

    private DeclaredType union(TypeNode.Union union) {
        int mask = 0;
        boolean namesClass = false;
        List<List<String>> classes = new ArrayList<>();
        for (TypeNode node : union.types()) {
            DeclaredType member = member(node);
            if (member.mask() == DeclaredType.MIXED) {
                throw error("Type mixed can only be used as a standalone type");
            } else if (member.has(mask)) {
                throw error("Duplicate type "
                        + DeclaredType.of(member.mask() & mask).text() + " is redundant");
            } else if (member.has(DeclaredType.BOOL) && (mask & DeclaredType.BOOL) != 0) {
                throw error("Type contains both true and false, bool must be used instead");
            }
            mask |= member.mask();
            namesClass |= member.mask() == 0;
            for (List<String> added : member.classes()) {
                for (List<String> earlier : classes) {
                    checkDistinct(added, earlier);
                }
                classes.add(added);
            }
        }
        DeclaredType type = DeclaredType.of(mask, List.copyOf(classes));
        if (type.allows(Type.OBJECT) && (namesClass || type.has(DeclaredType.STATIC))) {
            throw error("Type " + type.text() + " contains both object and a class type, which is redundant");
        }
        return type;
    }

    private void checkDistinct(List<String> added, List<String> earlier) {
        boolean addedIsShorter = added.size() < earlier.size();
        List<String> shorter = addedIsShorter ? added : earlier;
        List<String> longer = addedIsShorter ? earlier : added;
        for (String name : shorter) {
            if (!NameScope.includes(longer, name)) {
                return;
            }
        }
        String redundant = String.join("&", longer);
        String other = String.join("&", shorter);
        if (longer.size() == 1) {
            throw error("Duplicate type " + redundant + " is redundant");
        }
        String reason = longer.size() == shorter.size() ? "with" : "as it is more restrictive than";
        throw error("Type " + redundant + " is redundant " + reason + " type " + other);
    }

    private DeclaredType intersection(TypeNode.Intersection intersection) {
        List<String> names = new ArrayList<>();
        for (TypeNode node : intersection.types()) {
            DeclaredType member = single(node);
            if (member.mask() != 0 || ClassNames.fetchOf(member.text()) != null) {
                throw error("Type " + member.text() + " cannot be part of an intersection type");
            }
            String name = member.classes().get(0).get(0);
            if (NameScope.includes(names, name)) {
                throw error("Duplicate type " + name + " is redundant");
            }
            names.add(name);
        }
        return DeclaredType.of(0, List.of(List.copyOf(names)));
    }

    private DeclaredType single(TypeNode node) {
        if (node instanceof TypeNode.Keyword keyword) {
            if (keyword.name().equals("static")) {
                unit.classNames.checkAvailable(ClassFetch.STATIC);
            }
            return DeclaredType.of(DeclaredType.maskOf(keyword.name()));
        }
        Name name = ((TypeNode.Named) node).name();
        String key = Symbol.lowerCase(name.text());
        boolean isKeyword = key.equals("array") || key.equals("callable") || key.equals("static");
        int mask = isKeyword ? 0 : DeclaredType.maskOf(key);
        if (mask == 0) {
            return DeclaredType.of(0, List.of(List.of(className(name))));
        }
        if (name.kind() != Name.Kind.UNQUALIFIED) {
            throw error("Type declaration '" + key + "' must be unqualified");
        }
        return key.equals("iterable") ? DeclaredType.ITERABLE : DeclaredType.of(mask);
    }

    private String className(Name name) {
        if (ClassNames.fetchOf(name) != null) {
            String known = unit.classNames.knownName(name);
            return known != null && !unit.scope.owner().isAnonymous() ? known : name.text();
        }
        String resolved = unit.classNames.resolve(name);
        unit.classNames.checkNotReserved(resolved, "a type name");
        if (name.kind() == Name.Kind.UNQUALIFIED
                && source.names.imported(Symbol.of(Symbol.Kind.CLASS, name.text())) == null) {
            warnIfConfusable(name.text(), resolved);
        }
        return resolved;
    }

    private void warnIfConfusable(String written, String resolved) {
        String meant =
                switch (written) {
                    case "boolean" -> "bool";
                    case "integer" -> "int";
                    case "double" -> "float";
                    default -> null;
                };
        if (meant != null || written.equals("resource")) {
            String problem = meant != null
                    ? "will be interpreted as a class name. Did you mean \"" + meant + "\"?"
                    : "is not a supported builtin type and will be interpreted as a class name.";
            String orImport = source.names.namespace().isEmpty() ? "" : " or import the class with \"use\"";
            source.report(DeclarationMessages.confusableType(written, problem, "\"\\" + resolved + "\"" + orImport));
        }
    }
}
