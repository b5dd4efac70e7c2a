package zvalbook.vm.runtime.objects;

import zvalbook.vm.runtime.bind.BuiltinClass;

/** The classes and interfaces of the language itself that need no Java code. */
@BuiltinClass({
    "#[AllowDynamicProperties] class stdClass {}",
    "interface Traversable {}",
    "interface IteratorAggregate extends Traversable { #[Tentative] public function getIterator(): Traversable; }",
    """
    interface Iterator extends Traversable {
        #[Tentative] public function current(): mixed;
        #[Tentative] public function next(): void;
        #[Tentative] public function key(): mixed;
        #[Tentative] public function valid(): bool;
        #[Tentative] public function rewind(): void;
    }""",
    """
    interface ArrayAccess {
        #[Tentative] public function offsetExists(mixed $offset): bool;
        #[Tentative] public function offsetGet(mixed $offset): mixed;
        #[Tentative] public function offsetSet(mixed $offset, mixed $value): void;
        #[Tentative] public function offsetUnset(mixed $offset): void;
    }""",
    "interface Countable { #[Tentative] public function count(): int; }",
    "interface Serializable { public function serialize(); public function unserialize(string $data); }",
    "interface Stringable { public function __toString(): string; }",
    "interface UnitEnum { public static function cases(): array; }",
    """
    interface BackedEnum extends UnitEnum {
        public static function from(int|string $value): static;
        public static function tryFrom(int|string $value): ?static;
    }""",
    """
    interface Throwable extends Stringable {
        public function getMessage(): string;
        public function getCode();
        public function getFile(): string;
        public function getLine(): int;
        public function getTrace(): array;
        public function getPrevious(): ?Throwable;
        public function getTraceAsString(): string;
    }"""
})
final class CoreTypes {
    private CoreTypes() {}
}
