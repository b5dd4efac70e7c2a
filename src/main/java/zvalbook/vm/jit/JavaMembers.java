package zvalbook.vm.jit;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import zvalbook.vm.errors.VmFault;

/** Finds the public methods and fields that generated code uses, by their names alone. */
final class JavaMembers {
    private static final ClassValue<Map<String, Method>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> byName = new HashMap<>();
            Set<String> overloaded = new HashSet<>();
            for (Method method : type.getMethods()) {
                if (!method.isBridge() && byName.put(method.getName(), method) != null) {
                    overloaded.add(method.getName());
                }
            }
            byName.keySet().removeAll(overloaded);
            return byName;
        }
    };

    private JavaMembers() {}

    static Method method(Class<?> owner, String name) {
        Method method = METHODS.get(owner).get(name);
        if (method == null) {
            throw new VmFault(owner.getName() + " has not exactly one public method " + name);
        }
        return method;
    }

    static Field field(Class<?> owner, String name) {
        try {
            return owner.getField(name);
        } catch (NoSuchFieldException missing) {
            throw new VmFault(owner.getName() + " has no public field " + name);
        }
    }
}
