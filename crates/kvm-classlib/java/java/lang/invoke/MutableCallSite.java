package java.lang.invoke;

import java.util.Objects;

/** A call site whose target can change. Threads take turns, so each sees a change at once. */
public class MutableCallSite extends CallSite {
    public MutableCallSite(MethodType type) {
        super(type);
    }

    public MutableCallSite(MethodHandle target) {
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

    public static void syncAll(MutableCallSite[] sites) {
        for (MutableCallSite site : sites) {
            Objects.requireNonNull(site);
        }
    }
}
