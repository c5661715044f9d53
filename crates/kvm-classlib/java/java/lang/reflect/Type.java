package java.lang.reflect;

/** A type. Every one is a {@link Class}, since generic signatures are not kept. */
public interface Type {
    default String getTypeName() {
        return toString();
    }
}
