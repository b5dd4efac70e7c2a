package zvalbook.vm.runtime.bind;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Value;
import zvalbook.profile.Profile;
import zvalbook.syntax.parse.Parser;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.BuiltinIndex.Entry;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.Linker;
import zvalbook.vm.runtime.classes.PhpClass;

/** Makes PHP's own functions, classes and constants from the index, each when it is first asked for. */
public final class Builtins {

    private static final String SINCE = " since ";

    private final Vm vm;
    private final BuiltinIndex index;
    private final PhpNames phpNames;
    private final Set<Symbol> withdrawn = new HashSet<>();
    private final Map<Integer, Bindings> topics = new HashMap<>();

    public Builtins(Vm vm, BuiltinIndex index) {
        this.vm = vm;
        this.index = index;
        phpNames = new PhpNames(vm.heap().profile());
    }

    public void withdrawFunction(String key) {
        withdrawn.add(new Symbol(Symbol.Kind.FUNCTION, key));
    }

    /** False for what only notebooks have. */
    public boolean isOfPhp(Symbol symbol) {
        return phpNames.extensionOf(symbol) != null || phpNames.isOfDefault(symbol);
    }

    public boolean has(Symbol symbol) {
        return find(symbol) != null;
    }

    private @Nullable Entry find(Symbol symbol) {
        Entry entry = withdrawn.contains(symbol) ? null : index.find(symbol);
        return entry == null || phpNames.cameLater(symbol) || phpNames.isModelledOnlyByDefault(symbol) ? null : entry;
    }

    PhpNames phpNames() {
        return phpNames;
    }

    public List<String> names(Symbol.Kind kind) {
        return index.names(kind).stream()
                .filter(name -> has(Symbol.of(kind, name)))
                .toList();
    }

    public @Nullable PhpFunction function(String key) {
        Entry entry = find(new Symbol(Symbol.Kind.FUNCTION, key));
        if (entry == null) {
            return null;
        }
        Bindings bindings = open(entry);
        FunctionCode stub = compileStub(bindings.declaration(entry.member()));
        return PhpFunction.builtin(
                        vm,
                        stub,
                        null,
                        vm.witness().watch(key, Approximations.watch(vm, key + "()", bindings)),
                        entry.member())
                .named(vm.heap().intern(entry.name()));
    }

    public @Nullable Value constant(String key) {
        Entry entry = find(new Symbol(Symbol.Kind.CONSTANT, key));
        return entry == null ? null : open(entry).invoke(entry.member(), null);
    }

    /** The warning at each use of a constant, if it is deprecated. */
    public @Nullable String deprecationOf(String constant) {
        Entry entry = find(new Symbol(Symbol.Kind.CONSTANT, constant));
        String reason = entry == null ? "" : open(entry).declaration(entry.member());
        String warning = "Constant " + constant + " is deprecated " + reason;
        return reason.isEmpty() || isStillToCome(warning) ? null : warning;
    }

    /** Whether a warning names a later version than the profile's. */
    private boolean isStillToCome(String warning) {
        Matcher since = Pattern.compile(SINCE + "(\\d+)\\.(\\d+)").matcher(warning);
        Profile profile = vm.heap().profile();
        return since.find()
                && Arrays.compare(
                                new int[] {Integer.parseInt(since.group(1)), Integer.parseInt(since.group(2))},
                                new int[] {profile.major(), profile.minor()})
                        > 0;
    }

    /** The #[Deprecated] that Reflection shows on a constant whose warning has a version and a reason. */
    public AttributeList attributesOf(String constant) {
        String warning = deprecationOf(constant);
        if (warning == null) {
            return AttributeList.NONE;
        }
        String[] parts = warning.substring(warning.indexOf(SINCE) + SINCE.length())
                .replace("'", "\\'")
                .split(", ", 2);
        String message = parts.length == 1 ? "" : ", message: '" + parts[1] + "'";
        return compileClass("#[Deprecated(since: '" + parts[0] + "'" + message + ")] trait Marked {}")
                .attributes();
    }

    /** Names of one kind, by extension and in the order in which that registers them. */
    public List<String> inPhpOrder(Symbol.Kind kind, Collection<String> names) {
        Map<Symbol, Integer> places = new HashMap<>();
        phpNames.inOrder().forEach(symbol -> places.put(symbol, places.size()));
        return names.stream()
                .sorted()
                .sorted(Comparator.comparing(name -> places.getOrDefault(Symbol.of(kind, name), places.size())))
                .toList();
    }

    public @Nullable PhpClass linkClass(String key) {
        Entry entry = find(new Symbol(Symbol.Kind.CLASS, key));
        if (entry == null) {
            return null;
        }
        Bindings bindings = open(entry);
        ClassDeclaration stub = compileClass(bindings.declaration(entry.member()));
        return Linker.linkBuiltin(
                vm, stub, entry.member() == 0 ? Approximations.watch(vm, entry.name(), bindings) : null);
    }

    public FunctionCode compileFunction(String signature) {
        return compileStub("function " + signature);
    }

    private FunctionCode compileStub(String heading) {
        return vm.scripts().compiler().compileFunctionStub(Parser.parseCode(heading + " {}"));
    }

    public ClassDeclaration compileClass(String declaration) {
        return vm.scripts().compiler().compileClassStub(Parser.parseCode(declaration));
    }

    private Bindings open(Entry entry) {
        Bindings bindings = topics.get(entry.topic());
        if (bindings == null) {
            bindings = index.open(entry.topic());
            topics.put(entry.topic(), bindings);
        }
        return bindings;
    }
}
