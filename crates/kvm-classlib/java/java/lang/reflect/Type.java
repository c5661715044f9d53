package java.lang.reflect;

/** A class, or a type that only generic signatures have. */
public interface Type {
    default String getTypeName() {
        return toString();
    }
}
