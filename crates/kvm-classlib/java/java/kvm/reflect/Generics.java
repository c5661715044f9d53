package java.kvm.reflect;

import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.reflect.Signature.Node;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.MalformedParameterizedTypeException;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.HashSet;

/** The generic types in one declaration's signature. Each part loads its classes when it is first asked for. */
public final class Generics {
    /** The class that is declared, or whose member is. */
    private final ClassFile file;
    /** The method that is declared, or null. */
    private final DeclaredMethod method;
    private final Signature signature;
    private TypeVariable<?>[] variables;
    private Type main;
    private Type[] list;
    private Type[] exceptions;

    private Generics(ClassFile file, DeclaredMethod method, Signature signature) {
        this.file = file;
        this.method = method;
        this.signature = signature;
    }

    /** These give null for a declaration without a signature. */
    private static Generics of(ClassFile file) {
        String text = file.attributes.generics == null ? file.attributes.signature() : null;
        return text == null ? file.attributes.generics : keep(file.attributes, file, null, Signature.ofClass(text));
    }

    private static Generics of(DeclaredMethod method) {
        Attributes attributes = method.attributes;
        String text = attributes.generics == null ? attributes.signature() : null;
        return text == null ? attributes.generics : keep(attributes, method.file, method, Signature.ofMethod(text));
    }

    private static Generics keep(Attributes attributes, ClassFile file, DeclaredMethod method, Signature signature) {
        return attributes.generics = new Generics(file, method, signature);
    }

    /** That of a field or a record component. */
    public static Type variableType(ClassFile file, Attributes attributes, Class<?> erased) {
        String text = attributes.generics == null ? attributes.signature() : null;
        Generics generics = text == null ? attributes.generics : keep(attributes, file, null, Signature.ofField(text));
        return generics == null ? erased : generics.main();
    }

    public static <D extends GenericDeclaration> TypeVariable<D>[] typeParameters(Class<?> type) {
        return copyVariables(of(ClassFile.of(type)));
    }

    public static <D extends GenericDeclaration> TypeVariable<D>[] typeParameters(DeclaredMethod method) {
        return copyVariables(of(method));
    }

    @SuppressWarnings("unchecked")
    private static <D extends GenericDeclaration> TypeVariable<D>[] copyVariables(Generics generics) {
        return (TypeVariable<D>[]) (generics == null ? new TypeVariable<?>[0] : generics.variables().clone());
    }

    public static Type superclass(Class<?> type) {
        Generics generics = type.getSuperclass() == null ? null : of(ClassFile.of(type));
        return generics == null ? type.getSuperclass() : generics.main();
    }

    public static Type[] interfaces(Class<?> type) {
        Generics generics = of(ClassFile.of(type));
        return generics == null ? type.getInterfaces() : generics.list().clone();
    }

    public static Type returnType(DeclaredMethod method) {
        Generics generics = of(method);
        return generics == null ? method.returnType() : generics.main();
    }

    /** A signature may leave out the parameters that the compiler has added. */
    public static Type[] parameterTypes(DeclaredMethod method) {
        Generics generics = of(method);
        return generics == null ? method.parameterTypes().clone() : generics.list().clone();
    }

    public static Type[] exceptionTypes(DeclaredMethod method) {
        Generics generics = of(method);
        if (generics == null || generics.signature.exceptions.length == 0) {
            return method.exceptionTypes().clone();
        } else if (generics.exceptions == null) {
            generics.exceptions = generics.resolve(generics.signature.exceptions);
        }
        return generics.exceptions.clone();
    }

    private TypeVariable<?>[] variables() {
        if (variables == null) {
            TypeVariable<?>[] made = new TypeVariable<?>[signature.variables.length];
            for (int i = 0; i < made.length; i++) {
                made[i] = new GenericTypes.Variable<GenericDeclaration>(this, signature.variables[i], i);
            }
            variables = made;
        }
        return variables;
    }

    private Type main() {
        return main != null ? main : (main = resolve(signature.main));
    }

    private Type[] list() {
        return list != null ? list : (list = resolve(signature.list));
    }

    ClassFile file() {
        return file;
    }

    /** Null for a class. */
    DeclaredMethod method() {
        return method;
    }

    GenericDeclaration declaration() {
        if (method == null) {
            return file.type;
        }
        return method.isConstructor() ? Mirrors.get().constructor(method) : Mirrors.get().method(method);
    }

    Type[] resolve(Node[] nodes) {
        Type[] types = new Type[nodes.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = resolve(nodes[i]);
        }
        return types;
    }

    Type resolve(Node node) {
        switch (node.kind) {
            case 'L':
                return node.next == null && node.parts.length == 0 ? load(file, node.name) : parameterize(node);
            case 'T':
                return findVariable(node.name);
            case '[':
                Type component = resolve(node.next);
                return component instanceof Class ? ((Class<?>) component).arrayType() : new GenericTypes.Array(component);
            case '*':
            case '+':
            case '-':
                return new GenericTypes.Wildcard(this, node);
            default:
                return Namespace.resolve(file.type, String.valueOf(node.kind));
        }
    }

    private Type parameterize(Node node) {
        Type owner = node.next == null ? null : resolve(node.next);
        Class<?> raw = load(file, node.name);
        Type[] arguments = resolve(node.parts);
        int formal = typeParameters(raw).length;
        // The stand-in for a class that the library lacks declares no variables.
        if (formal != arguments.length && (formal > 0 || !Members.isOfLibrary(raw))) {
            throw new MalformedParameterizedTypeException("Mismatch of count of formal and actual type arguments in "
                    + "constructor of " + raw.getName() + ": " + formal + " formal argument(s) " + arguments.length
                    + " actual argument(s)");
        }
        return new GenericTypes.Parameterized(raw, arguments, owner != null ? owner : Nesting.claimedOuter(raw));
    }

    /** Loads a class that only a signature or an annotation names. */
    static Class<?> load(ClassFile file, String name) {
        try {
            return Namespace.resolveName(file.type, name);
        } catch (NoClassDefFoundError error) {
            // Any other message is about a supertype of the class, or about a keep-rule.
            if (!name.equals(error.getMessage())) {
                throw error;
            }
            String missing = name.replace('/', '.');
            Throwable cause = error.getCause();
            throw new TypeNotPresentException(missing, cause != null ? cause : new ClassNotFoundException(missing));
        }
    }

    /** Looks outwards through the declarations that enclose this one, which a class file can make a circle of. */
    private Type findVariable(String name) {
        HashSet<Class<?>> seen = new HashSet<>();
        DeclaredMethod inMethod = method;
        for (Class<?> type = file.type; type != null && seen.add(type); type = Nesting.claimedEnclosing(type)) {
            Type found = inMethod == null ? null : declared(of(inMethod), name);
            if (found != null || (found = declared(of(ClassFile.of(type)), name)) != null) {
                return found;
            }
            inMethod = Nesting.enclosingMethod(type);
        }
        throw new TypeNotPresentException(name, null);
    }

    private static Type declared(Generics generics, String name) {
        for (int i = 0; generics != null && i < generics.signature.variables.length; i++) {
            if (generics.signature.variables[i].name.equals(name)) {
                return generics.variables()[i];
            }
        }
        return null;
    }
}
