package java.lang.reflect;

/** A class, a method or a constructor, which can declare type variables. */
public interface GenericDeclaration extends AnnotatedElement {
    TypeVariable<?>[] getTypeParameters();
}
