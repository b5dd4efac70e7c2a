package zvalbook.library.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.library.SilentConsole;

/** Numbers that are large enough to be cut into steps give what BigInteger gives. */
class BigNumbersTest {
    private final Random random = new Random(0);
    private final BigNumbers numbers = new BigNumbers(SilentConsole.newVm());

    @ParameterizedTest
    @CsvSource({"400000, 200000", "300000, 290000", "300000, 70", "300000, 3", "200000, 200000", "100, 200000"})
    void multipliesAndDivides(int leftBits, int rightBits) {
        BigInteger left = new BigInteger(leftBits, random).negate();
        BigInteger right = new BigInteger(rightBits, random).setBit(rightBits);
        BigInteger product = numbers.multiply(left, right);
        assertThat(product.equals(left.multiply(right))).isTrue();
        for (BigInteger dividend : List.of(left, product, product.add(BigInteger.ONE))) {
            assertThat(numbers.divide(dividend, right).equals(dividend.divide(right)))
                    .isTrue();
        }
    }

    @Test
    void readsAndPrintsDigits() {
        String digits = new BigInteger(150_000, random) + "0".repeat(60_000) + "7";
        assertThat(numbers.print(numbers.parse(digits), 1)).isEqualTo(digits);
        assertThat(numbers.parse(digits).mod(BigInteger.valueOf(1000)).intValue())
                .isEqualTo(7);
    }

    @Test
    void raisesToAPowerWithALongModulus() {
        BigInteger base = new BigInteger(6000, random);
        BigInteger times = new BigInteger(100, random);
        BigInteger modulus = new BigInteger(5000, random);
        assertThat(numbers.modPow(base, times, modulus)).isEqualTo(base.modPow(times, modulus));
    }
}
