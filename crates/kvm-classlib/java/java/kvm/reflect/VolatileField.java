package java.kvm.reflect;

import java.lang.reflect.Modifier;
import java.util.function.Consumer;

/** A volatile field of instances that a class has been found to have access to, for a field updater. */
public final class VolatileField {
    public final Class<?> owner;
    /** What {@link Members} knows it by. */
    public final int index;
    /** A protected field of another package may be used only in instances of the caller's own class. */
    private final Class<?> holderType;

    /** @param checkType throws unless the field's type is the one wanted */
    public VolatileField(Class<?> caller, Class<?> owner, String name, Consumer<Class<?>> checkType) {
        DeclaredField field;
        try {
            field = Mirrors.get().declared(owner.getDeclaredField(name));
            if (!Access.allows(caller, field, null)) {
                throw Access.refusal(caller, field);
            }
        } catch (ReflectiveOperationException | NullPointerException refused) {
            throw new RuntimeException(refused);
        }
        checkType.accept(field.type());
        if (!Modifier.isVolatile(field.flags)) {
            throw new IllegalArgumentException("Must be volatile type");
        } else if (field.isStatic()) {
            throw new IllegalArgumentException();
        }
        this.owner = owner;
        index = field.index();
        holderType = Access.allows(caller, field, owner) ? owner : caller;
    }

    public Object checked(Object holder) {
        if (holderType.isInstance(holder)) {
            return holder;
        } else if (holderType == owner) {
            throw new ClassCastException();
        }
        throw new RuntimeException(new IllegalAccessException("Class " + holderType.getName()
                + " can not access a protected member of class " + owner.getName() + " using an instance of "
                + holder.getClass().getName()));
    }
}
