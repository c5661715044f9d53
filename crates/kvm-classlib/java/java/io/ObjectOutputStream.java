package java.io;

import java.util.Objects;

/** Writes graphs of objects, and primitive data between them, as the Java Object Serialization Specification lays out. */
public class ObjectOutputStream extends OutputStream implements ObjectOutput, ObjectStreamConstants {
    /** Null if a subclass does all the work. */
    private final ObjectWriter writer;

    /** The values that a class's {@code writeObject} gives for its fields. */
    public abstract static class PutField {
        public PutField() {}

        public abstract void put(String name, boolean value);

        public abstract void put(String name, byte value);

        public abstract void put(String name, char value);

        public abstract void put(String name, short value);

        public abstract void put(String name, int value);

        public abstract void put(String name, long value);

        public abstract void put(String name, float value);

        public abstract void put(String name, double value);

        public abstract void put(String name, Object value);

        @Deprecated
        public abstract void write(ObjectOutput out) throws IOException;
    }

    public ObjectOutputStream(OutputStream out) throws IOException {
        writer = new ObjectWriter(this, new BlockOutput(out));
        writeStreamHeader();
        writer.out.frame(true);
    }

    protected ObjectOutputStream() throws IOException {
        writer = null;
    }

    public void useProtocolVersion(int version) throws IOException {
        if (writer.hasHandles()) {
            throw new IllegalStateException("stream non-empty");
        }
        if (version != PROTOCOL_VERSION_1 && version != PROTOCOL_VERSION_2) {
            throw new IllegalArgumentException("unknown version: " + version);
        }
        writer.isFirstProtocol = version == PROTOCOL_VERSION_1;
    }

    @Override
    public final void writeObject(Object object) throws IOException {
        if (writer == null) {
            writeObjectOverride(object);
        } else {
            writer.writeForProgram(object, false);
        }
    }

    protected void writeObjectOverride(Object object) throws IOException {}

    public void writeUnshared(Object object) throws IOException {
        writer.writeForProgram(object, true);
    }

    public void defaultWriteObject() throws IOException {
        GivenFields call = activeCall();
        writer.writeFieldsForProgram(call.form, call.form.valuesOf(call.object));
    }

    public PutField putFields() throws IOException {
        return activeCall().open();
    }

    public void writeFields() throws IOException {
        if (writer == null || writer.call == null || writer.call.values == null) {
            throw new NotActiveException("no current PutField object");
        }
        writer.writeFieldsForProgram(writer.call.form, writer.call.values);
    }

    private GivenFields activeCall() throws NotActiveException {
        if (writer == null || writer.call == null) {
            throw new NotActiveException("not in call to writeObject");
        }
        return writer.call;
    }

    public void reset() throws IOException {
        writer.reset();
    }

    protected void annotateClass(Class<?> type) throws IOException {}

    protected void annotateProxyClass(Class<?> type) throws IOException {}

    protected Object replaceObject(Object object) throws IOException {
        return object;
    }

    protected boolean enableReplaceObject(boolean enable) {
        boolean old = writer != null && writer.replaces;
        if (writer != null) {
            writer.replaces = enable;
        }
        return old;
    }

    protected void writeStreamHeader() throws IOException {
        writer.out.writeBits(STREAM_MAGIC << 16 | STREAM_VERSION, 4);
    }

    protected void writeClassDescriptor(ObjectStreamClass descriptor) throws IOException {
        writer.writeDescriptorBody(descriptor);
    }

    @Override
    public void write(int b) throws IOException {
        writer.out.write(b);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        writer.out.write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        writer.out.write(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
    }

    @Override
    public void writeBoolean(boolean value) throws IOException {
        writer.out.data.writeBoolean(value);
    }

    @Override
    public void writeByte(int value) throws IOException {
        writer.out.data.writeByte(value);
    }

    @Override
    public void writeShort(int value) throws IOException {
        writer.out.data.writeShort(value);
    }

    @Override
    public void writeChar(int value) throws IOException {
        writer.out.data.writeChar(value);
    }

    @Override
    public void writeInt(int value) throws IOException {
        writer.out.data.writeInt(value);
    }

    @Override
    public void writeLong(long value) throws IOException {
        writer.out.data.writeLong(value);
    }

    @Override
    public void writeFloat(float value) throws IOException {
        writer.out.data.writeFloat(value);
    }

    @Override
    public void writeDouble(double value) throws IOException {
        writer.out.data.writeDouble(value);
    }

    @Override
    public void writeBytes(String value) throws IOException {
        writer.out.data.writeBytes(value);
    }

    @Override
    public void writeChars(String value) throws IOException {
        writer.out.data.writeChars(value);
    }

    @Override
    public void writeUTF(String value) throws IOException {
        writer.out.data.writeUTF(value);
    }

    @Override
    public void flush() throws IOException {
        writer.out.flush();
    }

    protected void drain() throws IOException {
        writer.out.drain();
    }

    @Override
    public void close() throws IOException {
        flush();
        writer.forget();
        writer.out.close();
    }
}
