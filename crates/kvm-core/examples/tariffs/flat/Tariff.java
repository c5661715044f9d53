import java.util.function.IntUnaryOperator;

/** The first version of the plug-in of the example {@code reload}. */
public class Tariff implements IntUnaryOperator {
    @Override
    public int applyAsInt(int units) {
        return 10 * units;
    }
}
