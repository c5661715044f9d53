package java.lang.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_getField;
import static java.lang.invoke.MethodHandleInfo.REF_getStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;
import static java.lang.invoke.MethodHandleInfo.REF_newInvokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_putField;
import static java.lang.invoke.MethodHandleInfo.REF_putStatic;

import java.kvm.ClassState;
import java.kvm.Members;
import java.kvm.Site;
import java.kvm.reflect.Access;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;

/** Makes lookups, and makes and combines handles. It copies a program's arrays, and leaves the work to other classes. */
public final class MethodHandles {
    private static Lookup publicLookup;

    private MethodHandles() {}

    public static Lookup lookup() {
        return lookupOf(Members.caller());
    }

    /** A program can have the library call anything, so a class of the library gets only what everyone does. */
    static Lookup lookupOf(Class<?> type) {
        return type == null || Members.isOfLibrary(type) ? publicLookup() : new Lookup(type, null, Lookup.ALL);
    }

    public static Lookup publicLookup() {
        if (publicLookup == null) {
            Site.factory = new Linkage();
            publicLookup = new Lookup(Object.class, null, Lookup.UNCONDITIONAL);
        }
        return publicLookup;
    }

    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        Class<?> from = caller.lookupClass();
        Lookup.checkIsClass(target);
        if (!caller.hasFullPrivilegeAccess()) {
            throw new IllegalAccessException("caller does not have PRIVATE and MODULE lookup mode");
        }
        if (Members.isOfLibrary(target)) {
            throw new IllegalAccessException(
                target.getModule() + " does not open " + target.getPackageName() + " to " + from.getModule());
        }
        int modes = Lookup.ALL & ~Lookup.ORIGINAL;
        return Visibility.inSameModule(from, target) ? new Lookup(target, null, modes) : new Lookup(target, from, modes & ~Lookup.MODULE);
    }

    public static <T> T classData(Lookup caller, String name, Class<T> type) throws IllegalAccessException {
        Objects.requireNonNull(caller);
        Objects.requireNonNull(type);
        if (!"_".equals(name)) {
            throw new IllegalArgumentException("name must be \"_\": " + name);
        }
        if (!caller.has(Lookup.ORIGINAL)) {
            throw new IllegalAccessException(caller + " does not have ORIGINAL access");
        }
        Object data = ClassState.of(caller.lookupClass()).classData;
        return data == null ? null : widen(data, type);
    }

    public static <T> T classDataAt(Lookup caller, String name, Class<T> type, int index) throws IllegalAccessException {
        List<?> data = classData(caller, name, List.class);
        return data == null ? null : widen(data.get(index), type);
    }

    @SuppressWarnings("unchecked")
    private static <T> T widen(Object value, Class<T> type) {
        return (T) Values.convert(value, type);
    }

    public static <T extends Member> T reflectAs(Class<T> expected, MethodHandle target) {
        return expected.cast(new Revealed(target).mirror());
    }

    public static MethodHandle arrayConstructor(Class<?> arrayType) {
        return Leaves.arrayConstructor(arrayType);
    }

    public static MethodHandle arrayLength(Class<?> arrayType) {
        return Leaves.arrayLength(arrayType);
    }

    public static MethodHandle arrayElementGetter(Class<?> arrayType) {
        return Leaves.arrayGetter(arrayType);
    }

    public static MethodHandle arrayElementSetter(Class<?> arrayType) {
        return Leaves.arraySetter(arrayType);
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        return new ElementVariable(arrayType);
    }

    public static VarHandle byteArrayViewVarHandle(Class<?> viewType, ByteOrder order) {
        return new ViewVariable(byte[].class, viewType, order);
    }

    public static VarHandle byteBufferViewVarHandle(Class<?> viewType, ByteOrder order) {
        return new ViewVariable(ByteBuffer.class, viewType, order);
    }

    public static MethodHandle spreadInvoker(MethodType type, int leadingCount) {
        if (leadingCount < 0 || leadingCount > type.parameters.length) {
            throw new IllegalArgumentException("bad argument count: " + leadingCount);
        }
        int spreadCount = type.parameters.length - leadingCount;
        MethodType called = type.replace(leadingCount, type.parameters.length, MethodType.repeat(Object.class, spreadCount));
        return invoker(called).asSpreader(Object[].class, spreadCount);
    }

    public static MethodHandle exactInvoker(MethodType type) {
        return Leaves.invoker(type, true);
    }

    public static MethodHandle invoker(MethodType type) {
        return Leaves.invoker(type, false);
    }

    public static MethodHandle varHandleExactInvoker(VarHandle.AccessMode mode, MethodType type) {
        return Leaves.invoker(mode, type, true);
    }

    public static MethodHandle varHandleInvoker(VarHandle.AccessMode mode, MethodType type) {
        return Leaves.invoker(mode, type, false);
    }

    public static MethodHandle explicitCastArguments(MethodHandle target, MethodType newType) {
        return target.type == newType ? target : new Conversion(target, newType, true).toHandle(target, newType);
    }

    public static MethodHandle permuteArguments(MethodHandle target, MethodType newType, int... order) {
        return Rearranging.permute(target, newType, order.clone());
    }

    public static MethodHandle constant(Class<?> type, Object value) {
        if (type == void.class) {
            throw new IllegalArgumentException("void type");
        }
        return Leaves.constant(MethodType.methodType(type), Values.convert(value, type));
    }

    public static MethodHandle identity(Class<?> type) {
        return Leaves.identity(type);
    }

    public static MethodHandle zero(Class<?> type) {
        return empty(MethodType.methodType(type));
    }

    public static MethodHandle empty(MethodType type) {
        return Leaves.constant(type, Values.zero(type.resultKind));
    }

    public static MethodHandle insertArguments(MethodHandle target, int index, Object... values) {
        return Rearranging.insert(target, index, Values.copy(values, 0, values.length));
    }

    public static MethodHandle dropArguments(MethodHandle target, int index, List<Class<?>> types) {
        return Rearranging.drop(target, index, MethodType.toArray(types));
    }

    public static MethodHandle dropArguments(MethodHandle target, int index, Class<?>... types) {
        return Rearranging.drop(target, index, types.clone());
    }

    public static MethodHandle dropArgumentsToMatch(MethodHandle target, int skipped, List<Class<?>> types, int index) {
        return Rearranging.dropToMatch(target, skipped, MethodType.toArray(types), index);
    }

    public static MethodHandle dropReturn(MethodHandle target) {
        return target.type.resultKind == 'V' ? target : target.asFixedArity().asType(target.type.changeReturnType(void.class));
    }

    public static MethodHandle filterArguments(MethodHandle target, int index, MethodHandle... filters) {
        return Filtering.filterArguments(target, index, filters.clone());
    }

    public static MethodHandle collectArguments(MethodHandle target, int index, MethodHandle filter) {
        return Filtering.collectArguments(target, index, filter);
    }

    public static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        return Filtering.filterReturnValue(target, filter);
    }

    public static MethodHandle foldArguments(MethodHandle target, MethodHandle combiner) {
        return Filtering.foldArguments(target, 0, combiner);
    }

    public static MethodHandle foldArguments(MethodHandle target, int index, MethodHandle combiner) {
        return Filtering.foldArguments(target, index, combiner);
    }

    public static MethodHandle guardWithTest(MethodHandle test, MethodHandle target, MethodHandle fallback) {
        return Branching.guardWithTest(test, target, fallback);
    }

    public static MethodHandle catchException(MethodHandle target, Class<? extends Throwable> caught, MethodHandle handler) {
        return Branching.catchException(target, caught, handler);
    }

    public static MethodHandle throwException(Class<?> result, Class<? extends Throwable> thrown) {
        return Leaves.thrower(result, thrown);
    }

    public static MethodHandle tryFinally(MethodHandle target, MethodHandle cleanup) {
        return Branching.tryFinally(target, cleanup);
    }

    public static MethodHandle tableSwitch(MethodHandle fallback, MethodHandle... cases) {
        return Branching.tableSwitch(fallback, cases.clone());
    }

    public static MethodHandle loop(MethodHandle[]... clauses) {
        return Loop.of(clauses);
    }

    public static MethodHandle whileLoop(MethodHandle init, MethodHandle predicate, MethodHandle body) {
        return SimpleLoops.whileLoop(init, predicate, body, true);
    }

    public static MethodHandle doWhileLoop(MethodHandle init, MethodHandle body, MethodHandle predicate) {
        return SimpleLoops.whileLoop(init, predicate, body, false);
    }

    public static MethodHandle countedLoop(MethodHandle iterations, MethodHandle init, MethodHandle body) {
        return SimpleLoops.countedLoop(empty(iterations.type), iterations, init, body);
    }

    public static MethodHandle countedLoop(MethodHandle start, MethodHandle end, MethodHandle init, MethodHandle body) {
        return SimpleLoops.countedLoop(start, end, init, body);
    }

    public static MethodHandle iteratedLoop(MethodHandle iterator, MethodHandle init, MethodHandle body) {
        return SimpleLoops.iteratedLoop(iterator, init, body);
    }

    public static VarHandle filterValue(VarHandle target, MethodHandle toTarget, MethodHandle fromTarget) {
        return AdaptedVariable.filterValue(target, toTarget, fromTarget);
    }

    public static VarHandle filterCoordinates(VarHandle target, int index, MethodHandle... filters) {
        return AdaptedVariable.filterCoordinates(target, index, filters.clone());
    }

    public static VarHandle insertCoordinates(VarHandle target, int index, Object... values) {
        return AdaptedVariable.insertCoordinates(target, index, Values.copy(values, 0, values.length));
    }

    public static VarHandle permuteCoordinates(VarHandle target, List<Class<?>> coordinates, int... order) {
        return AdaptedVariable.permuteCoordinates(target, MethodType.toArray(coordinates), order.clone());
    }

    public static VarHandle collectCoordinates(VarHandle target, int index, MethodHandle filter) {
        return AdaptedVariable.collectCoordinates(target, index, filter);
    }

    public static VarHandle dropCoordinates(VarHandle target, int index, Class<?>... types) {
        return AdaptedVariable.dropCoordinates(target, index, types.clone());
    }

    /** The right to use what one class may use, or some of it. None has more than public access in the library. */
    public static final class Lookup {
        public static final int PUBLIC = 1;
        public static final int PRIVATE = 2;
        public static final int PROTECTED = 4;
        public static final int PACKAGE = 8;
        public static final int MODULE = 16;
        public static final int UNCONDITIONAL = 32;
        public static final int ORIGINAL = 64;
        static final int ALL = PUBLIC | PRIVATE | PROTECTED | PACKAGE | MODULE | ORIGINAL;

        private final Class<?> lookupClass;
        private final Class<?> previous;
        private final int modes;

        /** A hidden class is unloaded with its loader, so each is as if it were strong. */
        public enum ClassOption {
            NESTMATE, STRONG
        }

        Lookup(Class<?> lookupClass, Class<?> previous, int modes) {
            this.lookupClass = lookupClass;
            this.previous = previous;
            this.modes = Members.isOfLibrary(lookupClass) ? modes & (PUBLIC | UNCONDITIONAL) : modes;
        }

        boolean has(int wanted) {
            return (modes & wanted) == wanted;
        }

        static void checkIsClass(Class<?> type) {
            if (type.isPrimitive() || type.isArray()) {
                throw new IllegalArgumentException(type + (type.isArray() ? " is an array class" : " is a primitive class"));
            }
        }

        public Class<?> lookupClass() {
            return lookupClass;
        }

        public Class<?> previousLookupClass() {
            return previous;
        }

        public int lookupModes() {
            return modes;
        }

        @Deprecated
        public boolean hasPrivateAccess() {
            return hasFullPrivilegeAccess();
        }

        public boolean hasFullPrivilegeAccess() {
            return has(PRIVATE | MODULE);
        }

        public Lookup in(Class<?> target) {
            checkIsClass(target);
            if (target == lookupClass) {
                return this;
            }
            int kept = Visibility.allows(this, target) ? modes & ~ORIGINAL : 0;
            if (has(UNCONDITIONAL)) {
                return new Lookup(target, null, kept);
            }
            if (!Visibility.inSameModule(lookupClass, target)) {
                boolean isThirdModule = previous != null && !Visibility.inSameModule(previous, target);
                return new Lookup(target, lookupClass, isThirdModule ? 0 : kept & PUBLIC);
            }
            if (!Access.inSamePackage(lookupClass, target)) {
                kept &= PUBLIC | MODULE;
            } else if ((kept & PRIVATE) != 0 && Visibility.outermost(lookupClass) != Visibility.outermost(target)) {
                kept &= PUBLIC | MODULE | PACKAGE;
            }
            return new Lookup(target, previous, kept);
        }

        public Lookup dropLookupMode(int mode) {
            if (Integer.bitCount(mode) != 1 || (mode & (ALL | UNCONDITIONAL)) == 0) {
                throw new IllegalArgumentException(mode + " is not a valid mode to drop");
            }
            int implied = mode == PUBLIC ? ALL : mode == MODULE ? PACKAGE | PRIVATE : mode == PACKAGE ? PRIVATE : 0;
            int kept = modes & ~(mode | implied | PROTECTED | ORIGINAL);
            return kept == modes ? this : new Lookup(lookupClass, previous, kept);
        }

        @Override
        public String toString() {
            String access = has(PROTECTED) ? ""
                : has(PRIVATE) ? "/private"
                : has(PACKAGE) ? "/package"
                : has(MODULE) ? "/module"
                : has(PUBLIC) ? "/public"
                : has(UNCONDITIONAL) ? "/publicLookup" : "/noaccess";
            return lookupClass.getName() + (previous == null ? "" : "/" + previous.getName()) + access;
        }

        public MethodHandle findStatic(Class<?> named, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return new Finder(this, REF_invokeStatic, named).findMethod(name, type);
        }

        public MethodHandle findVirtual(Class<?> named, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return new Finder(this, REF_invokeVirtual, named).findMethod(name, type);
        }

        public MethodHandle findConstructor(Class<?> named, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            if (named.isArray()) {
                throw new NoSuchMethodException("no constructor for array class: " + named.getName());
            }
            return new Finder(this, REF_newInvokeSpecial, named).findMethod("<init>", type);
        }

        public MethodHandle findSpecial(Class<?> named, String name, MethodType type, Class<?> caller)
                throws NoSuchMethodException, IllegalAccessException {
            return Finder.findSpecial(this, named, name, type, caller);
        }

        public MethodHandle bind(Object receiver, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            MethodHandle method = findVirtual(receiver.getClass(), name, type);
            if (!method.type.parameters[0].isInstance(receiver)) {
                throw new IllegalAccessException("The restricted defining class " + method.type.parameters[0].getName()
                    + " is not assignable from receiver class " + receiver.getClass().getName());
            }
            return method.bindTo(receiver).withVarargs(method.isVarargsCollector());
        }

        public MethodHandle findGetter(Class<?> named, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return new Finder(this, REF_getField, named).findField(name, type);
        }

        public MethodHandle findSetter(Class<?> named, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return new Finder(this, REF_putField, named).findField(name, type);
        }

        public MethodHandle findStaticGetter(Class<?> named, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return new Finder(this, REF_getStatic, named).findField(name, type);
        }

        public MethodHandle findStaticSetter(Class<?> named, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return new Finder(this, REF_putStatic, named).findField(name, type);
        }

        public VarHandle findVarHandle(Class<?> named, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return new Finder(this, REF_getField, named).findVariable(name, type);
        }

        public VarHandle findStaticVarHandle(Class<?> named, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return new Finder(this, REF_getStatic, named).findVariable(name, type);
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            return Finder.unreflect(this, method);
        }

        public MethodHandle unreflectSpecial(Method method, Class<?> caller) throws IllegalAccessException {
            return Finder.unreflectSpecial(this, method, caller);
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
            return Finder.unreflect(this, constructor);
        }

        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException {
            return Finder.unreflect(this, field, false);
        }

        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException {
            return Finder.unreflect(this, field, true);
        }

        public VarHandle unreflectVarHandle(Field field) throws IllegalAccessException {
            return Finder.unreflectVariable(this, field);
        }

        public MethodHandleInfo revealDirect(MethodHandle target) {
            return new Revealed(target).checkedFor(this);
        }

        public Class<?> findClass(String name) throws ClassNotFoundException, IllegalAccessException {
            return accessClass(Class.forName(name, false, lookupClass.getClassLoader()));
        }

        public <T> Class<T> accessClass(Class<T> type) throws IllegalAccessException {
            if (!Visibility.allows(this, type)) {
                throw Visibility.refusal("access violation: " + Visibility.elementOf(type), this);
            }
            return type;
        }

        public <T> Class<T> ensureInitialized(Class<T> type) throws IllegalAccessException {
            checkIsClass(type);
            Members.initialize(accessClass(type));
            return type;
        }

        public Class<?> defineClass(byte[] bytes) throws IllegalAccessException {
            return Definer.define(this, bytes);
        }

        public Lookup defineHiddenClass(byte[] bytes, boolean initializes, ClassOption... options)
                throws IllegalAccessException {
            return Definer.defineHidden(this, bytes, null, initializes, options);
        }

        public Lookup defineHiddenClassWithClassData(byte[] bytes, Object data, boolean initializes, ClassOption... options)
                throws IllegalAccessException {
            return Definer.defineHidden(this, bytes, Objects.requireNonNull(data), initializes, options);
        }
    }
}
