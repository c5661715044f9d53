// no-stress: allocates millions of objects
import static probe.Probe.showKind;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.NumberFormat;

/** Seeded random numbers through the patterns of DecimalFormat. */
public class DecimalPatterns {
    static final String[] PATTERNS = {
        "0", "#", "#.##", "0.00", "#.00", ".##", "#,##0.###", "0,0000.", "000", "0.#%", "$#,###.00;(#)", "'#'0 'o''c'",
        "0.00E0", "00.###E00", "##0.#####E0",
    };

    static Object number() {
        double near = (below(2_000_000) - 1_000_000) / oneOf(8.0, 1000.0, 1e5, 1e-3, 7.0);
        return oneOf(near, near, near, anyLong(), BigDecimal.valueOf(anyLong(), below(25)), 0.0, -0.0, Double.NaN);
    }

    public static void main(String[] args) {
        for (String pattern : PATTERNS) {
            run(pattern, 100, () -> new DecimalFormat(pattern).format(number()));
        }
        run("settings", 300, () -> {
            NumberFormat format = below(3) == 0 ? NumberFormat.getPercentInstance() : NumberFormat.getInstance();
            format.setMinimumFractionDigits(below(4));
            format.setMaximumFractionDigits(below(6));
            format.setMinimumIntegerDigits(below(4));
            format.setGroupingUsed(below(2) == 0);
            format.setRoundingMode(oneOf(RoundingMode.HALF_UP, RoundingMode.HALF_EVEN, RoundingMode.HALF_DOWN));
            return format.format(number());
        });
        for (String pattern : new String[] {"0#", "0.#0", "0.0.0", "0E", "'0", "#,", "0.0,0"}) {
            showKind(pattern, () -> new DecimalFormat(pattern));
        }
        for (int size : new int[] {-1, 0, 2, 127, 128}) {
            showKind("groups of " + size, () -> new DecimalFormat("#,##0").setGroupingSize(size));
        }
    }
}
