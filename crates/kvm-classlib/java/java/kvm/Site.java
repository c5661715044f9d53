package java.kvm;

import java.lang.invoke.MethodHandles;

/**
 * An instruction that the linker leaves to {@code java.lang.invoke}. The linker's stub gets one from a factory here, keeps it, and
 * calls it each time. The factories do not fail: a site is linked by its first call.
 */
public abstract class Site {
    /** {@code java.lang.invoke} sets this when it makes its public lookup. It can have no public class that Java SE lacks. */
    public static Factory factory;

    public interface Factory {
        Site forCallSite(Class<?> host, int poolIndex);

        Site forConstant(Class<?> host, int poolIndex);

        Site forInvocation(Class<?> host, String name, String descriptor);
    }

    protected Site() {}

    /** For one {@code invokedynamic} instruction. */
    public static Site forCallSite(Class<?> host, int poolIndex) {
        return factory().forCallSite(host, poolIndex);
    }

    /** For an {@code ldc} of a method type, a method handle or a dynamic constant. */
    public static Site forConstant(Class<?> host, int poolIndex) {
        return factory().forConstant(host, poolIndex);
    }

    /** For a call of a signature-polymorphic method. The first operand is the handle, which the descriptor leaves out. */
    public static Site forInvocation(Class<?> host, String name, String descriptor) {
        return factory().forInvocation(host, name, descriptor);
    }

    private static Factory factory() {
        MethodHandles.publicLookup();
        return factory;
    }

    /** A primitive operand or result is in the box of just its type. The array may be null if it would be empty. */
    public abstract Object call(Object[] operands) throws Throwable;
}
