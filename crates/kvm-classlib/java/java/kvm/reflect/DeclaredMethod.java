package java.kvm.reflect;

import java.kvm.Members;
import java.kvm.Namespace;
import java.lang.reflect.Modifier;

/** A method or a constructor, to be called with no check of access. Its arrays are shared. */
public final class DeclaredMethod extends DeclaredMember {
    public static final int BRIDGE = 0x0040;
    public static final int VARARGS = 0x0080;
    private static final int KNOWN_FLAGS = 0x1DFF;

    private Class<?>[] parameterTypes;
    private char[] parameterKinds;
    private Class<?> returnType;
    private Class<?>[] exceptionTypes;
    private final char returnKind;
    Annotations[] parameterAnnotations;

    DeclaredMethod(ClassFile file, Cursor in) {
        super(file, in.u2() & KNOWN_FLAGS, in);
        char last = descriptor.charAt(descriptor.length() - 1);
        returnKind = last == ';' || descriptor.charAt(descriptor.length() - 2) == '[' ? Primitives.REFERENCE : last;
    }

    public boolean isConstructor() {
        return name.equals("<init>");
    }

    /** Whether each call gives it a descriptor of its own, as those of {@code MethodHandle.invoke} do. */
    public boolean isSignaturePolymorphic() {
        int both = VARARGS | Modifier.NATIVE;
        return (flags & both) == both && owner.getName().startsWith("java.lang.invoke.");
    }

    @Override
    public int index() {
        return Members.method(owner, name, descriptor);
    }

    @Override
    void resolveTypes() {
        parameterTypes();
        exceptionTypes();
    }

    public Class<?>[] parameterTypes() {
        if (parameterTypes == null) {
            resolveDescriptor();
        }
        return parameterTypes;
    }

    public Class<?> returnType() {
        parameterTypes();
        return returnType;
    }

    private void resolveDescriptor() {
        int count = 0;
        for (int at = 1; descriptor.charAt(at) != ')'; at = endOfType(at)) {
            count++;
        }
        Class<?>[] types = new Class<?>[count];
        char[] kinds = new char[count];
        int at = 1;
        for (int i = 0; i < count; i++) {
            int end = endOfType(at);
            kinds[i] = Primitives.kind(descriptor.charAt(at));
            types[i] = Namespace.resolve(owner, descriptor.substring(at, end));
            at = end;
        }
        returnType = Namespace.resolve(owner, descriptor.substring(at + 1));
        parameterKinds = kinds;
        parameterTypes = types;
    }

    private int endOfType(int at) {
        while (descriptor.charAt(at) == '[') {
            at++;
        }
        return (descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at) + 1;
    }

    public Class<?>[] exceptionTypes() {
        if (exceptionTypes == null) {
            String[] names = attributes.classNames("Exceptions");
            Class<?>[] types = new Class<?>[names == null ? 0 : names.length];
            for (int i = 0; i < types.length; i++) {
                types[i] = file.resolveName(names[i]);
            }
            exceptionTypes = types;
        }
        return exceptionTypes;
    }

    /**
     * Calls it as {@code Method.invoke} does, but lets what it throws go straight through. A constructor runs on
     * {@code receiver}.
     */
    public Object invoke(Object receiver, Object... arguments) {
        return callChecked(receiver, checkedCopy(arguments));
    }

    /** A copy in which each argument has just its parameter's type, or else an {@code IllegalArgumentException}. */
    public Object[] checkedCopy(Object[] arguments) {
        Class<?>[] types = parameterTypes != null ? parameterTypes : parameterTypes();
        int count = arguments == null ? 0 : arguments.length;
        if (count != types.length) {
            throw new IllegalArgumentException("wrong number of arguments: " + count + " expected: " + types.length);
        }
        if (count == 0) {
            return null;
        }
        Object[] copy = new Object[count];
        for (int i = 0; i < count; i++) {
            Object argument = arguments[i];
            char kind = parameterKinds[i];
            if (kind == Primitives.REFERENCE) {
                if (argument != null && !types[i].isInstance(argument)) {
                    throw new IllegalArgumentException("argument type mismatch");
                }
            } else if (Primitives.kindOfBox(argument) != kind) {
                argument = widen(argument, kind);
            }
            copy[i] = argument;
        }
        return copy;
    }

    private static Object widen(Object argument, char kind) {
        if (argument == null) {
            throw new IllegalArgumentException(new NullPointerException());
        }
        char given = Primitives.kindOfBox(argument);
        if (!Primitives.widens(given, kind)) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return Primitives.box(kind, Primitives.widen(given, Primitives.unbox(given, argument), kind));
    }

    /** The arguments must come from {@link #checkedCopy}. */
    public Object callChecked(Object receiver, Object[] arguments) {
        int index = readyIndex >= 0 ? readyIndex : prepare();
        switch (returnKind) {
            case Primitives.REFERENCE:
                return Members.callForReference(owner, index, true, receiver, arguments);
            case 'V':
                Members.call(owner, index, true, receiver, arguments);
                return null;
            case 'J':
            case 'D':
                return Primitives.box(returnKind, Members.callForLong(owner, index, true, receiver, arguments));
            default:
                return Primitives.box(returnKind, Members.callForWord(owner, index, true, receiver, arguments));
        }
    }
}
