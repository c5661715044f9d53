package java.kvm.serial;

import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMethod;
import java.lang.reflect.Array;
import java.util.Objects;

/**
 * The private side of the library's objects, by name, so that their classes need carry nothing for serialisation. The program
 * {@code serial/LibraryForms} fails if a name here goes stale.
 */
final class Inside {
    private Inside() {}

    @SuppressWarnings("unchecked")
    static <T> Class<T> type(String internalName) {
        return (Class<T>) Namespace.resolveName(Inside.class, internalName);
    }

    /** A field that one of the library's classes declares. */
    @SuppressWarnings("unchecked")
    static <T> T get(Object holder, String name) {
        return (T) find(holder, name).get(holder);
    }

    /** A method that one of the library's classes declares. */
    static DeclaredMethod method(Class<?> owner, String name, String descriptor) {
        return Objects.requireNonNull(ClassFile.of(owner).method(name, descriptor), name);
    }

    /** Only for an object that is being built, and a value that has been checked. */
    static <T> T set(T holder, String name, Object value) {
        if (!find(holder, name).set(holder, value)) {
            throw new InternalError(name);
        }
        return holder;
    }

    /** A stream gets a copy of a private array, since a program's {@code replaceObject} sees all that is written. */
    static Object copyOf(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }

    private static DeclaredField find(Object holder, String name) {
        for (Class<?> level = holder.getClass(); level != null; level = level.getSuperclass()) {
            if (Members.isOfLibrary(level)) {
                for (DeclaredField field : ClassFile.of(level).fields) {
                    if (field.name.equals(name) && !field.isStatic()) {
                        return field;
                    }
                }
            }
        }
        throw new InternalError(name);
    }

    /** Gives {@code target} the state of {@code source}, in all the classes that they share. One of them is the library's own. */
    static <T> T adopt(T target, Object source) {
        for (Class<?> level = source.getClass(); level != Object.class && target != source; level = level.getSuperclass()) {
            if (level.isInstance(target)) {
                for (DeclaredField field : ClassFile.of(level).fields) {
                    if (!field.isStatic()) {
                        field.set(target, field.get(source));
                    }
                }
            }
        }
        return target;
    }
}
