package java.kvm.reflect;

import java.kvm.Members;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;

/** How classes contain and permit each other, from their attributes. */
public final class Nesting {
    private static final Class<?>[] NONE = {};

    private Nesting() {}

    /** Whether that is known without a description, which a shaken image may lack. */
    private static boolean isPlainlyTopLevel(Class<?> type) {
        return type.isArray() || Members.isOfLibrary(type) && type.getName().indexOf('$') < 0;
    }

    /** The name of the class that {@code file} says {@code inner} is a member of, or null. */
    private static String outerName(ClassFile file, String inner) {
        Cursor in = file.attributes.find("InnerClasses");
        for (int count = in == null ? 0 : in.u2(); count > 0; count--) {
            String name = file.pool.className(in.u2());
            int outer = in.u2();
            in.skip(4);
            if (name.equals(inner)) {
                return outer == 0 ? null : file.pool.className(outer);
            }
        }
        return null;
    }

    /** The class that it says it is a member of, or null. */
    static Class<?> claimedOuter(Class<?> type) {
        if (isPlainlyTopLevel(type)) {
            return null;
        }
        ClassFile file = ClassFile.of(type);
        String outer = file.attributes.find("InnerClasses") == null ? null : outerName(file, file.ownName());
        return outer == null ? null : file.resolveName(outer);
    }

    /** The class that it says it is written in, or null. */
    static Class<?> claimedEnclosing(Class<?> type) {
        Cursor in = enclosingAttribute(type);
        if (in == null) {
            return claimedOuter(type);
        }
        ClassFile file = ClassFile.of(type);
        return file.resolveName(file.pool.className(in.u2()));
    }

    private static Cursor enclosingAttribute(Class<?> type) {
        return isPlainlyTopLevel(type) ? null : ClassFile.of(type).attributes.find("EnclosingMethod");
    }

    /** The host of the nest of a class of the image, which the ROMizer has linked with its nestmates. */
    public static Class<?> claimedHost(Class<?> type) {
        // The library's class files are older than nests.
        if (Members.isOfLibrary(type) || type.getName().indexOf('$') < 0) {
            return type;
        }
        ClassFile file = ClassFile.of(type);
        Cursor in = file.attributes.find("NestHost");
        return in == null ? type : file.resolveName(file.pool.className(in.u2()));
    }

    public static boolean isLocalOrAnonymous(Class<?> type) {
        return enclosingAttribute(type) != null;
    }

    public static boolean isMember(Class<?> type) {
        return !isLocalOrAnonymous(type) && claimedOuter(type) != null;
    }

    public static Class<?> declaringClass(Class<?> type) {
        Class<?> outer = claimedOuter(type);
        if (outer != null) {
            ClassFile file = ClassFile.of(outer);
            if (outer.isArray() || !file.ownName().equals(outerName(file, type.getName().replace('.', '/')))) {
                throw new IncompatibleClassChangeError(
                        outer.getName() + " and " + type.getName() + " disagree on InnerClasses attribute");
            }
        }
        return outer;
    }

    public static Class<?> enclosingClass(Class<?> type) {
        Class<?> enclosing = isLocalOrAnonymous(type) ? claimedEnclosing(type) : declaringClass(type);
        if (enclosing == type) {
            throw new InternalError("Malformed enclosing method information");
        }
        return enclosing;
    }

    /** The method or constructor that it is written in, or null. */
    static DeclaredMethod enclosingMethod(Class<?> type) {
        Cursor in = enclosingAttribute(type);
        int index = in == null ? 0 : in.u4() & 0xFFFF;
        ConstantPool pool = index == 0 ? null : ClassFile.of(type).pool;
        if (pool == null || pool.name(index).equals("<clinit>")) {
            return null;
        }
        DeclaredMethod method = ClassFile.of(claimedEnclosing(type)).method(pool.name(index), pool.descriptor(index));
        if (method == null) {
            throw new InternalError("Enclosing " + (pool.name(index).equals("<init>") ? "constructor" : "method") + " not found");
        }
        return method;
    }

    public static Method enclosingMethodMirror(Class<?> type) {
        DeclaredMethod method = enclosingMethod(type);
        return method == null || method.isConstructor() ? null : Mirrors.get().method(method);
    }

    public static Constructor<?> enclosingConstructorMirror(Class<?> type) {
        DeclaredMethod method = enclosingMethod(type);
        return method == null || !method.isConstructor() ? null : Mirrors.get().constructor(method);
    }

    public static Class<?>[] declaredClasses(Class<?> type) {
        ClassFile file = ClassFile.of(type);
        ArrayList<Class<?>> members = new ArrayList<>();
        Cursor in = file.attributes.find("InnerClasses");
        for (int count = in == null ? 0 : in.u2(); count > 0; count--) {
            int inner = in.u2();
            int outer = in.u2();
            in.skip(4);
            if (outer != 0 && file.pool.className(outer).equals(file.ownName())) {
                members.add(file.resolveName(file.pool.className(inner)));
            }
        }
        return members.toArray(NONE);
    }

    public static Class<?>[] publicClasses(Class<?> type) {
        ArrayList<Class<?>> members = new ArrayList<>();
        for (; type != null && type != Object.class; type = type.getSuperclass()) {
            for (Class<?> member : declaredClasses(type)) {
                if (Modifier.isPublic(member.getModifiers())) {
                    members.add(member);
                }
            }
        }
        return members.toArray(NONE);
    }

    public static Class<?>[] nestMembers(Class<?> type) {
        Class<?> host = type.getNestHost();
        ArrayList<Class<?>> members = new ArrayList<>();
        members.add(host);
        Class<?>[] listed = loadable(ClassFile.of(host), "NestMembers");
        for (Class<?> member : listed == null ? NONE : listed) {
            if (member.getNestHost() == host) {
                members.add(member);
            }
        }
        return members.toArray(NONE);
    }

    /** Null unless it is sealed. */
    public static Class<?>[] permittedSubclasses(Class<?> type) {
        Class<?>[] listed = isSealed(type) ? loadable(ClassFile.of(type), "PermittedSubclasses") : null;
        if (listed == null) {
            return null;
        }
        ArrayList<Class<?>> subclasses = new ArrayList<>();
        for (Class<?> candidate : listed) {
            boolean isDirect = candidate.getSuperclass() == type;
            for (Class<?> parent : candidate.getInterfaces()) {
                isDirect |= parent == type;
            }
            if (isDirect) {
                subclasses.add(candidate);
            }
        }
        return subclasses.toArray(NONE);
    }

    public static boolean isSealed(Class<?> type) {
        if (Members.isOfLibrary(type)) {
            return false;
        }
        ClassFile file = ClassFile.of(type);
        return file.majorVersion >= ClassFile.JAVA_17 && file.attributes.find("PermittedSubclasses") != null;
    }

    /** The classes in a list that can be loaded, as the API drops the others. Null if there is no such list. */
    private static Class<?>[] loadable(ClassFile file, String attribute) {
        String[] names = file.majorVersion < ClassFile.JAVA_11 ? null : file.attributes.classNames(attribute);
        if (names == null) {
            return null;
        }
        ArrayList<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            try {
                classes.add(file.resolveName(name));
            } catch (LinkageError error) {
                if (ClassFile.namesKeepRule(error)) {
                    throw error;
                }
            }
        }
        return classes.toArray(NONE);
    }
}
