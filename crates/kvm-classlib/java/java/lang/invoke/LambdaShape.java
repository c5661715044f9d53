package java.lang.invoke;

import java.kvm.ClassWriter;
import java.kvm.reflect.Primitives;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.LinkedHashSet;
import java.util.Objects;

/** What {@link LambdaMetafactory} is asked for, and the rules that it must keep. */
final class LambdaShape {
    final Lookup caller;
    final String name;
    final MethodType factoryType;
    final MethodType interfaceType;
    final MethodType dynamicType;
    final Revealed implementation;
    /** The functional interface, and then the markers. */
    final LinkedHashSet<Class<?>> interfaces = new LinkedHashSet<>();
    /** The interface's method, and then the bridges. */
    final LinkedHashSet<MethodType> methodTypes = new LinkedHashSet<>();
    boolean isSerializable;

    LambdaShape(Lookup caller, String name, MethodType factoryType, MethodType interfaceType, MethodHandle implementation,
            MethodType dynamicType) throws LambdaConversionException {
        this.caller = Objects.requireNonNull(caller);
        this.name = Objects.requireNonNull(name);
        this.factoryType = Objects.requireNonNull(factoryType);
        this.interfaceType = Objects.requireNonNull(interfaceType);
        this.dynamicType = Objects.requireNonNull(dynamicType);
        Objects.requireNonNull(implementation);
        if (!caller.hasFullPrivilegeAccess()) {
            throw new LambdaConversionException("Invalid caller: " + caller.lookupClass().getName());
        }
        try {
            this.implementation = new Revealed(implementation).checkedFor(caller);
        } catch (IllegalArgumentException notDirect) {
            throw new LambdaConversionException(implementation + " is not direct or cannot be cracked");
        }
        interfaces.add(factoryType.result);
        methodTypes.add(interfaceType);
    }

    void check() throws LambdaConversionException {
        if (implementation.getReferenceKind() <= MethodHandleInfo.REF_putStatic) {
            throw new LambdaConversionException("Unsupported MethodHandle kind: " + implementation);
        }
        if (name.isEmpty() || name.matches("(?s).*[.;\\[/<>].*")) {
            throw new LambdaConversionException("Method name '" + name + "' is not legal");
        }
        for (Class<?> type : interfaces) {
            if (!type.isInterface()) {
                throw new LambdaConversionException(type.getName() + " is not an interface");
            }
        }
        checkCounts();
        checkParameters();
        Class<?> result = implementation.handle.type.result;
        if (dynamicType.result != void.class && (result == void.class || !adapts(result, dynamicType.result, false))) {
            throw new LambdaConversionException(
                "Type mismatch for lambda return: " + result + " is not convertible to " + dynamicType.result);
        }
        for (MethodType type : methodTypes) {
            checkSpecializes(type);
        }
    }

    private void checkCounts() throws LambdaConversionException {
        int captured = factoryType.parameters.length;
        int passed = interfaceType.parameters.length;
        int taken = implementation.handle.type.parameters.length;
        if (captured + passed != taken) {
            throw new LambdaConversionException("Incorrect number of parameters for "
                + (implementation.handle.hasReceiver() ? "instance" : "static") + " method " + implementation + "; " + captured
                + " captured parameters, " + passed + " functional interface method parameters, " + taken
                + " implementation parameters");
        }
        checkCount("dynamic method type ", dynamicType, " dynamic parameters, ");
        for (MethodType bridge : methodTypes) {
            checkCount("bridge signature ", bridge, " bridge parameters, ");
        }
    }

    private void checkCount(String what, MethodType type, String counted) throws LambdaConversionException {
        if (type.parameters.length != interfaceType.parameters.length) {
            throw new LambdaConversionException("Incorrect number of parameters for " + what + type + "; " + type.parameters.length
                + counted + interfaceType.parameters.length + " functional interface method parameters");
        }
    }

    private void checkParameters() throws LambdaConversionException {
        Class<?>[] taken = implementation.handle.type.parameters;
        int captured = factoryType.parameters.length;
        for (int i = 0; i < taken.length; i++) {
            Class<?> given = i < captured ? factoryType.parameters[i] : dynamicType.parameters[i - captured];
            if (i == 0 && implementation.handle.hasReceiver()) {
                if (!taken[0].isAssignableFrom(given)) {
                    throw new LambdaConversionException(
                        "Invalid receiver type " + given + "; not a subtype of implementation type " + taken[0]);
                }
            } else if (i < captured && given != taken[i]) {
                throw new LambdaConversionException(
                    "Type mismatch in captured lambda parameter " + i + ": expecting " + given + ", found " + taken[i]);
            } else if (!adapts(given, taken[i], true)) {
                throw new LambdaConversionException(
                    "Type mismatch for lambda argument " + i + ": " + given + " is not convertible to " + taken[i]);
            }
        }
    }

    private void checkSpecializes(MethodType general) throws LambdaConversionException {
        for (int i = 0; i < general.parameters.length; i++) {
            if (!general.parameters[i].isAssignableFrom(dynamicType.parameters[i])) {
                throw new LambdaConversionException("Type mismatch for dynamic parameter " + i + ": " + dynamicType.parameters[i]
                    + " is not a subtype of " + general.parameters[i]);
            }
        }
        Class<?> result = dynamicType.result;
        if (result != general.result && (result == void.class || general.result == void.class || !adapts(result, general.result, true))) {
            throw new LambdaConversionException(
                "Type mismatch for lambda expected return: " + result + " is not convertible to " + general.result);
        }
    }

    /** @param isStrict whether a cast at run time is ruled out */
    private static boolean adapts(Class<?> from, Class<?> to, boolean isStrict) {
        if (!to.isPrimitive()) {
            return !from.isPrimitive() && !isStrict || to.isAssignableFrom(ClassWriter.boxOf(from));
        }
        char given = ClassWriter.letterOf(Values.primitiveOf(from));
        return given == 'L' ? !isStrict : Primitives.widens(given, ClassWriter.letterOf(to));
    }
}
