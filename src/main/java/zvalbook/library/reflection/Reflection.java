package zvalbook.library.reflection;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.library.reflection.model.ModifierNames;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;

/** The class Reflection, and the extension's types that need no Java code. */
@BuiltinClass({
    "class Reflection {}",
    "class ReflectionException extends Exception {}",
    "interface Reflector extends Stringable {}",
    "enum PropertyHookType: string { case Get = 'get'; case Set = 'set'; }"
})
final class Reflection {
    private Reflection() {}

    @Builtin("#[Tentative] public static function getModifierNames(int $modifiers): array")
    static PhpArray getModifierNames(Heap heap, long modifiers) {
        return ReflectorObject.listOf(
                heap,
                ModifierNames.of(modifiers),
                name -> name.equals("static") ? heap.intern(name) : heap.newString(name));
    }
}
