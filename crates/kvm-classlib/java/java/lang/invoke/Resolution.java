package java.lang.invoke;

import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.DeclaredMethod;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;

/** Finds a member by its name and descriptor, in the order of JVMS 5.4.3. Null if there is none. */
final class Resolution {
    private Resolution() {}

    static DeclaredField field(Class<?> named, String name, String descriptor) {
        return field(named, name, descriptor, new HashSet<>());
    }

    private static DeclaredField field(Class<?> type, String name, String descriptor, HashSet<Class<?>> seen) {
        if (type == null || type == Object.class || !seen.add(type)) {
            return null;
        }
        DeclaredField found = ClassFile.of(type).field(name, descriptor);
        for (Class<?> each : type.getInterfaces()) {
            found = found != null ? found : field(each, name, descriptor, seen);
        }
        return found != null ? found : field(type.getSuperclass(), name, descriptor, seen);
    }

    static DeclaredMethod method(Class<?> named, String name, String descriptor) {
        for (Class<?> type = named; type != null; type = type.getSuperclass()) {
            DeclaredMethod found = ClassFile.of(type).method(name, descriptor);
            if (found != null || name.equals("<init>")) {
                return found;
            }
        }
        if (named.isInterface()) {
            DeclaredMethod found = ClassFile.of(Object.class).method(name, descriptor);
            if (found != null && Modifier.isPublic(found.flags)) {
                return found;
            }
        }
        ArrayList<DeclaredMethod> inherited = new ArrayList<>();
        HashSet<Class<?>> seen = new HashSet<>();
        for (Class<?> type = named; type != null; type = type.getSuperclass()) {
            addInherited(type, name, descriptor, seen, inherited);
        }
        return mostSpecific(inherited);
    }

    private static void addInherited(Class<?> type, String name, String descriptor, HashSet<Class<?>> seen,
            ArrayList<DeclaredMethod> found) {
        for (Class<?> each : type.getInterfaces()) {
            if (seen.add(each)) {
                DeclaredMethod method = ClassFile.of(each).method(name, descriptor);
                if (method != null && !method.isStatic() && !Modifier.isPrivate(method.flags)) {
                    found.add(method);
                } else {
                    addInherited(each, name, descriptor, seen, found);
                }
            }
        }
    }

    /** One that no other overrides, and that has a body if any such does. */
    private static DeclaredMethod mostSpecific(ArrayList<DeclaredMethod> candidates) {
        DeclaredMethod best = null;
        for (DeclaredMethod candidate : candidates) {
            boolean isOverridden = false;
            for (DeclaredMethod other : candidates) {
                isOverridden |= other != candidate && candidate.owner.isAssignableFrom(other.owner);
            }
            if (!isOverridden && (best == null || Modifier.isAbstract(best.flags) && !Modifier.isAbstract(candidate.flags))) {
                best = candidate;
            }
        }
        return best;
    }
}
