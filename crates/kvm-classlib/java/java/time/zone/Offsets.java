package java.time.zone;

import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;

/** An offset that changes at known instants. */
final class Offsets {
    /** In seconds since 1970, in order. */
    final long[] changes;
    /** The offset before each change, and then the one after the last. */
    final ZoneOffset[] values;

    Offsets(long[] changes, ZoneOffset[] values) {
        this.changes = changes;
        this.values = values;
    }

    static Offsets of(ZoneOffset first, List<ZoneOffsetTransition> transitions) {
        Offsets offsets = new Offsets(new long[transitions.size()], new ZoneOffset[transitions.size() + 1]);
        offsets.values[0] = first;
        int count = 0;
        for (ZoneOffsetTransition transition : transitions) {
            offsets.changes[count] = transition.toEpochSecond();
            offsets.values[++count] = transition.getOffsetAfter();
        }
        return offsets;
    }

    /** How many changes have come by an instant. */
    int passedAt(long second) {
        int index = Arrays.binarySearch(changes, second);
        return index < 0 ? -index - 1 : index + 1;
    }

    ZoneOffset at(long second) {
        return values[passedAt(second)];
    }

    /** How many changes are over at a time on the wall, which is neither skipped nor repeated by them. */
    int passedAtWall(long second) {
        int low = 0;
        for (int high = changes.length; low < high;) {
            int middle = low + high >>> 1;
            if (changes[middle] + Math.max(values[middle].getTotalSeconds(),
                    values[middle + 1].getTotalSeconds()) <= second) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    ZoneOffsetTransition transition(int index) {
        return new ZoneOffsetTransition(changes[index], values[index], values[index + 1]);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Offsets && Arrays.equals(changes, ((Offsets) other).changes)
                && Arrays.equals(values, ((Offsets) other).values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(changes) ^ Arrays.hashCode(values);
    }
}
