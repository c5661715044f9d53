package java.io;

import java.kvm.serial.WireField;

/** The values that a stream holds for the fields of one class of an object. */
final class ReceivedFields extends ObjectInputStream.GetField {
    final StreamLevel level;
    /** In the order of the stream, with primitive values boxed. */
    final Object[] values;
    /** For each value that needs a missing class, which. Null if none does. */
    private ClassNotFoundException[] failures;

    ReceivedFields(StreamLevel level) {
        this.level = level;
        values = new Object[level.targets.length];
    }

    void fail(int index, ClassNotFoundException missing) {
        if (failures == null) {
            failures = new ClassNotFoundException[values.length];
        }
        failures[index] = missing;
    }

    /** Checks that each value suits the field of {@code object} that would take it. */
    void check(Object object) {
        for (int i = 0; i < values.length; i++) {
            WireField target = level.targets[i];
            if (target != null && target.local != null && !target.isPrimitive()) {
                WireField.checkValue(values[i], level.form.name, target.name, target.local.type(), object.getClass().getName());
            }
        }
    }

    void assign(Object object) {
        for (int i = 0; i < values.length; i++) {
            if (level.targets[i] != null && level.targets[i].local != null) {
                level.targets[i].local.set(object, values[i]);
            }
        }
    }

    @Override
    public ObjectStreamClass getObjectStreamClass() {
        return level.written;
    }

    @Override
    public boolean defaulted(String name) {
        return indexOf(name, WireField.ANY_KIND) < 0;
    }

    @Override
    public boolean get(String name, boolean fallback) {
        return (Boolean) find(name, 'Z', fallback);
    }

    @Override
    public byte get(String name, byte fallback) {
        return (Byte) find(name, 'B', fallback);
    }

    @Override
    public char get(String name, char fallback) {
        return (Character) find(name, 'C', fallback);
    }

    @Override
    public short get(String name, short fallback) {
        return (Short) find(name, 'S', fallback);
    }

    @Override
    public int get(String name, int fallback) {
        return (Integer) find(name, 'I', fallback);
    }

    @Override
    public long get(String name, long fallback) {
        return (Long) find(name, 'J', fallback);
    }

    @Override
    public float get(String name, float fallback) {
        return (Float) find(name, 'F', fallback);
    }

    @Override
    public double get(String name, double fallback) {
        return (Double) find(name, 'D', fallback);
    }

    @Override
    public Object get(String name, Object fallback) throws ClassNotFoundException {
        int index = indexOf(name, 'L');
        if (index >= 0 && failures != null && failures[index] != null) {
            throw failures[index];
        }
        return index < 0 ? fallback : values[index];
    }

    private Object find(String name, char kind, Object fallback) {
        int index = indexOf(name, kind);
        return index < 0 ? fallback : values[index];
    }

    /** Negative if only the local class has the field. */
    private int indexOf(String name, char kind) {
        WireField[] fields = level.written.fields;
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].name.equals(name) && (kind == WireField.ANY_KIND || fields[i].kind == kind)) {
                return i;
            }
        }
        WireField local = name == null ? null : level.form.field(name);
        if (local == null || kind != WireField.ANY_KIND && local.kind != kind) {
            throw WireField.noSuchField(name, kind);
        }
        return -1;
    }
}
