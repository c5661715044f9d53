package java.kvm.reflect;

import java.kvm.ClassState;
import java.kvm.Members;
import java.kvm.Namespace;
import java.util.Arrays;

/**
 * What a class declares, read from the VM's description of it when first asked for. Nothing here checks access, and the arrays are
 * shared, so a program must never get one.
 *
 * <p>The VM has checked the file's format. It has not looked into annotations, signatures or the names of parameters.
 */
public final class ClassFile {
    static final int JAVA_11 = 55;
    static final int JAVA_17 = 61;
    /** A file without constants, members or attributes, for arrays and primitive types. */
    private static final int EMPTY_FILE_SIZE = 24;

    public final Class<?> type;
    public final int majorVersion;
    public final ConstantPool pool;
    /** Those at the head of the file, by which the VM checks access. A nested class's modifiers differ. */
    public final int flags;
    /** These three are in the order of the file. */
    public final DeclaredField[] fields;
    public final DeclaredMethod[] methods;
    public final DeclaredMethod[] constructors;
    /** Null if it has no {@code <clinit>}. */
    public final DeclaredMethod initializer;
    public final boolean hasInitializer;
    public final Attributes attributes;
    private final int ownIndex;
    /** The static members of such a class are the linker's own, and are left out. */
    final boolean isLinkersLambda;

    /** What the rest of this package has worked out. */
    DeclaredMethod[] publicMethods;
    int resolvedGroups;
    DeclaredComponent[] components;
    AnnotationType asAnnotation;

    private ClassFile(Class<?> type, byte[] bytes) {
        this.type = type;
        Cursor in = new Cursor(bytes, 6, bytes.length);
        majorVersion = in.u2();
        pool = new ConstantPool(bytes, in);
        flags = in.u2();
        ownIndex = in.u2();
        in.skip(2);
        in.skip(2 * in.u2());
        isLinkersLambda = ownIndex != 0 && Members.isHidden(type) && ownName().contains("$$Lambda$0x");
        DeclaredField[] fields = new DeclaredField[in.u2()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new DeclaredField(this, in);
        }
        this.fields = isLinkersLambda && fields.length == 1 && fields[0].isStatic() ? new DeclaredField[0] : fields;
        DeclaredMethod[] methods = new DeclaredMethod[in.u2()];
        DeclaredMethod[] constructors = new DeclaredMethod[methods.length];
        DeclaredMethod initializer = null;
        int methodCount = 0;
        int constructorCount = 0;
        for (int i = 0; i < methods.length; i++) {
            DeclaredMethod method = new DeclaredMethod(this, in);
            if (method.isConstructor()) {
                constructors[constructorCount++] = method;
            } else if (method.name.equals("<clinit>")) {
                initializer = method;
            } else if (!isLinkersLambda || !method.isStatic()) {
                methods[methodCount++] = method;
            }
        }
        this.methods = Arrays.copyOf(methods, methodCount);
        this.constructors = Arrays.copyOf(constructors, constructorCount);
        this.initializer = initializer;
        hasInitializer = initializer != null;
        attributes = new Attributes(pool, in);
    }

    /** An array type or a primitive type declares nothing. */
    public static ClassFile of(Class<?> type) {
        ClassState state = ClassState.of(type);
        if (state.reflection == null) {
            byte[] bytes = Members.describe(type);
            ClassFile file = new ClassFile(type, bytes != null ? bytes : new byte[EMPTY_FILE_SIZE]);
            // Members are compared by identity, so the first thread to finish wins.
            synchronized (state) {
                if (state.reflection == null) {
                    state.reflection = file;
                }
            }
        }
        return (ClassFile) state.reflection;
    }

    /** The field that it declares, or null. */
    public DeclaredField field(String name, String descriptor) {
        return (DeclaredField) find(fields, name, descriptor);
    }

    /** The method or constructor that it declares, or null. */
    public DeclaredMethod method(String name, String descriptor) {
        return (DeclaredMethod) find(name.equals("<init>") ? constructors : methods, name, descriptor);
    }

    private static DeclaredMember find(DeclaredMember[] members, String name, String descriptor) {
        for (DeclaredMember member : members) {
            if (member.name.equals(name) && member.descriptor.equals(descriptor)) {
                return member;
            }
        }
        return null;
    }

    /** The name that the file gives its class. A hidden class has another. */
    public String ownName() {
        return pool.className(ownIndex);
    }

    /** The class that a name in the constant pool means. */
    Class<?> resolveName(String name) {
        return name.equals(ownName()) ? type : Namespace.resolveName(type, name);
    }

    /** Whether the error is about what was shaken out of an image. Such a class is not absent, and is never passed over. */
    static boolean namesKeepRule(LinkageError error) {
        return error.getMessage() != null && error.getMessage().contains("keep-rule");
    }
}
