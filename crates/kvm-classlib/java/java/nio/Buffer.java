package java.nio;

/** A cursor over a fixed number of elements, in which mark &le; position &le; limit &le; capacity. */
public abstract class Buffer {
    private static final int NO_MARK = -1;

    private final int capacity;
    int mark = NO_MARK;
    int position;
    int limit;

    Buffer(int capacity) {
        this.capacity = capacity;
        limit = capacity;
    }

    public abstract boolean isReadOnly();

    public abstract boolean isDirect();

    public abstract boolean hasArray();

    public abstract Object array();

    public abstract int arrayOffset();

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public final int limit() {
        return limit;
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    public Buffer position(int newPosition) {
        checkWithin("newPosition", newPosition, "limit", limit);
        return move(newPosition, limit);
    }

    public Buffer limit(int newLimit) {
        checkWithin("newLimit", newLimit, "capacity", capacity);
        return move(Math.min(position, newLimit), newLimit);
    }

    private static void checkWithin(String name, int value, String boundName, int bound) {
        if (value > bound) {
            throw new IllegalArgumentException(name + " > " + boundName + ": (" + value + " > " + bound + ")");
        }
        if (value < 0) {
            throw new IllegalArgumentException(name + " < 0: (" + value + " < 0)");
        }
    }

    private Buffer move(int newPosition, int newLimit) {
        position = newPosition;
        limit = newLimit;
        if (mark > position) {
            mark = NO_MARK;
        }
        return this;
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark == NO_MARK) {
            throw new InvalidMarkException();
        }
        return move(mark, limit);
    }

    public Buffer clear() {
        limit = capacity;
        return rewind();
    }

    public Buffer flip() {
        limit = position;
        return rewind();
    }

    public Buffer rewind() {
        mark = NO_MARK;
        return move(0, limit);
    }
}
