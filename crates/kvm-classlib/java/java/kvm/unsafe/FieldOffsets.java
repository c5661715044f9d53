package java.kvm.unsafe;

import java.kvm.ClassState;
import java.kvm.Members;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.Mirrors;
import java.kvm.reflect.Primitives;
import java.kvm.serial.WireField;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;

/**
 * The offsets of the fields of one of a program's classes. An offset is only a number for a field, and a subclass goes on from its
 * superclass's. The library's fields have none, so no offset reaches them.
 */
public final class FieldOffsets {
    private static final int FIRST = 16;
    private static final int STEP = 8;
    private static final DeclaredField[] NONE = {};

    private final DeclaredField[] ofInstances;
    private final DeclaredField[] statics;

    private FieldOffsets(Class<?> type) {
        if (Members.isOfLibrary(type) || type.isArray() || Members.isHidden(type)) {
            ofInstances = statics = NONE;
            return;
        }
        ArrayList<DeclaredField> own = new ArrayList<>();
        ArrayList<DeclaredField> shared = new ArrayList<>();
        if (type.getSuperclass() != null) {
            Collections.addAll(own, of(type.getSuperclass()).ofInstances);
        }
        for (DeclaredField field : ClassFile.of(type).fields) {
            (field.isStatic() ? shared : own).add(field);
        }
        ofInstances = own.toArray(NONE);
        statics = shared.toArray(NONE);
    }

    private static FieldOffsets of(Class<?> type) {
        ClassState state = ClassState.of(type);
        if (state.offsets == null) {
            state.offsets = new FieldOffsets(type);
        }
        return (FieldOffsets) state.offsets;
    }

    public static long offsetOf(Field mirror, boolean isStatic) {
        Class<?> owner = mirror.getDeclaringClass();
        if (Members.isHidden(owner) || owner.isRecord()) {
            throw new UnsupportedOperationException(
                    "can't get field offset on a " + (owner.isRecord() ? "record" : "hidden") + " class: " + mirror);
        } else if (Members.isOfLibrary(owner)) {
            throw new UnsupportedOperationException("kvm gives no offset for a field of the class library: " + mirror);
        }
        DeclaredField field = Mirrors.get().declared(mirror);
        if (field.isStatic() != isStatic) {
            throw new IllegalArgumentException();
        }
        FieldOffsets offsets = of(owner);
        return FIRST + (long) STEP * Arrays.asList(isStatic ? offsets.statics : offsets.ofInstances).indexOf(field);
    }

    /** The field at an offset, which must hold references or values of the size of this kind. A class is the base of its static fields. */
    static DeclaredField find(Object base, long offset, char kind) {
        if (base == null) {
            throw new UnsupportedOperationException("kvm has no raw memory");
        }
        boolean isStatic = base instanceof Class;
        Class<?> type = isStatic ? (Class<?>) base : base.getClass();
        DeclaredField[] fields = isStatic ? of(type).statics : of(type).ofInstances;
        long index = (offset - FIRST) / STEP;
        if (offset < FIRST || offset % STEP != 0 || index >= fields.length) {
            throw new IllegalArgumentException(type.getName() + " has no field at offset " + offset);
        }
        DeclaredField field = fields[(int) index];
        if (field.kind != kind && (kind == Primitives.REFERENCE || WireField.sizeOf(field.kind) != WireField.sizeOf(kind))) {
            throw new IllegalArgumentException(nameOf(field) + " is of type " + field.type().getTypeName());
        }
        return field;
    }

    static DeclaredField findWritable(Object base, long offset, char kind) {
        DeclaredField field = find(base, offset, kind);
        if (field.isNeverWritable()) {
            throw new UnsupportedOperationException("kvm cannot write the constant " + nameOf(field));
        }
        return field;
    }

    static String nameOf(DeclaredField field) {
        return field.owner.getName() + '.' + field.name;
    }
}
