package java.lang.reflect;

import java.kvm.reflect.DeclaredComponent;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Mirrors;

/** Lends this package's constructors and fields to the rest of the library. */
final class MirrorFactory extends Mirrors {
    @Override
    public Field field(DeclaredField field) {
        return new Field(field);
    }

    @Override
    public Method method(DeclaredMethod method) {
        return new Method(method);
    }

    @Override
    public <T> Constructor<T> constructor(DeclaredMethod constructor) {
        return new Constructor<>(constructor, constructor.owner);
    }

    @Override
    public <T> Constructor<T> constructorFor(Class<?> subclass, DeclaredMethod constructor) {
        Constructor<T> mirror = new Constructor<>(constructor, subclass);
        mirror.accessible = true;
        return mirror;
    }

    @Override
    public RecordComponent component(DeclaredComponent component) {
        return new RecordComponent(component);
    }

    @Override
    public DeclaredField declared(Field field) {
        return field.field;
    }

    @Override
    public DeclaredMethod declared(Executable executable) {
        return executable.method;
    }

    @Override
    public boolean isAccessible(AccessibleObject object) {
        return object.accessible;
    }
}
