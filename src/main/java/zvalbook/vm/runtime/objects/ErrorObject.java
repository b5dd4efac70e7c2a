package zvalbook.vm.runtime.objects;

import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.classes.PhpClass;

/** Error and its subclasses. */
@BuiltinClass({
    """
    class Error implements Stringable, Throwable {
        protected $message = "";
        private string $string = "";
        protected $code = 0;
        protected string $file = "";
        protected int $line;
        private array $trace = [];
        private ?Throwable $previous = null;
    }""",
    "class CompileError extends Error {}",
    "class ParseError extends CompileError {}",
    "class TypeError extends Error {}",
    "class ArgumentCountError extends TypeError {}",
    "class ValueError extends Error {}",
    "class ArithmeticError extends Error {}",
    "class DivisionByZeroError extends ArithmeticError {}",
    "class UnhandledMatchError extends Error {}",
    "class AssertionError extends Error {}"
})
final class ErrorObject extends ThrowableObject {
    ErrorObject(Vm vm, PhpClass type) {
        super(vm, type);
    }
}
