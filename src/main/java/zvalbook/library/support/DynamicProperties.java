package zvalbook.library.support;

import zvalbook.heap.PhpObject;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** The rule for a property that is restored into an object whose class does not declare it. */
public final class DynamicProperties {
    private DynamicProperties() {}

    /** Throws if the class forbids it. Returns true if it was reported as deprecated, which may have run a handler. */
    public static boolean admit(Call call, PhpObject object, String name) {
        PhpClass type = PhpClass.of(object);
        String property = type.displayName() + "::$" + name;
        if (!call.handlersOf(object).takesDynamicProperties()) {
            throw call.error("Cannot create dynamic property " + property);
        }
        boolean isDeprecated = !type.hasAttribute("AllowDynamicProperties");
        if (isDeprecated) {
            call.report(ObjectMessages.dynamicProperty(property));
        }
        return isDeprecated;
    }
}
