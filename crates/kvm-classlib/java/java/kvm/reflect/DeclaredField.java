package java.kvm.reflect;

import java.kvm.Members;
import java.kvm.Namespace;
import java.lang.reflect.Modifier;

/** A field, to be used with no check of access or of finality. */
public final class DeclaredField extends DeclaredMember {
    private static final int KNOWN_FLAGS = 0x50DF;

    /** As {@link Primitives} has kinds. */
    public final char kind;
    private Class<?> type;

    DeclaredField(ClassFile file, Cursor in) {
        super(file, visibleFlags(file, in.u2() & KNOWN_FLAGS), in);
        kind = Primitives.kind(descriptor.charAt(0));
    }

    /**
     * Every static field of the API is final, and so is what a lambda captures. Their classes leave that out where the linker or a
     * setter gives the value.
     */
    private static int visibleFlags(ClassFile file, int flags) {
        boolean isApi = (flags & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
        return isApi && Modifier.isStatic(flags) && Members.isOfLibrary(file.type) || file.isLinkersLambda
                ? flags | Modifier.FINAL : flags;
    }

    public Class<?> type() {
        return type != null ? type : (type = Namespace.resolve(owner, descriptor));
    }

    @Override
    public int index() {
        int index = Members.field(owner, name, descriptor);
        // The linker puts the value of Integer.TYPE and its like in the code that reads them, and leaves the fields empty.
        Class<?> primitive = name.equals("TYPE") ? Primitives.boxedBy(owner) : null;
        if (primitive != null) {
            Members.putReference(owner, index, null, primitive);
        }
        return index;
    }

    @Override
    void resolveTypes() {
        type();
    }

    /** Whether it is final in a way that {@code setAccessible} does not lift. */
    public boolean isNeverWritable() {
        return Modifier.isFinal(flags)
                && (isStatic() || owner.isRecord() || Members.isHidden(owner) || Members.isOfLibrary(owner));
    }

    /** Boxes a primitive value. */
    public Object get(Object holder) {
        if (kind == Primitives.REFERENCE) {
            return Members.getReference(owner, readyIndex >= 0 ? readyIndex : prepare(), holder);
        }
        return Primitives.box(kind, getBits(holder));
    }

    /** The value of a primitive field. */
    public long getBits(Object holder) {
        int index = readyIndex >= 0 ? readyIndex : prepare();
        return kind == 'J' || kind == 'D' ? Members.getLong(owner, index, holder) : Members.getWord(owner, index, holder);
    }

    /** Unboxes and widens the value for a primitive field. If it does not suit, this stores nothing and gives false. */
    public boolean set(Object holder, Object value) {
        if (kind != Primitives.REFERENCE) {
            char given = Primitives.kindOfBox(value);
            return Primitives.widens(given, kind) && setBits(holder, given, Primitives.unbox(given, value));
        }
        if (value != null && !type().isInstance(value)) {
            return false;
        }
        Members.putReference(owner, readyIndex >= 0 ? readyIndex : prepare(), holder, value);
        return true;
    }

    /** The same for a primitive value of the kind {@code given}. */
    public boolean setBits(Object holder, char given, long bits) {
        if (given != kind) {
            if (!Primitives.widens(given, kind)) {
                return false;
            }
            bits = Primitives.widen(given, bits, kind);
        }
        int index = readyIndex >= 0 ? readyIndex : prepare();
        if (kind == 'J' || kind == 'D') {
            Members.putLong(owner, index, holder, bits);
        } else {
            Members.putWord(owner, index, holder, (int) bits);
        }
        return true;
    }
}
