package java.lang.management;

/** Where a pool of memory is. */
public enum MemoryType {
    HEAP, NON_HEAP;

    @Override
    public String toString() {
        return this == HEAP ? "Heap memory" : "Non-heap memory";
    }
}
