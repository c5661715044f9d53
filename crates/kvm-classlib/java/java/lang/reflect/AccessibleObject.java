package java.lang.reflect;

import java.kvm.Members;
import java.kvm.reflect.Access;
import java.kvm.reflect.Annotations;
import java.kvm.reflect.DeclaredMember;
import java.lang.annotation.Annotation;

/** A field, a method or a constructor, whose checks of access a program may turn off. */
public class AccessibleObject implements AnnotatedElement {
    static {
        new MirrorFactory();
    }

    /** Null in a program's subclass. */
    private final DeclaredMember member;
    boolean accessible;
    /** The last class that was let in whatever the receiver. It has the member's loader, so it keeps no other alive. */
    private Class<?> admitted;

    @Deprecated(since = "17")
    protected AccessibleObject() {
        member = null;
    }

    AccessibleObject(DeclaredMember member) {
        this.member = member;
    }

    /** Changes all of them, or none. */
    public static void setAccessible(AccessibleObject[] objects, boolean flag) {
        AccessibleObject[] copy = objects.clone();
        for (int i = 0; flag && i < copy.length; i++) {
            copy[i].requireOpen();
        }
        for (AccessibleObject object : copy) {
            object.accessible = flag;
        }
    }

    public void setAccessible(boolean flag) {
        if (flag) {
            requireOpen();
        }
        accessible = flag;
    }

    private void requireOpen() {
        if (member != null && !Access.canOpen(member)) {
            throw new InaccessibleObjectException(
                    "Unable to make " + (this instanceof Field ? "field " : "") + this + " accessible: " + Access.whyClosed(member));
        }
    }

    public final boolean trySetAccessible() {
        if (!accessible) {
            accessible = member == null || Access.canOpen(member);
        }
        return accessible;
    }

    @Deprecated(since = "9")
    public boolean isAccessible() {
        return accessible;
    }

    public final boolean canAccess(Object object) {
        if (member == null) {
            return accessible;
        }
        Class<?> target = this instanceof Constructor ? member.owner : null;
        if (target != null || member.isStatic()) {
            if (object != null) {
                throw new IllegalArgumentException("non-null object for " + this);
            }
        } else if (object == null) {
            throw new IllegalArgumentException("null object for " + this);
        } else if (member.owner.isInstance(object)) {
            target = object.getClass();
        } else {
            throw new IllegalArgumentException("object is not an instance of " + member.owner.getName());
        }
        return accessible || member.isOpenToAll || Access.allows(Members.caller(), member, target);
    }

    /** For a member that is neither accessible nor open to all. The target is as for {@link Access#allows}. */
    final void checkCaller(Class<?> target) throws IllegalAccessException {
        Class<?> caller = Members.caller();
        if (caller == null || caller != admitted) {
            if (!Access.allows(caller, member, target)) {
                throw Access.refusal(caller, member);
            }
            if (!Modifier.isProtected(member.flags)) {
                admitted = caller;
            }
        }
    }

    private Annotations annotations() {
        if (member == null) {
            throw new UnsupportedOperationException("All subclasses should override this method");
        }
        return Annotations.of(member.file, member.attributes);
    }

    @Override
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return annotations().get(type);
    }

    @Override
    public boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return member == null ? getAnnotation(type) != null : annotations().has(type);
    }

    @Override
    public <T extends Annotation> T[] getAnnotationsByType(Class<T> type) {
        return annotations().byType(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public <T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
        return getAnnotation(type);
    }

    @Override
    public <T extends Annotation> T[] getDeclaredAnnotationsByType(Class<T> type) {
        return getAnnotationsByType(type);
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return annotations().all();
    }
}
