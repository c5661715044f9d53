package java.lang.invoke;

import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.reflect.Access;
import java.kvm.reflect.DeclaredMember;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Modifier;

/** What a lookup may use. The library is one module, which exports its API and opens nothing. Each loader has another. */
final class Visibility {
    private Visibility() {}

    static Class<?> elementOf(Class<?> type) {
        while (type.isArray()) {
            type = type.getComponentType();
        }
        return type;
    }

    static boolean inSameModule(Class<?> one, Class<?> other) {
        return Members.isOfLibrary(one) == Members.isOfLibrary(other) && Namespace.of(one) == Namespace.of(other);
    }

    static Class<?> outermost(Class<?> type) {
        // A hand-made class may claim to enclose itself, directly or not. No real nesting is deeper than this.
        for (int depth = 0; depth < 256 && type.getEnclosingClass() != null; depth++) {
            type = type.getEnclosingClass();
        }
        return type;
    }

    /** To the VM, a protected nested class is public. */
    static boolean isPublic(Class<?> type) {
        return (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private static boolean isExported(Class<?> type) {
        return isPublic(type) && !Access.isInternal(type);
    }

    static boolean allows(Lookup lookup, Class<?> type) {
        Class<?> element = elementOf(type);
        if (element.isPrimitive()) {
            return true;
        }
        if (lookup.has(Lookup.PACKAGE) && Access.inSamePackage(lookup.lookupClass(), element)) {
            return true;
        }
        if (lookup.lookupModes() == 0 || !isExported(element)) {
            return false;
        }
        // The library does not read a program's module.
        Class<?> previous = lookup.previousLookupClass();
        return lookup.has(Lookup.UNCONDITIONAL) || Members.isOfLibrary(element)
            || !Members.isOfLibrary(lookup.lookupClass()) && (previous == null || !Members.isOfLibrary(previous));
    }

    /** The check that resolving a class makes (JVMS 5.4.3.1). */
    static Class<?> checkLinkable(Class<?> type, Class<?> host) {
        Class<?> element = elementOf(type);
        if (!element.isPrimitive() && !isExported(element) && !Access.inSamePackage(host, element)) {
            throw new IllegalAccessError("failed to access class " + element.getName() + " from class " + host.getName());
        }
        return type;
    }

    /** @param named the class in which it was looked up, which the lookup may use */
    static boolean allows(Lookup lookup, Class<?> named, DeclaredMember member) {
        Class<?> user = lookup.lookupClass();
        if (lookup.lookupModes() == 0 || member.isStatic() && Access.isInternal(member.owner)) {
            return false;
        }
        if (Modifier.isPublic(member.flags) || named.isArray() && member.name.equals("clone")) {
            return true;
        }
        if (Modifier.isPrivate(member.flags)) {
            return lookup.has(Lookup.PRIVATE) && !Members.isOfLibrary(member.owner)
                && (user == member.owner || Members.nestHost(user) == Members.nestHost(member.owner));
        }
        if (Access.inSamePackage(user, member.owner)) {
            return lookup.has(Lookup.PACKAGE);
        }
        return Modifier.isProtected(member.flags) && lookup.has(Lookup.PROTECTED) && !member.name.equals("<init>")
            && !user.isInterface() && member.owner.isAssignableFrom(user)
            && (named.isAssignableFrom(user) || user.isAssignableFrom(named));
    }

    /** Whether the lookup may use it only on instances of its own class. */
    static boolean restrictsReceiver(Lookup lookup, Class<?> named, DeclaredMember member) {
        return Modifier.isProtected(member.flags) && !member.isStatic() && !named.isArray()
            && !Access.inSamePackage(lookup.lookupClass(), member.owner) && !lookup.lookupClass().isAssignableFrom(named);
    }

    static IllegalAccessException refusal(String why, Lookup lookup) {
        Class<?> user = lookup.lookupClass();
        if (lookup.lookupModes() == Lookup.UNCONDITIONAL && user == Object.class) {
            return new IllegalAccessException(why + ", from public Lookup");
        }
        return new IllegalAccessException(why + ", from " + user + " (" + user.getModule() + ")");
    }
}
