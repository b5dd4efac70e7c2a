package zvalbook.vm.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.Compiler;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/**
 * Lets a cell be compiled as it would be in one VM, while all that it declares and allocates goes to a scratch VM. It
 * keeps what was compiled.
 */
final class TrialView extends CompilerView {
    final List<FunctionCode> functions = new ArrayList<>();
    final List<ClassDeclaration> classes = new ArrayList<>();
    private final Vm scratch;
    private final Vm real;
    private final CompilerView realView;

    TrialView(Vm scratch, Vm real) {
        super(scratch);
        this.scratch = scratch;
        this.real = real;
        realView = new CompilerView(real);
    }

    @Override
    public FunctionCode.@Nullable Header function(String key) {
        return scratch.functions().find(key) != null ? super.function(key) : realView.function(key);
    }

    @Override
    public boolean isUsers(Symbol symbol) {
        return realView.isUsers(symbol);
    }

    @Override
    public Set<Symbol> declaredIn(String fileName) {
        return realView.declaredIn(fileName);
    }

    @Override
    public boolean awaitsEdit(String classKey, Set<Symbol> expected) {
        return realView.awaitsEdit(classKey, expected);
    }

    @Override
    public void pollInterrupt() {
        real.pollInterrupt();
    }

    @Override
    public @Nullable Value constant(Symbol symbol) {
        return copyOf(realView.constant(symbol));
    }

    @Override
    public @Nullable Value classConstant(String classKey, String name) {
        return scratch.classes().find(classKey) != null
                ? super.classConstant(classKey, name)
                : copyOf(realView.classConstant(classKey, name));
    }

    @Override
    public FunctionCode.@Nullable Header method(String classKey, String methodKey) {
        return scratch.classes().find(classKey) != null
                ? super.method(classKey, methodKey)
                : realView.method(classKey, methodKey);
    }

    @Override
    public void compiled(FunctionCode code) {
        super.compiled(code);
        functions.add(code);
    }

    @Override
    public void compiled(ClassDeclaration declaration) {
        super.compiled(declaration);
        classes.add(declaration);
    }

    @Override
    public boolean tryDeclare(ClassDeclaration declaration) {
        return super.tryDeclare(declaration)
                || (declaration.parent() != null && real.classes().find(declaration.parent()) != null);
    }

    @Override
    public int precision() {
        return real.precision();
    }

    /** The compiler counts what it inlines, so it gets a copy. What it would not inline is withheld. */
    private @Nullable Value copyOf(@Nullable Value constant) {
        return Compiler.mayInline(constant) ? copyDeeply(constant) : null;
    }

    private Value copyDeeply(Value value) {
        if (!value.isCounted()) {
            return value;
        }
        if (value instanceof PhpArray array) {
            PhpArray copy = heap().newArray(0);
            for (PhpArray.Entry entry : array.entries()) {
                copy.put(copyDeeply(entry.key()), copyDeeply(entry.value()));
            }
            return copy;
        }
        return heap().newString(((PhpString) value).toByteArray());
    }
}
