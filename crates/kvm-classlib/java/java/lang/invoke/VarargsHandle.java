package java.lang.invoke;

import java.lang.ref.WeakReference;

/** A handle that gathers trailing arguments into an array when it is called with another type than its own. */
final class VarargsHandle extends MethodHandle {
    /** A call with more arguments than this might need a collector with more parameters than a method can have. */
    private static final int MOST_COLLECTED = 127;

    private final MethodHandle target;
    private final Class<?> arrayType;
    /** Weak, since it names the caller's classes. */
    private WeakReference<MethodHandle> lastAdapted;

    private VarargsHandle(MethodHandle target) {
        super(target.type);
        this.target = target;
        arrayType = type.lastParameterType();
    }

    static MethodHandle of(MethodHandle target, Class<?> arrayType) {
        int last = target.type.parameters.length - 1;
        Spreading.checkCollector(target, last, arrayType, 0);
        return new VarargsHandle(target.asType(target.type.changeParameterType(last, arrayType)));
    }

    @Override
    Object call(Object[] arguments, int at) throws Throwable {
        return target.call(arguments, at);
    }

    @Override
    Object callAs(MethodType outer, Object[] arguments, int at) throws Throwable {
        return asType(outer).call(arguments, at);
    }

    @Override
    MethodHandle adapt(MethodType outer) {
        WeakReference<MethodHandle> last = lastAdapted;
        MethodHandle adapted = last == null ? null : last.get();
        if (adapted == null || adapted.type != outer) {
            adapted = collectorFor(outer).asType(outer);
            lastAdapted = new WeakReference<>(adapted);
        }
        return adapted;
    }

    private MethodHandle collectorFor(MethodType outer) {
        int length = outer.parameters.length - (type.parameters.length - 1);
        if (length == 1 && type.lastParameterType().isAssignableFrom(outer.lastParameterType())) {
            return target;
        }
        try {
            return target.asCollector(arrayType, length);
        } catch (IllegalArgumentException unfit) {
            throw (WrongMethodTypeException) new WrongMethodTypeException("cannot build collector").initCause(unfit);
        }
    }

    @Override
    public Object invokeWithArguments(Object... arguments) throws Throwable {
        int fixed = type.parameters.length - 1;
        if (arguments == null || arguments.length <= MOST_COLLECTED || arguments.length < fixed) {
            return super.invokeWithArguments(arguments);
        }
        Class<?> component = arrayType.getComponentType();
        Object[] trailing = new Object[arguments.length - fixed];
        for (int i = 0; i < trailing.length; i++) {
            trailing[i] = Values.convert(arguments[fixed + i], component);
        }
        Object[] gathered = Values.splice(arguments, 0, arguments.length, fixed, trailing.length, 1);
        gathered[fixed] = Values.collect(component, trailing, 0, trailing.length);
        return target.invokeWithArguments(gathered);
    }

    @Override
    public MethodHandle asVarargsCollector(Class<?> newArrayType) {
        return newArrayType == arrayType ? this : target.asVarargsCollector(newArrayType);
    }

    @Override
    public boolean isVarargsCollector() {
        return true;
    }

    @Override
    public MethodHandle asFixedArity() {
        return target;
    }
}
