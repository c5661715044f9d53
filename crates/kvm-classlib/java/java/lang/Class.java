package java.lang;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.Reaches;
import java.kvm.Reflection;
import java.kvm.reflect.Annotations;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.ClassText;
import java.kvm.reflect.DeclaredComponent;
import java.kvm.reflect.Generics;
import java.kvm.reflect.MemberSearch;
import java.kvm.reflect.Nesting;
import java.kvm.reflect.Primitives;
import java.kvm.reflect.TypeAnnotations;
import java.lang.annotation.Annotation;
import java.lang.constant.ClassDesc;
import java.lang.constant.Constable;
import java.lang.invoke.TypeDescriptor;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.Optional;
import java.util.Set;

/** A class, an interface, an array type, a primitive type or void. The VM makes these without a constructor. */
public final class Class<T> implements Serializable, GenericDeclaration, Type, AnnotatedElement,
        TypeDescriptor.OfField<Class<?>>, Constable {
    private static final int INTERFACE = 0x0200;
    private static final int SYNTHETIC = 0x1000;
    private static final int ANNOTATION = 0x2000;
    private static final int ENUM = 0x4000;
    private static final int MOST_DIMENSIONS = 255;

    int id;
    private String name;
    /** What {@link Reflection#enumConstants} caches. */
    private Object[] enumConstants;
    /** Its {@code ClassState}. The VM knows this field and the next by their positions. */
    private Object state;
    /** The {@code Namespace} that it was defined in, which it keeps alive. */
    private Object namespace;

    private Class() {}

    /** Loads and initialises a class. */
    @Reaches(Reaches.Any.CLASS)
    public static native Class<?> forName(String name) throws ClassNotFoundException;

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        return ClassLoaders.forName(name, initialize, loader);
    }

    public static Class<?> forName(Module module, String name) {
        return ClassLoaders.forName(module, name);
    }

    public static Class<?> forPrimitiveName(String name) {
        for (char kind : "ZBCSIJFDV".toCharArray()) {
            if (name.equals(Primitives.type(kind).getName())) {
                return Primitives.type(kind);
            }
        }
        return null;
    }

    @Reaches(Reaches.Any.CONSTRUCTOR)
    public native T newInstance() throws InstantiationException, IllegalAccessException;

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class<?> other);

    public native boolean isPrimitive();

    public native int getModifiers();

    public native Class<? super T> getSuperclass();

    public Class<?>[] getInterfaces() {
        int count = 0;
        while (directInterface(count) != null) {
            count++;
        }
        Class<?>[] interfaces = new Class<?>[count];
        for (int i = 0; i < count; i++) {
            interfaces[i] = directInterface(i);
        }
        return interfaces;
    }

    /** Null past the last one. */
    @Reaches(Reaches.Any.INTERFACE)
    private native Class<?> directInterface(int index);

    public native Class<?> getComponentType();

    public native boolean desiredAssertionStatus();

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isInterface() {
        return (getModifiers() & INTERFACE) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & SYNTHETIC) != 0;
    }

    public boolean isAnnotation() {
        return (getModifiers() & ANNOTATION) != 0;
    }

    public boolean isEnum() {
        return (getModifiers() & ENUM) != 0 && getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return getSuperclass() == Record.class;
    }

    public String getName() {
        return name != null ? name : (name = readName());
    }

    private native String readName();

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName().concat("[]") : getName();
    }

    public String getSimpleName() {
        if (isArray()) {
            return getComponentType().getSimpleName().concat("[]");
        }
        return isPrimitive() ? getName() : readSimpleName();
    }

    private native String readSimpleName();

    /** It goes by the names that compilers give nested classes, so that a shaken image needs no description for it. */
    public String getCanonicalName() {
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            return component == null ? null : component.concat("[]");
        }
        String name = getName();
        int end = name.length() - getSimpleName().length() - 1;
        if (end > 0 && name.charAt(end) == '$' && name.lastIndexOf('$', end - 1) >= 0 && name.indexOf('/') < 0) {
            // Only the outer class knows whether the earlier dollar sign is part of its simple name.
            try {
                String outer = Namespace.resolveName(this, name.substring(0, end).replace('.', '/')).getCanonicalName();
                return outer == null ? null : outer + '.' + getSimpleName();
            } catch (LinkageError shakenOut) {
                return dottedName();
            }
        }
        return dottedName();
    }

    /** The canonical name, if no class around this one has a dollar sign in its simple name. */
    String dottedName() {
        String simple = getSimpleName();
        if (simple.isEmpty() || getName().indexOf('/') >= 0) {
            return null;
        } else if (!getName().endsWith(simple)) {
            return getName();
        }
        String prefix = getName().substring(0, getName().length() - simple.length());
        for (int dollar = prefix.indexOf('$'); dollar >= 0; dollar = prefix.indexOf('$', dollar + 1)) {
            // The compiler numbers local and anonymous classes.
            if (dollar + 1 < prefix.length() && prefix.charAt(dollar + 1) >= '0' && prefix.charAt(dollar + 1) <= '9') {
                return null;
            }
        }
        return (prefix.endsWith(".") ? prefix : prefix.replace('$', '.')).concat(simple);
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
    }

    public Optional<ClassDesc> describeConstable() {
        return isArray() ? getComponentType().describeConstable().map(ClassDesc::arrayType)
                : isHidden() ? Optional.empty() : Optional.of(ClassDesc.ofDescriptor(descriptorString()));
    }

    @Override
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ").concat(getName());
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> supertype) {
        if (!supertype.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) this;
    }

    @SuppressWarnings("unchecked")
    public T[] getEnumConstants() {
        Object[] constants = Reflection.enumConstants(this);
        return constants == null ? null : (T[]) constants.clone();
    }

    public Field[] getFields() {
        return MemberSearch.publicFields(this);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return MemberSearch.publicField(this, name);
    }

    public Field[] getDeclaredFields() {
        return MemberSearch.declaredFields(this);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return MemberSearch.declaredField(this, name);
    }

    public Method[] getMethods() {
        return MemberSearch.publicMethods(this);
    }

    public Method getMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
        return MemberSearch.publicMethod(this, name, parameterTypes);
    }

    public Method[] getDeclaredMethods() {
        return MemberSearch.declaredMethods(this);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
        return MemberSearch.declaredMethod(this, name, parameterTypes);
    }

    public Constructor<?>[] getConstructors() {
        return MemberSearch.constructors(this, true);
    }

    public Constructor<T> getConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
        return MemberSearch.constructor(this, parameterTypes, true);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return MemberSearch.constructors(this, false);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
        return MemberSearch.constructor(this, parameterTypes, false);
    }

    public boolean isHidden() {
        return !isArray() && Members.isHidden(this);
    }

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?> arrayType() {
        if (this == void.class || getName().lastIndexOf('[') == MOST_DIMENSIONS - 1) {
            throw new UnsupportedOperationException(new IllegalArgumentException());
        }
        return Members.arrayOf(this);
    }

    public String descriptorString() {
        if (isPrimitive()) {
            return String.valueOf(Primitives.kindOf(this));
        } else if (isArray()) {
            return "[".concat(getComponentType().descriptorString());
        }
        // A hidden class has a dot where its name has the slash.
        String name = getName();
        int slash = isHidden() ? name.lastIndexOf('/') : -1;
        String path = name.replace('.', '/');
        return "L" + (slash < 0 ? path : path.substring(0, slash) + '.' + path.substring(slash + 1)) + ';';
    }

    public Class<?> getNestHost() {
        return isArray() || isPrimitive() ? this : Members.nestHost(this);
    }

    public boolean isNestmateOf(Class<?> other) {
        return other.getNestHost() == getNestHost();
    }

    public Class<?>[] getNestMembers() {
        return Nesting.nestMembers(this);
    }

    public boolean isSealed() {
        return Nesting.isSealed(this);
    }

    public Class<?>[] getPermittedSubclasses() {
        return Nesting.permittedSubclasses(this);
    }

    public boolean isLocalClass() {
        return !isAnonymousClass() && Nesting.isLocalOrAnonymous(this);
    }

    public boolean isMemberClass() {
        return Nesting.isMember(this);
    }

    public Class<?> getDeclaringClass() {
        return Nesting.declaringClass(this);
    }

    public Class<?> getEnclosingClass() {
        return Nesting.enclosingClass(this);
    }

    public Method getEnclosingMethod() {
        return Nesting.enclosingMethodMirror(this);
    }

    public Constructor<?> getEnclosingConstructor() {
        return Nesting.enclosingConstructorMirror(this);
    }

    public Class<?>[] getClasses() {
        return Nesting.publicClasses(this);
    }

    public Class<?>[] getDeclaredClasses() {
        return Nesting.declaredClasses(this);
    }

    public RecordComponent[] getRecordComponents() {
        return DeclaredComponent.mirrors(this);
    }

    public Set<AccessFlag> accessFlags() {
        boolean isNested = isArray() || Nesting.isLocalOrAnonymous(this) || isMemberClass();
        AccessFlag.Location location = isNested ? AccessFlag.Location.INNER_CLASS : AccessFlag.Location.CLASS;
        int flags = isNested || isPrimitive() ? getModifiers() : ClassFile.of(this).flags;
        return AccessFlag.maskToAccessFlags(flags & location.flagsMask(), location);
    }

    public String toGenericString() {
        return ClassText.generic(this);
    }

    @Override
    public TypeVariable<Class<T>>[] getTypeParameters() {
        return Generics.typeParameters(this);
    }

    public Type getGenericSuperclass() {
        return Generics.superclass(this);
    }

    public Type[] getGenericInterfaces() {
        return Generics.interfaces(this);
    }

    public AnnotatedType getAnnotatedSuperclass() {
        return isArray() || getSuperclass() == null ? null : TypeAnnotations.of(this).superclass(getGenericSuperclass());
    }

    public AnnotatedType[] getAnnotatedInterfaces() {
        return isArray() ? new AnnotatedType[0] : TypeAnnotations.of(this).interfaces(getGenericInterfaces());
    }

    @Override
    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return Annotations.presentOn(this, type).get(type);
    }

    @Override
    public boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return Annotations.presentOn(this, type).has(type);
    }

    @Override
    public <A extends Annotation> A[] getAnnotationsByType(Class<A> type) {
        return Annotations.associatedWith(this, type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return Annotations.allPresentOn(this);
    }

    @Override
    public <A extends Annotation> A getDeclaredAnnotation(Class<A> type) {
        return Annotations.of(this).get(type);
    }

    @Override
    public <A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> type) {
        return Annotations.of(this).byType(type);
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return Annotations.of(this).all();
    }

    public ClassLoader getClassLoader() {
        return ClassLoaders.loaderOf(this);
    }

    public Module getModule() {
        return ClassLoaders.moduleOf(this);
    }

    public Package getPackage() {
        return ClassLoaders.packageOf(this);
    }

    public ProtectionDomain getProtectionDomain() {
        return ClassLoaders.domainOf(this);
    }

    public Object[] getSigners() {
        return ClassLoaders.signersOf(this);
    }

    public URL getResource(String name) {
        return ClassLoaders.resource(this, name);
    }

    /** The stream fills every request: shipped programs count on that. */
    public InputStream getResourceAsStream(String name) {
        String path = name.startsWith("/") ? name : getPackageName().replace('.', '/') + '/' + name;
        try {
            Object found = readResource(path);
            return found instanceof byte[] ? new ByteArrayInputStream((byte[]) found) : (InputStream) found;
        } catch (IOException damaged) {
            // Programs are ready for this exception when they read, and not here.
            return new InputStream() {
                @Override
                public int read() throws IOException {
                    throw damaged;
                }
            };
        }
    }

    /**
     * The bytes of a resource, or a stream of a long one. Null if there is no such file or it lies above the root. It folds empty,
     * {@code .} and {@code ..} parts.
     */
    @Reaches(Reaches.Any.RESOURCE)
    private native Object readResource(String path) throws IOException;
}
