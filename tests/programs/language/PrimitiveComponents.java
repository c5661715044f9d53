// release: 25
import java.util.List;

/** Record patterns with components of each primitive type, which javac 23 and later switch on unboxed. */
public class PrimitiveComponents {
    record Small(boolean flag, byte tiny, short little, char letter) {}

    record Large(int count, long total, float ratio, double exact) {}

    record Pair<T>(T first, Large second) {}

    static String describe(Object value) {
        return switch (value) {
            case Small(boolean flag, _, _, _) when flag -> "flagged";
            case Small(boolean _, byte tiny, short _, char _) when tiny < 0 -> "tiny " + tiny;
            case Small(boolean _, byte _, short little, char _) when little < 0 -> "little " + little;
            case Small(var flag, var tiny, var little, var letter) -> "letter " + letter;
            case Large(int count, long total, float _, double _) when count == total -> "equal " + total;
            case Large(int _, long _, float ratio, double _) when ratio != ratio -> "no ratio";
            case Large(int _, long _, float _, double exact) when exact < 0 -> "negative " + exact;
            case Large(int count, long total, float ratio, double exact) -> count + " " + total + " " + ratio + exact;
            case Pair(Integer first, Large(int count, _, _, _)) when first == count -> "same count";
            case Pair(Integer first, Large(int _, long total, _, _)) -> first + " of " + total;
            case Pair(var first, Large second) -> "pair with " + second;
            default -> "other";
        };
    }

    public static void main(String[] args) {
        Large large = new Large(1, 1L << 40, 0.5f, 2);
        List.of(new Small(true, (byte) -1, (short) 0, 'a'), new Small(false, (byte) -1, (short) 0, 'a'),
                new Small(false, (byte) 1, (short) -300, 'a'), new Small(false, (byte) 1, (short) 1, 'z'),
                new Large(7, 7, 0, 0), new Large(0, 1, Float.NaN, 0), new Large(0, 1, 0, -1e300), large,
                new Pair<>(1, large), new Pair<>(2, large), new Pair<>(2, null), new Pair<>("1", large), "text")
                .forEach(each -> System.out.println(describe(each)));
    }
}
