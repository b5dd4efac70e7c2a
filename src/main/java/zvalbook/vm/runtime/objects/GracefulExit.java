package zvalbook.vm.runtime.objects;

import zvalbook.vm.Vm;

/**
 * What unwinds a fiber that is destroyed, as from zend_create_graceful_exit. It travels as an exception does, so finally
 * blocks run, but its class is none that a catch can name.
 */
public final class GracefulExit extends ThrowableObject {
    public GracefulExit(Vm vm) {
        super(vm, vm.classes().hidden("GracefulExit", 0));
    }
}
