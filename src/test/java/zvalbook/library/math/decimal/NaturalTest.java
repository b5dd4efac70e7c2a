package zvalbook.library.math.decimal;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.library.SilentConsole;
import zvalbook.operators.Host;

/** Arithmetic in groups of decimal digits gives what BigInteger gives. */
class NaturalTest {
    private final Random random = new Random(0);
    private final Host host = SilentConsole.newVm();

    /** Runs of zeros and nines make the long carries and the wrong guesses that random digits hardly ever do. */
    @ParameterizedTest
    @CsvSource({
        "40, 30, 0123456789, 500",
        "60, 40, 09, 2000",
        "60, 40, 0001, 2000",
        "60, 40, 9999990, 2000",
        "6000, 4000, 0123456789, 20",
        "6000, 4000, 9999990, 20"
    })
    void agreesWithBigInteger(int longestLeft, int longestRight, String digits, int rounds) {
        for (int round = 0; round < rounds; round++) {
            Natural left = pick(longestLeft, digits);
            Natural right = pick(longestRight, digits).plus(Natural.ONE);
            BigInteger a = left.toBigInteger();
            BigInteger b = right.toBigInteger();
            int places = random.nextInt(longestRight);
            assertThat(left.plus(right).toBigInteger()).isEqualTo(a.add(b));
            assertThat(left.plus(right).minus(left).toBigInteger()).isEqualTo(b);
            assertThat(left.times(host, right).toBigInteger()).isEqualTo(a.multiply(b));
            assertThat(left.dividedBy(host, right).toBigInteger()).isEqualTo(a.divide(b));
            assertThat(left.shifted(places).toBigInteger()).isEqualTo(a.multiply(BigInteger.TEN.pow(places)));
            assertThat(left.shifted(-places).toBigInteger()).isEqualTo(a.divide(BigInteger.TEN.pow(places)));
            assertThat(Integer.signum(left.compareTo(right))).isEqualTo(a.compareTo(b));
        }
    }

    private Natural pick(int longest, String digits) {
        StringBuilder text = new StringBuilder("0");
        for (int left = random.nextInt(longest); left > 0; left--) {
            text.append(digits.charAt(random.nextInt(digits.length())));
        }
        Natural number = Natural.parse(text.toString().getBytes(StandardCharsets.US_ASCII), 0, text.length());
        assertThat(number.toBigInteger()).isEqualTo(new BigInteger(text.toString()));
        return number;
    }
}
