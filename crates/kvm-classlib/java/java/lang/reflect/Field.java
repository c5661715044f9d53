package java.lang.reflect;

import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.Generics;
import java.kvm.reflect.Primitives;
import java.kvm.reflect.TypeAnnotations;
import java.util.Set;

/** A field of a class or an interface. */
public final class Field extends AccessibleObject implements Member {
    final DeclaredField field;

    Field(DeclaredField field) {
        super(field);
        this.field = field;
    }

    @Override
    public Class<?> getDeclaringClass() {
        return field.owner;
    }

    @Override
    public String getName() {
        return field.name;
    }

    @Override
    public int getModifiers() {
        return field.flags;
    }

    @Override
    public Set<AccessFlag> accessFlags() {
        return AccessFlag.maskToAccessFlags(field.flags, AccessFlag.Location.FIELD);
    }

    public boolean isEnumConstant() {
        return (field.flags & Modifier.ENUM) != 0;
    }

    @Override
    public boolean isSynthetic() {
        return (field.flags & Modifier.SYNTHETIC) != 0;
    }

    public Class<?> getType() {
        return field.type();
    }

    public Type getGenericType() {
        return Generics.variableType(field.file, field.attributes, field.type());
    }

    public AnnotatedType getAnnotatedType() {
        return TypeAnnotations.of(field.file, field.attributes).field(getGenericType());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Field && ((Field) other).field == field;
    }

    @Override
    public int hashCode() {
        return field.owner.getName().hashCode() ^ field.name.hashCode();
    }

    @Override
    public String toString() {
        return declare(getType());
    }

    public String toGenericString() {
        return declare(getGenericType());
    }

    private String declare(Type type) {
        return Modifier.prefix(field.flags & Modifier.fieldModifiers()) + type.getTypeName() + ' ' + qualifiedName();
    }

    public Object get(Object holder) throws IllegalArgumentException, IllegalAccessException {
        checkAccess(holder);
        checkHolder(holder, "get", " on ");
        return field.get(holder);
    }

    public boolean getBoolean(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return getBits(holder, 'Z') != 0;
    }

    public byte getByte(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return (byte) getBits(holder, 'B');
    }

    public char getChar(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return (char) getBits(holder, 'C');
    }

    public short getShort(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return (short) getBits(holder, 'S');
    }

    public int getInt(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return (int) getBits(holder, 'I');
    }

    public long getLong(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return getBits(holder, 'J');
    }

    public float getFloat(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return Float.intBitsToFloat((int) getBits(holder, 'F'));
    }

    public double getDouble(Object holder) throws IllegalArgumentException, IllegalAccessException {
        return Double.longBitsToDouble(getBits(holder, 'D'));
    }

    private long getBits(Object holder, char wanted) throws IllegalAccessException {
        checkAccess(holder);
        char kind = field.kind;
        if (kind != wanted && !Primitives.widens(kind, wanted)) {
            field.prepare();
            throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + qualifiedName()
                    + "\" with illegal data type conversion to " + typeName(wanted));
        }
        checkHolder(holder, "get", " on ");
        long bits = field.getBits(holder);
        return kind == wanted ? bits : Primitives.widen(kind, bits, wanted);
    }

    public void set(Object holder, Object value) throws IllegalArgumentException, IllegalAccessException {
        checkAccess(holder);
        checkHolder(holder, "set", " to ");
        if ((field.flags & Modifier.FINAL) != 0 && isReadOnly()) {
            throw new IllegalAccessException(cannotSet(describe(value)));
        }
        if (!field.set(holder, value)) {
            throw new IllegalArgumentException(cannotSet(describe(value)));
        }
    }

    public void setBoolean(Object holder, boolean value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'Z', value ? 1 : 0);
    }

    public void setByte(Object holder, byte value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'B', value);
    }

    public void setChar(Object holder, char value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'C', value);
    }

    public void setShort(Object holder, short value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'S', value);
    }

    public void setInt(Object holder, int value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'I', value);
    }

    public void setLong(Object holder, long value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'J', value);
    }

    public void setFloat(Object holder, float value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'F', Float.floatToRawIntBits(value));
    }

    public void setDouble(Object holder, double value) throws IllegalArgumentException, IllegalAccessException {
        setBits(holder, 'D', Double.doubleToRawLongBits(value));
    }

    private void setBits(Object holder, char given, long bits) throws IllegalAccessException {
        checkAccess(holder);
        if (given != field.kind && !Primitives.widens(given, field.kind)) {
            throw new IllegalArgumentException(cannotSet(describe(given, bits)));
        }
        boolean isReadOnly = (field.flags & Modifier.FINAL) != 0 && isReadOnly();
        checkHolder(holder, "set", isReadOnly ? " to " : " on ");
        if (isReadOnly) {
            throw new IllegalAccessException(cannotSet(describe(field.kind, Primitives.widen(given, bits, field.kind))));
        }
        field.setBits(holder, given, bits);
    }

    private boolean isReadOnly() {
        return !accessible || field.isNeverWritable();
    }

    private void checkAccess(Object holder) throws IllegalAccessException {
        if (holder == null && !field.isStatic()) {
            throw new NullPointerException();
        } else if (!accessible && !field.isOpenToAll) {
            checkCaller(field.isStatic() ? null : holder.getClass());
        }
    }

    private void checkHolder(Object holder, String verb, String preposition) {
        if ((field.flags & Modifier.STATIC) == 0 && !field.owner.isInstance(holder)) {
            field.prepare();
            throw new IllegalArgumentException(cannot(verb) + preposition + describe(holder));
        }
    }

    /** The class is initialised even so, as on HotSpot. */
    private String cannotSet(String value) {
        field.prepare();
        return cannot("set") + " to " + value;
    }

    private String cannot(String verb) {
        return "Can not " + verb + ' ' + Modifier.prefix(field.flags & (Modifier.STATIC | Modifier.FINAL))
                + getType().getName() + " field " + qualifiedName();
    }

    private String qualifiedName() {
        return field.owner.getName() + '.' + field.name;
    }

    private static String describe(Object value) {
        return value == null ? "null value" : value.getClass().getName();
    }

    private static String describe(char kind, long bits) {
        return "(" + typeName(kind) + ")" + Primitives.box(kind, bits);
    }

    private static String typeName(char kind) {
        return Primitives.type(kind).getName();
    }
}
