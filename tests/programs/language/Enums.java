import java.util.Arrays;

/** Enums, and switches on them and on strings. */
public class Enums {
    enum Operator {
        PLUS("+") {
            @Override
            int apply(int a, int b) {
                return a + b;
            }
        },
        TIMES("*") {
            @Override
            int apply(int a, int b) {
                return a * b;
            }
        };

        final String sign;

        Operator(String sign) {
            this.sign = sign;
        }

        abstract int apply(int a, int b);
    }

    enum Light {
        RED, AMBER, GREEN;

        Light next() {
            return switch (this) {
                case RED -> GREEN;
                case GREEN -> AMBER;
                case AMBER -> RED;
            };
        }
    }

    /** "Aa" and "BB" have the same hash, as does "C#". */
    @SuppressWarnings("fallthrough")
    static int classify(String text) {
        int score = 0;
        switch (text) {
            case "Aa":
                score += 1;
            case "BB":
                score += 10;
                break;
            default:
                score += 100;
            case "":
                score += 1000;
        }
        return score;
    }

    /** A `try` inside an expression makes javac spill the operand stack. */
    static int spill(Light light, int divisor) {
        return 5 * divisor + switch (light) {
            case RED, AMBER -> {
                try {
                    yield 10 / divisor;
                } catch (ArithmeticException thrown) {
                    yield -1;
                }
            }
            default -> 0;
        };
    }

    public static void main(String[] args) {
        for (Operator each : Operator.values()) {
            System.out.println(each + each.sign + each.ordinal() + " " + each.apply(3, 4) + " " + each.getClass() + " "
                    + each.getDeclaringClass().getSimpleName() + " " + each.compareTo(Operator.TIMES));
        }
        Light.values()[0] = null;
        System.out.println(Arrays.toString(Light.values()) + Light.valueOf("RED").next().next());
        System.out.println(Enum.valueOf(Operator.class, "TIMES") + Arrays.toString(Light.class.getEnumConstants()));
        try {
            Light.valueOf("BLUE");
        } catch (IllegalArgumentException unknown) {
            System.out.println(unknown.getMessage());
        }
        for (String text : new String[] {"Aa", "BB", "C#", "", null}) {
            try {
                System.out.println(classify(text));
            } catch (NullPointerException thrown) {
                System.out.println("no case for null");
            }
        }
        System.out.println(spill(Light.RED, 2) + " " + spill(Light.AMBER, 0) + " " + spill(Light.GREEN, 0));
    }
}
