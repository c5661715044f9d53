package java.io;

import java.kvm.Members;
import java.kvm.Namespace;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Objects;

/** Reads what an {@link ObjectOutputStream} has written, on this VM or another. */
public class ObjectInputStream extends InputStream implements ObjectInput, ObjectStreamConstants {
    /** Null if a subclass does all the work. */
    private final ObjectReader reader;
    private ObjectInputFilter filter = ObjectInputFilter.Config.forNewStream();
    private boolean isFilterSet;
    /** The program's class that last asked for something that is still being read. Its loader finds classes. */
    private Class<?> client;

    /** The values that a stream holds for the fields of a class. */
    public abstract static class GetField {
        public GetField() {}

        public abstract ObjectStreamClass getObjectStreamClass();

        public abstract boolean defaulted(String name) throws IOException;

        public abstract boolean get(String name, boolean fallback) throws IOException;

        public abstract byte get(String name, byte fallback) throws IOException;

        public abstract char get(String name, char fallback) throws IOException;

        public abstract short get(String name, short fallback) throws IOException;

        public abstract int get(String name, int fallback) throws IOException;

        public abstract long get(String name, long fallback) throws IOException;

        public abstract float get(String name, float fallback) throws IOException;

        public abstract double get(String name, double fallback) throws IOException;

        public abstract Object get(String name, Object fallback) throws IOException, ClassNotFoundException;
    }

    public ObjectInputStream(InputStream in) throws IOException {
        reader = new ObjectReader(this, in);
        readStreamHeader();
        reader.in.frame(true);
    }

    protected ObjectInputStream() throws IOException {
        reader = null;
    }

    @Override
    public final Object readObject() throws IOException, ClassNotFoundException {
        return reader == null ? readObjectOverride() : read(false);
    }

    protected Object readObjectOverride() throws IOException, ClassNotFoundException {
        return null;
    }

    public Object readUnshared() throws IOException, ClassNotFoundException {
        return read(true);
    }

    private Object read(boolean unshared) throws IOException, ClassNotFoundException {
        Class<?> outer = noteClient();
        try {
            return reader.readForProgram(unshared);
        } finally {
            client = outer;
        }
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        readFields(true);
    }

    public GetField readFields() throws IOException, ClassNotFoundException {
        return readFields(false);
    }

    private GetField readFields(boolean assigns) throws IOException, ClassNotFoundException {
        if (reader == null) {
            throw new NotActiveException("not in call to readObject");
        }
        Class<?> outer = noteClient();
        try {
            return reader.instances.readFieldsForProgram(assigns);
        } finally {
            client = outer;
        }
    }

    /** Returns the one before. */
    private Class<?> noteClient() {
        Class<?> outer = client;
        client = nearestProgramClass();
        return outer;
    }

    private Class<?> nearestProgramClass() {
        Class<?> caller = Members.caller();
        return caller == null || Members.isOfLibrary(caller) ? client : caller;
    }

    public void registerValidation(ObjectInputValidation validation, int priority)
            throws NotActiveException, InvalidObjectException {
        if (reader == null || !reader.isActive()) {
            throw new NotActiveException("stream inactive");
        }
        if (validation == null) {
            throw new InvalidObjectException("null callback");
        }
        reader.register(validation, priority);
    }

    protected Class<?> resolveClass(ObjectStreamClass descriptor) throws IOException, ClassNotFoundException {
        Class<?> primitive = Class.forPrimitiveName(descriptor.getName());
        return primitive != null ? primitive : find(descriptor.getName());
    }

    private Class<?> find(String name) throws ClassNotFoundException {
        Class<?> user = nearestProgramClass();
        return Namespace.forName(user == null ? null : Namespace.of(user), name);
    }

    @SuppressWarnings("deprecation")
    protected Class<?> resolveProxyClass(String[] names) throws IOException, ClassNotFoundException {
        Class<?> user = nearestProgramClass();
        ClassLoader loader = user == null ? ClassLoader.getSystemClassLoader() : user.getClassLoader();
        boolean isLoaderForced = false;
        Class<?>[] interfaces = new Class<?>[names.length];
        for (int i = 0; i < interfaces.length; i++) {
            interfaces[i] = find(names[i]);
            if (!Modifier.isPublic(interfaces[i].getModifiers())) {
                if (isLoaderForced && loader != interfaces[i].getClassLoader()) {
                    throw new IllegalAccessError("conflicting non-public interface class loaders");
                }
                loader = interfaces[i].getClassLoader();
                isLoaderForced = true;
            }
        }
        try {
            return Proxy.getProxyClass(loader, interfaces);
        } catch (IllegalArgumentException refused) {
            throw new ClassNotFoundException(null, refused);
        }
    }

    protected Object resolveObject(Object object) throws IOException {
        return object;
    }

    protected boolean enableResolveObject(boolean enable) {
        boolean old = reader != null && reader.resolves;
        if (reader != null) {
            reader.resolves = enable;
        }
        return old;
    }

    protected void readStreamHeader() throws IOException, StreamCorruptedException {
        int header = reader.in.data.readInt();
        if (header != (STREAM_MAGIC << 16 | STREAM_VERSION)) {
            throw new StreamCorruptedException(String.format("invalid stream header: %08X", header));
        }
    }

    protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
        return reader.descriptors.readBody();
    }

    public final ObjectInputFilter getObjectInputFilter() {
        return filter;
    }

    public final void setObjectInputFilter(ObjectInputFilter wanted) {
        if (reader != null && reader.hasBegun()) {
            throw new IllegalStateException("filter can not be set after an object has been read");
        }
        if (isFilterSet) {
            throw new IllegalStateException("Serial filter can not be set more than once");
        }
        isFilterSet = true;
        ObjectInputFilter next = ObjectInputFilter.Config.getSerialFilterFactory().apply(filter, wanted);
        if (filter != null && next == null) {
            throw new IllegalStateException("filter can not be replaced with null filter");
        }
        filter = next;
    }

    @Override
    public int read() throws IOException {
        return reader.in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return reader.in.read(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
    }

    @Override
    public int available() throws IOException {
        return reader.in.available();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    @Override
    public boolean readBoolean() throws IOException {
        return reader.in.data.readBoolean();
    }

    @Override
    public byte readByte() throws IOException {
        return reader.in.data.readByte();
    }

    @Override
    public int readUnsignedByte() throws IOException {
        return reader.in.data.readUnsignedByte();
    }

    @Override
    public char readChar() throws IOException {
        return reader.in.data.readChar();
    }

    @Override
    public short readShort() throws IOException {
        return reader.in.data.readShort();
    }

    @Override
    public int readUnsignedShort() throws IOException {
        return reader.in.data.readUnsignedShort();
    }

    @Override
    public int readInt() throws IOException {
        return reader.in.data.readInt();
    }

    @Override
    public long readLong() throws IOException {
        return reader.in.data.readLong();
    }

    @Override
    public float readFloat() throws IOException {
        return reader.in.data.readFloat();
    }

    @Override
    public double readDouble() throws IOException {
        return reader.in.data.readDouble();
    }

    @Override
    public String readUTF() throws IOException {
        return reader.in.data.readUTF();
    }

    @Override
    public void readFully(byte[] bytes) throws IOException {
        reader.in.data.readFully(bytes, 0, bytes.length);
    }

    @Override
    public void readFully(byte[] bytes, int offset, int length) throws IOException {
        reader.in.data.readFully(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
    }

    @Override
    public int skipBytes(int count) throws IOException {
        return reader.in.data.skipBytes(count);
    }

    @Override
    @Deprecated
    public String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int c = reader.in.read();
        for (; c >= 0 && c != '\n' && c != '\r'; c = reader.in.read()) {
            line.append((char) c);
        }
        if (c == '\r' && reader.in.peek() == '\n') {
            reader.in.read();
        }
        return c < 0 && line.length() == 0 ? null : line.toString();
    }
}
