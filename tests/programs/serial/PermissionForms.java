// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads dozens of streams
import static streams.Streams.check;
import static streams.Streams.copy;
import static streams.Streams.edit;
import static streams.Streams.open;
import static streams.Streams.write;

import java.io.SerializablePermission;
import java.lang.reflect.ReflectPermission;
import java.net.URL;
import java.security.AccessControlException;
import java.security.AllPermission;
import java.security.BasicPermission;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.SecurityPermission;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.PropertyPermission;
import probe.Probe;

/** The streams of permissions, their collections and code sources. */
@SuppressWarnings({"removal", "deprecation"})
public class PermissionForms {
    static final class Door extends Permission {
        private static final long serialVersionUID = 1;
        final int floor;

        Door(String name, int floor) {
            super(name);
            this.floor = floor;
        }

        @Override
        public String getActions() {
            return "floor " + floor;
        }

        @Override
        public boolean implies(Permission other) {
            return equals(other);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Door && toString().equals(other.toString());
        }

        @Override
        public int hashCode() {
            return floor;
        }
    }

    static final class Named extends BasicPermission {
        private static final long serialVersionUID = 2;

        Named(String name) {
            super(name);
        }
    }

    static final class Listed extends PermissionCollection {
        private static final long serialVersionUID = 3;
        final ArrayList<Permission> members = new ArrayList<>();

        @Override
        public void add(Permission permission) {
            members.add(permission);
        }

        @Override
        public boolean implies(Permission permission) {
            return members.contains(permission);
        }

        @Override
        public Enumeration<Permission> elements() {
            return Collections.enumeration(members);
        }
    }

    static PermissionCollection filled(PermissionCollection collection, Permission... members) {
        for (Permission member : members) {
            collection.add(member);
        }
        return collection;
    }

    static Object view(PermissionCollection collection) {
        return collection.isReadOnly() + " "
                + Arrays.toString(collection.elementsAsStream().map(Object::toString).sorted().toArray());
    }

    public static void main(String[] args) throws Exception {
        Permission[] all = {new AllPermission(), new RuntimePermission("exitVM"), new ReflectPermission("a.*"),
                new SecurityPermission("*"), new SerializablePermission("b", "ignored"), new Named("c"),
                new Door("d", 3), new PropertyPermission("user.*", "WRITE, read")};
        for (Permission permission : all) {
            check("alone", permission, copy -> copy + " " + copy.implies(permission));
            check("mixed", filled(new Permissions(), permission), PermissionForms::view);
            if (permission.newPermissionCollection() != null) {
                check("empty", permission.newPermissionCollection(), PermissionForms::view);
            }
        }
        PermissionCollection names = new Named("a").newPermissionCollection();
        PermissionCollection properties = all[7].newPermissionCollection();
        for (String name : "a.* b c.d * e f.g.* h i j".split(" ")) {
            names.add(new Named(name));
            properties.add(new PropertyPermission(name, "read"));
        }
        names.setReadOnly();
        check("names", names, PermissionForms::view);
        check("properties", properties, PermissionForms::view);
        check("doors", filled(new Permissions(), new Door("a", 1), new Door("b", 2)), PermissionForms::view);
        check("own", filled(new Listed(), all), PermissionForms::view);
        check("none", new Permissions(), PermissionForms::view);
        // Classes are the keys of this one, so its order varies.
        System.out.println(view(copy(filled(new Permissions(), all))));
        System.out.println(copy(new AccessControlException("no", all[1])).getPermission());
        check("nowhere", new CodeSource(null, (CodeSigner[]) null));
        check("somewhere", new CodeSource(new URL("file:/a/b.jar"), new CodeSigner[0]));
        byte[] wrong = edit(write(all[7]), "read,write", "read,wrote");
        Probe.show("refused", () -> Probe.outcome(() -> open(wrong).readObject(), true).contains("invalid permission"));
    }
}
