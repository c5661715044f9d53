package java.security;

import java.io.Serializable;
import java.util.Enumeration;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Some permissions. */
public abstract class PermissionCollection implements Serializable {
    private volatile boolean readOnly;

    public PermissionCollection() {}

    public abstract void add(Permission permission);

    public abstract boolean implies(Permission permission);

    public abstract Enumeration<Permission> elements();

    public Stream<Permission> elementsAsStream() {
        int characteristics = Spliterator.NONNULL | (isReadOnly() ? Spliterator.IMMUTABLE : 0);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(elements().asIterator(), characteristics), false);
    }

    public void setReadOnly() {
        readOnly = true;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(super.toString()).append(" (\n");
        for (Enumeration<Permission> all = elements(); all.hasMoreElements(); ) {
            text.append(' ').append(all.nextElement()).append('\n');
        }
        return text.append(")\n").toString();
    }
}
