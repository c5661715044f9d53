package java.lang.invoke;

/** What an {@code invokedynamic} instruction is linked to. */
public abstract class CallSite {
    final MethodType type;
    /** It has the site's type. It is null only while a constant site's hook runs. */
    MethodHandle target;

    CallSite(MethodType type) {
        this.type = type;
        target = new MethodHandle(type) {
            @Override
            Object call(Object[] arguments, int at) {
                throw new IllegalStateException("uninitialized call site");
            }
        };
    }

    CallSite(MethodHandle target) {
        type = target.type;
        this.target = target;
    }

    public MethodType type() {
        return type;
    }

    public abstract MethodHandle getTarget();

    public abstract void setTarget(MethodHandle newTarget);

    public abstract MethodHandle dynamicInvoker();

    final void retarget(MethodHandle newTarget) {
        if (newTarget.type != type) {
            throw wrongType(newTarget, type);
        }
        target = newTarget;
    }

    static WrongMethodTypeException wrongType(MethodHandle target, MethodType wanted) {
        return new WrongMethodTypeException(target + " should be of type " + wanted);
    }

    final MethodHandle newInvoker() {
        return new MethodHandle(type) {
            @Override
            Object call(Object[] arguments, int at) throws Throwable {
                return target.call(arguments, at);
            }
        };
    }
}
