package java.kvm.reflect;

import java.kvm.Members;
import java.lang.reflect.Modifier;

/** A field, method or constructor. There is one for each, which all its reflective objects share. */
public abstract class DeclaredMember {
    public final ClassFile file;
    public final Class<?> owner;
    public final int flags;
    /** Interned, as programs compare names by identity. */
    public final String name;
    public final String descriptor;
    public final Attributes attributes;
    /** Whether any class may use it, so that nobody need ask who calls. */
    public final boolean isOpenToAll;

    /** The VM's index, once the owner is initialised. Until then it is negative. */
    int readyIndex = -1;

    DeclaredMember(ClassFile file, int flags, Cursor in) {
        this.file = file;
        this.flags = flags;
        owner = file.type;
        name = file.pool.utf8(in.u2()).intern();
        descriptor = file.pool.utf8(in.u2());
        attributes = new Attributes(file.pool, in);
        isOpenToAll = Modifier.isPublic(flags & file.flags) && !Access.isInternal(owner);
    }

    public final boolean isStatic() {
        return (flags & Modifier.STATIC) != 0;
    }

    /** The index that {@link Members} knows it by. */
    public abstract int index();

    /** Loads the classes that its declaration names. */
    abstract void resolveTypes();

    /** Initialises the owner, and gives the index. */
    public final int prepare() {
        if (readyIndex >= 0) {
            return readyIndex;
        }
        int index = index();
        Members.initialize(owner);
        if (Members.isInitialized(owner)) {
            readyIndex = index;
        }
        return index;
    }
}
