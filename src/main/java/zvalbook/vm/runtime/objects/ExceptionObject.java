package zvalbook.vm.runtime.objects;

import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** Exception, and those of its subclasses that add nothing. */
@BuiltinClass({
    """
    class Exception implements Stringable, Throwable {
        protected $message = "";
        private string $string = "";
        protected $code = 0;
        protected string $file = "";
        protected int $line = 0;
        private array $trace = [];
        private ?Throwable $previous = null;
    }""",
    "class ClosedGeneratorException extends Exception {}",
    "class LogicException extends Exception {}",
    "class BadFunctionCallException extends LogicException {}",
    "class BadMethodCallException extends BadFunctionCallException {}",
    "class DomainException extends LogicException {}",
    "class InvalidArgumentException extends LogicException {}",
    "class LengthException extends LogicException {}",
    "class OutOfRangeException extends LogicException {}",
    "class RuntimeException extends Exception {}",
    "class OutOfBoundsException extends RuntimeException {}",
    "class OverflowException extends RuntimeException {}",
    "class RangeException extends RuntimeException {}",
    "class UnderflowException extends RuntimeException {}",
    "class UnexpectedValueException extends RuntimeException {}"
})
final class ExceptionObject extends ThrowableObject {
    ExceptionObject(Vm vm, PhpClass type) {
        super(vm, type);
    }
}
