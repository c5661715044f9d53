package java.lang.invoke;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.kvm.ClassState;
import java.kvm.Loaders;
import java.kvm.Members;
import java.kvm.Namespace;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;

/** Defines classes beside a lookup's class. */
final class Definer {
    private static final int MODULE = 0x8000;
    /** The size of what follows each tag of the constant pool. */
    private static final String SIZES = "\0\0\0\4\4\10\10\2\2\4\4\4\4\0\0\3\2\4\4\2\2";

    private Definer() {}

    static Class<?> define(Lookup lookup, byte[] given) throws IllegalAccessException {
        if (!lookup.has(Lookup.PACKAGE)) {
            throw new IllegalAccessException("Lookup does not have PACKAGE access");
        }
        byte[] bytes = given.clone();
        Class<?> host = lookup.lookupClass();
        Class<?> defined = Namespace.define(Namespace.of(host), checkedName(bytes, host), bytes, 0, bytes.length);
        Loaders.access().adopt(defined, host);
        return defined;
    }

    static Lookup defineHidden(Lookup lookup, byte[] given, Object data, boolean initializes, ClassOption[] options)
            throws IllegalAccessException {
        byte[] bytes = given.clone();
        int chosen = 0;
        for (ClassOption option : options) {
            if ((chosen & 1 << option.ordinal()) != 0) {
                throw new IllegalArgumentException("Duplicate ClassOption " + option);
            }
            chosen |= 1 << option.ordinal();
        }
        if (!lookup.hasFullPrivilegeAccess()) {
            throw new IllegalAccessException(lookup + " does not have full privilege access");
        }
        checkedName(bytes, lookup.lookupClass());
        boolean isNestmate = (chosen & 1 << ClassOption.NESTMATE.ordinal()) != 0;
        Class<?> defined = defineHidden(lookup.lookupClass(), bytes, isNestmate ? Namespace.NESTMATE : 0);
        ClassState.of(defined).classData = data;
        if (initializes) {
            Members.initialize(defined);
        }
        return MethodHandles.lookupOf(defined);
    }

    static Class<?> defineHidden(Class<?> host, byte[] bytes, int flags) {
        Class<?> defined = Namespace.defineHidden(host, bytes, flags);
        Loaders.access().adopt(defined, host);
        return defined;
    }

    /** A name for the constant pool, in the package of {@code host}, which may be hidden. */
    static String nameBeside(Class<?> host, String suffix) {
        return host.getName().replace('/', '_').replace('.', '/') + suffix;
    }

    private static String checkedName(byte[] bytes, Class<?> host) {
        String name;
        try {
            name = readName(bytes);
        } catch (IOException | IndexOutOfBoundsException malformed) {
            throw (ClassFormatError) new ClassFormatError().initCause(malformed);
        }
        String dotted = name.replace('/', '.');
        if (name.indexOf('.') >= 0 || !dotted.substring(0, Math.max(0, dotted.lastIndexOf('.'))).equals(host.getPackageName())) {
            throw new IllegalArgumentException(name + " not in same package as lookup class");
        }
        return dotted;
    }

    /** The VM has yet to check these bytes. */
    private static String readName(byte[] bytes) throws IOException {
        DataInputStream in = at(bytes, 0);
        if (in.readInt() != 0xCAFEBABE) {
            throw new ClassFormatError("Incompatible magic value");
        }
        in.readInt();
        int[] offsets = new int[in.readUnsignedShort()];
        for (int i = 1; i < offsets.length; i++) {
            int tag = in.readUnsignedByte();
            offsets[i] = bytes.length - in.available();
            in.skipBytes(tag == 1 ? in.readUnsignedShort() : SIZES.charAt(tag));
            i += tag == 5 || tag == 6 ? 1 : 0;
        }
        boolean isModule = (in.readUnsignedShort() & MODULE) != 0;
        int ownClass = offsets[in.readUnsignedShort()];
        int text = offsets[at(bytes, ownClass).readUnsignedShort()];
        if (bytes[ownClass - 1] != 7 || bytes[text - 1] != 1) {
            throw new IOException("this_class is not a class");
        }
        if (isModule) {
            throw new IllegalArgumentException("Not a class or interface: ACC_MODULE flag is set");
        }
        return at(bytes, text).readUTF();
    }

    private static DataInputStream at(byte[] bytes, int offset) {
        return new DataInputStream(new ByteArrayInputStream(bytes, offset, bytes.length - offset));
    }
}
