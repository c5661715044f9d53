package java.kvm.reflect;

/** The attributes of a class, a member or a record component. */
public final class Attributes {
    public final ConstantPool pool;
    private final Cursor table;

    /** What has been parsed of them so far. */
    Generics generics;
    Annotations annotations;
    TypeAnnotations typeAnnotations;

    /** Steps over the table. */
    Attributes(ConstantPool pool, Cursor in) {
        this.pool = pool;
        table = in.copy();
        for (int count = in.u2(); count > 0; count--) {
            in.skip(2);
            in.skip(in.u4());
        }
    }

    /** A new cursor for the contents of the first one of this name, or null. */
    public Cursor find(String name) {
        Cursor in = table.copy();
        for (int count = in.u2(); count > 0; count--) {
            if (pool.utf8(in.u2()).equals(name)) {
                return in.take(in.u4());
            }
            in.skip(in.u4());
        }
        return null;
    }

    /** The generic signature, or null. */
    public String signature() {
        Cursor in = find("Signature");
        return in == null ? null : pool.utf8(in.u2());
    }

    /** The contents of one that is a list of classes, or null. */
    String[] classNames(String name) {
        Cursor in = find(name);
        if (in == null) {
            return null;
        }
        String[] names = new String[in.u2()];
        for (int i = 0; i < names.length; i++) {
            names[i] = pool.className(in.u2());
        }
        return names;
    }
}
