package java.security;

import javax.security.auth.Subject;

/** Someone on whose behalf code runs. */
public interface Principal {
    String getName();

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();

    default boolean implies(Subject subject) {
        return subject != null && subject.getPrincipals().contains(this);
    }
}
