package java.lang.invoke;

import java.kvm.nio.DirectBuffer;
import java.kvm.reflect.Primitives;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;

/** Numbers at any offset in a byte array or a buffer. As in Java SE, only a direct buffer takes atomic access. */
final class ViewVariable extends VarHandle {
    private final char kind;
    private final int size;
    private final boolean isBigEndian;
    private final boolean isOfBuffer;

    /** @param holder {@code byte[]} or {@code ByteBuffer} */
    ViewVariable(Class<?> holder, Class<?> viewType, ByteOrder order) {
        super(MethodType.methodType(Leaves.componentOf(viewType), holder, int.class), false);
        kind = readType.resultKind;
        if ("SCIFJD".indexOf(kind) < 0) {
            throw new UnsupportedOperationException();
        }
        size = 2 << "SCIFJD".indexOf(kind) / 2;
        isBigEndian = Objects.requireNonNull(order) == ByteOrder.BIG_ENDIAN;
        isOfBuffer = holder == ByteBuffer.class;
    }

    @Override
    boolean supports(AccessMode mode) {
        Operation operation = mode.operation;
        if (!isOfBuffer || operation == Operation.GET || operation == Operation.SET) {
            return isOfBuffer || mode.index <= AccessMode.SET.index;
        }
        return kind == 'I' || kind == 'J' || size > 2 && (operation.operands == 2 || operation == Operation.SWAP);
    }

    @Override
    MethodHandle newHandle(AccessMode mode) {
        return new MethodHandle(accessModeType(mode)) {
            @Override
            Object call(Object[] arguments, int at) {
                Object holder = Objects.requireNonNull(arguments[at]);
                int index = (Integer) arguments[at + 1];
                if (mode == AccessMode.GET) {
                    return Primitives.box(kind, isOfBuffer ? read((ByteBuffer) holder, index) : read((byte[]) holder, index));
                }
                if (mode.operation != Operation.GET && isOfBuffer && ((ByteBuffer) holder).isReadOnly()) {
                    throw new ReadOnlyBufferException();
                }
                if (mode != AccessMode.SET && ((ByteBuffer) holder).isDirect()) {
                    return atomically(mode.operation, (ByteBuffer) holder, index, arguments, at + 2);
                }
                if (mode != AccessMode.SET) {
                    throw new IllegalStateException("Atomic access not supported for heap buffer: " + holder);
                }
                long bits = Primitives.unbox(kind, arguments[at + 2]);
                if (isOfBuffer) {
                    write((ByteBuffer) holder, index, bits);
                } else {
                    write((byte[]) holder, index, bits);
                }
                return null;
            }
        };
    }

    private Object atomically(Operation operation, ByteBuffer buffer, int index, Object[] operands, int at) {
        if (buffer.alignmentOffset(Objects.checkIndex(index, buffer.limit() - size + 1), size) != 0) {
            throw new IllegalStateException("Misaligned access at index: " + index);
        }
        if (operation != Operation.GET && operation != Operation.SET && !(buffer instanceof DirectBuffer)) {
            throw new UnsupportedOperationException("kvm cannot update a mapped file atomically");
        }
        long first = operation == Operation.GET ? 0 : Primitives.unbox(kind, operands[at]);
        synchronized (ViewVariable.class) {
            long old = read(buffer, index);
            boolean matches = (old ^ first) << 64 - 8 * size == 0;
            if (operation.operands == 1) {
                write(buffer, index, operation == Operation.SET ? first : operation.apply(kind, old, first));
            } else if (operation.operands == 2 && matches) {
                write(buffer, index, Primitives.unbox(kind, operands[at + 1]));
            }
            return operation.returnsValue() ? Primitives.box(kind, old) : operation == Operation.SET ? null : matches;
        }
    }

    long read(byte[] bytes, int index) {
        checkIndex(bytes, index);
        long bits = 0;
        for (int left = size, step = isBigEndian ? 1 : -1, at = isBigEndian ? index : index + size - 1; left > 0; left--, at += step) {
            bits = bits << 8 | bytes[at] & 0xFF;
        }
        return bits;
    }

    void write(byte[] bytes, int index, long bits) {
        checkIndex(bytes, index);
        for (int left = size, step = isBigEndian ? -1 : 1, at = isBigEndian ? index + size - 1 : index; left > 0; left--, at += step) {
            bytes[at] = (byte) bits;
            bits >>= 8;
        }
    }

    private void checkIndex(byte[] bytes, int index) {
        if (index < 0 || index > bytes.length - size) {
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + (bytes.length - size + 1));
        }
    }

    long read(ByteBuffer buffer, int index) {
        Objects.checkIndex(index, buffer.limit() - size + 1);
        return reorder(buffer, size == 2 ? buffer.getShort(index) : size == 4 ? buffer.getInt(index) : buffer.getLong(index));
    }

    void write(ByteBuffer buffer, int index, long bits) {
        Objects.checkIndex(index, buffer.limit() - size + 1);
        long ordered = reorder(buffer, bits);
        if (size == 2) {
            buffer.putShort(index, (short) ordered);
        } else if (size == 4) {
            buffer.putInt(index, (int) ordered);
        } else {
            buffer.putLong(index, ordered);
        }
    }

    /** Between the buffer's own order and that of the view. */
    private long reorder(ByteBuffer buffer, long bits) {
        return (buffer.order() == ByteOrder.BIG_ENDIAN) == isBigEndian ? bits : Long.reverseBytes(bits) >> 64 - 8 * size;
    }
}
