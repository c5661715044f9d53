// library: libcommons-lang3-java commons-lang3.jar
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.apache.commons.lang3.builder.HashCodeBuilder;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.Fraction;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.tuple.Pair;

/** Commons Lang: strings, arrays, numbers and exceptions. */
public class RunCommonsLang {
    public static void main(String[] args) {
        String text = "  The quickBrown fox, élan 42 ";
        System.out.println(StringUtils.abbreviate(StringUtils.normalizeSpace(text), 15) + StringUtils.swapCase(text));
        System.out.println(StringUtils.join(StringUtils.splitByCharacterTypeCamelCase(text), '|'));
        System.out.println(StringUtils.center("x", 7, '*') + StringUtils.replaceIgnoreCase(text, "FOX", "dog"));
        System.out.println(Arrays.toString(ArrayUtils.addAll(new String[] {"a"}, "b", "c")));
        System.out.println(Arrays.toString(ArrayUtils.removeAll(new int[] {1, 2, 3, 4}, 0, 2)));
        System.out.println(Fraction.getFraction(0.375).add(Fraction.ONE_THIRD) + " " + Range.between(9, 2));
        System.out.println(NumberUtils.toDouble("1e3") + " " + NumberUtils.createNumber("0x7f"));
        System.out.println(Pair.of("k", 1.5) + " " + new HashCodeBuilder().append(text).append(2.5).toHashCode());
        try {
            Validate.isTrue(false, "%s is over %d", "size", 3);
        } catch (IllegalArgumentException refused) {
            System.out.println(ExceptionUtils.getRootCauseMessage(new RuntimeException(refused)));
        }
    }
}
