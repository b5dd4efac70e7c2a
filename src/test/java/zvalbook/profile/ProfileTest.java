package zvalbook.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.DeclarationMessages;
import zvalbook.profile.messages.Given;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.syntax.Construct;

/** What follows from a version's number, also for the versions that have no recordings. */
class ProfileTest {
    private static Profile of(String version) {
        return new Profile(PhpVersion.named(version), 0);
    }

    @Test
    void theDefaultHasAllSyntaxAndNoOlderRule() {
        assertThat(Arrays.asList(Construct.values())).allMatch(construct -> Profile.DEFAULT.isIn(construct.versions()));
        assertThat(Arrays.asList(Behaviour.values())).noneMatch(Profile.DEFAULT::has);
    }

    @Test
    void aVersionInBetweenHasSomeOfEach() {
        Profile profile = of("8.1");

        assertThat(profile.has(Behaviour.COLLECTOR_MAKES_ONE_PASS)).isFalse();
        assertThat(profile.has(Behaviour.EXPORTED_NAMES_ARE_RELATIVE)).isTrue();
        assertThat(profile.isIn(Construct.ENUM.versions())).isTrue();
        assertThat(profile.isIn(Construct.READONLY_CLASS.versions())).isFalse();
        assertThat(profile.packedSlotBytes()).isEqualTo(32);
        assertThat(profile.resourceBytes()).isEqualTo(32);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            7.4 ~
            8.0 ~ Required parameter $b follows optional parameter $a
            8.1 ~ Optional parameter $a declared before required parameter $b is implicitly treated as a required parameter
            8.2 ~ Optional parameter $a declared before required parameter $b is implicitly treated as a required parameter
            8.5 ~ f(): Optional parameter $a declared before required parameter $b is implicitly treated as a required parameter
            """)
    void eachRangeOfVersionsHasItsOwnWordsOrNone(String version, String words) {
        assertThat(DeclarationMessages.optionalBeforeRequired("f", "a", "b")
                        .in(of(version))
                        .map(PhpMessage.Wording::text)
                        .orElse(null))
                .isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            7.4 ~ array_sum() expects parameter 1 to be array, bool given
            8.2 ~ array_sum(): Argument #1 ($array) must be of type array, bool given
            8.5 ~ array_sum(): Argument #1 ($array) must be of type array, true given
            """)
    void aValueIsNamedAsItsVersionNamesIt(String version, String words) {
        PhpMessage<ErrorClass> message = ArgumentMessages.wrongType(
                new PassedArgument("array_sum", 1, "array"), "array", new Given("true", "bool", false));

        assertThat(message.in(of(version))).contains(new PhpMessage.Wording<>(ErrorClass.TYPE_ERROR, words));
    }
}
