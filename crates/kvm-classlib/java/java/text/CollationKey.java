package java.text;

import java.util.Objects;

/** A string in a form that is quick to compare with others of the same collator. */
public abstract class CollationKey implements Comparable<CollationKey> {
    private final String source;

    protected CollationKey(String source) {
        this.source = Objects.requireNonNull(source);
    }

    public String getSourceString() {
        return source;
    }

    public abstract int compareTo(CollationKey other);

    public abstract byte[] toByteArray();
}
