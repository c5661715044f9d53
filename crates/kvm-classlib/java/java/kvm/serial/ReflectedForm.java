package java.kvm.serial;

import java.io.Externalizable;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamException;
import java.io.ObjectStreamField;
import java.io.Serializable;
import java.kvm.Members;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Primitives;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;

import static java.io.ObjectStreamConstants.SC_ENUM;
import static java.io.ObjectStreamConstants.SC_EXTERNALIZABLE;
import static java.io.ObjectStreamConstants.SC_SERIALIZABLE;
import static java.io.ObjectStreamConstants.SC_WRITE_METHOD;

/**
 * The form that the specification derives from a class's declaration. Of the library's classes it serves only those that have no
 * data: enums, arrays, interfaces, and what is not serialisable.
 */
public final class ReflectedForm extends Form {
    private final boolean isProxy;
    private Long uid;
    private WireField[] fields = {};
    /** Why its {@code serialPersistentFields} cannot be used, or null. */
    private String flaw;
    private DeclaredMethod constructor;
    private DeclaredMethod writeObject;
    private DeclaredMethod readObject;
    private DeclaredMethod readObjectNoData;
    private DeclaredMethod writeReplace;
    private DeclaredMethod readResolve;
    /** The names of a record's components, or null. */
    private String[] components;

    ReflectedForm(Class<?> type) {
        super(wireName(type), type);
        isProxy = Proxy.class.isAssignableFrom(type) && Proxy.isProxyClass(type);
        if (!Serializable.class.isAssignableFrom(type)) {
            uid = 0L;
            return;
        }
        Class<?> superclass = type.getSuperclass();
        parent = superclass != null && Serializable.class.isAssignableFrom(superclass) ? of(superclass) : null;
        flags = Externalizable.class.isAssignableFrom(type) && !isProxy ? SC_EXTERNALIZABLE : SC_SERIALIZABLE;
        if (Enum.class.isAssignableFrom(type)) {
            flags = SC_SERIALIZABLE | SC_ENUM;
            uid = 0L;
        } else if (isProxy) {
            uid = 0L;
        } else if (!type.isArray()) {
            inspect(ClassFile.of(type));
        }
    }

    private void inspect(ClassFile file) {
        DeclaredField stated = constant(file, "serialVersionUID", 0);
        if (stated != null && Primitives.widens(stated.kind, 'J')) {
            uid = stated.getBits(null);
        }
        if (type.isRecord()) {
            uid = uid == null ? 0 : uid;
            fields = declaredFields(file);
            findCanonicalConstructor(file);
        } else if (has(SC_EXTERNALIZABLE)) {
            constructor = file.method("<init>", "()V");
            constructor = constructor != null && Modifier.isPublic(constructor.flags) ? constructor : null;
        } else if (!type.isInterface()) {
            fields = persistentFields(file);
            constructor = Instances.constructorForSerialization(type);
            writeObject = privateMethod(file, "writeObject", "(Ljava/io/ObjectOutputStream;)V");
            readObject = privateMethod(file, "readObject", "(Ljava/io/ObjectInputStream;)V");
            readObjectNoData = privateMethod(file, "readObjectNoData", "()V");
            flags |= writeObject == null ? 0 : SC_WRITE_METHOD;
        }
        writeReplace = inheritedMethod("writeReplace");
        readResolve = inheritedMethod("readResolve");
    }

    private static DeclaredField constant(ClassFile file, String name, int moreFlags) {
        int wanted = Modifier.STATIC | Modifier.FINAL | moreFlags;
        for (DeclaredField field : file.fields) {
            if (field.name.equals(name)) {
                return (field.flags & wanted) == wanted ? field : null;
            }
        }
        return null;
    }

    private static WireField[] declaredFields(ClassFile file) {
        ArrayList<WireField> found = new ArrayList<>();
        for (DeclaredField field : file.fields) {
            if ((field.flags & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                found.add(new WireField(field.name, field.descriptor.intern(), false, field));
            }
        }
        Collections.sort(found);
        return found.toArray(new WireField[0]);
    }

    private WireField[] persistentFields(ClassFile file) {
        DeclaredField list = constant(file, "serialPersistentFields", Modifier.PRIVATE);
        Object stated = list == null ? null : list.get(null);
        if (!(stated instanceof ObjectStreamField[])) {
            return declaredFields(file);
        }
        ArrayList<WireField> found = new ArrayList<>();
        HashSet<String> names = new HashSet<>();
        for (ObjectStreamField each : (ObjectStreamField[]) stated) {
            String fieldName = each.getName();
            if (!names.add(fieldName)) {
                flaw = "multiple serializable fields named " + fieldName;
                return fields;
            }
            Class<?> fieldType = each.getType();
            String signature = WireField.signatureOf(fieldType);
            DeclaredField local = file.field(fieldName, signature);
            boolean isBound = local != null && !local.isStatic() && local.type() == fieldType;
            WireField field = new WireField(fieldName, signature, each.isUnshared(), isBound ? local : null);
            field.statedType = fieldType;
            found.add(field);
        }
        Collections.sort(found);
        return found.toArray(fields);
    }

    private void findCanonicalConstructor(ClassFile file) {
        RecordComponent[] all = type.getRecordComponents();
        components = new String[all.length];
        StringBuilder descriptor = new StringBuilder("(");
        for (int i = 0; i < all.length; i++) {
            components[i] = all[i].getName();
            descriptor.append(WireField.signatureOf(all[i].getType()));
        }
        constructor = file.method("<init>", descriptor.append(")V").toString());
    }

    private static DeclaredMethod privateMethod(ClassFile file, String name, String descriptor) {
        DeclaredMethod method = file.method(name, descriptor);
        return method != null && !method.isStatic() && Modifier.isPrivate(method.flags) ? method : null;
    }

    private DeclaredMethod inheritedMethod(String methodName) {
        for (Class<?> owner = type; owner != null && !isClosed(owner); owner = owner.getSuperclass()) {
            DeclaredMethod method = ClassFile.of(owner).method(methodName, "()Ljava/lang/Object;");
            if (method != null) {
                boolean isUsable = (method.flags & (Modifier.STATIC | Modifier.ABSTRACT | DeclaredMethod.BRIDGE)) == 0;
                return isUsable && (owner == type || Instances.isInheritable(method, type)) ? method : null;
            }
        }
        return null;
    }

    @Override
    public long uid() {
        return uid != null ? uid : (uid = DefaultUid.of(type, name));
    }

    @Override
    public WireField[] fields() {
        return fields;
    }

    @Override
    public boolean isProxy() {
        return isProxy;
    }

    @Override
    public boolean isRecord() {
        return components != null;
    }

    @Override
    public boolean readsForItself() {
        return readObject != null || readObjectNoData != null;
    }

    public boolean hasReadObject() {
        return readObject != null;
    }

    @Override
    public void checkWritable() throws IOException {
        super.checkWritable();
        if (flaw != null) {
            throw new InvalidClassException(null, flaw);
        }
    }

    /** Primitive values are boxed. */
    public Object[] valuesOf(Object object) throws InvalidClassException {
        Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            if (fields[i].local == null) {
                throw new InvalidClassException(name, "unmatched serializable field(s) declared");
            }
            values[i] = fields[i].local.get(object);
        }
        return values;
    }

    @Override
    public Object instantiate() throws IOException {
        if (flaw != null) {
            throw new InvalidClassException(null, flaw);
        } else if (has(SC_ENUM)) {
            throw new InvalidClassException(name, "enum type");
        } else if (!isProxy && (constructor == null || isClosed(type) || Members.isHidden(type))) {
            throw new InvalidClassException(name, "no valid constructor");
        } else if (Modifier.isAbstract(type.getModifiers())) {
            throw new InvalidClassException(name, "unable to create instance", new InstantiationException(name));
        } else if (isRecord()) {
            return null;
        }
        LibraryForm<?> library = libraryPart();
        if (library != null && !has(SC_EXTERNALIZABLE)) {
            return library.instantiateSubclass(type);
        }
        Object object = Members.allocate(type);
        try {
            constructor.invoke(object);
        } catch (Exception thrown) {
            throw new InvalidClassException(name, "unable to create instance", thrown);
        }
        return object;
    }

    /** Makes a record of the values that a stream had. */
    public Object construct(WireField[] targets, Object[] values) throws InvalidObjectException {
        Class<?>[] types = constructor.parameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = types[i].isPrimitive() ? Primitives.box(Primitives.kindOf(types[i]), 0) : null;
            for (int j = 0; j < targets.length; j++) {
                if (targets[j] != null && targets[j].name.equals(components[i])) {
                    arguments[i] = types[i].isPrimitive() ? values[j] : types[i].cast(values[j]);
                }
            }
        }
        Object record = Members.allocate(type);
        try {
            constructor.invoke(record, arguments);
        } catch (Exception thrown) {
            throw new InvalidObjectException(thrown.getMessage(), thrown);
        }
        return record;
    }

    public void callWriteObject(Object object, ObjectOutputStream out) throws IOException {
        try {
            writeObject.invoke(object, out);
        } catch (Exception thrown) {
            throw passOn(thrown, IOException.class);
        }
    }

    public void callReadObject(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
        try {
            readObject.invoke(object, in);
        } catch (Exception thrown) {
            if (thrown instanceof ClassNotFoundException) {
                throw (ClassNotFoundException) thrown;
            }
            throw passOn(thrown, IOException.class);
        }
    }

    public void callReadObjectNoData(Object object) throws IOException {
        call(readObjectNoData, object);
    }

    @Override
    public Object replace(Object object) throws IOException {
        return call(writeReplace, object);
    }

    @Override
    public Object resolve(Object object) throws IOException {
        return object == OrderForms.NaturalOrder.INSTANCE ? Comparator.naturalOrder() : call(readResolve, object);
    }

    static Object call(DeclaredMethod method, Object object) throws IOException {
        try {
            return method == null ? object : method.invoke(object);
        } catch (Exception thrown) {
            throw passOn(thrown, ObjectStreamException.class);
        }
    }

    private static IOException passOn(Exception thrown, Class<? extends IOException> declared) {
        if (thrown instanceof RuntimeException) {
            throw (RuntimeException) thrown;
        }
        return declared.isInstance(thrown) ? (IOException) thrown : new IOException("unexpected exception type", thrown);
    }
}
