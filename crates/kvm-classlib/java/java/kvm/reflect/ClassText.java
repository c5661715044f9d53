package java.kvm.reflect;

import java.lang.reflect.Modifier;

/** Writes the head of a class's declaration. */
public final class ClassText {
    private ClassText() {}

    public static String generic(Class<?> type) {
        StringBuilder brackets = new StringBuilder();
        Class<?> element = type;
        for (; element.isArray(); element = element.getComponentType()) {
            brackets.append("[]");
        }
        String name = element.getName() + GenericTypes.declare(element.getTypeParameters()) + brackets;
        if (type.isArray() || type.isPrimitive()) {
            return name;
        }
        String modifiers = Modifier.toString(type.getModifiers() & Modifier.classModifiers());
        String keyword = type.isAnnotation() ? "@interface "
                : type.isInterface() ? "interface " : type.isEnum() ? "enum " : type.isRecord() ? "record " : "class ";
        return modifiers + (modifiers.isEmpty() ? "" : " ") + sealing(type) + keyword + name;
    }

    private static String sealing(Class<?> type) {
        if (Modifier.isFinal(type.getModifiers())) {
            return "";
        } else if (type.isSealed()) {
            return "sealed ";
        }
        boolean isPermitted = type.getSuperclass() != null && type.getSuperclass().isSealed();
        for (Class<?> parent : type.getInterfaces()) {
            isPermitted |= parent.isSealed();
        }
        return isPermitted ? "non-sealed " : "";
    }
}
