package java.io;

import java.kvm.reflect.Primitives;
import java.kvm.serial.Form;
import java.kvm.serial.LibraryForm;
import java.kvm.serial.Parts;
import java.kvm.serial.ReflectedForm;
import java.kvm.serial.WireField;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;

/** The grammar of a stream of objects, for writing. */
final class ObjectWriter implements ObjectStreamConstants {
    final ObjectOutputStream stream;
    final BlockOutput out;
    boolean isFirstProtocol;
    boolean replaces;
    /** The innermost call of a class's {@code writeObject}, or null. */
    GivenFields call;

    private IdentityHashMap<Object, Integer> handles = new IdentityHashMap<>();
    private IdentityHashMap<Object, Object> replacements = new IdentityHashMap<>();
    private int handleCount;
    private int depth;

    ObjectWriter(ObjectOutputStream stream, BlockOutput out) {
        this.stream = stream;
        this.out = out;
    }

    boolean hasHandles() {
        return handleCount > 0;
    }

    void forget() {
        handles = new IdentityHashMap<>();
        replacements = new IdentityHashMap<>();
        handleCount = 0;
    }

    void reset() throws IOException {
        if (depth > 0) {
            throw new IOException("stream active");
        }
        out.frame(false);
        out.write(TC_RESET);
        forget();
        out.frame(true);
    }

    void writeForProgram(Object object, boolean unshared) throws IOException {
        try {
            write(object, unshared);
        } catch (IOException failure) {
            if (depth == 0) {
                tellReader(failure);
            }
            throw failure;
        }
    }

    private void tellReader(IOException failure) throws IOException {
        forget();
        boolean wasFraming = out.frame(false);
        try {
            out.write(TC_EXCEPTION);
            write(failure, false);
            forget();
        } catch (IOException again) {
            if (again != failure) {
                failure.addSuppressed(again);
            }
        } finally {
            out.frame(wasFraming);
        }
    }

    private void write(Object object, boolean unshared) throws IOException {
        boolean wasFraming = out.frame(false);
        depth++;
        try {
            if (!replacements.isEmpty() && replacements.containsKey(object)) {
                object = replacements.get(object);
            }
            if (writeIfIrreplaceable(object, unshared)) {
                return;
            }
            Object replacement = replace(object);
            if (replacement != object) {
                replacements.put(object, replacement);
                if (writeIfIrreplaceable(replacement, unshared)) {
                    return;
                }
            }
            writeNew(replacement, unshared);
        } finally {
            depth--;
            out.frame(wasFraming);
        }
    }

    private boolean writeIfIrreplaceable(Object object, boolean unshared) throws IOException {
        if (writeIfKnown(object, unshared)) {
            return true;
        } else if (object instanceof Class) {
            out.write(TC_CLASS);
            writeDescriptor(Form.of((Class<?>) object));
            assign(object, unshared);
            return true;
        } else if (object instanceof ObjectStreamClass) {
            writeNewDescriptor((ObjectStreamClass) object, unshared);
            return true;
        }
        return false;
    }

    private boolean writeIfKnown(Object object, boolean unshared) throws IOException {
        if (object == null) {
            out.write(TC_NULL);
            return true;
        }
        Integer handle = unshared ? null : handles.get(object);
        if (handle != null) {
            out.write(TC_REFERENCE);
            out.writeBits(baseWireHandle + handle, 4);
        }
        return handle != null;
    }

    private void assign(Object object, boolean unshared) {
        if (!unshared) {
            handles.put(object, handleCount);
        }
        handleCount++;
    }

    private Object replace(Object object) throws IOException {
        for (Class<?> type = null; object instanceof Serializable && object.getClass() != type;) {
            type = object.getClass();
            object = Form.of(type).replace(object);
        }
        return replaces ? stream.replaceObject(object) : object;
    }

    private void writeNew(Object object, boolean unshared) throws IOException {
        if (object instanceof String) {
            writeString((String) object, unshared);
        } else if (object.getClass().isArray()) {
            out.write(TC_ARRAY);
            writeDescriptor(Form.of(object.getClass()));
            assign(object, unshared);
            writeElements(object);
        } else if (object instanceof Enum) {
            out.write(TC_ENUM);
            writeDescriptor(Form.of(((Enum<?>) object).getDeclaringClass()));
            assign(object, unshared);
            writeString(((Enum<?>) object).name(), false);
        } else if (object instanceof Serializable) {
            writeInstance(object, unshared);
        } else {
            throw new NotSerializableException(object.getClass().getName());
        }
    }

    private void writeString(String text, boolean unshared) throws IOException {
        assign(text, unshared);
        long length = BlockOutput.utfLength(text);
        out.write(length <= 0xFFFF ? TC_STRING : TC_LONGSTRING);
        out.writeBits(length, length <= 0xFFFF ? 2 : 8);
        out.writeUtfBody(text);
    }

    private void writeElements(Object array) throws IOException {
        int length = Array.getLength(array);
        out.writeBits(length, 4);
        if (array instanceof Object[]) {
            for (Object element : (Object[]) array) {
                write(element, false);
            }
        } else {
            ArrayBytes.write(array, out);
        }
    }

    private void writeDescriptor(Form form) throws IOException {
        ObjectStreamClass descriptor = form == null ? null : ObjectStreamClass.of(form);
        if (!writeIfKnown(descriptor, false)) {
            writeNewDescriptor(descriptor, false);
        }
    }

    private void writeNewDescriptor(ObjectStreamClass descriptor, boolean unshared) throws IOException {
        if (descriptor.form != null) {
            descriptor.form.checkKnown();
        }
        out.write(descriptor.isProxy ? TC_PROXYCLASSDESC : TC_CLASSDESC);
        assign(descriptor, unshared);
        if (descriptor.isProxy) {
            Class<?>[] interfaces = descriptor.forClass().getInterfaces();
            out.writeBits(interfaces.length, 4);
            for (Class<?> each : interfaces) {
                out.data.writeUTF(each.getName());
            }
        } else if (isFirstProtocol) {
            writeDescriptorBody(descriptor);
        } else {
            stream.writeClassDescriptor(descriptor);
        }
        out.frame(true);
        if (descriptor.isProxy) {
            stream.annotateProxyClass(descriptor.forClass());
        } else {
            stream.annotateClass(descriptor.forClass());
        }
        endData();
        if (descriptor.uid == null) {
            writeDescriptor(descriptor.form.parent);
        } else if (!writeIfKnown(descriptor.parent, false)) {
            writeNewDescriptor(descriptor.parent, false);
        }
    }

    /** This goes through the stream's own methods, which a subclass can see. */
    void writeDescriptorBody(ObjectStreamClass descriptor) throws IOException {
        stream.writeUTF(descriptor.name);
        stream.writeLong(descriptor.getSerialVersionUID());
        boolean isFramed = descriptor.has(SC_EXTERNALIZABLE) && !isFirstProtocol;
        stream.writeByte(descriptor.flags & ~SC_BLOCK_DATA | (isFramed ? SC_BLOCK_DATA : 0));
        stream.writeShort(descriptor.fields.length);
        for (WireField field : descriptor.fields) {
            stream.writeByte(field.signature.charAt(0));
            stream.writeUTF(field.name);
            if (!field.isPrimitive() && !writeIfKnown(field.signature, false)) {
                writeString(field.signature, false);
            }
        }
    }

    private void endData() throws IOException {
        out.frame(false);
        out.write(TC_ENDBLOCKDATA);
    }

    private void writeInstance(Object object, boolean unshared) throws IOException {
        Form form = Form.of(object.getClass()).variantFor(object);
        form.checkWritable();
        out.write(TC_OBJECT);
        writeDescriptor(form);
        assign(object, unshared);
        GivenFields outer = call;
        try {
            call = null;
            if (form.has(SC_EXTERNALIZABLE) && !form.isProxy()) {
                out.frame(!isFirstProtocol);
                ((Externalizable) object).writeExternal(stream);
                if (!isFirstProtocol) {
                    endData();
                }
            } else {
                writeLevels(form, object);
            }
        } finally {
            call = outer;
        }
    }

    private void writeLevels(Form level, Object object) throws IOException {
        if (level instanceof LibraryForm) {
            LibraryForm<?> library = (LibraryForm<?>) level;
            Object lock = library.lockOf(object);
            if (lock == null) {
                writeParts(library, library.takeApart(object));
            } else {
                synchronized (lock) {
                    writeParts(library, library.takeApart(object));
                }
            }
            return;
        }
        if (level.parent != null) {
            writeLevels(level.parent, object);
        }
        ReflectedForm form = (ReflectedForm) level;
        if (form.has(SC_WRITE_METHOD)) {
            call = new GivenFields(this, form, object);
            out.frame(true);
            form.callWriteObject(object, stream);
            endData();
            call = null;
        } else {
            writeValues(form.fields(), form.valuesOf(object));
        }
    }

    private void writeParts(Form level, Parts parts) throws IOException {
        if (level.parent != null) {
            writeParts(level.parent, parts);
        }
        writeValues(level.fields(), parts.valuesOf(level.fields()));
        if (level.has(SC_WRITE_METHOD)) {
            for (Object item : parts.takeItems()) {
                out.frame(item instanceof Parts.Bits);
                if (item instanceof Parts.Bits) {
                    out.writeBits(((Parts.Bits) item).value, ((Parts.Bits) item).size);
                } else {
                    write(item, false);
                }
            }
            endData();
        }
    }

    void writeFieldsForProgram(Form form, Object[] values) throws IOException {
        out.frame(false);
        writeValues(form.fields(), values);
        out.frame(true);
    }

    /** A primitive value is boxed, or null for zero. */
    void writeValues(WireField[] fields, Object[] values) throws IOException {
        for (int i = 0; i < fields.length; i++) {
            Object value = values[i];
            if (!fields[i].isPrimitive()) {
                write(value, fields[i].unshared);
            } else {
                // Every NaN is written as the same one.
                long bits = value == null ? 0
                        : value instanceof Float ? Float.floatToIntBits((Float) value)
                        : value instanceof Double ? Double.doubleToLongBits((Double) value)
                        : Primitives.unbox(fields[i].kind, value);
                out.writeBits(bits, fields[i].size());
            }
        }
    }
}
