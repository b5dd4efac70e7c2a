package zvalbook.notebook.magics;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.heap.Block;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.retained.InstanceHolders;
import zvalbook.inspect.retained.Retention;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;
import zvalbook.notebook.expect.ClaimParser;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Sheet;
import zvalbook.view.retained.InstancesView;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** The blocks that a magic's argument names as {@code %census} does: the instances of a class or an interface, or all arrays. */
final class NamedKind implements Predicate<Block> {
    private static final List<Type> TYPES = List.of(Type.STRING, Type.ARRAY, Type.RESOURCE, Type.REFERENCE);
    private static final Pattern NAME = Pattern.compile(ClaimParser.CLASS_NAME);
    private static final String ANONYMOUS = "@anonymous";

    private final BlockKind kind;
    private final IdentityHashMap<PhpClass, Boolean> verdicts = new IdentityHashMap<>();

    private NamedKind(BlockKind kind) {
        this.kind = kind;
    }

    static boolean isName(String argument) {
        return NAME.matcher(argument).matches();
    }

    /** A class, or else a type of block. */
    static NamedKind of(String name, Vm vm) {
        return TYPES.stream()
                .map(type -> new BlockKind(type, ""))
                .filter(kind ->
                        kind.name().equalsIgnoreCase(name) && vm.classes().find(kind.name()) == null)
                .findFirst()
                .map(NamedKind::new)
                .orElseGet(() -> ofClass(name, vm));
    }

    /** No class is loaded for it. A namespace may be left out where that leaves no doubt. */
    static NamedKind ofClass(String typed, Vm vm) {
        String name = Bytes.encode(typed.replaceFirst("^\\\\", "").replaceFirst("(?i)::class$", ""));
        PhpClass exact = vm.classes().find(name);
        if (exact != null && exact.isTrait()) {
            throw MagicError.usage(typed + " is a trait, and has no instances.");
        }
        List<String> declared = declaredIn(vm).toList();
        List<String> found = exact != null
                ? List.of(exact.displayName())
                : declared.stream().filter(full -> endsIn(full, name)).toList();
        if (found.size() > 1) {
            throw MagicError.usage(typed + " could be " + Bytes.readable(String.join(" or ", found)) + ".");
        }
        if (found.isEmpty()) {
            throw MagicError.usage("there is no class " + typed + "." + hint(name, declared));
        }
        return new NamedKind(new BlockKind(Type.OBJECT, found.get(0)));
    }

    private static Stream<String> declaredIn(Vm vm) {
        return vm.classes().declaredByUser().stream()
                .filter(type -> !type.isTrait())
                .map(PhpClass::displayName)
                .distinct()
                .sorted();
    }

    private static boolean endsIn(String fullName, String end) {
        String whole = "\\" + fullName.toLowerCase(Locale.ROOT);
        return whole.endsWith("\\" + end.toLowerCase(Locale.ROOT));
    }

    private static String hint(String name, List<String> declared) {
        List<String> lastParts = declared.stream().map(NamedKind::lastPart).toList();
        return Spelling.nearest(lastPart(name), lastParts)
                .map(near -> " The nearest is " + Bytes.readable(declared.get(lastParts.indexOf(near))) + ".")
                .orElse(name.endsWith(ANONYMOUS) ? "" : " One that no code has used yet has not been autoloaded.");
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('\\') + 1).toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean test(Block block) {
        return block instanceof PhpObject object
                ? verdicts.computeIfAbsent(PhpClass.of(object), this::isOrExtends)
                : block.type() == kind.type();
    }

    /** It goes by names, so that the objects of a class that has been declared again still count. */
    private boolean isOrExtends(PhpClass type) {
        return Stream.concat(
                        Stream.iterate(type, parent -> parent != null, PhpClass::parent), type.interfaces().stream())
                .anyMatch(named -> named.displayName().equalsIgnoreCase(kind.className()));
    }

    /** Those in the object store, as the footer counts them: garbage too. */
    long countObjects(Vm vm) {
        ObjectStore objects = vm.heap().objects();
        return IntStream.range(1, objects.top())
                .filter(handle -> objects.get(handle) != null && test(objects.get(handle)))
                .count();
    }

    Sheet explain(MagicHost session) {
        return InstancesView.sheet(
                kind,
                InstanceHolders.of(
                        Retention.of(session.vm()), session.inspector().numbers(), this));
    }
}
