package java.lang.invoke;

import java.lang.constant.Constable;
import java.lang.constant.MethodHandleDesc;
import java.util.List;
import java.util.Optional;

/**
 * A typed reference to a method, a field or a combination of other handles.
 *
 * <p>Each kind is a subclass that implements {@link #call}. Its type is a promise that the VM's safety rests on: each argument is
 * an instance of its parameter's class or null, or the box of just its primitive type, and so is the result. As in bytecode, an
 * interface promises nothing.
 */
public abstract class MethodHandle implements Constable {
    final MethodType type;
    private Conversion lastConversion;

    MethodHandle(MethodType type) {
        // The handle itself takes a slot in a call.
        MethodType.checkSlots(type.slots + 1);
        this.type = type;
    }

    /** The arguments start at {@code at}. The array is neither changed nor kept. The result for void is null. */
    abstract Object call(Object[] arguments, int at) throws Throwable;

    /** The work of {@code invoke}, for arguments of the type {@code outer}. */
    Object callAs(MethodType outer, Object[] arguments, int at) throws Throwable {
        if (outer == type) {
            return call(arguments, at);
        }
        Conversion conversion = lastConversion;
        if (conversion == null || conversion.outerId != outer.id) {
            lastConversion = conversion = new Conversion(this, outer, false);
        }
        return conversion.call(this, outer, arguments, at);
    }

    final boolean wasLastCalledAs(MethodType outer) {
        return lastConversion != null && lastConversion.outerId == outer.id;
    }

    /** The work of {@code asType}, for another type than its own. */
    MethodHandle adapt(MethodType outer) {
        return new Conversion(this, outer, false).toHandle(this, outer);
    }

    final WrongMethodTypeException notExactly(MethodType found) {
        return new WrongMethodTypeException("handle's method type " + type + " but found " + found);
    }

    public MethodType type() {
        return type;
    }

    /** The linker turns each call of these two into a {@code java.kvm.Site}. */
    public final native Object invokeExact(Object... arguments) throws Throwable;

    public final native Object invoke(Object... arguments) throws Throwable;

    public Object invokeWithArguments(Object... arguments) throws Throwable {
        int count = arguments == null ? 0 : arguments.length;
        return callAs(MethodType.genericMethodType(count), Values.copy(arguments, 0, count), 0);
    }

    public Object invokeWithArguments(List<?> arguments) throws Throwable {
        return invokeWithArguments(arguments.toArray());
    }

    public final MethodHandle asType(MethodType newType) {
        return newType == type ? this : adapt(newType);
    }

    public MethodHandle asSpreader(Class<?> arrayType, int length) {
        return asSpreader(type.parameters.length - length, arrayType, length);
    }

    public MethodHandle asSpreader(int index, Class<?> arrayType, int length) {
        return Spreading.spread(this, index, arrayType, length);
    }

    public MethodHandle asCollector(Class<?> arrayType, int length) {
        return asCollector(type.parameters.length - 1, arrayType, length);
    }

    public MethodHandle asCollector(int index, Class<?> arrayType, int length) {
        return Spreading.collect(asFixedArity(), index, arrayType, length);
    }

    public MethodHandle withVarargs(boolean isVarargs) {
        if (!isVarargs) {
            return asFixedArity();
        }
        return isVarargsCollector() ? this : asVarargsCollector(type.lastParameterType());
    }

    public MethodHandle asVarargsCollector(Class<?> arrayType) {
        return VarargsHandle.of(this, arrayType);
    }

    public boolean isVarargsCollector() {
        return false;
    }

    public MethodHandle asFixedArity() {
        return this;
    }

    public MethodHandle bindTo(Object value) {
        if (type.parameters.length == 0 || type.kinds[0] != 'L') {
            throw new IllegalArgumentException("no leading reference parameter");
        }
        return Rearranging.insert(this, 0, new Object[] {value});
    }

    public Optional<MethodHandleDesc> describeConstable() {
        return DirectHandle.of(this) == null ? Optional.empty() : new Revealed(this).describe();
    }

    @Override
    public String toString() {
        return "MethodHandle" + type;
    }
}
