package java.lang.reflect;

/** A class with type arguments, or a member of one. */
public interface ParameterizedType extends Type {
    Type[] getActualTypeArguments();

    Type getRawType();

    Type getOwnerType();
}
