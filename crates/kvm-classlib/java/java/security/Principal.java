package java.security;

/** Someone on whose behalf code runs. */
public interface Principal {
    String getName();

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
