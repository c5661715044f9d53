import java.io.IOException;
import java.net.URL;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.AllPermission;
import java.security.CodeSource;
import java.security.Permission;
import java.security.Permissions;
import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import java.security.ProtectionDomain;
import java.security.SecurityPermission;
import java.security.cert.Certificate;
import java.util.PropertyPermission;
import probe.Probe;

/** Permissions and code sources, in a Java that has no security manager. */
@SuppressWarnings({"removal", "deprecation"})
public class Security {
    private static CodeSource source(String url) throws IOException {
        return new CodeSource(url == null ? null : new URL(url), (Certificate[]) null);
    }

    private static void show(String label, Probe.Action action) {
        Probe.show(label, () -> {
            action.run();
            return "returns";
        });
    }

    public static void main(String[] args) throws Exception {
        Permission[] all = {
            new AllPermission(), new RuntimePermission("*"), new RuntimePermission("a.*"), new RuntimePermission("a.b"),
            new RuntimePermission("a."), new RuntimePermission("a*"), new RuntimePermission("exitVM"),
            new RuntimePermission("exitVM.1"), new SecurityPermission("a.b"), new PropertyPermission("a.*", "read"),
            new PropertyPermission("a.b", "WRITE , read"), new PropertyPermission("a.b", "write")
        };
        for (Permission one : all) {
            StringBuilder row = new StringBuilder();
            for (Permission other : all) {
                row.append(one.equals(other) ? '=' : one.implies(other) ? '>' : '.');
            }
            System.out.println(row + " " + one + " " + one.hashCode());
        }
        Permissions some = new Permissions();
        some.add(all[2]);
        some.add(all[9]);
        some.add(all[11]);
        ProtectionDomain domain = new ProtectionDomain(null, some);
        for (Permission one : all) {
            System.out.print(domain.implies(one) ? '>' : '.');
        }
        System.out.println(" " + some.elementsAsStream().count() + " " + domain.staticPermissionsOnly());
        show("read-only", () -> some.add(all[0]));
        show("another class", () -> all[1].newPermissionCollection().add(all[8]));
        show("no name", () -> new RuntimePermission(null));
        show("empty name", () -> new RuntimePermission(""));
        for (String actions : new String[] {null, "", "run", "read,"}) {
            show("actions " + actions, () -> new PropertyPermission("a", actions));
        }

        String[] urls = {null, "file:/a/-", "file:/a/*", "file:/a", "file:/a/", "file:/a/b.jar", "file:/a/b/c.jar", "file:/a#x"};
        for (String one : urls) {
            for (String other : urls) {
                System.out.print(source(one).equals(source(other)) ? '=' : source(one).implies(source(other)) ? '>' : '.');
            }
            System.out.println(" " + source(one));
        }

        AccessControlContext context = AccessController.getContext();
        Probe.show("manager", System::getSecurityManager);
        show("set", () -> System.setSecurityManager(new SecurityManager()));
        show("set none", () -> System.setSecurityManager(null));
        show("check", () -> AccessController.checkPermission(all[1]));
        show("in a context", () -> context.checkPermission(all[1]));
        show("by a manager", () -> new SecurityManager().checkExit(0));
        show("  of a permission", () -> new SecurityManager().checkPermission(all[1]));
        show("guard", () -> all[1].checkGuard(null));
        Probe.show("contexts", () -> context.equals(new SecurityManager().getSecurityContext()) + " " + context.getDomainCombiner());
        Probe.show("privileged", () -> AccessController.doPrivileged((PrivilegedAction<String>) () -> "ran", context));
        for (Exception thrown : new Exception[] {new IOException("checked"), new IllegalStateException("unchecked")}) {
            show("throwing", () -> AccessController.doPrivileged((PrivilegedExceptionAction<String>) () -> {
                throw thrown;
            }));
        }
    }
}
