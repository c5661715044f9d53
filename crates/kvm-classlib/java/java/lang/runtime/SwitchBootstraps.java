package java.lang.runtime;

import java.kvm.ClassWriter;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Objects;

/** Switches on patterns, for a program that calls it. The linker does this work itself where it is a call site's bootstrap method. */
public final class SwitchBootstraps {
    private SwitchBootstraps() {}

    public static CallSite typeSwitch(MethodHandles.Lookup lookup, String name, MethodType type, Object... labels) {
        Objects.requireNonNull(lookup);
        Object[] cases = labels.clone();
        checkType(type, true);
        for (Object label : cases) {
            if (!(checkPresent(label) instanceof Class || label instanceof String || label instanceof Integer
                    || label instanceof Enum.EnumDesc)) {
                throw illegal(label);
            }
        }
        return link(type, cases, false);
    }

    public static CallSite enumSwitch(MethodHandles.Lookup lookup, String name, MethodType type, Object... labels) {
        Objects.requireNonNull(lookup);
        Object[] cases = labels.clone();
        checkType(type, type.parameterCount() > 0 && type.parameterType(0).isEnum());
        Class<?> selector = type.parameterType(0);
        for (Object label : cases) {
            if (checkPresent(label) instanceof Class && label != selector) {
                throw new IllegalArgumentException("the Class label: " + label + ", expected the provided enum class: " + selector);
            }
            if (label != selector && !(label instanceof String)) {
                throw new IllegalArgumentException("label with illegal type found: " + label.getClass()
                    + ", expected label of type either String or Class");
            }
        }
        return link(type, cases, true);
    }

    private static void checkType(MethodType type, boolean suitsSelector) {
        if (!suitsSelector || type.parameterCount() != 2 || type.returnType() != int.class || type.parameterType(1) != int.class) {
            throw new IllegalArgumentException("Illegal invocation type " + type);
        }
    }

    private static Object checkPresent(Object label) {
        if (label == null) {
            throw new IllegalArgumentException("null label found");
        }
        return label;
    }

    private static IllegalArgumentException illegal(Object label) {
        return new IllegalArgumentException("label with illegal type found: " + label.getClass());
    }

    private static CallSite link(MethodType type, Object[] labels, boolean namesConstants) {
        return new ConstantCallSite(Computation.toHandle(type, arguments -> {
            Object selector = arguments[0];
            int index = Objects.checkIndex((Integer) arguments[1], labels.length + 1);
            if (selector == null) {
                return -1;
            }
            while (index < labels.length && !matches(labels[index], selector, namesConstants)) {
                index++;
            }
            return index;
        }));
    }

    private static boolean matches(Object label, Object selector, boolean namesConstants) {
        if (label instanceof Class) {
            return ClassWriter.boxOf((Class<?>) label).isInstance(selector);
        }
        if (label instanceof String) {
            return label.equals(namesConstants ? ((Enum<?>) selector).name() : selector);
        }
        if (label instanceof Enum.EnumDesc) {
            return selector instanceof Enum && label.equals(((Enum<?>) selector).describeConstable().orElse(null));
        }
        int value = (Integer) label;
        return selector instanceof Number ? ((Number) selector).intValue() == value
            : selector instanceof Character && (Character) selector == value;
    }
}
