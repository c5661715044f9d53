package java.lang.invoke;

import java.kvm.reflect.DeclaredMethod;
import java.lang.reflect.Member;
import java.util.Objects;

/** The member that a direct handle stands for. */
public interface MethodHandleInfo {
    int REF_getField = 1;
    int REF_getStatic = 2;
    int REF_putField = 3;
    int REF_putStatic = 4;
    int REF_invokeVirtual = 5;
    int REF_invokeStatic = 6;
    int REF_invokeSpecial = 7;
    int REF_newInvokeSpecial = 8;
    int REF_invokeInterface = 9;

    int getReferenceKind();

    Class<?> getDeclaringClass();

    String getName();

    MethodType getMethodType();

    <T extends Member> T reflectAs(Class<T> expected, MethodHandles.Lookup lookup);

    int getModifiers();

    default boolean isVarArgs() {
        return getReferenceKind() > REF_putStatic && (getModifiers() & DeclaredMethod.VARARGS) != 0;
    }

    static String referenceKindToString(int kind) {
        String[] names = {
            "getField", "getStatic", "putField", "putStatic", "invokeVirtual", "invokeStatic", "invokeSpecial", "newInvokeSpecial",
            "invokeInterface"
        };
        if (kind < REF_getField || kind > REF_invokeInterface) {
            throw new IllegalArgumentException("invalid reference kind: " + kind);
        }
        return names[kind - REF_getField];
    }

    static String toString(int kind, Class<?> owner, String name, MethodType type) {
        return referenceKindToString(kind) + " " + owner.getName() + "." + Objects.requireNonNull(name) + ":"
            + Objects.requireNonNull(type);
    }
}
