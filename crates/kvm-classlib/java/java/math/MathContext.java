package java.math;

import java.io.Serializable;
import java.util.Objects;

/** A number of significant digits, of which zero means no limit, and a way to round to it. */
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private static final String PRECISION = "precision=";
    private static final String MODE = " roundingMode=";
    private static final String BAD_FORMAT = "bad string format";

    private final int precision;
    private final RoundingMode mode;

    public MathContext(int precision) {
        this(precision, RoundingMode.HALF_UP);
    }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) {
            throw new IllegalArgumentException("Digits < 0");
        }
        this.precision = precision;
        this.mode = Objects.requireNonNull(mode, "null RoundingMode");
    }

    /** Reads what {@link #toString} writes. */
    public MathContext(String text) {
        this(precisionIn(Objects.requireNonNull(text, "null String")), modeIn(text));
    }

    private static int precisionIn(String text) {
        try {
            if (text.startsWith(PRECISION) && text.contains(MODE)) {
                return Integer.parseInt(text.substring(PRECISION.length(), text.indexOf(MODE)));
            }
        } catch (NumberFormatException malformed) {
            // It is reported below.
        }
        throw new IllegalArgumentException(BAD_FORMAT);
    }

    private static RoundingMode modeIn(String text) {
        for (RoundingMode mode : RoundingMode.values()) {
            if (text.substring(text.indexOf(MODE)).equals(MODE + mode)) {
                return mode;
            }
        }
        throw new IllegalArgumentException(BAD_FORMAT);
    }

    public int getPrecision() {
        return precision;
    }

    public RoundingMode getRoundingMode() {
        return mode;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MathContext
                && ((MathContext) other).precision == precision && ((MathContext) other).mode == mode;
    }

    @Override
    public int hashCode() {
        return 8 * precision + mode.ordinal();
    }

    @Override
    public String toString() {
        return PRECISION + precision + MODE + mode;
    }
}
