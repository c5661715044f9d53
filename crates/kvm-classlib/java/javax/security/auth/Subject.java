package javax.security.auth;

import java.io.Serializable;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.Principal;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;

/** Someone's names and credentials. */
public final class Subject implements Serializable {
    private final Set<Principal> principals = Collections.synchronizedSet(new Members<>());
    private final transient Set<Object> publicCredentials = Collections.synchronizedSet(new Members<>());
    private final transient Set<Object> privateCredentials = Collections.synchronizedSet(new Members<>());
    private volatile boolean isReadOnly;

    private static final class Current {
        static final ThreadLocal<Subject> SUBJECT = new ThreadLocal<>();
    }

    public Subject() {}

    public Subject(boolean isReadOnly, Set<? extends Principal> principals, Set<?> publicCredentials,
            Set<?> privateCredentials) {
        this.principals.addAll(principals);
        this.publicCredentials.addAll(publicCredentials);
        this.privateCredentials.addAll(privateCredentials);
        this.isReadOnly = isReadOnly;
    }

    public void setReadOnly() {
        isReadOnly = true;
    }

    public boolean isReadOnly() {
        return isReadOnly;
    }

    public static Subject getSubject(AccessControlContext context) {
        throw new UnsupportedOperationException("getSubject is not supported");
    }

    public static Subject current() {
        return Current.SUBJECT.get();
    }

    /** Gives the subject that was current. */
    private static Subject enter(Subject subject) {
        Subject outer = current();
        Current.SUBJECT.set(subject);
        return outer;
    }

    public static <T> T callAs(Subject subject, Callable<T> action) throws CompletionException {
        Objects.requireNonNull(action);
        Subject outer = enter(subject);
        try {
            return action.call();
        } catch (Exception failure) {
            throw new CompletionException(failure);
        } finally {
            enter(outer);
        }
    }

    public static <T> T doAs(Subject subject, PrivilegedAction<T> action) {
        Subject outer = enter(subject);
        try {
            return action.run();
        } finally {
            enter(outer);
        }
    }

    public static <T> T doAs(Subject subject, PrivilegedExceptionAction<T> action) throws PrivilegedActionException {
        Subject outer = enter(subject);
        try {
            return AccessController.doPrivileged(action);
        } finally {
            enter(outer);
        }
    }

    public static <T> T doAsPrivileged(Subject subject, PrivilegedAction<T> action, AccessControlContext context) {
        return doAs(subject, action);
    }

    public static <T> T doAsPrivileged(Subject subject, PrivilegedExceptionAction<T> action,
            AccessControlContext context) throws PrivilegedActionException {
        return doAs(subject, action);
    }

    public Set<Principal> getPrincipals() {
        return principals;
    }

    public <T extends Principal> Set<T> getPrincipals(Class<T> type) {
        return select(principals, type);
    }

    public Set<Object> getPublicCredentials() {
        return publicCredentials;
    }

    public Set<Object> getPrivateCredentials() {
        return privateCredentials;
    }

    public <T> Set<T> getPublicCredentials(Class<T> type) {
        return select(publicCredentials, type);
    }

    public <T> Set<T> getPrivateCredentials(Class<T> type) {
        return select(privateCredentials, type);
    }

    private static <T> Set<T> select(Set<?> members, Class<T> type) {
        Objects.requireNonNull(type);
        Set<T> found = new LinkedHashSet<>();
        for (Object member : members.toArray()) {
            if (type.isInstance(member)) {
                found.add(type.cast(member));
            }
        }
        return found;
    }

    private List<Set<?>> sets() {
        return List.of(principals, publicCredentials, privateCredentials);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Subject && sets().equals(((Subject) other).sets());
    }

    @Override
    public int hashCode() {
        return principals.hashCode() ^ publicCredentials.hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Subject:\n");
        principals.forEach(each -> text.append("\tPrincipal: " + each + "\n"));
        publicCredentials.forEach(each -> text.append("\tPublic Credential: " + each + "\n"));
        privateCredentials.forEach(each -> text.append("\tPrivate Credential: " + each + "\n"));
        return text.toString();
    }

    /** A list, since the hash of a credential may change. */
    private final class Members<T> extends AbstractSet<T> {
        private final List<T> list = new ArrayList<>();

        void checkWritable() {
            if (isReadOnly) {
                throw new IllegalStateException("Subject is read-only");
            }
        }

        @Override
        public boolean add(T member) {
            Objects.requireNonNull(member, "invalid null input(s)");
            checkWritable();
            return !list.contains(member) && list.add(member);
        }

        @Override
        public int size() {
            return list.size();
        }

        @Override
        public Iterator<T> iterator() {
            Iterator<T> each = list.iterator();
            return new Iterator<T>() {
                @Override
                public boolean hasNext() {
                    return each.hasNext();
                }

                @Override
                public T next() {
                    return each.next();
                }

                @Override
                public void remove() {
                    checkWritable();
                    each.remove();
                }
            };
        }
    }
}
