package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Holds the work of reading a stream in proportion to its length. A reference takes five bytes, so a short stream can ask for one
 * long array to be copied many times, or for the hash of sets that each hold the next twice.
 */
public abstract class Allowance {
    private static final long FREE_STEPS = 1 << 22;
    private static final long STEPS_FOR_EACH_BYTE = 256;
    private static final long HEAVIEST = 1L << 56;

    private long spent;
    /** How many objects the hash of a collection visits, where that is more than one. */
    private IdentityHashMap<Object, Long> weights;

    protected abstract long streamLength();

    /** Asks the stream's filter about an array that a collection needs. */
    protected abstract void checkArray(Class<?> type, int length) throws IOException;

    protected abstract IOException endOfObjects();

    public final void spend(long steps) throws InvalidObjectException {
        if (steps > FREE_STEPS + STEPS_FOR_EACH_BYTE * streamLength() - spent) {
            throw new InvalidObjectException("kvm refuses a stream that asks for far more work than its length");
        }
        spent += steps;
    }

    protected final void forgetWeights() {
        weights = null;
    }

    static boolean hashesItsParts(Object object) {
        return object instanceof Collection || object instanceof Map || object instanceof Map.Entry;
    }

    final long weightOf(Object object) {
        Long weight = weights == null || !hashesItsParts(object) ? null : weights.get(object);
        return weight == null ? 1 : weight;
    }

    final void setWeight(Object object, double weight) {
        if (weights == null) {
            weights = new IdentityHashMap<>();
        }
        weights.put(object, (long) Math.min(weight, HEAVIEST));
    }
}
