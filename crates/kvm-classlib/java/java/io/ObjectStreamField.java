package java.io;

import java.kvm.Namespace;
import java.kvm.serial.WireField;
import java.util.Objects;

/** One field of a class's serial form. */
public class ObjectStreamField implements Comparable<Object> {
    final WireField wire;
    private final Class<?> type;
    private int offset;

    public ObjectStreamField(String name, Class<?> type) {
        this(name, type, false);
    }

    public ObjectStreamField(String name, Class<?> type, boolean unshared) {
        wire = new WireField(Objects.requireNonNull(name), WireField.signatureOf(type), unshared, null);
        this.type = type;
    }

    /** @param type null if no local field tells */
    ObjectStreamField(WireField wire, Class<?> type, int offset) {
        this.wire = wire;
        this.type = wire.isPrimitive() ? Namespace.resolve(Object.class, wire.signature) : type == null ? Object.class : type;
        this.offset = offset;
    }

    public String getName() {
        return wire.name;
    }

    public Class<?> getType() {
        return type;
    }

    public char getTypeCode() {
        return wire.signature.charAt(0);
    }

    public String getTypeString() {
        return wire.isPrimitive() ? null : wire.signature;
    }

    public int getOffset() {
        return offset;
    }

    protected void setOffset(int offset) {
        this.offset = offset;
    }

    public boolean isPrimitive() {
        return wire.isPrimitive();
    }

    public boolean isUnshared() {
        return wire.unshared;
    }

    @Override
    public int compareTo(Object other) {
        return wire.compareTo(((ObjectStreamField) other).wire);
    }

    @Override
    public String toString() {
        return wire.signature + ' ' + wire.name;
    }
}
