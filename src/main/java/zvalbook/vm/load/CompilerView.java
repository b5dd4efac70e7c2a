package zvalbook.vm.load;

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
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Diagnostic;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PhpClass;

/** Answers the compiler's questions about a VM, and carries out its declarations. */
sealed class CompilerView implements Environment permits TrialView {
    private final Vm vm;
    private int anonymousClasses;

    CompilerView(Vm vm) {
        this.vm = vm;
    }

    @Override
    public Heap heap() {
        return vm.heap();
    }

    @Override
    public FunctionCode.@Nullable Header function(String key) {
        PhpFunction function = vm.functions().find(key);
        return function == null ? null : function.header();
    }

    @Override
    public boolean isBuiltin(Symbol symbol) {
        return symbol.kind() == Symbol.Kind.CONSTANT
                ? vm.constants().isBuiltin(symbol)
                : vm.builtins().has(symbol);
    }

    @Override
    public boolean allowsRedeclaring() {
        return vm.options().mode() == Vm.Mode.NOTEBOOK;
    }

    @Override
    public boolean isUsers(Symbol symbol) {
        return vm.code().isUsers(symbol);
    }

    @Override
    public Set<Symbol> declaredIn(String fileName) {
        return vm.code().declaredIn(fileName);
    }

    @Override
    public boolean awaitsEdit(String classKey, Set<Symbol> expected) {
        PhpClass type = vm.classes().find(classKey);
        return type != null && vm.classes().redeclarations().awaitsEdit(type, expected);
    }

    @Override
    public void pollInterrupt() {
        vm.pollInterrupt();
    }

    @Override
    public @Nullable Value constant(Symbol symbol) {
        return vm.constants().isDeprecated(symbol.key()) ? null : vm.constants().find(symbol.key());
    }

    @Override
    public @Nullable Value classConstant(String classKey, String name) {
        PhpClass owner = vm.classes().find(classKey);
        ClassConstant constant = owner == null ? null : owner.constant(name);
        return constant != null && constant.modifiers().has(Modifiers.PUBLIC) && !constant.needsCheck()
                ? constant.known()
                : null;
    }

    @Override
    public FunctionCode.@Nullable Header method(String classKey, String methodKey) {
        PhpClass owner = vm.classes().find(classKey);
        PhpFunction method = owner == null ? null : owner.method(methodKey);
        return method != null && method.isPublic() ? method.header() : null;
    }

    @Override
    public void compiled(FunctionCode code) {
        vm.code().add(code);
    }

    @Override
    public void compiled(ClassDeclaration declaration) {
        vm.code().add(declaration);
    }

    @Override
    public void keep(Initializer attribute) {
        vm.code().keep(vm.code(), attribute, Edges.Kind.LITERAL, "an attribute");
    }

    @Override
    public void keep(AttributeList attributes) {
        vm.code().add(attributes);
    }

    @Override
    public void declare(FunctionCode function) {
        PhpFunction earlier = vm.functions().declare(function);
        if (allowsRedeclaring()) {
            vm.scripts().ifCompilingFails(() -> vm.functions().undeclare(function, earlier));
        }
        PhpString name = function.header().name();
        if (Symbol.lowerCase(name.toString()).equals(name.toString())) {
            // The table of functions wants a key in lower case, and takes the name itself if that will do.
            vm.code().keep(function, name);
        }
    }

    @Override
    public boolean tryDeclare(ClassDeclaration declaration) {
        String name = declaration.name().toString();
        PhpClass earlier = vm.classes().find(name);
        boolean declared = vm.classes().declareEarly(declaration);
        if (declared && allowsRedeclaring()) {
            vm.scripts().ifCompilingFails(() -> vm.classes().undeclare(name, earlier));
        }
        return declared;
    }

    @Override
    public int nextAnonymousClassNumber() {
        return anonymousClasses++;
    }

    @Override
    public String workingDirectory() {
        return FilePaths.nameOf(vm.settings().workingDirectory());
    }

    @Override
    public int precision() {
        return vm.precision();
    }

    @Override
    public void report(Severity severity, String message, PhpString file, int line) {
        vm.diagnostics().report(new Diagnostic(severity, message, file.toString(), line));
    }
}
