package java.kvm.reflect;

import java.kvm.Members;
import java.kvm.Namespace;
import java.lang.reflect.Modifier;

/**
 * Who may use a member by reflection. The library is as a module that exports its API and opens nothing. A caller in it, or none,
 * gets only what everyone does, since a program can have the library call anything.
 */
public final class Access {
    private Access() {}

    /** Whether it is in {@code java.kvm} or beneath, where no program may use anything. */
    public static boolean isInternal(Class<?> type) {
        return type.getName().startsWith("java.kvm.");
    }

    /**
     * The rules of JVMS 5.4.4.
     *
     * @param target the class of the object that is used or made, or null for a static member
     */
    public static boolean allows(Class<?> caller, DeclaredMember member, Class<?> target) {
        Class<?> owner = member.owner;
        if (member.isOpenToAll || !isProgram(caller) || isInternal(owner)) {
            return member.isOpenToAll;
        }
        if (Modifier.isPrivate(member.flags)) {
            return caller == owner || !Members.isOfLibrary(owner) && Members.nestHost(caller) == Members.nestHost(owner);
        }
        if (inSamePackage(caller, owner)) {
            return true;
        }
        return Modifier.isPublic(member.file.flags) && Modifier.isProtected(member.flags) && owner.isAssignableFrom(caller)
                && (target == null || caller.isAssignableFrom(target));
    }

    private static boolean isProgram(Class<?> caller) {
        return caller != null && !Members.isOfLibrary(caller);
    }

    /** Whether they are in one run-time package. No class of a program is in one of the library's. */
    public static boolean inSamePackage(Class<?> one, Class<?> other) {
        return Members.isOfLibrary(one) == Members.isOfLibrary(other) && Namespace.of(one) == Namespace.of(other)
                && one.getPackageName().equals(other.getPackageName());
    }

    /** Whether the caller may make it accessible. */
    public static boolean canOpen(DeclaredMember member) {
        Class<?> owner = member.owner;
        if (member.isOpenToAll || !Members.isOfLibrary(owner)) {
            return true;
        }
        // Libraries know no other way to the instance, and every method of it checks what it is given.
        if (member.name.equals("theUnsafe") && owner.getName().equals("sun.misc.Unsafe")) {
            return true;
        }
        return member.isStatic() && allows(Members.caller(), member, null);
    }

    public static IllegalAccessException refusal(Class<?> caller, DeclaredMember member) {
        Class<?> owner = member.owner;
        String who = (caller == null ? "The host" : withModule(caller)) + " cannot access ";
        if (isInternal(owner)) {
            return new IllegalAccessException(who + withModule(owner) + " because module java.base does not export "
                    + owner.getPackageName() + " to " + moduleOf(caller));
        }
        String how = (member.flags & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE)) == 0 ? " with package access"
                : " with modifiers \"" + Modifier.toString(member.flags) + '"';
        return new IllegalAccessException(who + "a member of " + withModule(owner) + how);
    }

    /** Why {@link #canOpen} has said no. */
    public static String whyClosed(DeclaredMember member) {
        String lacking = Modifier.isPublic(member.flags & member.file.flags) ? "exports " : "opens ";
        return moduleOf(member.owner) + " does not \"" + lacking + member.owner.getPackageName() + "\" to "
                + moduleOf(Members.caller());
    }

    private static String withModule(Class<?> type) {
        return Members.isOfLibrary(type) ? type + " (in " + moduleOf(type) + ")" : type.toString();
    }

    private static String moduleOf(Class<?> type) {
        return type == null ? "unnamed module" : Members.isOfLibrary(type) ? "module java.base" : type.getModule().toString();
    }
}
