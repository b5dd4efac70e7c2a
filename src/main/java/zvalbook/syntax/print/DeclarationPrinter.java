package zvalbook.syntax.print;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Param;
import zvalbook.syntax.ast.PropertyHook;
import zvalbook.syntax.ast.Signature;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.TypeNode;

/** The functions and classes of a {@link Printer}. It leaves out the modifiers and parameters that PHP leaves out. */
final class DeclarationPrinter {
    private final Printer out;

    DeclarationPrinter(Printer out) {
        this.out = out;
    }

    void closure(Expr.Closure closure) {
        Signature signature = closure.signature();
        inlineAttributes(signature.attributes());
        out.textIf(closure.isStatic(), "static ").text("function ").textIf(signature.returnsRef(), "&");
        parameters(signature);
        if (!closure.uses().isEmpty()) {
            out.text(" use(").join(closure.uses(), ", ", use -> out.text((use.byRef() ? "&$" : "$") + use.name()));
            out.text(")");
        }
        type(": ", signature.returnType(), "");
        out.body(closure.body());
    }

    void arrowFunction(Expr.ArrowFunction arrow) {
        Signature signature = arrow.signature();
        inlineAttributes(signature.attributes());
        out.textIf(arrow.isStatic(), "static ").text("fn").textIf(signature.returnsRef(), "&");
        parameters(signature);
        type(": ", signature.returnType(), "");
        out.text(" => ").expr(arrow.body());
    }

    void function(String name, String modifiers, Signature signature, @Nullable Stmt body) {
        attributeLines(signature.attributes());
        out.text(modifiers + "function ").textIf(signature.returnsRef(), "&").text(name);
        parameters(signature);
        type(": ", signature.returnType(), "");
        bodyOrSemicolon(body).text("\n");
    }

    Printer bodyOrSemicolon(@Nullable Stmt body) {
        return body == null ? out.text(";") : out.body(body);
    }

    private void parameters(Signature signature) {
        out.text("(").join(signature.params(), ", ", this::parameter).text(")");
    }

    private void parameter(Param param) {
        inlineAttributes(param.attributes());
        out.text(modifiers(param.modifiers().bits()));
        type("", param.type(), " ");
        out.textIf(param.byRef(), "&").textIf(param.variadic(), "...");
        out.text("$" + param.name()).optional(" = ", param.defaultValue());
        hooks(param.hooks());
    }

    private void hooks(@Nullable List<PropertyHook> hooks) {
        if (hooks != null) {
            out.braces(() -> hooks.forEach(this::hook));
        }
    }

    private void hook(PropertyHook hook) {
        out.indent().text(modifiers(hook.modifiers().bits()) + hook.name());
        out.optional(" => ", hook.shortBody());
        bodyOrSemicolon(hook.body()).text("\n");
    }

    private void type(String before, @Nullable TypeNode type, String after) {
        out.textIf(type != null, before);
        if (type instanceof TypeNode.Named named) {
            out.expr(named.name());
        } else if (type instanceof TypeNode.Keyword keyword) {
            out.text(keyword.name());
        } else if (type instanceof TypeNode.NullableType nullable) {
            type("?", nullable.type(), "");
        } else if (type instanceof TypeNode.Union union) {
            out.join(union.types(), "|", member -> type("", member, ""));
        } else if (type instanceof TypeNode.Intersection intersection) {
            out.join(intersection.types(), "&", member -> type("", member, ""));
        }
        out.textIf(type != null, after);
    }

    private void inlineAttributes(List<AttributeGroup> groups) {
        groups.forEach(group -> attributeGroup(group).text(" "));
    }

    private void attributeLines(List<AttributeGroup> groups) {
        groups.forEach(group -> attributeGroup(group).text("\n").indent());
    }

    private Printer attributeGroup(AttributeGroup group) {
        out.text("#[").join(group.attributes(), ", ", attribute -> {
            out.expr(attribute.name());
            if (attribute.arguments() != null) {
                out.expressions.arguments(attribute.arguments());
            }
        });
        return out.text("]");
    }

    /** Each word is followed by a space. */
    private static String modifiers(int bits) {
        return word(bits, Modifiers.PUBLIC, "public ")
                + word(bits, Modifiers.PROTECTED, "protected ")
                + word(bits, Modifiers.PRIVATE, "private ")
                + word(bits, Modifiers.PUBLIC_SET, "public(set) ")
                + word(bits, Modifiers.PROTECTED_SET, "protected(set) ")
                + word(bits, Modifiers.PRIVATE_SET, "private(set) ")
                + word(bits, Modifiers.STATIC, "static ")
                + word(bits, Modifiers.ABSTRACT, "abstract ")
                + word(bits, Modifiers.FINAL, "final ")
                + word(bits, Modifiers.READONLY, "readonly ");
    }

    private static String word(int bits, int bit, String word) {
        return (bits & bit) == 0 ? "" : word;
    }

    private static int publicByDefault(Modifiers modifiers) {
        return modifiers.bits() | (modifiers.has(Modifiers.VISIBILITY) ? 0 : Modifiers.PUBLIC);
    }

    void anonymousClass(Expr.NewAnonymous creation) {
        out.text("new ");
        inlineAttributes(creation.declaration().attributes());
        out.text("class");
        if (!creation.arguments().list().isEmpty() || creation.arguments().firstClassCallable()) {
            out.expressions.arguments(creation.arguments());
        }
        afterClassName(creation.declaration());
    }

    void namedClass(Stmt.ClassDecl declaration) {
        attributeLines(declaration.attributes());
        out.text(modifiers(declaration.modifiers().bits()));
        out.text(declaration.kind().name().toLowerCase(Locale.ROOT) + " " + declaration.name());
        type(": ", declaration.backingType(), "");
        afterClassName(declaration);
        out.text("\n");
    }

    private void afterClassName(Stmt.ClassDecl declaration) {
        out.optional(" extends ", declaration.parent());
        out.textIf(!declaration.interfaces().isEmpty(), " implements ").exprs(declaration.interfaces());
        out.braces(() -> declaration.members().forEach(this::member));
    }

    private void member(Member member) {
        out.indent();
        if (member instanceof Member.Method method) {
            function(method.name(), modifiers(publicByDefault(method.modifiers())), method.signature(), method.body());
        } else if (member instanceof Member.Properties group) {
            properties(group);
        } else if (member instanceof Member.Constants group) {
            attributeLines(group.attributes());
            out.text(modifiers(publicByDefault(group.modifiers()) & Modifiers.VISIBILITY) + "const ");
            type("", group.type(), " ");
            constants(group.constants()).text(";");
        } else if (member instanceof Member.EnumCase enumCase) {
            attributeLines(enumCase.attributes());
            out.text("case " + enumCase.name())
                    .optional(" = ", enumCase.value())
                    .text(";");
        } else if (member instanceof Member.TraitUse use) {
            out.text("use ").exprs(use.traits()).textIf(use.adaptations().isEmpty(), ";");
            if (!use.adaptations().isEmpty()) {
                out.braces(() -> use.adaptations().forEach(this::adaptation));
            }
        }
        out.text("\n");
    }

    private void properties(Member.Properties group) {
        attributeLines(group.attributes());
        out.text(modifiers(group.modifiers().bits() & ~(Modifiers.ABSTRACT | Modifiers.FINAL)));
        type("", group.type(), " ");
        out.join(group.properties(), ", ", property -> {
            out.text("$" + property.name()).optional(" = ", property.defaultValue());
            hooks(property.hooks());
        });
        out.textIf(group.properties().get(0).hooks() == null, ";");
    }

    Printer constants(List<Constant> constants) {
        return out.join(constants, ", ", constant -> out.text(constant.name()).optional(" = ", constant.value()));
    }

    private void adaptation(Member.TraitAdaptation adaptation) {
        out.indent();
        if (adaptation instanceof Member.TraitPrecedence rule) {
            out.text(rule.trait().text() + "::" + rule.method() + " insteadof ").exprs(rule.insteadOf());
        } else if (adaptation instanceof Member.TraitAlias rule) {
            String modifier = modifiers(rule.modifiers().bits() & Modifiers.VISIBILITY);
            out.text(rule.trait() == null ? "" : rule.trait().text() + "::").text(rule.method() + " as ");
            out.text(rule.alias() == null ? modifier.trim() : modifier + rule.alias());
        }
        out.text(";\n");
    }
}
