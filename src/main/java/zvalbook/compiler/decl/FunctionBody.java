package zvalbook.compiler.decl;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Environment;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.footprint.FunctionFootprint;
import zvalbook.compiler.stmt.Returns;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Signature;
import zvalbook.syntax.ast.Stmt;

/** Compiles one function, from its signature to its last return. */
final class FunctionBody extends Part<Unit> {
    private static final Set<String> GENERATOR_TYPES = Set.of("generator", "iterator", "traversable");

    private final FunctionSource written;
    private final Signature signature;
    private final Parameters parameters;

    FunctionBody(Compilation source, FunctionSource written) {
        super(new Unit(source, written.scope(), false));
        this.written = written;
        this.signature = written.signature();
        this.parameters = new Parameters(unit, signature.params(), written.modifiers());
        unit.returnsRef = signature.returnsRef();
        unit.isGenerator = signature.isGenerator();
    }

    /** The result is borrowed from the compilation. */
    FunctionCode compile() {
        source.line = written.line();
        boolean isMethod = unit.scope.kind() == FunctionCode.Kind.METHOD;
        AttributeList attributes = new Attributes(unit, signature.attributes())
                .compile(isMethod ? Attribute.Target.METHOD : Attribute.Target.FUNCTION);
        unit.returnType = returnType(attributes);
        List<Parameter> declared = parameters.declare();

        if (isMethod) {
            unit.scope.owner().methods.put(Symbol.lowerCase(unit.scope.function()), header(declared, attributes));
        }
        // Declarations in the body can change the imports.
        NameScope names = source.names;
        emit(declared);
        FunctionCode.Header header = header(declared, attributes);
        if (isMethod) {
            source.line = written.line();
            new MagicMethods(unit, header).check();
        }
        boolean mayRepeat = !code.assumptions.isEmpty();
        FunctionCode finished = unit.finish(header, mayRepeat ? new Repeat(unit, names, written, header) : null);
        if (source.isCounted()) {
            CodeMemory.Blocks memory = FunctionFootprint.ofFunction(source.heap, finished, signature);
            source.countFileName(memory);
        }
        source.line = written.endLine();
        return finished;
    }

    private @Nullable DeclaredType returnType(AttributeList attributes) {
        if (signature.returnType() == null) {
            boolean isToString = unit.scope.kind() == FunctionCode.Kind.METHOD
                    && Symbol.sameName(unit.scope.function(), "__toString");
            return isToString ? DeclaredType.of(Type.STRING.bit()) : null;
        }
        DeclaredType type = new TypeCompiler(unit).compile(signature.returnType());
        if (unit.returnsRef && type.has(DeclaredType.VOID)) {
            source.report(DeclarationMessages.voidByReference(unit.scope.qualifiedFunction()));
        }
        if (type.has(DeclaredType.VOID | DeclaredType.NEVER)
                && attributes.has("NoDiscard")
                && unit.scope.hookedProperty() == null) {
            throw error((type.has(DeclaredType.VOID) ? "A void " : "A never returning ")
                    + (unit.scope.owner() != null ? "method" : "function")
                    + " does not return a value, but #[\\NoDiscard] requires a return value");
        }
        return type;
    }

    private void emit(List<Parameter> declared) {
        parameters.receive(declared);
        if (unit.isGenerator) {
            checkGeneratorType();
            code.emit(Opcode.GENERATOR_CREATE);
        }
        for (Expr.ClosureUse capture : written.captures()) {
            if (written.body() instanceof Expr) {
                unit.statics.keepName(source.nameOf(capture));
            }
            if (code.variable(capture.name()).index() < declared.size()) {
                throw error("Cannot use lexical variable $" + capture.name() + " as a parameter name");
            }
            source.line = capture.line();
            unit.statics.bind(capture.name(), Tag.NULL, written.captureFlags(capture));
        }
        if (written.body() instanceof Stmt statement) {
            unit.statements.compile(statement);
        } else if (written.body() instanceof Expr expr) {
            boolean neverReturns = unit.returnType != null && unit.returnType.has(DeclaredType.NEVER);
            unit.statements.compile(
                    neverReturns ? new Stmt.Expression(expr, expr.line()) : new Stmt.Return(expr, expr.line()));
        }
        source.line = written.endLine();
        int end = code.instructions.size();
        new Returns(unit).implied(Tag.NULL);
        code.markStatement(end, written.endLine());
    }

    private void checkGeneratorType() {
        DeclaredType type = unit.returnType;
        if (type == null || type.allows(Type.OBJECT)) {
            return;
        }
        for (List<String> all : type.classes()) {
            for (String name : all) {
                if (GENERATOR_TYPES.contains(Symbol.lowerCase(name))) {
                    return;
                }
            }
        }
        throw error("Generator return type must be a supertype of Generator, " + type.text() + " given");
    }

    private FunctionCode.Header header(List<Parameter> declared, AttributeList attributes) {
        return new FunctionCode.Header(
                unit.scope.kind(),
                source.nameOf(unit.scope),
                written.modifiers(),
                declared,
                parameters.requiredCount(),
                unit.returnType,
                unit.returnsRef,
                unit.isGenerator,
                unit.usesThis,
                source.strictTypes,
                written.captures().size(),
                attributes,
                new CodeString(signature.docComment()),
                source.file,
                written.line(),
                written.endLine());
    }

    /** Compiles the body again, relying on nothing that a cell can replace, and around the same nested declarations. */
    private static final class Repeat implements Supplier<Body> {
        private final Environment environment;
        private final NameScope names;
        private final FunctionSource written;
        private final FunctionCode.Header header;
        private final IdentityHashMap<Node, FunctionCode> functions;
        private final IdentityHashMap<Node, ClassDeclaration> classes;

        Repeat(Unit first, NameScope names, FunctionSource written, FunctionCode.Header header) {
            this.environment = first.source.environment;
            this.names = names;
            this.written = written;
            this.header = header;
            this.functions = first.functionsByNode;
            this.classes = first.classesByNode;
        }

        @Override
        public Body get() {
            Compilation source = Compilation.again(environment, header.file(), Compilation.Purpose.REPEAT);
            source.names = names;
            source.strictTypes = header.strictTypes();
            FunctionBody again = new FunctionBody(source, written);
            again.unit.returnType = header.returnType();
            again.unit.functionsByNode.putAll(functions);
            again.unit.classesByNode.putAll(classes);
            try {
                again.emit(header.parameters());
                // A closure that a constant condition had hidden is new, and must live as long as this body may run.
                for (FunctionCode revealed : again.unit.functions) {
                    revealed.retain();
                }
                return again.unit.finishBody();
            } finally {
                source.close();
            }
        }
    }
}
