package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassSource;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.ClassScope;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.footprint.ClassFootprint;
import zvalbook.heap.Type;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Stmt;

/** Compiles one class, interface, trait or enum, and declares it in the unit that encloses it. */
public final class ClassCompiler extends Part<Unit> {
    private final Stmt.ClassDecl written;
    private final ClassDeclaration.Kind kind;
    private final List<String> interfaces = new ArrayList<>();

    public ClassCompiler(Unit enclosing, Stmt.ClassDecl written) {
        super(enclosing);
        this.written = written;
        this.kind = ClassDeclaration.Kind.valueOf(written.kind().name());
    }

    /** A top-level class is declared at once, if it has no interfaces or traits and any parent exists already. */
    public void declare(boolean isTopLevel) {
        if (unit.scope.owner() != null) {
            throw error("Class declarations may not be nested");
        }
        boolean isFirstTime = !unit.classesByNode.containsKey(written);
        ClassDeclaration declaration = compileOnce();
        String name = declaration.name().toString();
        if (isTopLevel
                && declaration.interfaces().isEmpty()
                && declaration.traits().names().isEmpty()
                && !awaitsNewParent(declaration)
                && source.environment.tryDeclare(declaration)) {
            source.known.arrived(Symbol.of(Symbol.Kind.CLASS, name));
        } else {
            // The key under which it waits takes a number from the same counter, CG(rtd_key_counter).
            if (isFirstTime) {
                source.environment.nextAnonymousClassNumber();
            }
            code.emit(Opcode.DECLARE_CLASS, code.text(Symbol.lowerCase(name))).detail = declaration;
        }
    }

    /** A cell that is run again must not bind a class to the old version of a parent that it declares too. */
    private boolean awaitsNewParent(ClassDeclaration declaration) {
        return declaration.parent() != null
                && source.known.isAboutToChange(Symbol.of(Symbol.Kind.CLASS, declaration.parent()));
    }

    Operand declareAnonymous() {
        ClassDeclaration declaration = compileOnce();
        Instruction declare = code.emit(Opcode.DECLARE_ANON_CLASS);
        declare.detail = declaration;
        return code.result(declare, OperandKind.VAR);
    }

    private ClassDeclaration compileOnce() {
        ClassDeclaration declaration = unit.classesByNode.get(written);
        if (declaration == null) {
            declaration = compile();
            unit.classesByNode.put(written, declaration);
            source.environment.compiled(declaration);
        }
        source.line = written.line();
        return declaration;
    }

    public ClassDeclaration compile() {
        return compileAs(written.name() == null ? null : claimName(written.name()));
    }

    /** Without a name, it makes one for an anonymous class. */
    ClassDeclaration compileAs(@Nullable String declaredName) {
        String parent = written.parent() == null ? null : unit.classNames.resolveAs(written.parent(), "class name");
        for (Name name : written.interfaces()) {
            interfaces.add(unit.classNames.resolveAs(name, "interface name"));
        }
        // zend_register_internal_enum does not mark PHP's own enums as final.
        boolean isUsersEnum = kind == ClassDeclaration.Kind.ENUM && !source.isStub();
        Modifiers modifiers = isUsersEnum ? new Modifiers(Modifiers.FINAL) : written.modifiers();
        ClassScope scope =
                new ClassScope(declaredName != null ? declaredName : anonymousName(parent), kind, modifiers, parent);
        Unit body = new Unit(source, new Scope(FunctionCode.Kind.INITIALIZER, "", scope, false), true);
        ClassSource kept = source.mayBeDeclaredAgain() ? new WrittenClass(source, written, scope.name) : null;

        AttributeList attributes = new Attributes(body, written.attributes()).compile(Attribute.Target.CLASS);

        Type backingType = kind == ClassDeclaration.Kind.ENUM ? beginEnum(body, scope) : null;
        ClassMembers members = new ClassMembers(body, backingType != null);
        for (Member member : written.members()) {
            members.compile(member);
        }
        source.line = written.line();
        if (kind == ClassDeclaration.Kind.ENUM) {
            checkEnumMethods(scope);
        } else if (kind != ClassDeclaration.Kind.TRAIT
                && scope.methods.containsKey("__tostring")
                && !Symbol.sameName(scope.name, "Stringable")
                && !NameScope.includes(interfaces, "Stringable")) {
            interfaces.add("Stringable");
        }
        ClassDeclaration declaration = new ClassDeclaration(
                source.heap.intern(scope.name),
                kind,
                modifiers,
                parent,
                List.copyOf(interfaces),
                members.traitUse(),
                backingType,
                attributes,
                new CodeString(written.docComment()),
                List.copyOf(scope.constants.values()),
                List.copyOf(scope.properties.values()),
                List.copyOf(members.methods),
                source.file,
                written.line(),
                written.endLine(),
                kept,
                source.isCounted() ? source.heap.code().newBlocks() : null);
        if (source.isCounted()) {
            ClassFootprint.ofDeclaration(source.heap, declaration, written);
            source.countFileName(declaration.memory());
        }
        retainMembers(declaration);
        source.file.retain();
        return declaration;
    }

    private String claimName(String shortName) {
        String article = kind == ClassDeclaration.Kind.ENUM || kind == ClassDeclaration.Kind.INTERFACE ? "an " : "a ";
        unit.classNames.checkNotReserved(shortName, article + Symbol.lowerCase(kind.name()) + " name");
        String name = source.names.qualify(shortName);
        if (!source.claim(Symbol.Kind.CLASS, shortName)) {
            throw error("Cannot redeclare class " + name + " (previously declared as local import)");
        }
        return name;
    }

    private String anonymousName(@Nullable String parent) {
        String prefix = parent != null ? parent : interfaces.isEmpty() ? "class" : interfaces.get(0);
        return (source.evaluator.has(Behaviour.ANONYMOUS_CLASSES_SHARE_A_NAME) ? "class" : prefix) + "@anonymous\0"
                + source.file + ":" + written.line() + "$"
                + Integer.toHexString(source.environment.nextAnonymousClassNumber());
    }

    /** Adds what every enum has, and returns its backing type. */
    private @Nullable Type beginEnum(Unit body, ClassScope scope) {
        if (!source.isStub() || written.backingType() == null) {
            interfaces.add("UnitEnum");
        }
        addEnumProperty(scope, "name", DeclaredType.of(Type.STRING.bit()));
        if (written.backingType() == null) {
            return null;
        }
        DeclaredType type = new TypeCompiler(body).compile(written.backingType());
        if (!type.text().equals("int") && !type.text().equals("string")) {
            throw error("Enum backing type must be int or string, " + type.text() + " given");
        }
        interfaces.add("BackedEnum");
        addEnumProperty(scope, "value", type);
        return type.allows(Type.LONG) ? Type.LONG : Type.STRING;
    }

    private void addEnumProperty(ClassScope scope, String name, DeclaredType type) {
        Modifiers modifiers = new Modifiers(Modifiers.PUBLIC | Modifiers.READONLY);
        scope.properties.put(
                name,
                new ClassDeclaration.Property(
                        source.heap.intern(name),
                        modifiers,
                        type,
                        null,
                        null,
                        false,
                        AttributeList.NONE,
                        new CodeString()));
    }

    private void checkEnumMethods(ClassScope scope) {
        for (String name : ClassDeclaration.FORBIDDEN_IN_ENUMS) {
            if (scope.methods.containsKey(Symbol.lowerCase(name))) {
                throw error("Enum " + scope.name + " cannot include magic method " + name);
            }
        }
    }

    private static void retainMembers(ClassDeclaration declaration) {
        declaration.annotated().forEach(part -> part.attributes().retain());
        for (ClassDeclaration.Constant constant : declaration.constants()) {
            Initializers.retain(constant.value());
        }
        for (ClassDeclaration.Property property : declaration.properties()) {
            Initializers.retain(property.defaultValue());
        }
        for (FunctionCode method : declaration.functions()) {
            method.retain();
        }
    }
}
