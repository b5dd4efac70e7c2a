package zvalbook.library.reflection.text;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.library.reflection.model.FunctionModel;
import zvalbook.library.reflection.model.Prototypes;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;

/** Describes a function, a method or a closure, as {@code _function_string} does. */
public record FunctionText(Vm vm, PhpFunction function, boolean isClosure) {
    /** {@code seenFrom} is the class that it was asked of, if any. */
    public String describe(@Nullable PhpClass seenFrom, String indent) {
        FunctionCode.Header header = function.header();
        boolean isUsers = !FunctionModel.isInternal(function);
        StringBuilder text = new StringBuilder(isUsers ? MemberText.docComment(header, indent) : "");
        text.append(indent).append(isClosure ? "Closure" : function.scope() != null ? "Method" : "Function");
        text.append(" [ <")
                .append(origin(seenFrom))
                .append("> ")
                .append(heading())
                .append(" ] {\n");
        if (isUsers) {
            text.append(indent + "  @@ " + header.file() + " " + header.line() + " - " + header.endLine() + "\n");
        }
        text.append(boundVariables(indent + "  ")).append(parameters(indent + "  "));
        if (header.returnType() != null) {
            String label = FunctionModel.hasTentativeReturnType(function) ? "Tentative return" : "Return";
            text.append(
                    "  " + indent + "- " + label + " [ " + header.returnType().text() + " ]\n");
        }
        return text.append(indent).append("}\n").toString();
    }

    private String origin(@Nullable PhpClass seenFrom) {
        String extension = FunctionModel.extensionOf(vm, function);
        PhpFunction prototype =
                seenFrom == null || isClosure ? Prototypes.ofClosure(function) : Prototypes.of(seenFrom, function);
        return (FunctionModel.isInternal(function) ? "internal" : "user")
                + (function.attributes().isDeprecated() ? ", deprecated" : "")
                + (extension == null ? "" : ":" + extension)
                + (seenFrom == null || function.scope() == null ? "" : inheritance(seenFrom))
                + (prototype == null ? "" : ", prototype " + prototype.scope().displayName())
                + (FunctionModel.isConstructor(function) ? ", ctor" : "");
    }

    private String inheritance(PhpClass seenFrom) {
        if (function.scope() != seenFrom) {
            return ", inherits " + function.scope().displayName();
        }
        PhpFunction above = seenFrom.parent() == null
                ? null
                : seenFrom.parent().method(function.name().toString());
        return above == null || above.isPrivate()
                ? ""
                : ", overwrites " + above.scope().displayName();
    }

    private String heading() {
        return (function.isAbstract() ? "abstract " : "")
                + (function.modifiers().has(Modifiers.FINAL) ? "final " : "")
                + (function.isStatic() ? "static " : "")
                + (function.scope() == null
                        ? "function "
                        : Visibility.of(FunctionModel.modifiers(function)) + " method ")
                + (function.header().returnsRef() ? "&" : "")
                + PhpString.beforeNul(function.name().toString());
    }

    private String boundVariables(String indent) {
        PhpArray variables = isClosure && !function.isBuiltin() ? function.existingStatics() : null;
        if (variables == null) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n" + indent + "- Bound Variables [" + variables.count() + "] {\n");
        int number = 0;
        for (int at = 0; at < variables.used(); at++) {
            if (variables.rawAt(at) != null) {
                text.append(indent + "    Variable #" + number++ + " [ $" + variables.nameAt(at) + " ]\n");
            }
        }
        return text.append(indent).append("}\n").toString();
    }

    /** A user's function with no parameters and no return type has no {@code arg_info}, and so no such section. */
    private String parameters(String indent) {
        int count = function.header().parameters().size();
        if (count == 0
                && function.header().returnType() == null
                && (!FunctionModel.isInternal(function) || ClosureInvocation.isBodyOf(function))) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n" + indent + "- Parameters [" + count + "] {\n");
        for (int position = 0; position < count; position++) {
            text.append(indent).append("  ").append(parameter(position)).append('\n');
        }
        return text.append(indent).append("}\n").toString();
    }

    public String parameter(int position) {
        Parameter parameter = function.header().parameters().get(position);
        boolean isRequired = position < function.header().requiredCount();
        return "Parameter #" + position + " [ " + (isRequired ? "<required> " : "<optional> ")
                + (parameter.type() == null ? "" : parameter.type().text() + " ")
                + (parameter.byRef() ? "&" : "") + (parameter.variadic() ? "...$" : "$") + parameter.name()
                + (isRequired || parameter.variadic() ? "" : " = " + defaultOf(parameter)) + " ]";
    }

    private String defaultOf(Parameter parameter) {
        Initializer value = FunctionModel.defaultOf(function, parameter);
        if (!FunctionModel.isInternal(function)) {
            return DefaultText.of(vm, value);
        }
        // PHP prints the text of its stubs, which write permissions in octal.
        if (parameter.name().toString().equals("permissions")
                && value instanceof Initializer.Literal literal
                && literal.value() instanceof PhpInt bits) {
            return "0" + Long.toOctalString(bits.value());
        }
        return DefaultText.ofBuiltin(vm, value);
    }
}
