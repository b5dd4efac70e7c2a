package zvalbook.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.Environment;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.audit.HeapAudit;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Profile;
import zvalbook.profile.Severity;
import zvalbook.syntax.SyntaxWarning;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.parse.Parser;

/** Stands in for the VM: an audited heap, and tables of what has been declared. It runs nothing. */
final class FakeEnvironment implements Environment {
    private static final PhpString FILE = PhpString.permanent("test.php");

    final Heap heap = new Heap(Profile.PHP_8_5);
    final Compiler compiler = new Compiler(this);
    final List<FunctionCode> compiled = new ArrayList<>();
    final List<String> diagnostics = new ArrayList<>();
    final Map<String, FunctionCode> functions = new HashMap<>();
    final Map<String, ClassDeclaration> classes = new HashMap<>();
    final Map<String, Value> constants = new HashMap<>();
    final Set<Symbol> builtins = new HashSet<>();

    private final HeapAudit audit = HeapAudit.watch(heap);
    private final List<ClassDeclaration> declarations = new ArrayList<>();
    private int anonymousClasses;
    private boolean inNotebook;

    void addBuiltin(String signature) {
        FunctionCode stub = compiler.compileFunctionStub(Parser.parseCode("function " + signature + " {}"));
        Symbol symbol = Symbol.of(Symbol.Kind.FUNCTION, stub.header().name().toString());
        functions.put(symbol.key(), stub);
        builtins.add(symbol);
    }

    FunctionCode compileFile(String source) {
        Program program = Parser.parseFile(source);
        for (SyntaxWarning warning : program.warnings()) {
            PhpMessage.Wording<Severity> wording =
                    warning.message().in(heap.profile()).orElseThrow();
            report(wording.kind(), wording.text(), FILE, warning.line());
        }
        return compiler.compileFile(program, FILE);
    }

    FunctionCode compileEval(String source) {
        return compiler.compileEval(Parser.parseCode(source), FILE);
    }

    FunctionCode compileCell(String source) {
        inNotebook = true;
        return compiler.compileCell(Parser.parseCell(source), FILE);
    }

    /** The blocks whose counts differ from what the living code and classes hold. */
    List<String> audit() {
        return audit.check(edges -> {
            compiled.stream().filter(code -> !code.isFreed()).forEach(code -> code.listEdges(edges));
            for (ClassDeclaration declaration : declarations) {
                for (ClassDeclaration.Constant constant : declaration.constants()) {
                    if (constant.value() != null) {
                        constant.value().listEdges(edges, Edges.Kind.CONSTANT, constant.name());
                    }
                }
                for (ClassDeclaration.Property property : declaration.properties()) {
                    if (property.defaultValue() != null) {
                        property.defaultValue().listEdges(edges, Edges.Kind.DEFAULT, property.name());
                    }
                }
            }
        });
    }

    @Override
    public Heap heap() {
        return heap;
    }

    @Override
    public FunctionCode.@Nullable Header function(String key) {
        return functions.containsKey(key) ? functions.get(key).header() : null;
    }

    @Override
    public boolean isBuiltin(Symbol symbol) {
        return builtins.contains(symbol);
    }

    @Override
    public boolean allowsRedeclaring() {
        return inNotebook;
    }

    @Override
    public boolean isUsers(Symbol symbol) {
        Map<String, ?> table =
                switch (symbol.kind()) {
                    case FUNCTION -> functions;
                    case CLASS -> classes;
                    case CONSTANT -> constants;
                };
        return table.containsKey(symbol.key()) && !isBuiltin(symbol);
    }

    @Override
    public Set<Symbol> declaredIn(String fileName) {
        return Set.of();
    }

    @Override
    public boolean awaitsEdit(String classKey, Set<Symbol> expected) {
        return false;
    }

    @Override
    public void pollInterrupt() {}

    @Override
    public @Nullable Value constant(Symbol symbol) {
        return constants.get(symbol.key());
    }

    @Override
    public @Nullable Value classConstant(String classKey, String name) {
        if (!classes.containsKey(classKey)) {
            return null;
        }
        for (ClassDeclaration.Constant constant : classes.get(classKey).constants()) {
            if (constant.name().toString().equals(name)
                    && !constant.isCase()
                    && constant.modifiers().has(Modifiers.PUBLIC)
                    && constant.value() instanceof Initializer.Literal literal) {
                return literal.value();
            }
        }
        return null;
    }

    @Override
    public FunctionCode.@Nullable Header method(String classKey, String methodKey) {
        if (!classes.containsKey(classKey)) {
            return null;
        }
        return classes.get(classKey).methods().stream()
                .map(FunctionCode::header)
                .filter(method -> Symbol.sameName(method.name().toString(), methodKey))
                .filter(method -> method.modifiers().has(Modifiers.PUBLIC))
                .findFirst()
                .orElse(null);
    }

    @Override
    public void compiled(FunctionCode code) {
        compiled.add(code);
    }

    @Override
    public void keep(Initializer attribute) {
        attribute.release(heap());
    }

    @Override
    public void keep(AttributeList attributes) {
        attributes.release(heap());
    }

    @Override
    public void compiled(ClassDeclaration declaration) {
        declarations.add(declaration);
    }

    @Override
    public void declare(FunctionCode function) {
        functions.put(Symbol.lowerCase(function.header().name().toString()), function);
    }

    @Override
    public boolean tryDeclare(ClassDeclaration declaration) {
        if (declaration.parent() != null && !classes.containsKey(Symbol.lowerCase(declaration.parent()))) {
            return false;
        }
        classes.put(Symbol.lowerCase(declaration.name().toString()), declaration);
        return true;
    }

    @Override
    public int nextAnonymousClassNumber() {
        return anonymousClasses++;
    }

    @Override
    public String workingDirectory() {
        return System.getProperty("user.dir");
    }

    @Override
    public int precision() {
        return 14;
    }

    @Override
    public void report(Severity severity, String message, PhpString file, int line) {
        diagnostics.add(line + ": " + severity.label() + ": " + message);
    }
}
