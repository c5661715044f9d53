package java.io;

import java.kvm.reflect.Primitives;
import java.kvm.serial.Allowance;
import java.kvm.serial.Form;
import java.kvm.serial.WireField;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.TreeMap;

/**
 * The grammar of a stream of objects, for reading.
 *
 * <p>A missing class does not stop the reading, since what needs it may be dropped. It fails the handle of each object that
 * holds such a one, and is thrown when a program asks for one of those.
 */
final class ObjectReader extends Allowance implements ObjectStreamConstants {
    /** How many bytes arrays may claim before they have arrived. A writer that failed has left out the rest. */
    private static final int CLAIMS_ON_TRUST = 1 << 16;

    /** The number of something in the stream, and what was made of it. */
    static final class Handle {
        static final Handle NULL = new Handle();

        Object object;
        boolean isUnshared;
        /** Set while an object is read that cannot exist before its parts do. */
        String unbuilt;
        ClassNotFoundException missing;

        void dependOn(ClassNotFoundException failure) {
            if (missing == null) {
                missing = failure;
            }
        }

        Object value() {
            return missing == null ? object : null;
        }
    }

    final ObjectInputStream stream;
    final BlockInput in;
    final DescriptorReader descriptors = new DescriptorReader(this);
    final InstanceReader instances = new InstanceReader(this);
    boolean resolves;

    private final ArrayList<Handle> handles = new ArrayList<>();
    private final TreeMap<Integer, ArrayList<ObjectInputValidation>> validations = new TreeMap<>();
    private int depth;
    private long references;
    /** The least length that the stream must have, for the arrays that have been allocated. */
    private long claimed;
    private boolean isClosed;

    ObjectReader(ObjectInputStream stream, InputStream source) {
        this.stream = stream;
        in = new BlockInput(source, this);
    }

    boolean isActive() {
        return depth > 0;
    }

    boolean hasBegun() {
        return references > 0;
    }

    void register(ObjectInputValidation validation, int priority) {
        validations.computeIfAbsent(priority, key -> new ArrayList<>()).add(validation);
    }

    void reset() throws StreamCorruptedException {
        if (depth > 0) {
            throw new StreamCorruptedException("unexpected reset; recursion depth: " + depth);
        }
        forget();
    }

    private void forget() {
        handles.clear();
        validations.clear();
        forgetWeights();
    }

    void close() throws IOException {
        isClosed = true;
        if (depth == 0) {
            forget();
        }
        in.raw.in.close();
    }

    Object readForProgram(boolean unshared) throws IOException, ClassNotFoundException {
        try {
            Handle handle = read(unshared);
            if (handle.missing != null) {
                instances.failCurrent(handle.missing);
                throw handle.missing;
            }
            if (depth == 0 && !validations.isEmpty()) {
                validate();
            }
            return handle.object;
        } finally {
            if (depth == 0) {
                claimed = 0;
                if (isClosed) {
                    forget();
                }
            }
        }
    }

    /** The highest priority comes first, and within one the latest. */
    private void validate() throws InvalidObjectException {
        ArrayList<ObjectInputValidation> all = new ArrayList<>();
        validations.values().forEach(all::addAll);
        validations.clear();
        Collections.reverse(all);
        for (ObjectInputValidation validation : all) {
            validation.validateObject();
        }
    }

    Handle read(boolean unshared) throws IOException {
        boolean wasFraming = in.isFraming();
        if (wasFraming && (in.remaining() > 0 || in.hasEnded)) {
            throw in.remaining() > 0 ? new OptionalDataException(in.remaining()) : new OptionalDataException(true);
        }
        in.frame(false);
        while (peekCode() == TC_RESET) {
            in.raw.readBits(1);
            reset();
        }
        depth++;
        references++;
        try {
            int code = peekCode();
            switch (code) {
                case TC_NULL:
                    in.raw.readBits(1);
                    return Handle.NULL;
                case TC_REFERENCE:
                    return readReference(unshared);
                case TC_CLASS:
                    return readClass(unshared);
                case TC_CLASSDESC:
                case TC_PROXYCLASSDESC:
                    return descriptors.readNew(unshared);
                case TC_STRING:
                case TC_LONGSTRING:
                    return offer(readString(unshared));
                case TC_ARRAY:
                    return offer(readArray(unshared));
                case TC_ENUM:
                    return offer(readEnum(unshared));
                case TC_OBJECT:
                    return offer(instances.read(readHead(), unshared));
                case TC_EXCEPTION:
                    throw readWritersFailure();
                default:
                    throw notAnObject(code, wasFraming);
            }
        } finally {
            depth--;
            if (wasFraming || in.remaining() == 0) {
                in.frame(wasFraming);
            }
        }
    }

    private IOException notAnObject(int code, boolean wasFraming) throws IOException {
        if (code == TC_ENDBLOCKDATA) {
            return wasFraming ? new OptionalDataException(true) : new StreamCorruptedException("unexpected end of block data");
        } else if (code != TC_BLOCKDATA && code != TC_BLOCKDATALONG) {
            return BlockInput.invalidCode(code);
        } else if (!wasFraming) {
            return new StreamCorruptedException("unexpected block data");
        }
        in.frame(true);
        in.peek();
        return new OptionalDataException(in.remaining());
    }

    int peekCode() throws IOException {
        int code = in.raw.peek();
        if (code < 0) {
            throw new EOFException();
        }
        return code;
    }

    Handle assign(Object object, boolean unshared) {
        Handle handle = new Handle();
        handle.object = object;
        handle.isUnshared = unshared;
        handles.add(handle);
        return handle;
    }

    Handle readReference(boolean unshared) throws IOException {
        in.raw.readBits(1);
        int number = (int) in.raw.readBits(4);
        int index = number - baseWireHandle;
        if (index < 0 || index >= handles.size()) {
            throw new StreamCorruptedException(String.format("invalid handle value: %08X", number));
        }
        Handle handle = handles.get(index);
        if (unshared) {
            throw new InvalidObjectException("cannot read back reference as unshared");
        } else if (handle.isUnshared) {
            throw new InvalidObjectException("cannot read back reference to unshared object");
        } else if (handle.unbuilt != null && handle.missing == null) {
            throw new InvalidObjectException("cannot read back reference to " + handle.unbuilt + " from its own parts");
        }
        filter(null, null, -1);
        return handle;
    }

    /** Reads the code that starts an object, and its descriptor. */
    private ObjectStreamClass readHead() throws IOException {
        in.raw.readBits(1);
        ObjectStreamClass descriptor = descriptors.read();
        if (descriptor == null) {
            throw new NullPointerException("class descriptor");
        }
        return descriptor;
    }

    private Handle readClass(boolean unshared) throws IOException {
        ObjectStreamClass descriptor = readHead();
        Handle handle = assign(descriptor.forClass(), unshared);
        handle.missing = descriptor.missing;
        return handle;
    }

    Handle readString(boolean unshared) throws IOException {
        int code = (int) in.raw.readBits(1);
        if (code != TC_STRING && code != TC_LONGSTRING) {
            throw BlockInput.invalidCode(code);
        }
        return assign(in.raw.readUtfBody(Math.max(in.raw.readBits(code == TC_STRING ? 2 : 8), 0)), unshared);
    }

    private Handle readArray(boolean unshared) throws IOException {
        ObjectStreamClass descriptor = readHead();
        int length = (int) in.raw.readBits(4);
        if (length < 0) {
            throw new StreamCorruptedException("Array length is negative");
        }
        filter(descriptor.forClass(), descriptor.name, length);
        Class<?> component = descriptor.form == null ? null : descriptor.form.type.getComponentType();
        if (descriptor.form != null && component == null) {
            throw new InvalidClassException(descriptor.name, "not an array class");
        }
        Object array = null;
        if (component != null) {
            claim((long) length * Math.max(WireField.sizeOf(Primitives.kindOf(component)), 1));
            array = Array.newInstance(component, length);
        }
        Handle handle = assign(array, unshared);
        handle.missing = descriptor.missing;
        if (component != null && component.isPrimitive()) {
            ArrayBytes.read(array, length, in);
            return handle;
        }
        for (int i = 0; i < length; i++) {
            Handle element = read(false);
            handle.dependOn(element.missing);
            if (array != null) {
                ((Object[]) array)[i] = element.value();
            }
        }
        return handle;
    }

    /** An array's elements can refer to it, so it cannot grow as they come. Its bytes are awaited instead. */
    private void claim(long bytes) throws IOException {
        claimed = Math.max(claimed, in.raw.position()) + bytes;
        in.raw.require(claimed - CLAIMS_ON_TRUST - in.raw.position());
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private Handle readEnum(boolean unshared) throws IOException {
        ObjectStreamClass descriptor = readHead();
        if (!descriptor.has(SC_ENUM)) {
            throw new InvalidClassException("non-enum class: " + descriptor);
        }
        Handle handle = assign(null, unshared);
        handle.missing = descriptor.missing;
        String name = (String) readString(false).object;
        Form form = descriptor.form;
        if (form != null) {
            try {
                handle.object = form.resolve(Enum.valueOf((Class) form.type, name));
            } catch (IllegalArgumentException unknown) {
                throw new InvalidObjectException("enum constant " + name + " does not exist in " + form.type, unknown);
            }
        }
        return handle;
    }

    private IOException readWritersFailure() throws IOException {
        in.raw.readBits(1);
        forget();
        claimed = 0;
        if (peekCode() != TC_OBJECT && peekCode() != TC_REFERENCE) {
            return BlockInput.invalidCode(peekCode());
        }
        IOException failure = (IOException) read(false).value();
        forget();
        return new WriteAbortedException("writing aborted", failure);
    }

    /** Lets a subclass of the stream replace a new object. */
    private Handle offer(Handle handle) throws IOException {
        if (resolves && handle.missing == null) {
            replace(handle, stream.resolveObject(handle.object));
        }
        return handle;
    }

    void replace(Handle handle, Object replacement) throws InvalidClassException {
        if (replacement != handle.object && replacement != null && stream.getObjectInputFilter() != null) {
            Class<?> type = replacement.getClass();
            filter(type, Form.wireName(type), type.isArray() ? Array.getLength(replacement) : -1);
        }
        handle.object = replacement;
    }

    /** Reads up to the mark that ends what a class wrote for itself. The sinks take that, unless they are null. */
    void readToEnd(OutputStream bytes, ArrayList<Handle> objects) throws IOException {
        for (;;) {
            if (in.isFraming()) {
                in.drainBlocks(bytes);
                in.frame(false);
            }
            int code = peekCode();
            if (code == TC_ENDBLOCKDATA) {
                in.raw.readBits(1);
                return;
            } else if (code == TC_BLOCKDATA || code == TC_BLOCKDATALONG) {
                in.frame(true);
            } else if (objects != null) {
                objects.add(read(false));
            } else {
                read(false);
            }
        }
    }

    /** A descriptor's parent counts as one more object, one deeper. */
    ObjectStreamClass readParent() throws IOException {
        depth++;
        references++;
        try {
            return descriptors.read();
        } finally {
            depth--;
        }
    }

    void filter(Class<?> type, String name, int arrayLength) throws InvalidClassException {
        ObjectInputFilter filter = stream.getObjectInputFilter();
        if (filter == null) {
            return;
        }
        ObjectInputFilter.Status status;
        RuntimeException failure = null;
        try {
            status = filter.checkInput(new FilterQuestion(type, name, arrayLength, depth, references, in.raw.position()));
        } catch (RuntimeException thrown) {
            status = ObjectInputFilter.Status.REJECTED;
            failure = thrown;
        }
        if (status == null || status == ObjectInputFilter.Status.REJECTED) {
            throw new InvalidClassException("filter status: " + status, failure);
        }
    }

    @Override
    protected void checkArray(Class<?> type, int length) throws InvalidClassException {
        filter(type, type.getName(), length);
    }

    @Override
    protected long streamLength() {
        return in.raw.fetched();
    }

    @Override
    protected IOException endOfObjects() {
        return new OptionalDataException(true);
    }
}
