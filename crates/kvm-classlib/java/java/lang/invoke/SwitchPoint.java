package java.lang.invoke;

import java.util.Objects;

/** A switch that sends the handles that it guards to their fallbacks, once and for all. */
public class SwitchPoint {
    private boolean isInvalid;

    public SwitchPoint() {}

    public boolean hasBeenInvalidated() {
        return isInvalid;
    }

    public MethodHandle guardWithTest(MethodHandle target, MethodHandle fallback) {
        if (isInvalid) {
            return fallback;
        }
        if (target.type != fallback.type) {
            throw Branching.mismatch("target and fallback types", target.type, fallback.type);
        }
        return new MethodHandle(target.type) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                return (isInvalid ? fallback : target).call(arguments, at);
            }
        };
    }

    public static void invalidateAll(SwitchPoint[] points) {
        for (SwitchPoint point : points) {
            Objects.requireNonNull(point).isInvalid = true;
        }
    }
}
