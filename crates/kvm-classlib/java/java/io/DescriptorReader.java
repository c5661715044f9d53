package java.io;

import java.io.ObjectReader.Handle;
import java.kvm.reflect.Access;
import java.kvm.serial.Form;
import java.kvm.serial.WireField;
import java.lang.reflect.Proxy;
import java.util.ArrayList;

/** Reads the descriptors of classes, and finds the local classes for them. */
final class DescriptorReader implements ObjectStreamConstants {
    private static final int MOST_INTERFACES = 65535;

    private final ObjectReader reader;

    DescriptorReader(ObjectReader reader) {
        this.reader = reader;
    }

    ObjectStreamClass read() throws IOException {
        int code = reader.peekCode();
        switch (code) {
            case TC_NULL:
                reader.in.raw.readBits(1);
                return null;
            case TC_REFERENCE:
                ObjectStreamClass known = (ObjectStreamClass) reader.readReference(false).object;
                if (known == null || !known.isComplete) {
                    throw new InvalidClassException("Class descriptor should be initialized");
                }
                return known;
            case TC_CLASSDESC:
            case TC_PROXYCLASSDESC:
                return (ObjectStreamClass) readNew(false).object;
            default:
                throw BlockInput.invalidCode(code);
        }
    }

    Handle readNew(boolean unshared) throws IOException {
        ObjectStreamClass descriptor = new ObjectStreamClass();
        descriptor.name = "";
        descriptor.uid = 0L;
        descriptor.isProxy = reader.in.raw.readBits(1) == TC_PROXYCLASSDESC;
        Handle handle = reader.assign(descriptor, unshared);
        Class<?> type = descriptor.isProxy ? readProxy(descriptor) : readOrdinary(descriptor);
        reader.filter(type, descriptor.name, -1);
        reader.readToEnd(null, null);
        descriptor.parent = reader.readParent();
        if (type != null) {
            Form form = Form.of(type, descriptor.name);
            descriptor.checkAgainst(form);
            descriptor.form = form;
        }
        descriptor.isComplete = true;
        return handle;
    }

    private Class<?> readOrdinary(ObjectStreamClass descriptor) throws IOException {
        ObjectStreamClass given;
        try {
            given = reader.stream.readClassDescriptor();
        } catch (ClassNotFoundException missing) {
            throw new InvalidClassException("failed to read class descriptor", missing);
        }
        descriptor.name = given.name;
        descriptor.uid = given.getSerialVersionUID();
        descriptor.flags = given.flags;
        descriptor.fields = given.fields;
        reader.in.frame(true);
        Class<?> alias = Form.aliasedBy(given.name);
        try {
            Class<?> type = reader.stream.resolveClass(given);
            if (type == null || Access.isInternal(type)) {
                throw new ClassNotFoundException(type == null ? "null class" : given.name);
            }
            return type;
        } catch (ClassNotFoundException missing) {
            // No loader knows the names of the JDK's private classes. Any other answer is a program's refusal.
            if (alias != null && isPlainMiss(missing, given.name)) {
                return alias;
            }
            descriptor.missing = missing;
            return null;
        }
    }

    private static boolean isPlainMiss(ClassNotFoundException missing, String name) {
        String said = String.valueOf(missing.getMessage()).replace('/', '.');
        return name.equals(said) || name.endsWith("[L" + said + ";");
    }

    private Class<?> readProxy(ObjectStreamClass descriptor) throws IOException {
        int count = (int) reader.in.raw.readBits(4);
        if (count < 0 || count > MOST_INTERFACES) {
            throw new InvalidObjectException("interface limit exceeded: " + count + ", limit: " + MOST_INTERFACES);
        }
        ArrayList<String> names = new ArrayList<>();
        while (names.size() < count) {
            names.add(reader.in.raw.readUtfBody(reader.in.raw.readBits(2)));
        }
        descriptor.flags = SC_SERIALIZABLE;
        reader.in.frame(true);
        try {
            Class<?> type = reader.stream.resolveProxyClass(names.toArray(new String[0]));
            if (type == null) {
                throw new ClassNotFoundException("null class");
            } else if (!Proxy.isProxyClass(type)) {
                throw new InvalidClassException("Not a proxy");
            }
            for (Class<?> each : type.getInterfaces()) {
                reader.filter(each, each.getName(), -1);
            }
            descriptor.name = type.getName();
            return type;
        } catch (ClassNotFoundException missing) {
            descriptor.missing = missing;
            return null;
        } catch (IllegalAccessError refused) {
            throw new InvalidObjectException(refused.getMessage(), refused);
        }
    }

    /** This goes through the stream's own methods, which a subclass can see. */
    ObjectStreamClass readBody() throws IOException {
        ObjectInputStream in = reader.stream;
        ObjectStreamClass descriptor = new ObjectStreamClass();
        String name = descriptor.name = in.readUTF();
        descriptor.uid = in.readLong();
        descriptor.flags = in.readByte();
        descriptor.isComplete = true;
        if (descriptor.has(SC_SERIALIZABLE) && descriptor.has(SC_EXTERNALIZABLE)) {
            throw new InvalidClassException(name, "serializable and externalizable flags conflict");
        }
        if (descriptor.has(SC_ENUM) && descriptor.uid != 0) {
            throw new InvalidClassException(name, "enum descriptor has non-zero serialVersionUID: " + descriptor.uid);
        }
        int count = in.readShort();
        if (descriptor.has(SC_ENUM) && count != 0) {
            throw new InvalidClassException(name, "enum descriptor has non-zero field count: " + count);
        }
        ArrayList<WireField> fields = new ArrayList<>();
        while (fields.size() < count) {
            char code = (char) in.readByte();
            String fieldName = in.readUTF();
            String signature = code == 'L' || code == '[' ? readSignature() : String.valueOf(code);
            if (signature == null || signature.isEmpty() || "ZBCSIJFDL[".indexOf(signature.charAt(0)) < 0) {
                throw new InvalidClassException(name, "invalid descriptor for field " + fieldName);
            }
            fields.add(new WireField(fieldName, signature));
        }
        for (int i = 1; i < count; i++) {
            if (fields.get(i).isPrimitive() && !fields.get(i - 1).isPrimitive()) {
                throw new InvalidClassException(name, "illegal field order");
            }
        }
        descriptor.fields = fields.toArray(descriptor.fields);
        return descriptor;
    }

    private String readSignature() throws IOException {
        int code = reader.peekCode();
        if (code == TC_NULL) {
            reader.in.raw.readBits(1);
            return null;
        }
        return (String) (code == TC_REFERENCE ? reader.readReference(false) : reader.readString(false)).object;
    }
}
