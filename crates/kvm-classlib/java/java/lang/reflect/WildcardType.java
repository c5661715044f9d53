package java.lang.reflect;

/** A type argument that is written with a question mark. */
public interface WildcardType extends Type {
    Type[] getUpperBounds();

    Type[] getLowerBounds();
}
