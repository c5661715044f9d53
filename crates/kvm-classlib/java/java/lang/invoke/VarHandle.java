package java.lang.invoke;

import java.lang.constant.ClassDesc;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicConstantDesc;
import java.util.List;
import java.util.Optional;

/**
 * A typed reference to a variable, or to a family of them. Each access mode is a method handle underneath.
 *
 * <p>Threads take turns and see all that others have done, so modes that differ only in their ordering do the same, and a fence
 * has nothing to do.
 */
public abstract class VarHandle implements Constable {
    /** That of a plain read: from the coordinates to the variable's type. */
    final MethodType readType;
    private final boolean isExact;
    /** By access mode, for those that it supports. */
    private final MethodHandle[] handles = new MethodHandle[AccessMode.COUNT];

    VarHandle(MethodType readType, boolean isExact) {
        this.readType = readType;
        this.isExact = isExact;
    }

    abstract boolean supports(AccessMode mode);

    /** For a mode that it supports. The handle has the mode's type. */
    abstract MethodHandle newHandle(AccessMode mode);

    /** The handle that serves a call of the type {@code called}. */
    final MethodHandle handleFor(AccessMode mode, MethodType called, boolean mustMatch) {
        MethodHandle handle = handles[mode.index];
        if (handle == null) {
            handle = toMethodHandle(mode);
        }
        if (handle.type != called) {
            if (isExact || mustMatch) {
                throw handle.notExactly(called);
            }
            if (!handle.wasLastCalledAs(called)) {
                checkConvertible(mode, handle.type, called);
            }
        }
        return handle;
    }

    private void checkConvertible(AccessMode mode, MethodType own, MethodType called) {
        if (supports(mode) && !Conversion.isPossible(own, called, false)) {
            throw new WrongMethodTypeException("cannot convert MethodHandle" + own.replace(0, 0, VarHandle.class) + " to "
                + called.replace(0, 0, VarHandle.class));
        }
        if (!supports(mode)) {
            throw new UnsupportedOperationException(mode.methodName);
        }
    }

    public MethodHandle toMethodHandle(AccessMode mode) {
        if (supports(mode)) {
            return handles[mode.index] != null ? handles[mode.index] : (handles[mode.index] = newHandle(mode));
        }
        return new MethodHandle(accessModeType(mode)) {
            @Override
            Object call(Object[] arguments, int at) {
                throw new UnsupportedOperationException(mode.methodName);
            }
        };
    }

    public boolean isAccessModeSupported(AccessMode mode) {
        return supports(mode);
    }

    public final MethodType accessModeType(AccessMode mode) {
        return mode.operation.typeFor(readType);
    }

    public Class<?> varType() {
        return readType.result;
    }

    public List<Class<?>> coordinateTypes() {
        return readType.parameterList();
    }

    public boolean hasInvokeExactBehavior() {
        return isExact;
    }

    public VarHandle withInvokeExactBehavior() {
        return isExact ? this : AdaptedVariable.withExactness(this, true);
    }

    public VarHandle withInvokeBehavior() {
        return isExact ? AdaptedVariable.withExactness(this, false) : this;
    }

    @Override
    public final String toString() {
        return "VarHandle[varType=" + readType.result.getName() + ", coord=" + coordinateTypes() + "]";
    }

    public static void fullFence() {}

    public static void acquireFence() {}

    public static void releaseFence() {}

    public static void loadLoadFence() {}

    public static void storeStoreFence() {}

    /** The linker turns each call of these into a {@code java.kvm.Site}. */
    public final native Object get(Object... arguments);

    public final native void set(Object... arguments);

    public final native Object getVolatile(Object... arguments);

    public final native void setVolatile(Object... arguments);

    public final native Object getAcquire(Object... arguments);

    public final native void setRelease(Object... arguments);

    public final native Object getOpaque(Object... arguments);

    public final native void setOpaque(Object... arguments);

    public final native boolean compareAndSet(Object... arguments);

    public final native Object compareAndExchange(Object... arguments);

    public final native Object compareAndExchangeAcquire(Object... arguments);

    public final native Object compareAndExchangeRelease(Object... arguments);

    public final native boolean weakCompareAndSetPlain(Object... arguments);

    public final native boolean weakCompareAndSet(Object... arguments);

    public final native boolean weakCompareAndSetAcquire(Object... arguments);

    public final native boolean weakCompareAndSetRelease(Object... arguments);

    public final native Object getAndSet(Object... arguments);

    public final native Object getAndSetAcquire(Object... arguments);

    public final native Object getAndSetRelease(Object... arguments);

    public final native Object getAndAdd(Object... arguments);

    public final native Object getAndAddAcquire(Object... arguments);

    public final native Object getAndAddRelease(Object... arguments);

    public final native Object getAndBitwiseOr(Object... arguments);

    public final native Object getAndBitwiseOrRelease(Object... arguments);

    public final native Object getAndBitwiseOrAcquire(Object... arguments);

    public final native Object getAndBitwiseAnd(Object... arguments);

    public final native Object getAndBitwiseAndRelease(Object... arguments);

    public final native Object getAndBitwiseAndAcquire(Object... arguments);

    public final native Object getAndBitwiseXor(Object... arguments);

    public final native Object getAndBitwiseXorRelease(Object... arguments);

    public final native Object getAndBitwiseXorAcquire(Object... arguments);

    /** A way to use a variable. */
    public enum AccessMode {
        GET("get", Operation.GET),
        SET("set", Operation.SET),
        GET_VOLATILE("getVolatile", Operation.GET),
        SET_VOLATILE("setVolatile", Operation.SET),
        GET_ACQUIRE("getAcquire", Operation.GET),
        SET_RELEASE("setRelease", Operation.SET),
        GET_OPAQUE("getOpaque", Operation.GET),
        SET_OPAQUE("setOpaque", Operation.SET),
        COMPARE_AND_SET("compareAndSet", Operation.COMPARE_AND_SET),
        COMPARE_AND_EXCHANGE("compareAndExchange", Operation.COMPARE_AND_EXCHANGE),
        COMPARE_AND_EXCHANGE_ACQUIRE("compareAndExchangeAcquire", Operation.COMPARE_AND_EXCHANGE),
        COMPARE_AND_EXCHANGE_RELEASE("compareAndExchangeRelease", Operation.COMPARE_AND_EXCHANGE),
        WEAK_COMPARE_AND_SET_PLAIN("weakCompareAndSetPlain", Operation.COMPARE_AND_SET),
        WEAK_COMPARE_AND_SET("weakCompareAndSet", Operation.COMPARE_AND_SET),
        WEAK_COMPARE_AND_SET_ACQUIRE("weakCompareAndSetAcquire", Operation.COMPARE_AND_SET),
        WEAK_COMPARE_AND_SET_RELEASE("weakCompareAndSetRelease", Operation.COMPARE_AND_SET),
        GET_AND_SET("getAndSet", Operation.SWAP),
        GET_AND_SET_ACQUIRE("getAndSetAcquire", Operation.SWAP),
        GET_AND_SET_RELEASE("getAndSetRelease", Operation.SWAP),
        GET_AND_ADD("getAndAdd", Operation.ADD),
        GET_AND_ADD_ACQUIRE("getAndAddAcquire", Operation.ADD),
        GET_AND_ADD_RELEASE("getAndAddRelease", Operation.ADD),
        GET_AND_BITWISE_OR("getAndBitwiseOr", Operation.OR),
        GET_AND_BITWISE_OR_RELEASE("getAndBitwiseOrRelease", Operation.OR),
        GET_AND_BITWISE_OR_ACQUIRE("getAndBitwiseOrAcquire", Operation.OR),
        GET_AND_BITWISE_AND("getAndBitwiseAnd", Operation.AND),
        GET_AND_BITWISE_AND_RELEASE("getAndBitwiseAndRelease", Operation.AND),
        GET_AND_BITWISE_AND_ACQUIRE("getAndBitwiseAndAcquire", Operation.AND),
        GET_AND_BITWISE_XOR("getAndBitwiseXor", Operation.XOR),
        GET_AND_BITWISE_XOR_RELEASE("getAndBitwiseXorRelease", Operation.XOR),
        GET_AND_BITWISE_XOR_ACQUIRE("getAndBitwiseXorAcquire", Operation.XOR);

        static final int COUNT = 31;

        final String methodName;
        final Operation operation;
        final int index = ordinal();

        AccessMode(String methodName, Operation operation) {
            this.methodName = methodName;
            this.operation = operation;
        }

        public String methodName() {
            return methodName;
        }

        public static AccessMode valueFromMethodName(String methodName) {
            AccessMode mode = find(methodName);
            if (mode == null) {
                throw new IllegalArgumentException("No AccessMode value for method name " + methodName);
            }
            return mode;
        }

        static AccessMode find(String methodName) {
            for (AccessMode mode : values()) {
                if (methodName.equals(mode.methodName)) {
                    return mode;
                }
            }
            return null;
        }
    }

    public Optional<VarHandleDesc> describeConstable() {
        return Optional.empty();
    }

    /** Describes the handle of a field, or of the elements of arrays. */
    public static final class VarHandleDesc extends DynamicConstantDesc<VarHandle> {
        private final ClassDesc varType;

        private VarHandleDesc(DirectMethodHandleDesc bootstrap, String name, ClassDesc varType,
                ConstantDesc... classes) {
            super(bootstrap, name, ConstantDescs.CD_VarHandle, classes);
            this.varType = varType;
        }

        public static VarHandleDesc ofField(ClassDesc owner, String name, ClassDesc type) {
            return new VarHandleDesc(ConstantDescs.BSM_VARHANDLE_FIELD, name, type, owner, type);
        }

        public static VarHandleDesc ofStaticField(ClassDesc owner, String name, ClassDesc type) {
            return new VarHandleDesc(ConstantDescs.BSM_VARHANDLE_STATIC_FIELD, name, type, owner, type);
        }

        public static VarHandleDesc ofArray(ClassDesc array) {
            if (!array.isArray()) {
                throw new IllegalArgumentException("Array class argument not an array: " + array);
            }
            return new VarHandleDesc(
                    ConstantDescs.BSM_VARHANDLE_ARRAY, ConstantDescs.DEFAULT_NAME, array.componentType(), array);
        }

        public ClassDesc varType() {
            return varType;
        }

        private ClassDesc holder() {
            return (ClassDesc) bootstrapArgsList().get(0);
        }

        private boolean isStatic() {
            return bootstrapMethod() == ConstantDescs.BSM_VARHANDLE_STATIC_FIELD;
        }

        @Override
        public VarHandle resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
            Class<?> holder = holder().resolveConstantDesc(lookup);
            Class<?> type = varType.resolveConstantDesc(lookup);
            return bootstrapMethod() == ConstantDescs.BSM_VARHANDLE_ARRAY ? MethodHandles.arrayElementVarHandle(holder)
                    : isStatic() ? lookup.findStaticVarHandle(holder, constantName(), type)
                    : lookup.findVarHandle(holder, constantName(), type);
        }

        @Override
        public String toString() {
            return "VarHandleDesc[" + (isStatic() ? "static " : "") + holder().displayName()
                    + (holder().isArray() ? "[]" : "." + constantName() + ":" + varType.displayName()) + "]";
        }
    }
}
