package zvalbook.compiler;

import java.util.List;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ConstantDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.decl.Attributes;
import zvalbook.compiler.decl.ClassCompiler;
import zvalbook.compiler.decl.FunctionCompiler;
import zvalbook.compiler.decl.Initializers;
import zvalbook.compiler.decl.Unit;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.NamedConstants;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.footprint.FunctionFootprint;
import zvalbook.compiler.stmt.Returns;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.ast.Stmt;

/** The top level of a file or cell: namespaces, imports, constants, and the declarations that are made at once. */
final class ScriptCompiler extends Part<Unit> {
    private final Program program;
    private boolean hasBracedNamespace;
    private boolean inNamespace;

    ScriptCompiler(Unit unit, Program program) {
        super(unit);
        this.program = program;
    }

    FunctionCode compile() {
        List<Stmt> statements = program.statements();
        unit.statements.fileStatements = statements;
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.HaltCompiler halt) {
                source.haltOffset = halt.offset();
            }
        }
        topLevel(statements);
        source.line = program.endLine();
        new Returns(unit).implied(source.purpose == Compilation.Purpose.FILE ? PhpInt.of(1) : Tag.NULL);
        FunctionCode script = unit.finish(unit.plainHeader(FunctionCode.Kind.SCRIPT, 1, program.endLine()), null);
        if (source.isCounted()) {
            FunctionFootprint.ofScript(source.heap, script);
        }
        return script;
    }

    private void topLevel(List<Stmt> statements) {
        for (Stmt statement : statements) {
            source.line = statement.line();
            if (statement instanceof Stmt.Block block) {
                topLevel(block.statements());
            } else if (statement instanceof Stmt.Namespace namespace) {
                namespace(namespace);
            } else if (!(statement instanceof Stmt.Nop || statement instanceof Stmt.HaltCompiler)) {
                topLevel(statement);
                if (hasBracedNamespace && !inNamespace) {
                    throw error("No code may exist outside of namespace {}");
                }
            }
        }
    }

    private void topLevel(Stmt statement) {
        if (statement instanceof Stmt.FunctionDecl function) {
            new FunctionCompiler(unit).declare(function, true);
            source.line = function.endLine();
        } else if (statement instanceof Stmt.ClassDecl type) {
            new ClassCompiler(unit, type).declare(true);
            source.line = type.endLine();
        } else if (statement instanceof Stmt.Use use) {
            for (Stmt.UseItem item : use.items()) {
                use(item, use.prefix() == null ? item.name() : use.prefix() + "\\" + item.name());
            }
        } else if (statement instanceof Stmt.Const constants) {
            constants(constants);
        } else {
            unit.statements.compile(statement);
        }
    }

    private void namespace(Stmt.Namespace namespace) {
        boolean braced = namespace.body() != null;
        boolean isFirst = !hasBracedNamespace && !inNamespace;
        if (!isFirst && braced != hasBracedNamespace) {
            throw error("Cannot mix bracketed namespace declarations with unbracketed namespace declarations");
        } else if (braced && inNamespace) {
            throw error("Namespace declarations cannot be nested");
        } else if (isFirst && !unit.statements.comesFirst(namespace, true)) {
            throw error("Namespace declaration statement has to be the very first statement"
                    + " or after any declare call in the script");
        }
        String name = namespace.name() == null ? "" : namespace.name();
        if (Symbol.sameName(name, "namespace")) {
            throw error("Cannot use '" + name + "' as namespace name");
        }
        source.names = NameScope.of(name);
        source.declared.clear();
        source.imported.clear();
        inNamespace = true;
        if (braced) {
            hasBracedNamespace = true;
            topLevel(namespace.body().statements());
            inNamespace = false;
            source.names = NameScope.GLOBAL;
        }
    }

    private void use(Stmt.UseItem item, String name) {
        Symbol.Kind kind =
                switch (item.kind()) {
                    case CLASS -> Symbol.Kind.CLASS;
                    case FUNCTION -> Symbol.Kind.FUNCTION;
                    case CONSTANT -> Symbol.Kind.CONSTANT;
                };
        String alias = item.alias() != null ? item.alias() : NameScope.lastPart(name);
        if (item.alias() == null
                && alias.equals(name)
                && source.names.namespace().isEmpty()) {
            source.report(Severity.WARNING, "The use statement with non-compound name '" + name + "' has no effect");
        }
        if (kind == Symbol.Kind.CLASS && NameScope.isReservedClassName(alias)) {
            throw error("Cannot use " + name + " as " + alias + " because '" + alias + "' is a special class name");
        }
        String shadowed = source.names.qualify(alias);
        boolean clashes = source.declared.contains(Symbol.of(kind, shadowed)) && !Symbol.sameName(name, shadowed);
        if (clashes || !source.imported.add(Symbol.of(kind, alias))) {
            String word = kind == Symbol.Kind.CLASS ? "" : kind == Symbol.Kind.FUNCTION ? " function" : " const";
            throw error("Cannot use" + word + " " + name + " as " + alias + " because the name is already in use");
        }
        source.names = source.names.withImport(kind, alias, name);
        if (!inNamespace) {
            source.globalImports = source.names;
        }
    }

    private void constants(Stmt.Const statement) {
        if (!statement.attributes().isEmpty() && statement.constants().size() > 1) {
            throw error("Cannot apply attributes to multiple constants at once");
        }
        AttributeList attributes = new Attributes(unit, statement.attributes()).compile(Attribute.Target.CONSTANT);
        if (!attributes.all().isEmpty()) {
            attributes.retain();
            source.environment.keep(attributes);
        }
        for (Constant constant : statement.constants()) {
            Initializer value = Initializers.compile(unit, constant.value(), Initializers.Use.GLOBAL_CONSTANT);
            if (NamedConstants.keyword(constant.name()) != null) {
                throw error("Cannot redeclare constant '" + constant.name() + "'");
            }
            String name = source.names.qualify(constant.name());
            if (!source.claim(Symbol.Kind.CONSTANT, constant.name())) {
                throw error("Cannot declare const " + name + " because the name is already in use");
            }
            Instruction declare = code.emit(Opcode.DECLARE_CONST, code.text(name));
            declare.detail = new ConstantDeclaration(value, attributes);
            // The script owns the initializer: a value as one of its literals, code as a nested function.
            if (value instanceof Initializer.Literal literal) {
                code.setData(declare, Operand.constant(literal.value()));
            } else {
                unit.functions.add(((Initializer.Computed) value).code());
            }
        }
    }
}
