package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.classes.PhpClass;

/** An inline cache: the borrowed value of the class constant that an instruction found. */
public record ConstantSite(PhpClass type, @Nullable PhpClass scope, Value value) implements InlineCache {}
