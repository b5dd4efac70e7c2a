package zvalbook.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.profile.Profile;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;

/** The library of an older version, which is the default's less the names that came later. */
class OlderLibraryTest {
    private final Vm vm =
            Library.newVm(new Vm.Options(Profile.PHP_7_4, Vm.Mode.NOTEBOOK, false, List.of()), new SilentConsole());

    @Test
    void laterNamesAreMissingEvenFromAnExtensionThatWasNotRecorded() {
        assertThat(vm.builtins().names(Symbol.Kind.FUNCTION))
                .contains("strlen", "mb_strlen", "bcadd", "show_memory")
                .doesNotContain("token_get_all", "str_contains", "mb_str_pad", "mb_trim");
        assertThat(vm.builtins().names(Symbol.Kind.CLASS))
                .contains("WeakReference")
                .doesNotContain("WeakMap", "Random\\RandomException");
    }

    @Test
    void noClassIsBuiltOnAMissingOne() {
        assertThat(vm.builtins().names(Symbol.Kind.CLASS))
                .allSatisfy(name -> assertThat(vm.classes().find(name)).isNotNull());
    }

    @Test
    void noDefaultArgumentIsAMissingConstant() {
        for (String name : vm.builtins().names(Symbol.Kind.FUNCTION)) {
            PhpFunction function = vm.functions().find(name);
            List<Parameter> parameters = function.header().parameters();
            for (int i = 0; i < parameters.size(); i++) {
                if (parameters.get(i).defaultValue() != null
                        && !parameters.get(i).byRef()) {
                    assertThat(Invoker.evaluate(vm, parameters.get(i).defaultValue(), null))
                            .as(name)
                            .isNotNull();
                }
            }
        }
    }
}
