package java.kvm.serial;

import java.io.Serializable;
import java.kvm.Members;
import java.kvm.reflect.Access;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMethod;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.AbstractMap;

/** Makes objects without their own constructors. The library's part of each is still in a state that a constructor could leave. */
public final class Instances {
    private Instances() {}

    /** That of the first superclass that is not serialisable, or null if the class may not call it. */
    public static DeclaredMethod constructorForSerialization(Class<?> type) {
        Class<?> owner = type;
        while (owner != null && Serializable.class.isAssignableFrom(owner)) {
            if (Members.isOfLibrary(owner)) {
                // The form of the library's class does the work of its superclasses' constructors.
                return ClassFile.of(Object.class).method("<init>", "()V");
            }
            owner = owner.getSuperclass();
        }
        DeclaredMethod constructor = owner == null || owner.isPrimitive() ? null : ClassFile.of(owner).method("<init>", "()V");
        return constructor != null && isInheritable(constructor, type) ? constructor : null;
    }

    static boolean isInheritable(DeclaredMethod method, Class<?> subclass) {
        return (method.flags & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                || !Modifier.isPrivate(method.flags) && Access.inSamePackage(method.owner, subclass);
    }

    /** Runs no constructor of a program's. A collection or the like is empty. */
    public static Object allocate(Class<?> type) {
        Class<?> library = libraryAncestor(type);
        if (mayBeZeroed(type)) {
            return Members.allocate(type);
        }
        Form form = Serializable.class.isAssignableFrom(library) && isOpenToPrograms(library) ? Form.of(library) : null;
        if (form instanceof LibraryForm && ((LibraryForm<?>) form).hasBlank()) {
            return ((LibraryForm<?>) form).blankOf(type);
        }
        throw refusal(type);
    }

    /**
     * The constructor to run on a new instance of {@code type}, when a program wants just that of one of its superclasses. If that
     * would leave out a class of the library that needs one, it is that class's own.
     */
    public static DeclaredMethod soundConstructor(Class<?> type, DeclaredMethod wanted) {
        Class<?> library = libraryAncestor(type);
        if (Members.isHidden(type) || Enum.class.isAssignableFrom(type)) {
            throw refusal(type);
        } else if (!Members.isOfLibrary(wanted.owner) || mayRun(wanted, type) && (wanted.owner == library || mayBeZeroed(type))) {
            return wanted;
        }
        DeclaredMethod plain = wanted.descriptor.equals("()V") ? ClassFile.of(library).method("<init>", "()V") : null;
        if (plain == null || !mayRun(plain, type)) {
            throw refusal(type);
        }
        return plain;
    }

    /** Whether a program's own code could run a constructor of the library's on an instance of {@code type}. */
    private static boolean mayRun(DeclaredMethod constructor, Class<?> type) {
        return constructor.isOpenToAll || !Members.isOfLibrary(type) && Modifier.isProtected(constructor.flags);
    }

    /** Whether an instance in which every field is zero breaks nothing that the library relies on. */
    private static boolean mayBeZeroed(Class<?> type) {
        Class<?> library = libraryAncestor(type);
        if (Members.isHidden(type) || !isOpenToPrograms(library)) {
            return false;
        }
        for (Class<?> level = library; level != null; level = level.getSuperclass()) {
            // The constructors of these three leave zeros, or may.
            if (level != Throwable.class && level != AbstractList.class && level != AbstractMap.class && hasState(level)) {
                return false;
            }
        }
        return true;
    }

    private static UnsupportedOperationException refusal(Class<?> type) {
        return new UnsupportedOperationException(
                "kvm cannot make a " + type.getName() + " without a constructor of " + libraryAncestor(type).getName());
    }

    private static Class<?> libraryAncestor(Class<?> type) {
        while (type != null && !Members.isOfLibrary(type)) {
            type = type.getSuperclass();
        }
        return type == null ? Object.class : type;
    }

    /** Whether a program can call one of its constructors, from a subclass if need be. */
    private static boolean isOpenToPrograms(Class<?> library) {
        if (Modifier.isPublic(library.getModifiers()) && !Access.isInternal(library)) {
            for (DeclaredMethod constructor : ClassFile.of(library).constructors) {
                if ((constructor.flags & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hasState(Class<?> type) {
        for (DeclaredField field : ClassFile.of(type).fields) {
            if (!field.isStatic()) {
                return true;
            }
        }
        return false;
    }
}
