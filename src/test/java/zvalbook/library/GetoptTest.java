package zvalbook.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.profile.Profile;
import zvalbook.vm.Vm;

/** A recorded script has no arguments, so these hold what PHP 8.5 printed for each command line. */
class GetoptTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            -a -b 1 -b2 -b=3 -c -c4 rest                   | {"a":false,"b":["1","2","3"],"c":[false,"4"]} 8
            -aab x -- -a                                   | {"a":[false,false],"b":"x"} 4
            --flag --need 1 --need=2 --may --may=3 --may 4 | {"flag":false,"need":["1","2"],"may":[false,"3",false]} 8
            -z -1 - -a                                     | {"1":false} 3
            -b                                             | [] 2
            --need= --nope -a:a --flag=1 -:                | {"a":false,"flag":false} 6
            -ab= -c= --need                                | {"a":false,"b":"","c":""} 4
            --need==x --may==y --fl -za                    | {"need":"x","may":"y","a":false} 5
            """)
    void itReadsACommandLineAsPhpDoes(String line, String expected) {
        List<String> argv = List.of(("script " + line).split(" "));
        Vm vm = Library.newVm(new Vm.Options(Profile.PHP_8_5, Vm.Mode.NOTEBOOK, true, argv), new SilentConsole());
        List<String> results = new ArrayList<>();
        String code = "json_encode(getopt('ab:c::1', ['flag', 'need:', 'may::'], $rest)) . \" $rest\"";
        vm.runCell(code, "cell", result -> results.add(result.toString()));
        vm.audit();
        assertThat(results).containsExactly(expected);
    }
}
