package java.io;

import java.io.ObjectReader.Handle;
import java.kvm.reflect.Primitives;
import java.kvm.serial.Form;
import java.kvm.serial.LibraryForm;
import java.kvm.serial.Parts;
import java.kvm.serial.ReflectedForm;
import java.kvm.serial.WireField;
import java.util.ArrayList;

/** Reads the data of ordinary objects, and calls the methods with which their classes take part. */
final class InstanceReader implements ObjectStreamConstants {
    private final ObjectReader reader;
    /** The innermost object that is being read, or null. */
    private Handle current;
    /** The innermost call of a class's {@code readObject}, or null. */
    private Call call;

    private static final class Call {
        final StreamLevel level;
        final Thread thread = Thread.currentThread();
        boolean hasReadFields;

        Call(StreamLevel level) {
            this.level = level;
        }
    }

    InstanceReader(ObjectReader reader) {
        this.reader = reader;
    }

    void failCurrent(ClassNotFoundException missing) {
        if (current != null) {
            current.dependOn(missing);
        }
    }

    Handle read(ObjectStreamClass descriptor, boolean unshared) throws IOException {
        Form form = descriptor.form;
        if (form != null && !descriptor.has(SC_SERIALIZABLE | SC_EXTERNALIZABLE)) {
            throw new InvalidClassException(form.name, "class invalid for deserialization");
        }
        Handle handle = reader.assign(form == null ? null : form.instantiate(), unshared);
        handle.missing = descriptor.missing;
        Handle outer = current;
        Call outerCall = call;
        current = handle;
        call = null;
        try {
            if (form != null && form.isRecord()) {
                readRecord(descriptor, handle);
            } else if (descriptor.has(SC_EXTERNALIZABLE)) {
                readExternal(descriptor, handle);
            } else {
                handle.unbuilt = form != null && handle.object == null ? form.name : null;
                readLevels(StreamLevel.of(descriptor, reader), form == null ? null : form.libraryPart(), handle);
            }
        } finally {
            current = outer;
            call = outerCall;
        }
        if (handle.missing == null) {
            reader.replace(handle, form.resolve(handle.object));
        }
        return handle;
    }

    private void readExternal(ObjectStreamClass descriptor, Handle handle) throws IOException {
        boolean isFramed = descriptor.has(SC_BLOCK_DATA);
        reader.in.frame(isFramed);
        if (handle.object != null) {
            try {
                ((Externalizable) handle.object).readExternal(reader.stream);
            } catch (ClassNotFoundException missing) {
                handle.dependOn(missing);
            }
        }
        if (isFramed) {
            reader.readToEnd(null, null);
        }
    }

    private void readRecord(ObjectStreamClass descriptor, Handle handle) throws IOException {
        ReceivedFields own = null;
        for (StreamLevel level : StreamLevel.of(descriptor, reader)) {
            own = readFields(level);
            endLevel(level);
        }
        if (handle.missing == null) {
            handle.object = ((ReflectedForm) descriptor.form).construct(own.level.targets, own.values);
        }
    }

    private void readLevels(StreamLevel[] levels, LibraryForm<?> library, Handle handle) throws IOException {
        int next = library == null ? 0 : readLibraryLevels(levels, library, handle);
        // Unless a class could see them sooner, the fields are set at the end, so that a failure sets none.
        ArrayList<ReceivedFields> pending = new ArrayList<>();
        boolean waits = true;
        for (int i = 1; i < levels.length; i++) {
            waits &= levels[i].form == null || !levels[i].form.readsForItself();
        }
        for (; next < levels.length; next++) {
            StreamLevel level = levels[next];
            ReflectedForm form = handle.missing == null ? (ReflectedForm) level.form : null;
            if (level.written == null) {
                if (form != null) {
                    form.callReadObjectNoData(handle.object);
                }
                continue;
            }
            if (form != null && form.hasReadObject()) {
                callReadObject(level, handle);
            } else {
                pending.add(readFields(level));
                if (!waits) {
                    assign(pending, handle);
                }
            }
            endLevel(level);
        }
        assign(pending, handle);
    }

    private static void assign(ArrayList<ReceivedFields> pending, Handle handle) {
        if (handle.missing == null) {
            for (int i = 0; i < pending.size(); i++) {
                pending.get(i).check(handle.object);
            }
            for (int i = 0; i < pending.size(); i++) {
                pending.get(i).assign(handle.object);
            }
        }
        pending.clear();
    }

    /** The library's classes come first, and are built at once from all their parts. It returns the next level. */
    private int readLibraryLevels(StreamLevel[] levels, LibraryForm<?> library, Handle handle) throws IOException {
        Parts parts = new Parts(handle.object, library, reader);
        ByteArrayOutputStream bytes = null;
        ArrayList<Handle> objects = new ArrayList<>();
        boolean hasData = false;
        int next = 0;
        for (StreamLevel level = null; level == null || level.form != library;) {
            level = levels[next++];
            if (level.written == null) {
                continue;
            }
            Object[] values = readFields(level).values;
            hasData |= level.form != null;
            for (int i = 0; i < values.length; i++) {
                if (level.targets[i] != null) {
                    parts.put(level.targets[i].name, values[i]);
                }
            }
            if (level.form != null && level.form.has(SC_WRITE_METHOD) && level.written.has(SC_WRITE_METHOD)) {
                reader.readToEnd(bytes == null ? bytes = new ByteArrayOutputStream() : bytes, objects);
            } else {
                endLevel(level);
            }
        }
        for (Handle object : objects) {
            handle.dependOn(object.missing);
            parts.add(object.object);
        }
        if (hasData && handle.missing == null) {
            handle.object = library.putTogether(parts.withBytes(bytes));
            handle.unbuilt = null;
        }
        return next;
    }

    private void callReadObject(StreamLevel level, Handle handle) throws IOException {
        call = new Call(level);
        try {
            reader.in.frame(true);
            ((ReflectedForm) level.form).callReadObject(handle.object, reader.stream);
        } catch (ClassNotFoundException missing) {
            handle.dependOn(missing);
        } finally {
            call = null;
            reader.in.hasEnded = false;
        }
    }

    private void endLevel(StreamLevel level) throws IOException {
        if (level.written.has(SC_WRITE_METHOD)) {
            reader.readToEnd(null, null);
        } else {
            reader.in.frame(false);
        }
    }

    ReceivedFields readFieldsForProgram(boolean assigns) throws IOException, ClassNotFoundException {
        if (call == null) {
            throw new NotActiveException("not in call to readObject");
        } else if (call.hasReadFields || call.thread != Thread.currentThread()) {
            throw new NotActiveException("not in readObject invocation or fields already read");
        }
        call.hasReadFields = true;
        StreamLevel level = call.level;
        Handle handle = current;
        ClassNotFoundException before = handle.missing;
        reader.in.frame(false);
        ReceivedFields fields = readFields(level);
        reader.in.frame(true);
        reader.in.hasEnded = !level.written.has(SC_WRITE_METHOD);
        if (!assigns) {
            // Only a value that is asked for counts.
            handle.missing = before;
        } else if (handle.missing != null) {
            throw handle.missing;
        } else {
            fields.check(handle.object);
            fields.assign(handle.object);
        }
        return fields;
    }

    private ReceivedFields readFields(StreamLevel level) throws IOException {
        ReceivedFields received = new ReceivedFields(level);
        WireField[] fields = level.written.fields;
        for (int i = 0; i < fields.length; i++) {
            WireField field = fields[i];
            WireField target = level.targets[i];
            if (field.isPrimitive()) {
                long bits = reader.in.raw.readBits(field.size());
                received.values[i] = Primitives.box(field.kind, field.kind == 'Z' && bits != 0 ? 1 : bits);
                continue;
            }
            Handle value = reader.read(target != null && target.unshared);
            received.values[i] = value.value();
            if (value.missing != null) {
                received.fail(i, value.missing);
                if (target != null && (target.local != null || level.form instanceof LibraryForm)) {
                    current.dependOn(value.missing);
                }
            }
        }
        return received;
    }
}
