package java.io;

import java.kvm.serial.ReflectedForm;
import java.kvm.serial.WireField;

/** A call of a class's {@code writeObject}, and the values that it has put. */
final class GivenFields extends ObjectOutputStream.PutField {
    final ReflectedForm form;
    final Object object;
    /** Null until the program asks to put some. */
    Object[] values;
    private final ObjectWriter writer;

    GivenFields(ObjectWriter writer, ReflectedForm form, Object object) {
        this.writer = writer;
        this.form = form;
        this.object = object;
    }

    GivenFields open() {
        if (values == null) {
            values = new Object[form.fields().length];
        }
        return this;
    }

    @Override
    public void put(String name, boolean value) {
        store(name, 'Z', value);
    }

    @Override
    public void put(String name, byte value) {
        store(name, 'B', value);
    }

    @Override
    public void put(String name, char value) {
        store(name, 'C', value);
    }

    @Override
    public void put(String name, short value) {
        store(name, 'S', value);
    }

    @Override
    public void put(String name, int value) {
        store(name, 'I', value);
    }

    @Override
    public void put(String name, long value) {
        store(name, 'J', value);
    }

    @Override
    public void put(String name, float value) {
        store(name, 'F', value);
    }

    @Override
    public void put(String name, double value) {
        store(name, 'D', value);
    }

    @Override
    public void put(String name, Object value) {
        store(name, 'L', value);
    }

    private void store(String name, char kind, Object value) {
        WireField[] fields = form.fields();
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].kind == kind && fields[i].name.equals(name)) {
                values[i] = value;
                return;
            }
        }
        throw WireField.noSuchField(name, kind);
    }

    @Override
    @Deprecated
    public void write(ObjectOutput out) throws IOException {
        if (out != writer.stream) {
            throw new IllegalArgumentException("wrong stream");
        }
        for (WireField field : form.fields()) {
            if (field.unshared && !field.isPrimitive()) {
                throw new IOException("cannot write unshared object");
            }
        }
        writer.writeValues(form.fields(), values);
    }
}
