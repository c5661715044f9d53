// library: junit4 junit4.jar
// no-rom: it has no keep-rules
import static org.hamcrest.CoreMatchers.startsWith;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.junit.Assert.assertEquals;

import java.io.File;
import org.junit.Ignore;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.JUnitCore;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Runs tests with parameters, a rule, a time limit and one deliberate failure. */
public class RomanTest {
    static String roman(int number) {
        if (number < 1) throw new IllegalArgumentException();
        int[] values = {100, 90, 50, 40, 10, 9, 5, 4, 1};
        String[] signs = {"C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
        var text = new StringBuilder();
        for (int i = 0; i < values.length; number %= values[i++]) text.append(signs[i].repeat(number / values[i]));
        return text.toString();
    }

    @Rule public TemporaryFolder folder = new TemporaryFolder(new File("."));

    @Test(expected = IllegalArgumentException.class) public void hasNoZero() { roman(0); }
    @Test(timeout = 30_000) public void startsWithHundreds() { assertThat(roman(345), startsWith("CCC")); }
    @Test public void namesAFile() throws Exception { assertEquals("XII", folder.newFile(roman(12)).getName()); }
    @Test public void failsOnPurpose() { assertEquals("CD", roman(400)); }
    @Ignore @Test public void hasThousands() { assertEquals("M", roman(1000)); }

    @RunWith(Parameterized.class)
    public static class Table {
        @Parameterized.Parameter(0) public int number;
        @Parameterized.Parameter(1) public String text;

        @Parameterized.Parameters(name = "{0} is {1}")
        public static Object[][] rows() { return new Object[][] {{4, "IV"}, {49, "XLIX"}, {288, "CCLXXXVIII"}}; }

        @Test public void converts() { assertEquals(text, roman(number)); }
    }

    public static void main(String[] args) {
        var result = JUnitCore.runClasses(RomanTest.class, Table.class);
        System.out.printf("%d run, %d ignored, %d failed%n", result.getRunCount(),
                result.getIgnoreCount(), result.getFailureCount());
        result.getFailures().forEach(System.out::println);
    }
}
