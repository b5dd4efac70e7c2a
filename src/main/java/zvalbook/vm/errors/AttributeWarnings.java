package zvalbook.vm.errors;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Severity;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** The warnings that #[Deprecated] and #[NoDiscard] ask for. */
public final class AttributeWarnings {
    private static final int MESSAGE_SLOT = 0;
    private static final int SINCE_SLOT = 1;

    private AttributeWarnings() {}

    /** Comes before the call, while its frame can still be dropped. */
    public static void onCall(Vm vm, PhpFunction function, boolean isResultUsed) {
        AttributeList attributes = function.attributes();
        String kind = function.scope() == null ? "function " : "method ";
        boolean builtin = function.isBuiltin() && !function.isTrampoline();
        if (attributes.isDeprecated()) {
            String subject = (function.scope() == null ? "Function " : "Method ") + function.fullName() + "()";
            deprecated(vm, subject, attributes, function.scope(), builtin);
            vm.pending().check();
        }
        if (!isResultUsed && attributes.has("NoDiscard") && !ClosureInvocation.isBodyOf(function)) {
            vm.report(
                    builtin ? Severity.WARNING : Severity.USER_WARNING,
                    "The return value of " + kind + function.fullName()
                            + "() should either be used or intentionally ignored by casting it as (void)"
                            + reasons(vm, attributes.noDiscardObject(), function.scope()));
            vm.pending().check();
        }
    }

    public static void deprecated(
            Vm vm, String subject, AttributeList attributes, @Nullable PhpClass scope, boolean builtin) {
        // Each builtin that has the attribute was deprecated in PHP 8.
        if (builtin && vm.has(Behaviour.ATTRIBUTES_MEAN_NOTHING)) {
            return;
        }
        vm.report(
                builtin ? Severity.DEPRECATED : Severity.USER_DEPRECATED,
                subject + " is deprecated" + reasons(vm, attributes.deprecatedObject(), scope));
    }

    private static String reasons(Vm vm, @Nullable Initializer attribute, @Nullable PhpClass scope) {
        if (attribute == null) {
            return "";
        }
        PhpObject object = (PhpObject) Invoker.evaluate(vm, attribute, scope);
        String text = part(" since ", object, SINCE_SLOT) + part(", ", object, MESSAGE_SLOT);
        vm.heap().releaseTemporary(object);
        return text;
    }

    private static String part(String lead, PhpObject object, int slot) {
        return slot < object.layout().slotCount() && object.valueAt(slot) instanceof PhpString text && !text.isEmpty()
                ? lead + text
                : "";
    }
}
