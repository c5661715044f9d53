package java.io;

import static java.io.ObjectStreamConstants.SC_ENUM;
import static java.io.ObjectStreamConstants.SC_EXTERNALIZABLE;
import static java.io.ObjectStreamConstants.SC_SERIALIZABLE;

import java.kvm.serial.Form;
import java.kvm.serial.WireField;
import java.util.Objects;

/** What a stream says of a class, or would say. */
public final class ObjectStreamClass implements Serializable {
    public static final ObjectStreamField[] NO_FIELDS = {};

    /** That of the local class, or null if there is none. */
    Form form;
    String name;
    int flags;
    WireField[] fields = {};
    boolean isProxy;

    // The rest is only for one that was read.
    /** Null for a local one, whose form works it out when it is needed. */
    Long uid;
    ObjectStreamClass parent;
    /** Whether its parent has been read too. */
    boolean isComplete;
    ClassNotFoundException missing;
    StreamLevel[] levels;

    ObjectStreamClass() {}

    public static ObjectStreamClass lookup(Class<?> type) {
        return Serializable.class.isAssignableFrom(type) ? lookupAny(type) : null;
    }

    public static ObjectStreamClass lookupAny(Class<?> type) {
        return of(Form.of(Objects.requireNonNull(type)));
    }

    static ObjectStreamClass of(Form form) {
        synchronized (form) {
            if (form.descriptor == null) {
                ObjectStreamClass made = new ObjectStreamClass();
                made.form = form;
                made.name = form.name;
                made.flags = form.flags;
                made.fields = form.fields();
                made.isProxy = form.isProxy();
                form.descriptor = made;
            }
            return form.descriptor;
        }
    }

    public String getName() {
        return name;
    }

    public long getSerialVersionUID() {
        return uid != null ? uid : form.uid();
    }

    public Class<?> forClass() {
        return form == null ? null : form.type;
    }

    public ObjectStreamField[] getFields() {
        ObjectStreamField[] result = fields.length == 0 ? NO_FIELDS : new ObjectStreamField[fields.length];
        int bytes = 0;
        int objects = 0;
        for (int i = 0; i < result.length; i++) {
            WireField field = fields[i];
            WireField local = form == null ? null : form.field(field.name);
            Class<?> type = local == null ? null : local.type();
            result[i] = new ObjectStreamField(field, type, field.isPrimitive() ? bytes : objects++);
            bytes += field.size();
        }
        return result;
    }

    public ObjectStreamField getField(String name) {
        for (ObjectStreamField field : getFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return name + ": static final long serialVersionUID = " + getSerialVersionUID() + "L;";
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Checks that a local class can take what the stream holds for this one. */
    void checkAgainst(Form local) throws InvalidClassException {
        if (local.isProxy() != isProxy) {
            throw new InvalidClassException(isProxy
                    ? "cannot bind proxy descriptor to a non-proxy class" : "cannot bind non-proxy descriptor to a proxy class");
        }
        if (isProxy) {
            return;
        }
        if (local.whyUnknown() != null) {
            throw new InvalidClassException(local.name, local.whyUnknown());
        }
        if (has(SC_ENUM) != local.has(SC_ENUM)) {
            throw new InvalidClassException(has(SC_ENUM)
                    ? "cannot bind enum descriptor to a non-enum class" : "cannot bind non-enum descriptor to an enum class");
        }
        int kinds = SC_SERIALIZABLE | SC_EXTERNALIZABLE;
        if (has(kinds) == local.has(kinds) && !local.type.isArray() && !local.isRecord() && uid != local.uid()) {
            throw new InvalidClassException(local.name, "local class incompatible: stream classdesc serialVersionUID = "
                    + uid + ", local class serialVersionUID = " + local.uid());
        }
        if (!lastPart(name).equals(lastPart(local.name))) {
            throw new InvalidClassException(local.name, "local class name incompatible with stream class name \"" + name + "\"");
        }
        if (has(kinds) && local.has(kinds) && has(SC_EXTERNALIZABLE) != local.has(SC_EXTERNALIZABLE) && !has(SC_ENUM)) {
            throw new InvalidClassException(local.name, "Serializable incompatible with Externalizable");
        }
        for (WireField field : fields) {
            WireField own = local.field(field.name);
            if (own != null && own.kind != field.kind) {
                throw new InvalidClassException(local.name, "incompatible types for field " + field.name);
            }
        }
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
