package java.io;

/** What a filter is told. */
final class FilterQuestion implements ObjectInputFilter.FilterInfo {
    /** The class's name in streams, which for a private class of the library is not its own. */
    final String wireName;
    private final Class<?> type;
    private final long arrayLength;
    private final long depth;
    private final long references;
    private final long streamBytes;

    FilterQuestion(Class<?> type, String wireName, long arrayLength, long depth, long references, long streamBytes) {
        this.type = type;
        this.wireName = wireName;
        this.arrayLength = arrayLength;
        this.depth = depth;
        this.references = references;
        this.streamBytes = streamBytes;
    }

    @Override
    public Class<?> serialClass() {
        return type;
    }

    @Override
    public long arrayLength() {
        return arrayLength;
    }

    @Override
    public long depth() {
        return depth;
    }

    @Override
    public long references() {
        return references;
    }

    @Override
    public long streamBytes() {
        return streamBytes;
    }
}
