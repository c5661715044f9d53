package java.kvm;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;

/**
 * The VM's side of a program's class loader: the classes that it has defined or found, by name.
 *
 * <p>Null stands for the base namespace, which has the library and the class path, and which the VM fills without running Java.
 * The VM unloads a namespace once nothing reaches it. Each of its classes does, and so does its loader.
 *
 * <p>Names here are binary names, as {@code Class.getName} gives them.
 */
public final class Namespace {
    /** The hidden class joins its host's nest. */
    public static final int NESTMATE = 1;
    /**
     * The hidden class is a stub that the library has written. It is verified, but may name any class and use any member, this
     * package's included. So it must hold no name that a program chose, other than those of members that it may use.
     */
    public static final int STUB = 2;

    /** The VM's number for it, once it has one. The VM knows this field by its position. */
    private int id;
    /** A {@code ClassLoader}. */
    public final Object loader;
    private final Source source;
    /** Pairs of a thread, and the name of a supertype that it has asked the loader for. */
    private final ArrayList<Object> awaitedSupertypes = new ArrayList<>();
    /** The others that have classes which this one has found. Its code names those, so it keeps them alive. */
    private final HashSet<Namespace> lenders = new HashSet<>();

    /** How the VM asks a loader for a class. */
    public interface Source {
        /** Calls {@code loadClass}, holding the loader's lock unless it is parallel capable. */
        Class<?> load(String name) throws ClassNotFoundException;
    }

    public Namespace(Object loader, Source source) {
        this.loader = loader;
        this.source = source;
    }

    /** The namespace that {@code type}, or the class of its elements, was defined in. */
    public static native Namespace of(Class<?> type);

    /** A class of the library that applications can name, or null. Arrays are not found. */
    @Reaches(Reaches.Any.CLASS)
    public static native Class<?> findInLibrary(String name);

    /** A class of the library or the class path, loaded now if need be, or null. Arrays are not found. */
    @Reaches(Reaches.Any.CLASS)
    public static native Class<?> findInBase(String name);

    /** The class that {@code namespace} has defined or found under this name, or null. */
    public static native Class<?> findLoaded(Namespace namespace, String name);

    /** The class of the class path that was loaded after {@code previous}, or the first if that is null. Null after the last. */
    public static native Class<?> nextInBase(Class<?> previous);

    /** From now on, {@code Class.desiredAssertionStatus} leaves the last word to the class's loader. */
    @Reaches(methods = "java.lang.ClassLoaders.assertionStatus")
    public static native void askLoadersAboutAssertions();

    /** Finds a class or an array class as {@code Class.forName} does, and does not initialise it. */
    public static Class<?> forName(Namespace namespace, String name) throws ClassNotFoundException {
        if (name.startsWith("[")) {
            return arrayForName(namespace, name);
        }
        Class<?> found = namespace == null ? findInBase(name) : findLoaded(namespace, name);
        if (found == null && namespace != null && isName(name)) {
            found = namespace.ask(name);
            name = name.replace('.', '/');
        }
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }

    private static boolean isName(String name) {
        return !name.isEmpty() && name.indexOf('/') < 0 && name.indexOf(';') < 0 && name.indexOf('[') < 0;
    }

    private static Class<?> arrayForName(Namespace namespace, String name) throws ClassNotFoundException {
        int dimensions = 0;
        while (name.startsWith("[", dimensions)) {
            dimensions++;
        }
        Class<?> type = null;
        if (dimensions <= 255 && name.length() == dimensions + 1) {
            type = primitive(name.charAt(dimensions));
        } else if (dimensions <= 255 && name.startsWith("L", dimensions) && name.endsWith(";")) {
            String element = name.substring(dimensions + 1, name.length() - 1);
            type = isName(element) ? forName(namespace, element) : null;
        }
        if (type == null || type == void.class) {
            throw new ClassNotFoundException(name.replace('.', '/'));
        }
        for (; dimensions > 0; dimensions--) {
            type = Members.arrayOf(type);
        }
        return type;
    }

    private static Class<?> primitive(char letter) {
        Class<?>[] types = {
            boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class, void.class
        };
        int index = "ZBCSIJFDV".indexOf(letter);
        return index < 0 ? null : types[index];
    }

    /** The VM calls this for {@code Class.forName} in a class of this namespace. */
    private Class<?> initializeForName(String name) throws ClassNotFoundException {
        Class<?> type = forName(this, name);
        Members.initialize(type);
        return type;
    }

    /**
     * The class that a descriptor such as {@code I}, {@code V} or {@code [Ljava/lang/String;} means in {@code from}, with no check
     * of access. A missing one is a {@code NoClassDefFoundError}, but one of {@code java.*} has a stand-in with no instances.
     */
    public static Class<?> resolve(Class<?> from, String descriptor) {
        if (descriptor.length() == 1) {
            return primitive(descriptor.charAt(0));
        }
        return resolveName(from, descriptor.charAt(0) == 'L' ? descriptor.substring(1, descriptor.length() - 1) : descriptor);
    }

    /** The same for a name as the constant pool has it: {@code java/lang/String} or {@code [I}. */
    public static native Class<?> resolveName(Class<?> from, String name);

    /**
     * Defines a class of a copy of the bytes. Its name is checked unless {@code name} is null. Its native methods are never bound.
     * It throws the {@code LinkageError} that HotSpot does, or a {@code SecurityException} for a class in {@code java.*}.
     */
    @Reaches(methods = {"supply", "initializeForName", "java.lang.ClassLoaders.readResource"})
    public static native Class<?> define(Namespace namespace, String name, byte[] bytes, int offset, int length);

    /** The same, under a name of its own so that an image keeps what a proxy's code uses. */
    @Reaches(fields = "java.lang.reflect.Proxy.h", methods = {"supply", "java.lang.reflect.Proxy.<init>",
        "java.lang.reflect.InvocationHandler.invoke", "java.lang.reflect.UndeclaredThrowableException.<init>",
        "java.lang.Boolean.valueOf", "java.lang.Boolean.booleanValue", "java.lang.Character.valueOf", "java.lang.Character.charValue",
        "java.lang.Byte.valueOf", "java.lang.Byte.byteValue", "java.lang.Short.valueOf", "java.lang.Short.shortValue",
        "java.lang.Integer.valueOf", "java.lang.Integer.intValue", "java.lang.Long.valueOf", "java.lang.Long.longValue",
        "java.lang.Float.valueOf", "java.lang.Float.floatValue", "java.lang.Double.valueOf", "java.lang.Double.doubleValue"})
    public static native Class<?> defineProxy(Namespace namespace, String name, byte[] bytes, int offset, int length);

    /** Defines a hidden class in the namespace of {@code host}. The caller sees to it that its package is the host's. */
    public static native Class<?> defineHidden(Class<?> host, byte[] bytes, int flags);

    /**
     * The URL of the file at {@code path} in the image or on the class path, after {@code skipped} others. It is null if there
     * is none, or the program may not read it. One that is in no file has the scheme {@code kvm}.
     */
    @Reaches(Reaches.Any.RESOURCE)
    public static native String locateInBase(String path, int skipped);

    /** The contents of that file, or null. */
    public static InputStream openInBase(String path, int skipped) throws IOException {
        Object found = readInBase(path, skipped);
        return found instanceof byte[] ? new ByteArrayInputStream((byte[]) found) : (InputStream) found;
    }

    /** Its bytes, or a stream of a long one. */
    @Reaches(Reaches.Any.RESOURCE)
    private static native Object readInBase(String path, int skipped) throws IOException;

    /** Asks the loader, and has the VM record the answer. Null if that has another name. */
    private Class<?> ask(String name) throws ClassNotFoundException {
        Class<?> found = source.load(name);
        if (found == null || Members.isHidden(found) || !found.getName().equals(name)) {
            return null;
        }
        Namespace lender = of(found);
        if (lender != null && lender != this) {
            synchronized (this) {
                lenders.add(lender);
            }
        }
        return record(found);
    }

    /** Gives the class that the name stands for from now on, which may be an earlier answer. */
    private native Class<?> record(Class<?> found);

    /**
     * The VM calls this when it needs a class, and then tries again.
     *
     * @param user the class whose instruction needs it, or null
     */
    private void supply(String name, Class<?> user, boolean isSupertype) {
        if (isSupertype) {
            awaitSupertype(name);
        }
        try {
            if (ask(name) == null) {
                throw new NoClassDefFoundError(name.replace('.', '/'));
            }
        } catch (ClassNotFoundException missing) {
            throw refuse(user, name, (LinkageError) new NoClassDefFoundError(name.replace('.', '/')).initCause(missing));
        } catch (LinkageError error) {
            throw refuse(user, name, error);
        } finally {
            if (isSupertype) {
                stopAwaitingSupertype();
            }
        }
    }

    private synchronized void awaitSupertype(String name) {
        for (int i = 0; i < awaitedSupertypes.size(); i += 2) {
            if (awaitedSupertypes.get(i) == Thread.currentThread() && awaitedSupertypes.get(i + 1).equals(name)) {
                throw new ClassCircularityError(name.replace('.', '/'));
            }
        }
        awaitedSupertypes.add(Thread.currentThread());
        awaitedSupertypes.add(name);
    }

    private synchronized void stopAwaitingSupertype() {
        int last = awaitedSupertypes.size() - 2;
        while (awaitedSupertypes.get(last) != Thread.currentThread()) {
            last -= 2;
        }
        awaitedSupertypes.subList(last, last + 2).clear();
    }

    /** A reference that has failed to resolve fails from then on (JVMS 5.4.3). */
    private static LinkageError refuse(Class<?> user, String name, LinkageError error) {
        if (user != null) {
            recordFailure(user, name, error);
        }
        return error;
    }

    private static native void recordFailure(Class<?> user, String name, LinkageError error);
}
