import java.util.function.IntUnaryOperator;

/** The second version of the plug-in of the example {@code reload}. */
public class Tariff implements IntUnaryOperator {
    private record Tier(int from, int to, int price) {
        int cost(int units) {
            return price * Math.max(0, Math.min(units, to) - from);
        }
    }

    private static final Tier[] TIERS = {new Tier(0, 10, 10), new Tier(10, Integer.MAX_VALUE, 5)};

    @Override
    public int applyAsInt(int units) {
        int cost = 0;
        for (Tier tier : TIERS) {
            cost += tier.cost(units);
        }
        return cost;
    }
}
