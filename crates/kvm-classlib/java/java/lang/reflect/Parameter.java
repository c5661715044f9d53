package java.lang.reflect;

import java.kvm.reflect.Annotations;
import java.kvm.reflect.ConstantPool;
import java.kvm.reflect.Cursor;
import java.lang.annotation.Annotation;
import java.util.Set;

/** A parameter of a method or a constructor. */
public final class Parameter implements AnnotatedElement {
    private static final int KNOWN_FLAGS = Modifier.FINAL | Modifier.SYNTHETIC | Modifier.MANDATED;

    private final Executable executable;
    private final int index;
    /** Null if the class file gives none. */
    private final String name;
    private final int flags;

    private Parameter(Executable executable, int index, String name, int flags) {
        this.executable = executable;
        this.index = index;
        this.name = name;
        this.flags = flags;
    }

    static Parameter[] allOf(Executable executable) {
        Parameter[] parameters = new Parameter[executable.getParameterCount()];
        Cursor in = executable.method.attributes.find("MethodParameters");
        if (in != null && (in.remaining() != 1 + 4 * parameters.length || in.u1() != parameters.length)) {
            throw new MalformedParametersException("Wrong number of parameters in MethodParameters attribute");
        }
        for (int i = 0; i < parameters.length; i++) {
            String name = in == null ? null : checkedName(executable.method.file.pool, in.u2());
            int flags = in == null ? 0 : in.u2();
            if ((flags & ~KNOWN_FLAGS) != 0) {
                throw new MalformedParametersException("Invalid parameter modifiers");
            }
            parameters[i] = new Parameter(executable, i, name, flags);
        }
        return parameters;
    }

    private static String checkedName(ConstantPool pool, int index) {
        if (index == 0) {
            return null;
        }
        String name;
        try {
            name = pool.utf8(index);
        } catch (IllegalArgumentException malformed) {
            throw new MalformedParametersException("Invalid constant pool index");
        }
        if (name.isEmpty() || name.contains(".") || name.contains(";") || name.contains("[") || name.contains("/")) {
            throw new MalformedParametersException("Invalid parameter name \"" + name + '"');
        }
        return name;
    }

    public boolean isNamePresent() {
        return name != null;
    }

    public String getName() {
        return name != null ? name : "arg" + index;
    }

    public Executable getDeclaringExecutable() {
        return executable;
    }

    public int getModifiers() {
        return flags;
    }

    public Set<AccessFlag> accessFlags() {
        return AccessFlag.maskToAccessFlags(flags, AccessFlag.Location.METHOD_PARAMETER);
    }

    public Class<?> getType() {
        return executable.method.parameterTypes()[index];
    }

    public Type getParameterizedType() {
        return executable.typeOfEachParameter()[index];
    }

    public AnnotatedType getAnnotatedType() {
        return executable.getAnnotatedParameterTypes()[index];
    }

    public boolean isImplicit() {
        return (flags & Modifier.MANDATED) != 0;
    }

    public boolean isSynthetic() {
        return (flags & Modifier.SYNTHETIC) != 0;
    }

    public boolean isVarArgs() {
        return executable.isVarArgs() && index == executable.getParameterCount() - 1;
    }

    private Annotations annotations() {
        Annotations[] lists = executable.annotationsOfParameters();
        return index < lists.length ? lists[index] : Annotations.none();
    }

    @Override
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return annotations().get(type);
    }

    @Override
    public <T extends Annotation> T[] getAnnotationsByType(Class<T> type) {
        return annotations().byType(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public <T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
        return getAnnotation(type);
    }

    @Override
    public <T extends Annotation> T[] getDeclaredAnnotationsByType(Class<T> type) {
        return getAnnotationsByType(type);
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return annotations().all();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Parameter && ((Parameter) other).index == index
                && ((Parameter) other).executable.equals(executable);
    }

    @Override
    public int hashCode() {
        return executable.hashCode() ^ index;
    }

    @Override
    public String toString() {
        String type = getParameterizedType().getTypeName();
        String modifiers = flags == 0 ? "" : Modifier.toString(flags).concat(" ");
        return modifiers + (isVarArgs() ? Executable.withEllipsis(type) : type) + ' ' + getName();
    }
}
