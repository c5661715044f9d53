package java.lang.invoke;

import java.io.Serializable;
import java.kvm.ClassWriter;
import java.lang.constant.Constable;
import java.lang.constant.MethodTypeDesc;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;

/** The types of a method's parameters and result. Equal ones are the same object. */
public final class MethodType implements TypeDescriptor.OfMethod<Class<?>, MethodType>, Serializable, Constable {

    static final int MOST_SLOTS = 255;

    private static final WeakHashMap<MethodType, WeakReference<MethodType>> INTERNED = new WeakHashMap<>();
    private static final MethodType[] GENERIC = new MethodType[16];
    private static long lastId;

    final Class<?> result;
    /** Never changed, nor given to a program. */
    final Class<?>[] parameters;
    /** The letters of their descriptors, with {@code L} for an array too. */
    char resultKind;
    char[] kinds;
    int slots;
    /** Names it in a cache that must not keep its classes alive. */
    long id;

    private MethodType(Class<?> result, Class<?>[] parameters) {
        this.result = result;
        this.parameters = parameters;
    }

    /** It keeps the array. */
    static MethodType of(Class<?> result, Class<?>[] parameters) {
        MethodType type = new MethodType(Objects.requireNonNull(result), parameters);
        synchronized (INTERNED) {
            WeakReference<MethodType> entry = INTERNED.get(type);
            MethodType known = entry == null ? null : entry.get();
            if (known != null) {
                return known;
            }
            type.complete();
            INTERNED.put(type, new WeakReference<>(type));
            return type;
        }
    }

    private void complete() {
        resultKind = ClassWriter.letterOf(result);
        kinds = new char[parameters.length];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = ClassWriter.letterOf(parameters[i]);
            if (kinds[i] == 'V') {
                throw new IllegalArgumentException("parameter type cannot be void");
            }
            slots += ClassWriter.slotsOf(parameters[i]);
        }
        checkSlots(slots);
        id = ++lastId;
    }

    static void checkSlots(int count) {
        if (count < 0 || count > MOST_SLOTS) {
            throw new IllegalArgumentException("bad parameter count " + count);
        }
    }

    /** A copy that a program cannot change. */
    static Class<?>[] toArray(List<Class<?>> types) {
        Object[] given = types.toArray();
        return Arrays.copyOf(given, given.length, Class[].class);
    }

    public static MethodType methodType(Class<?> result, Class<?>[] parameters) {
        return of(result, parameters.clone());
    }

    public static MethodType methodType(Class<?> result, List<Class<?>> parameters) {
        return of(result, toArray(parameters));
    }

    public static MethodType methodType(Class<?> result, Class<?> first, Class<?>... others) {
        Class<?>[] parameters = new Class<?>[1 + others.length];
        parameters[0] = first;
        System.arraycopy(others, 0, parameters, 1, others.length);
        return of(result, parameters);
    }

    public static MethodType methodType(Class<?> result) {
        return of(result, new Class<?>[0]);
    }

    public static MethodType methodType(Class<?> result, Class<?> parameter) {
        return of(result, new Class<?>[] {parameter});
    }

    public static MethodType methodType(Class<?> result, MethodType parameters) {
        return of(result, parameters.parameters);
    }

    public static MethodType genericMethodType(int objectCount, boolean endsWithArray) {
        MethodType type = genericMethodType(objectCount);
        return endsWithArray ? type.appendParameterTypes(Object[].class) : type;
    }

    public static MethodType genericMethodType(int objectCount) {
        checkSlots(objectCount);
        if (objectCount >= GENERIC.length) {
            return of(Object.class, repeat(Object.class, objectCount));
        }
        if (GENERIC[objectCount] == null) {
            GENERIC[objectCount] = of(Object.class, repeat(Object.class, objectCount));
        }
        return GENERIC[objectCount];
    }

    static Class<?>[] repeat(Class<?> type, int count) {
        Class<?>[] types = new Class<?>[count];
        Arrays.fill(types, type);
        return types;
    }

    public static MethodType fromMethodDescriptorString(String descriptor, ClassLoader loader)
            throws IllegalArgumentException, TypeNotPresentException {
        return Descriptors.parse(descriptor, loader);
    }

    /** Puts {@code types} in place of the parameters from {@code start} up to {@code end}. */
    MethodType replace(int start, int end, Class<?>... types) {
        Class<?>[] changed = new Class<?>[parameters.length - (end - start) + types.length];
        System.arraycopy(parameters, 0, changed, 0, start);
        System.arraycopy(types, 0, changed, start, types.length);
        System.arraycopy(parameters, end, changed, start + types.length, parameters.length - end);
        return of(result, changed);
    }

    Class<?>[] range(int start, int end) {
        return Arrays.copyOfRange(parameters, start, end);
    }

    /** Whether {@code types} are among the parameters, from {@code start} on. */
    boolean hasAt(int start, Class<?>[] types) {
        return start >= 0 && start <= parameters.length - types.length
            && Arrays.equals(types, range(start, start + types.length));
    }

    public MethodType changeParameterType(int index, Class<?> type) {
        return parameters[index] == type ? this : replace(index, index + 1, type);
    }

    public MethodType insertParameterTypes(int index, Class<?>... types) {
        if (index < 0 || index > parameters.length) {
            throw new IndexOutOfBoundsException("bad index: " + index);
        }
        return replace(index, index, types);
    }

    public MethodType insertParameterTypes(int index, List<Class<?>> types) {
        return insertParameterTypes(index, toArray(types));
    }

    public MethodType appendParameterTypes(Class<?>... types) {
        return insertParameterTypes(parameters.length, types);
    }

    public MethodType appendParameterTypes(List<Class<?>> types) {
        return insertParameterTypes(parameters.length, types);
    }

    public MethodType dropParameterTypes(int start, int end) {
        if (start < 0 || start > end || end > parameters.length) {
            throw new IndexOutOfBoundsException("start=" + start + " end=" + end);
        }
        return replace(start, end);
    }

    public MethodType changeReturnType(Class<?> type) {
        return type == result ? this : of(type, parameters);
    }

    public boolean hasPrimitives() {
        return wrap() != this;
    }

    public boolean hasWrappers() {
        return unwrap() != this;
    }

    public MethodType erase() {
        Class<?>[] erased = parameters.clone();
        for (int i = 0; i < erased.length; i++) {
            erased[i] = kinds[i] == 'L' ? Object.class : erased[i];
        }
        return of(resultKind == 'L' ? Object.class : result, erased);
    }

    public MethodType generic() {
        return genericMethodType(parameters.length);
    }

    public MethodType wrap() {
        Class<?>[] boxes = parameters.clone();
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = ClassWriter.boxOf(boxes[i]);
        }
        return of(ClassWriter.boxOf(result), boxes);
    }

    public MethodType unwrap() {
        Class<?>[] opened = parameters.clone();
        for (int i = 0; i < opened.length; i++) {
            opened[i] = Values.primitiveOf(opened[i]);
        }
        return of(result == Void.class ? void.class : Values.primitiveOf(result), opened);
    }

    public Class<?> parameterType(int index) {
        return parameters[index];
    }

    public int parameterCount() {
        return parameters.length;
    }

    public Class<?> returnType() {
        return result;
    }

    public List<Class<?>> parameterList() {
        return List.of(parameters);
    }

    public Class<?> lastParameterType() {
        return parameters.length == 0 ? void.class : parameters[parameters.length - 1];
    }

    public Class<?>[] parameterArray() {
        return parameters.clone();
    }

    @Override
    public boolean equals(Object other) {
        return this == other || other instanceof MethodType && result == ((MethodType) other).result
            && Arrays.equals(parameters, ((MethodType) other).parameters);
    }

    @Override
    public int hashCode() {
        int hash = 31 + result.hashCode();
        for (Class<?> parameter : parameters) {
            hash = 31 * hash + parameter.hashCode();
        }
        return hash;
    }

    public Optional<MethodTypeDesc> describeConstable() {
        // Only a hidden class has a dot in its descriptor.
        return Optional.of(descriptorString()).filter(text -> text.indexOf('.') < 0).map(MethodTypeDesc::ofDescriptor);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("(");
        for (int i = 0; i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i].getSimpleName());
        }
        return text.append(')').append(result.getSimpleName()).toString();
    }

    public String toMethodDescriptorString() {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : parameters) {
            text.append(parameter.descriptorString());
        }
        return text.append(')').append(result.descriptorString()).toString();
    }

    @Override
    public String descriptorString() {
        return toMethodDescriptorString();
    }
}
