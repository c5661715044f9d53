package java.lang.invoke;

/** The bootstrap methods that the compiler names for lambdas. The linker implements them itself. */
public final class LambdaMetafactory {
    private LambdaMetafactory() {}

    public static native CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factoryType,
            MethodType interfaceType, MethodHandle implementation, MethodType instantiatedType);

    public static native CallSite altMetafactory(MethodHandles.Lookup caller, String name, MethodType factoryType,
            Object... arguments);
}
