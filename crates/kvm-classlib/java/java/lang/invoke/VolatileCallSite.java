package java.lang.invoke;

/** A call site whose target can change. Threads take turns, so each sees a change at once. */
public class VolatileCallSite extends CallSite {
    public VolatileCallSite(MethodType type) {
        super(type);
    }

    public VolatileCallSite(MethodHandle target) {
        super(target);
    }

    @Override
    public final MethodHandle getTarget() {
        return target;
    }

    @Override
    public void setTarget(MethodHandle newTarget) {
        retarget(newTarget);
    }

    @Override
    public final MethodHandle dynamicInvoker() {
        return newInvoker();
    }
}
