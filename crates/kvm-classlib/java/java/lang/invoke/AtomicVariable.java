package java.lang.invoke;

import java.kvm.reflect.Primitives;

/** A variable whose atomic modes all stand on compare-and-exchange. The coordinates start at {@code at}. */
abstract class AtomicVariable extends VarHandle {
    AtomicVariable(MethodType readType) {
        super(readType, false);
    }

    abstract MethodHandle getter();

    abstract MethodHandle setter();

    /** Stores {@code value} if the variable holds {@code expected}, with no thread switch between, and gives what it held. */
    abstract Object exchangeReference(Object[] arguments, int at, Object expected, Object value);

    /** The same for the bits of a primitive, as {@link Primitives} has them. */
    abstract long exchangeBits(Object[] arguments, int at, long expected, long value);

    @Override
    boolean supports(AccessMode mode) {
        return mode.operation.suits(readType.resultKind);
    }

    @Override
    final MethodHandle newHandle(AccessMode mode) {
        Operation operation = mode.operation;
        if (operation == Operation.GET || operation == Operation.SET) {
            return operation == Operation.GET ? getter() : setter();
        }
        MethodType type = accessModeType(mode);
        if (operation.operands == 2) {
            return comparing(type, operation == Operation.COMPARE_AND_SET);
        }
        return readType.resultKind == 'L' ? swappingReferences(type) : updatingBits(type, operation);
    }

    private MethodHandle comparing(MethodType accessType, boolean tellsSuccess) {
        int coordinates = readType.parameters.length;
        char kind = readType.resultKind;
        return new MethodHandle(accessType) {
            @Override
            Object call(Object[] arguments, int at) {
                Object expected = arguments[at + coordinates];
                Object value = arguments[at + coordinates + 1];
                if (kind == 'L') {
                    Object old = exchangeReference(arguments, at, expected, value);
                    return tellsSuccess ? Boolean.valueOf(old == expected) : old;
                }
                long expectedBits = Primitives.unbox(kind, expected);
                long old = exchangeBits(arguments, at, expectedBits, Primitives.unbox(kind, value));
                return tellsSuccess ? Boolean.valueOf(old == expectedBits) : Primitives.box(kind, old);
            }
        };
    }

    /** The first guess at the old value is null, and an exchange that fails gives a better one. */
    private MethodHandle swappingReferences(MethodType accessType) {
        int coordinates = readType.parameters.length;
        return new MethodHandle(accessType) {
            @Override
            Object call(Object[] arguments, int at) {
                for (Object guess = null, old; ; guess = old) {
                    old = exchangeReference(arguments, at, guess, arguments[at + coordinates]);
                    if (old == guess) {
                        return old;
                    }
                }
            }
        };
    }

    private MethodHandle updatingBits(MethodType accessType, Operation operation) {
        int coordinates = readType.parameters.length;
        char kind = readType.resultKind;
        return new MethodHandle(accessType) {
            /** What it last stored, which is right for a counter. */
            private long likely;

            @Override
            Object call(Object[] arguments, int at) {
                long operand = Primitives.unbox(kind, arguments[at + coordinates]);
                for (long guess = likely, old; ; guess = old) {
                    long value = narrow(kind, operation.apply(kind, guess, operand));
                    old = exchangeBits(arguments, at, guess, value);
                    if (old == guess) {
                        likely = value;
                        return Primitives.box(kind, old);
                    }
                }
            }
        };
    }

    static long narrow(char kind, long bits) {
        return kind == 'I' ? (int) bits : kind == 'B' ? (byte) bits : kind == 'S' ? (short) bits : kind == 'C' ? (char) bits : bits;
    }
}
