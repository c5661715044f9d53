package java.lang.reflect;

import java.kvm.reflect.Annotations;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.GenericTypes;
import java.kvm.reflect.Generics;
import java.kvm.reflect.TypeAnnotations;
import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.util.Arrays;
import java.util.Set;

/** A method or a constructor. */
public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    final DeclaredMethod method;
    private Parameter[] parameters;

    Executable(DeclaredMethod method) {
        super(method);
        this.method = method;
    }

    @Override
    public abstract Class<?> getDeclaringClass();

    @Override
    public abstract String getName();

    @Override
    public abstract int getModifiers();

    public abstract Class<?>[] getParameterTypes();

    public abstract int getParameterCount();

    public abstract Class<?>[] getExceptionTypes();

    public boolean isVarArgs() {
        return (method.flags & DeclaredMethod.VARARGS) != 0;
    }

    @Override
    public boolean isSynthetic() {
        return (method.flags & Modifier.SYNTHETIC) != 0;
    }

    @Override
    public Set<AccessFlag> accessFlags() {
        // The last release that has every flag of a method.
        ClassFileFormatVersion version = ClassFileFormatVersion.RELEASE_16;
        return AccessFlag.maskToAccessFlags(method.flags, AccessFlag.Location.METHOD, version);
    }

    @Override
    public abstract TypeVariable<?>[] getTypeParameters();

    public Type[] getGenericParameterTypes() {
        return Generics.parameterTypes(method);
    }

    public Type[] getGenericExceptionTypes() {
        return Generics.exceptionTypes(method);
    }

    public Parameter[] getParameters() {
        if (parameters == null) {
            parameters = Parameter.allOf(this);
        }
        return parameters.clone();
    }

    /** A signature leaves out what the compiler has added. The rest can be placed only if the class file marks those. */
    final Type[] typeOfEachParameter() {
        Type[] generic = getGenericParameterTypes();
        Class<?>[] erased = method.parameterTypes();
        if (generic.length == erased.length) {
            return generic;
        }
        Type[] types = Arrays.copyOf(erased, erased.length, Type[].class);
        if (method.attributes.find("MethodParameters") != null) {
            Parameter[] all = getParameters();
            for (int i = 0, next = 0; i < all.length && next < generic.length; i++) {
                if (!all[i].isSynthetic() && !all[i].isImplicit()) {
                    types[i] = generic[next++];
                }
            }
        }
        return types;
    }

    public abstract Annotation[][] getParameterAnnotations();

    /** How many parameters come before the first of the {@code annotated} that the source has. Negative if that is unknown. */
    abstract int addedParameters(int annotated);

    static AnnotationFormatError wrongAnnotationCount() {
        return new AnnotationFormatError("Parameter annotations don't match number of parameters");
    }

    final Annotations[] annotationsOfParameters() {
        Annotations[] listed = Annotations.ofParameters(method);
        int count = getParameterCount();
        if (listed != null && (listed.length == count || addedParameters(listed.length) < 0)) {
            return listed;
        }
        Annotations[] all = new Annotations[count];
        Arrays.fill(all, Annotations.none());
        if (listed != null) {
            System.arraycopy(listed, 0, all, count - listed.length, listed.length);
        }
        return all;
    }

    final Annotation[][] makeParameterAnnotations() {
        Annotations[] lists = annotationsOfParameters();
        Annotation[][] all = new Annotation[lists.length][];
        for (int i = 0; i < all.length; i++) {
            all[i] = lists[i].all();
        }
        return all;
    }

    final TypeAnnotations typeAnnotations() {
        return TypeAnnotations.of(method.file, method.attributes);
    }

    public abstract AnnotatedType getAnnotatedReturnType();

    public AnnotatedType getAnnotatedReceiverType() {
        return method.isStatic() ? null : typeAnnotations().receiver(method.owner);
    }

    public AnnotatedType[] getAnnotatedParameterTypes() {
        return typeAnnotations().parameters(typeOfEachParameter(), takesOuterInstance() ? 1 : 0);
    }

    /** Whether it is the constructor of an inner member class. */
    final boolean takesOuterInstance() {
        return method.isConstructor() && !Modifier.isStatic(method.owner.getModifiers()) && method.owner.isMemberClass();
    }

    public AnnotatedType[] getAnnotatedExceptionTypes() {
        return typeAnnotations().exceptions(getGenericExceptionTypes());
    }

    public abstract String toGenericString();

    /** @param head what stands between the type parameters and the parameters */
    final String declare(String modifiers, String head, boolean isGeneric) {
        String variables = isGeneric ? GenericTypes.declare(getTypeParameters()) : "";
        String list = GenericTypes.join(isGeneric ? getGenericParameterTypes() : method.parameterTypes(), ",");
        String thrown = GenericTypes.join(isGeneric ? getGenericExceptionTypes() : method.exceptionTypes(), ",");
        return modifiers + variables + (variables.isEmpty() ? "" : " ") + head + '('
                + (isGeneric && isVarArgs() ? withEllipsis(list) : list) + ')' + (thrown.isEmpty() ? "" : " throws ") + thrown;
    }

    static String withEllipsis(String type) {
        return type.endsWith("[]") ? type.substring(0, type.length() - 2).concat("...") : type;
    }
}
