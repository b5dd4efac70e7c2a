package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.code.TraitUse;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.runtime.calls.PhpFunction;

/** Copies the methods of traits into the class that uses them, by the rules of {@code insteadof} and {@code as}. */
final class TraitMethods {
    private record Key(PhpClass trait, String method) {
        static Key of(PhpClass trait, String method) {
            return new Key(trait, Symbol.lowerCase(method));
        }

        // Written out because the generated forms cost tens of milliseconds at their first call.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && trait == key.trait && method.equals(key.method);
        }

        @Override
        public int hashCode() {
            return method.hashCode();
        }
    }

    private final Classes classes;
    private final Heap heap;
    private final PhpClass type;
    private final InheritanceRules rules;
    private final Set<Key> excluded = new HashSet<>();
    private final Map<Key, List<TraitUse.Alias>> aliases = new HashMap<>();
    /** For each method that has been copied, the trait's own. */
    private final Map<PhpFunction, PhpFunction> originals = new HashMap<>();

    private final List<PhpString> copiedNames = new ArrayList<>();

    TraitMethods(Classes classes, Heap heap, PhpClass type, InheritanceRules rules) {
        this.classes = classes;
        this.heap = heap;
        this.type = type;
        this.rules = rules;
        for (TraitUse.Precedence rule : type.declaration().traits().precedences()) {
            exclude(rule);
        }
        for (TraitUse.Alias rule : type.declaration().traits().aliases()) {
            aliases.computeIfAbsent(Key.of(traitOf(rule), rule.method()), key -> new ArrayList<>())
                    .add(rule);
        }
    }

    List<PhpString> copiedNames() {
        return copiedNames;
    }

    private void exclude(TraitUse.Precedence rule) {
        PhpClass winner = usedTrait(rule.trait());
        if (winner.method(rule.method()) == null) {
            throw rules.breach("A precedence rule was defined for " + winner.displayName() + "::" + rule.method()
                    + " but this method does not exist");
        }
        for (String name : rule.insteadOf()) {
            PhpClass loser = usedTrait(name);
            if (!excluded.add(Key.of(loser, rule.method()))) {
                throw rules.breach("Failed to evaluate a trait precedence (" + rule.method() + "). Method of trait "
                        + loser.displayName() + " was defined to be excluded multiple times");
            }
            if (loser == winner) {
                throw rules.breach("Inconsistent insteadof definition. The method " + rule.method()
                        + " is to be used from " + winner.displayName() + ", but " + winner.displayName()
                        + " is also on the exclude list");
            }
        }
    }

    private PhpClass traitOf(TraitUse.Alias rule) {
        String method = rule.method();
        List<PhpClass> found = new ArrayList<>(rule.trait() == null ? type.traits : List.of(usedTrait(rule.trait())));
        String named =
                rule.trait() == null ? "method " + method + "()," : found.get(0).displayName() + "::" + method;
        found.removeIf(trait -> trait.method(method) == null);
        if (found.isEmpty()) {
            String alias = rule.trait() == null && rule.alias() != null ? " (" + rule.alias() + ")" : "";
            throw rules.breach("An alias" + alias + " was defined for " + named + " but this method does not exist");
        }
        if (found.size() > 1) {
            String first = found.get(0).displayName();
            String second = found.get(1).displayName();
            throw rules.breach("An alias was defined for " + named + " which exists in both " + first + " and " + second
                    + ". Use " + first + "::" + method + " or " + second + "::" + method + " to resolve the ambiguity");
        }
        return found.get(0);
    }

    private PhpClass usedTrait(String name) {
        PhpClass trait = classes.find(name);
        if (trait == null) {
            throw rules.breach("Could not find trait " + name);
        } else if (!trait.isTrait()) {
            throw rules.breach("Class " + trait.displayName()
                    + " is not a trait, Only traits may be used in 'as' and 'insteadof' statements");
        } else if (!type.traits.contains(trait)) {
            throw rules.breach("Required Trait " + trait.displayName() + " wasn't added to " + type.displayName());
        }
        return trait;
    }

    /** {@code zend_do_traits_method_binding}. Concrete methods are copied before the parent's, and abstract ones after. */
    void copy(boolean abstractOnes) {
        for (PhpClass trait : type.traits) {
            for (PhpFunction method : trait.methods()) {
                if (method.isAbstract() == abstractOnes) {
                    copy(Key.of(trait, method.name().toString()), method);
                }
            }
        }
    }

    private void copy(Key key, PhpFunction method) {
        Modifiers modifiers = method.modifiers();
        for (TraitUse.Alias rule : aliases.getOrDefault(key, List.of())) {
            if (rule.alias() == null) {
                modifiers = changed(method.modifiers(), rule.modifiers());
            } else {
                add(
                        method,
                        type.declaration().traits().string(heap, rule.alias()),
                        changed(method.modifiers(), rule.modifiers()));
            }
        }
        if (!excluded.contains(key)) {
            add(method, method.name(), modifiers);
        }
    }

    private static Modifiers changed(Modifiers old, Modifiers change) {
        return new Modifiers(
                change.bits() | (old.bits() & ~(change.has(Modifiers.VISIBILITY) ? Modifiers.VISIBILITY : 0)));
    }

    private void add(PhpFunction method, PhpString name, Modifiers modifiers) {
        if (modifiers.has(Modifiers.FINAL)
                && modifiers.has(Modifiers.PRIVATE)
                && !method.modifiers().has(Modifiers.FINAL)
                && !name.toString().equalsIgnoreCase("__construct")) {
            type.vm
                    .diagnostics()
                    .at(
                            DeclarationMessages.finalPrivateMethod(),
                            type.declaration().file().toString(),
                            type.declaration().line())
                    .ifPresent(type.vm.diagnostics()::report);
        }
        PhpFunction copy = method.importInto(type, name, modifiers);
        PhpFunction existing = type.method(name.toString());
        PhpFunction rival = originals.get(existing);
        if (existing == null) {
            type.methods.put(Symbol.lowerCase(name.toString()), copy);
            originals.put(copy, method);
            copiedNames.add(name);
        } else if (rival != null
                && existing.code() == copy.code()
                && existing.modifiers().equals(modifiers)) {
            // The same method has come by way of two traits.
            return;
        } else if (method.isAbstract()) {
            rules.checkAgainstTrait(existing, rival != null && rival.isAbstract() ? rival : existing, copy, method);
        } else if (rival != null) {
            throw rules.breach("Trait method " + method.fullName() + " has not been applied as " + copy.fullName()
                    + ", because of collision with " + rival.scope().displayName() + "::" + existing.name());
        }
    }
}
