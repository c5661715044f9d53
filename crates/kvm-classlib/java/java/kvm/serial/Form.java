package java.kvm.serial;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.kvm.ClassState;
import java.kvm.Members;

/**
 * How one class, without its superclasses, is written.
 *
 * <p>A program's class has the form that its declaration gives it. The library's classes have other fields than the JDK's, and some
 * have other names, so each has a {@link LibraryForm} that says what the JDK writes.
 */
public abstract class Form {
    /** The name in streams. */
    public final String name;
    /** The class here. */
    public final Class<?> type;
    /** That of the superclass in streams, or null. */
    public Form parent;
    /** As in a stream's descriptor. */
    public int flags;
    /** What programs see of it, once one has asked. */
    public ObjectStreamClass descriptor;

    Form(String name, Class<?> type) {
        this.name = name;
        this.type = type;
    }

    public static Form of(Class<?> type) {
        ClassState state = ClassState.of(type);
        if (state.serialisation == null) {
            Form made = isLibrarys(type) ? LibraryForms.of(type) : new ReflectedForm(type);
            synchronized (state) {
                if (state.serialisation == null) {
                    state.serialisation = made;
                }
            }
        }
        return (Form) state.serialisation;
    }

    /** Whether a stream may not set its fields. The classes of logging have the JDK's, and none that the VM trusts. */
    static boolean isClosed(Class<?> type) {
        return Members.isOfLibrary(type) && !type.getName().startsWith("java.util.logging.");
    }

    private static boolean isLibrarys(Class<?> type) {
        return isClosed(type) && Serializable.class.isAssignableFrom(type)
                && !type.isArray() && !type.isInterface() && !Enum.class.isAssignableFrom(type);
    }

    /** The form of a class that was found for a stream's name. One class of the library can stand for several of the JDK's. */
    public static Form of(Class<?> type, String wireName) {
        Form named = isLibrarys(type) ? LibraryForms.named(wireName) : null;
        return named != null && (named.type == type || wireName.equals(type.getName())) ? named : of(type);
    }

    /** The class that stands for one of the JDK's which has another name, or null. */
    public static Class<?> aliasedBy(String wireName) {
        if (wireName.startsWith("[L") && wireName.endsWith(";")) {
            Class<?> element = aliasedBy(wireName.substring(2, wireName.length() - 1).replace('[', ' '));
            return element == null ? null : Members.arrayOf(element);
        }
        if (wireName.equals(OrderForms.NATURAL_ORDER)) {
            return OrderForms.NaturalOrder.class;
        }
        Form named = wireName.startsWith("java.") || wireName.startsWith("sun.") ? LibraryForms.named(wireName) : null;
        return named == null || named.type.getName().equals(wireName) ? null : named.type;
    }

    public static String wireName(Class<?> type) {
        if (type.isArray() && isLibrarys(type.getComponentType())) {
            return "[L" + wireName(type.getComponentType()) + ";";
        }
        return type == OrderForms.NaturalOrder.class ? OrderForms.NATURAL_ORDER : isLibrarys(type) ? of(type).name : type.getName();
    }

    public abstract long uid();

    /** In the order of streams. The array is shared. */
    public abstract WireField[] fields();

    /** Makes an object that is fit to be referred to while it is read. It is null if none can exist before its parts do. */
    public abstract Object instantiate() throws IOException;

    /** What is written in place of an object. */
    public abstract Object replace(Object object) throws IOException;

    /** What takes the place of an object that has been read. */
    public abstract Object resolve(Object object) throws IOException;

    /** Throws what stops an instance from being written. */
    public void checkWritable() throws IOException {
        for (Form level = this; level != null; level = level.parent) {
            level.checkKnown();
        }
    }

    /** Null, but for a class of the library whose form is not known. */
    public String whyUnknown() {
        return null;
    }

    public final void checkKnown() throws NotSerializableException {
        if (whyUnknown() != null) {
            throw new NotSerializableException(name + ": " + whyUnknown());
        }
    }

    /** The form that one instance is written in. */
    public Form variantFor(Object object) throws IOException {
        return this;
    }

    public boolean isProxy() {
        return false;
    }

    public boolean isRecord() {
        return false;
    }

    /** Whether code runs as this level of an object is read. */
    public boolean readsForItself() {
        return true;
    }

    public final boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public final WireField field(String fieldName) {
        for (WireField field : fields()) {
            if (field.name.equals(fieldName)) {
                return field;
            }
        }
        return null;
    }

    /** The first of the library's forms from this one up, or null. All above it are the library's too. */
    public final LibraryForm<?> libraryPart() {
        Form level = this;
        while (level != null && !(level instanceof LibraryForm)) {
            level = level.parent;
        }
        return (LibraryForm<?>) level;
    }
}
