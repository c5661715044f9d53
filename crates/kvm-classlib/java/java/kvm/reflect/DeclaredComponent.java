package java.kvm.reflect;

import java.kvm.Namespace;
import java.lang.reflect.RecordComponent;

/** A component of a record. */
public final class DeclaredComponent {
    public final ClassFile file;
    public final String name;
    public final Class<?> type;
    public final Attributes attributes;
    /** Null if the class lacks it. */
    public final DeclaredMethod accessor;

    private DeclaredComponent(ClassFile file, Cursor in) {
        this.file = file;
        name = file.pool.utf8(in.u2()).intern();
        String descriptor = file.pool.utf8(in.u2());
        attributes = new Attributes(file.pool, in);
        type = Namespace.resolve(file.type, descriptor);
        accessor = file.method(name, "()".concat(descriptor));
    }

    /** Null unless it is a record. */
    public static RecordComponent[] mirrors(Class<?> type) {
        if (!type.isRecord()) {
            return null;
        }
        ClassFile file = ClassFile.of(type);
        if (file.components == null) {
            Cursor in = file.attributes.find("Record");
            DeclaredComponent[] components = new DeclaredComponent[in == null ? 0 : in.u2()];
            for (int i = 0; i < components.length; i++) {
                components[i] = new DeclaredComponent(file, in);
            }
            file.components = components;
        }
        RecordComponent[] mirrors = new RecordComponent[file.components.length];
        for (int i = 0; i < mirrors.length; i++) {
            mirrors[i] = Mirrors.get().component(file.components[i]);
        }
        return mirrors;
    }
}
