package java.lang.invoke;

/** The type that the compiler gives to a method type constant. It does not exist at run time. */
public final class MethodType {
    private MethodType() {}
}
