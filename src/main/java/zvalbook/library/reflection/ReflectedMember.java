package zvalbook.library.reflection;

import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.runtime.bind.Builtin;

/** What the reflectors of a method, a property and a class constant answer alike. */
interface ReflectedMember {
    Modifiers modifiers();

    @Builtin("#[Tentative] public function isPublic(): bool")
    default boolean isPublic() {
        return modifiers().has(Modifiers.PUBLIC);
    }

    @Builtin("#[Tentative] public function isPrivate(): bool")
    default boolean isPrivate() {
        return modifiers().has(Modifiers.PRIVATE);
    }

    @Builtin("#[Tentative] public function isProtected(): bool")
    default boolean isProtected() {
        return modifiers().has(Modifiers.PROTECTED);
    }

    @Builtin("#[Tentative] public function getModifiers(): int")
    default long getModifiers() {
        return modifiers().bits();
    }
}
