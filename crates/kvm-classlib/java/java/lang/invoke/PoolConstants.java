package java.lang.invoke;

import java.kvm.Namespace;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.ConstantPool;
import java.kvm.reflect.Cursor;
import java.lang.invoke.MethodHandles.Lookup;

/** Resolves the loadable constants and the dynamic call sites of one class (JVMS 5.4.3.5 and 5.4.3.6). */
final class PoolConstants {
    private final ClassFile file;
    private final Class<?> host;
    private final ConstantPool pool;
    private final Outcome[] outcomes;
    /** The entries of the BootstrapMethods attribute. */
    private final Cursor[] bootstraps;

    private static final class Outcome {
        Object value;
        LinkageError failure;
    }

    PoolConstants(Class<?> host) {
        this.host = host;
        file = ClassFile.of(host);
        pool = file.pool;
        outcomes = new Outcome[pool.size()];
        Cursor in = file.attributes.find("BootstrapMethods");
        bootstraps = new Cursor[in == null ? 0 : in.u2()];
        for (int i = 0; i < bootstraps.length; i++) {
            bootstraps[i] = in.copy();
            in.skip(2);
            in.skip(2 * in.u2());
        }
    }

    /** Each entry has one value, or one failure, for ever. */
    Object resolve(int index) {
        return resolve(index, 0);
    }

    /** @param depth how many dynamic constants wait for this one */
    private Object resolve(int index, int depth) {
        if (depth > outcomes.length) {
            throw new StackOverflowError("a dynamic constant of " + host.getName() + " is its own argument");
        }
        if (outcomes[index] == null) {
            Outcome outcome = new Outcome();
            try {
                outcome.value = compute(index, depth);
            } catch (LinkageError error) {
                outcome.failure = error;
            }
            settle(index, outcome);
        }
        if (outcomes[index].failure != null) {
            throw outcomes[index].failure;
        }
        return outcomes[index].value;
    }

    private synchronized void settle(int index, Outcome outcome) {
        if (outcomes[index] == null) {
            outcomes[index] = outcome;
        }
    }

    private Object compute(int index, int depth) {
        int tag = pool.tag(index);
        switch (tag) {
            case ConstantPool.INTEGER:
                return pool.intAt(index);
            case ConstantPool.FLOAT:
                return pool.floatAt(index);
            case ConstantPool.LONG:
                return pool.longAt(index);
            case ConstantPool.DOUBLE:
                return pool.doubleAt(index);
            case ConstantPool.STRING:
                return pool.utf8(pool.read(index, tag).u2()).intern();
            case ConstantPool.CLASS:
                String name = pool.className(index);
                return name.equals(file.ownName()) ? host : Visibility.checkLinkable(Namespace.resolveName(host, name), host);
            case ConstantPool.METHOD_TYPE:
                return Descriptors.resolveMethod(host, pool.utf8(pool.read(index, tag).u2()));
            case ConstantPool.METHOD_HANDLE:
                Cursor in = pool.read(index, tag);
                return handle(in.u1(), in.u2());
            default:
                return bootstrap(pool.read(index, ConstantPool.DYNAMIC), false, depth);
        }
    }

    CallSite newCallSite(int index) {
        return (CallSite) bootstrap(pool.read(index, ConstantPool.INVOKE_DYNAMIC), true, 0);
    }

    private MethodHandle handle(int kind, int reference) {
        int tag = pool.tag(reference);
        Cursor in = pool.read(reference, tag);
        Class<?> named = (Class<?>) resolve(in.u2());
        int nameAndType = in.u2();
        String name = pool.name(nameAndType);
        String descriptor = pool.descriptor(nameAndType);
        if (tag != ConstantPool.FIELD && named.isInterface() != (tag == ConstantPool.INTERFACE_METHOD)) {
            throw new IncompatibleClassChangeError("Inconsistent constant pool data in classfile for class " + named.getName());
        }
        Finder finder = new Finder(MethodHandles.lookupOf(host), kind, named);
        try {
            return tag == ConstantPool.FIELD ? finder.findField(name, Descriptors.resolveField(host, descriptor))
                : finder.findMethod(name, Descriptors.resolveMethod(host, descriptor));
        } catch (ReflectiveOperationException refused) {
            throw toError(refused);
        }
    }

    /** What an instruction throws where a lookup throws this. */
    static LinkageError toError(ReflectiveOperationException refused) {
        if (refused.getCause() instanceof LinkageError) {
            return (LinkageError) refused.getCause();
        }
        String message = refused.getMessage();
        LinkageError error = refused instanceof IllegalAccessException ? new IllegalAccessError(message) : new NoSuchMethodError(message);
        return (LinkageError) error.initCause(refused);
    }

    private Object bootstrap(Cursor dynamic, boolean isCallSite, int depth) {
        Cursor in = bootstraps[dynamic.u2()].copy();
        int nameAndType = dynamic.u2();
        MethodHandle method = (MethodHandle) resolve(in.u2());
        String descriptor = pool.descriptor(nameAndType);
        Object type = isCallSite ? Descriptors.resolveMethod(host, descriptor) : Descriptors.resolveField(host, descriptor);
        Object[] arguments = new Object[3 + in.u2()];
        arguments[0] = MethodHandles.lookupOf(host);
        arguments[1] = pool.name(nameAndType).intern();
        arguments[2] = type;
        for (int i = 3; i < arguments.length; i++) {
            arguments[i] = resolve(in.u2(), depth + 1);
        }
        if (!isCallSite && !method.type.hasAt(0, new Class<?>[] {Lookup.class})) {
            throw new BootstrapMethodError("Invalid bootstrap method declared for resolving a dynamic constant: " + method.type);
        }
        try {
            Object result = method.invokeWithArguments(arguments);
            return isCallSite ? checkCallSite(result, (MethodType) type) : Values.convert(result, (Class<?>) type);
        } catch (Error error) {
            throw error;
        } catch (Throwable thrown) {
            throw new BootstrapMethodError("bootstrap method initialization exception", thrown);
        }
    }

    private static CallSite checkCallSite(Object result, MethodType type) {
        CallSite site = CallSite.class.cast(result);
        if (site == null) {
            throw new ClassCastException("CallSite bootstrap method failed to produce an instance of CallSite");
        }
        if (site.type != type) {
            throw CallSite.wrongType(site.getTarget(), type);
        }
        site.getTarget();
        return site;
    }
}
