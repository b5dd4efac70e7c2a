package zvalbook.vm.runtime.objects;

import zvalbook.heap.PhpObject;
import zvalbook.vm.Vm;

/** {@code std_object_handlers}. They are made when asked for, so that an ordinary object needs no second Java object. */
public record StandardHandlers(Vm vm, PhpObject object) implements ObjectHandlers {}
