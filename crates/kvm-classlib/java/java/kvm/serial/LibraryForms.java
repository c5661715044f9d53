package java.kvm.serial;

import java.io.ObjectStreamClass;
import java.util.HashMap;

/** The forms of the library's classes. A new serialisable class gets one in the file of its family. */
final class LibraryForms {
    static final String OBJECT = "Ljava/lang/Object;";
    static final String STRING = "Ljava/lang/String;";
    static final String CLASS = "Ljava/lang/Class;";

    private static final HashMap<String, LibraryForm<?>> BY_NAME = new HashMap<>();
    private static final HashMap<Class<?>, LibraryForm<?>> BY_CLASS = new HashMap<>();

    static {
        // These three have codes of their own in streams, and only their descriptors are needed.
        add(String.class, -6849794470754667710L);
        add(Class.class, 3206093459760846163L);
        add(ObjectStreamClass.class, -6120832682080437368L);
        register(NumberForms::register);
        register(ValueForms::register);
        register(PermissionForms::register);
        register(SecurityForms::register);
        register(KeyForms::register);
        register(AddressForms::register);
        register(NetworkForms::register);
        register(TimeForms::register);
        register(TemporalForms::register);
        register(NumberFormatForms::register);
        register(TextFormatForms::register);
        register(SequenceForms::register);
        register(HashedForms::register);
        register(SortedForms::register);
        register(FixedForms::register);
        register(WrapperForms::register);
        register(OrderForms::register);
        register(ConcurrentForms::register);
        register(DynamicForms::register);
    }

    private LibraryForms() {}

    private static void register(Runnable family) {
        try {
            family.run();
        } catch (NoClassDefFoundError shakenOut) {
            // A ROM image lacks one of the family. Those after it are refused by name, and other families are whole.
        }
    }

    static <T> LibraryForm<T> add(Class<T> type, long uid) {
        return add(type.getName(), uid, type);
    }

    /** The first form that is added for a class is the one that it is written in. */
    static <T> LibraryForm<T> add(String name, long uid, Class<T> type) {
        LibraryForm<T> form = level(name, uid, type);
        BY_CLASS.putIfAbsent(type, form);
        return form;
    }

    /** Adds a form that is only a superclass or a variant of others. */
    static <T> LibraryForm<T> level(String name, long uid, Class<T> type) {
        LibraryForm<T> form = new LibraryForm<>(name, uid, type);
        BY_NAME.put(name, form);
        return form;
    }

    /** Has a class written in a form that was added for another. */
    static void share(Class<?> type, LibraryForm<?> form) {
        BY_CLASS.put(type, form);
    }

    static LibraryForm<?> of(Class<?> type) {
        if (Throwable.class.isAssignableFrom(type)) {
            return ThrowableForms.of(type.asSubclass(Throwable.class));
        }
        LibraryForm<?> form = type.getName().startsWith("java.sql.") ? SqlForms.of(type) : BY_CLASS.get(type);
        form = form != null ? form : BeanForms.of(type);
        return form != null ? form : LibraryForm.unknown(type);
    }

    /** Null for a throwable, which has the JDK's name. */
    static LibraryForm<?> named(String name) {
        return BY_NAME.get(name);
    }
}
