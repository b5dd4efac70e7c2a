package zvalbook.library.reflection.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Annotated;
import zvalbook.compiler.code.Attribute;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.ClassModel;
import zvalbook.library.reflection.model.ModifierNames;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.ClassConstant;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** Describes properties, constants, enum cases and attributes. Each text ends its line. */
public final class MemberText {
    private MemberText() {}

    static String docComment(Annotated declaration, String indent) {
        String text = declaration.docComment().text();
        return text == null ? "" : indent + text + "\n";
    }

    public static String dynamicProperty(PhpString name, String indent) {
        return indent + "Property [ <dynamic> public $" + PhpString.beforeNul(name.toString()) + " ]\n";
    }

    public static String property(Vm vm, PropertyInfo property, String indent) {
        Initializer value = ClassModel.defaultOf(property);
        return docComment(property.declaration(), indent) + indent + "Property [ "
                + String.join(
                        " ", ModifierNames.of(ClassModel.modifiers(property).bits() & ~ModifierNames.VIRTUAL))
                + (property.isVirtual() ? " virtual" : "")
                + (property.type() == null ? "" : " " + property.type().text())
                + " $" + property.name()
                + (value == null ? "" : " = " + DefaultText.of(vm, value))
                + (property.isHooked()
                        ? " {" + hook(property.getter(), "get") + hook(property.setter(), "set") + " }"
                        : "")
                + " ]\n";
    }

    private static String hook(@Nullable PhpFunction hook, String kind) {
        return hook == null ? "" : (hook.modifiers().has(Modifiers.FINAL) ? " final " : " ") + kind + ";";
    }

    /** Evaluates the constant. */
    public static String classConstant(Vm vm, ClassConstant constant, String indent) {
        Value value = constant.value(vm);
        return docComment(constant.declaration(), indent) + indent + "Constant [ "
                + String.join(" ", ModifierNames.of(constant.modifiers().bits())) + " "
                + (constant.type() == null
                        ? TypeNames.ofType(value)
                        : constant.type().text()) + " " + constant.name()
                + " ] { " + valueOf(vm, value) + " }\n";
    }

    static String enumCase(Vm vm, ClassConstant enumCase, String indent) {
        PhpObject object = (PhpObject) enumCase.value(vm);
        boolean isBacked = enumCase.owner().declaration().backingType() != null;
        return docComment(enumCase.declaration(), indent) + indent + "Case " + enumCase.name()
                + (isBacked ? " = " + valueOf(vm, object.valueAt(1)) : "") + "\n";
    }

    public static String globalConstant(Vm vm, String name, Value value, List<String> notes) {
        return "Constant [ " + (notes.isEmpty() ? "" : "<" + String.join(", ", notes) + "> ") + TypeNames.ofType(value)
                + " " + name + " ] { " + valueOf(vm, value) + " }\n";
    }

    private static String valueOf(Vm vm, Value value) {
        if (value instanceof PhpArray || value instanceof PhpObject) {
            return value instanceof PhpArray ? "Array" : "Object";
        }
        PhpString string = Conversion.toString(vm, value);
        String text = string.toString();
        vm.heap().releaseTemporary(string);
        return text;
    }

    public static String attribute(Vm vm, Attribute attribute) {
        StringBuilder text = new StringBuilder("Attribute [ " + attribute.name().text() + " ]");
        List<Attribute.Arg> arguments = attribute.arguments();
        if (!arguments.isEmpty()) {
            text.append(" {\n  - Arguments [" + arguments.size() + "] {\n");
            for (int position = 0; position < arguments.size(); position++) {
                String name = arguments.get(position).name().text();
                text.append("    Argument #" + position + " [ " + (name == null ? "" : name + " = ")
                        + DefaultText.of(vm, arguments.get(position).value()) + " ]\n");
            }
            text.append("  }\n}");
        }
        return text.append('\n').toString();
    }
}
