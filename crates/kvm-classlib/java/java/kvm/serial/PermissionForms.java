package java.kvm.serial;

import static java.kvm.serial.LibraryForms.CLASS;
import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.SerializablePermission;
import java.lang.reflect.ReflectPermission;
import java.security.AllPermission;
import java.security.BasicPermission;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.SecurityPermission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.PropertyPermission;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import javax.security.auth.AuthPermission;

/** Permissions and their collections. A collection is built by adding each member, whatever keys the stream gives. */
final class PermissionForms {
    private static final String TABLE = "Ljava/util/Hashtable;";
    private static final String OF_ALL = "java.security.AllPermissionCollection";
    private static final String OF_BASIC = "java.security.BasicPermissionCollection";
    private static final String OF_OTHERS = "java.security.PermissionsHash";

    private PermissionForms() {}

    static void register() {
        Form permission = add(Permission.class, -5636570222231596674L).fields("name:" + STRING).blank(() -> null)
                .writes((it, parts) -> parts.put("name", it.getName()))
                .builds(parts -> Inside.set(parts.self, "name", parts.get("name", String.class)));
        Form basic = add(BasicPermission.class, 6279438298436773498L).extending(permission)
                .builds(parts -> Inside.set(parts.self, "name", basicName(parts)));
        add(AllPermission.class, -2916474571451318075L).extending(permission).builds(parts -> new AllPermission());
        add(RuntimePermission.class, 7399184964622342223L).extending(basic);
        add(ReflectPermission.class, 7412737110241507485L).extending(basic);
        add(AuthPermission.class, 5806031445061587174L).extending(basic);
        add(SecurityPermission.class, 5236109936224050470L).extending(basic);
        add(SerializablePermission.class, 8537212141160296410L).extending(basic).fields("actions:" + STRING);
        add(PropertyPermission.class, 885438825399942851L).extending(basic).withData().fields("actions:" + STRING)
                .blank(() -> new PropertyPermission("*", "read"))
                .writes((it, parts) -> parts.put("actions", it.getActions()))
                .builds(parts -> new PropertyPermission(basicName(parts), parts.text("actions")));
        add(Inside.<Permission>type("java/io/FilePermission"), 7930732926638008763L).extending(permission).withData()
                .fields("actions:" + STRING).writes((it, parts) -> parts.put("actions", it.getActions()))
                .blank(() -> forFile("", "read")).builds(parts -> forFile(parts.text("name"), parts.text("actions")));
        registerCollections();
    }

    private static String basicName(Parts parts) throws IOException {
        return new RuntimePermission(parts.get("name", String.class)).getName();
    }

    private static void registerCollections() {
        Form collection = add(PermissionCollection.class, -6727011328946861783L).fields("readOnly:Z").blank(() -> null)
                .writes((it, parts) -> parts.put("readOnly", Inside.get(it, "readOnly")))
                .builds(parts -> Inside.set(parts.self, "readOnly", parts.is("readOnly")));
        add(Permissions.class, 4858622370623524688L).extending(collection).withData()
                .fields("allPermission:Ljava/security/PermissionCollection; perms:" + TABLE).blank(Permissions::new)
                .locks(it -> it).writes(PermissionForms::takeApartMixed).builds(PermissionForms::buildMixed);
        Class<PermissionCollection> byName = Inside.type("java/util/PropertyPermission$ByName");
        add("java.util.PropertyPermissionCollection", 7015263904581634791L, byName).extending(collection).withData()
                .fields("all_allowed:Z permissions:" + TABLE).blank(PermissionForms::ofProperties)
                .writes(PermissionForms::takeApartNamed)
                .builds(parts -> filled(ofProperties(), valuesOf("permissions", parts), parts));

        Class<PermissionCollection> set = Inside.type("java/security/PermissionSet");
        add(OF_BASIC, 739301742472979399L, set).extending(collection).withData()
                .fields("all_allowed:Z permClass:" + CLASS + " permissions:" + TABLE).blank(() -> setOf(null))
                .variants(PermissionForms::variantOf)
                .writes((it, parts) -> takeApartNamed(it, parts.put("permClass", Inside.get(it, "type"))))
                .builds(parts ->
                        filled(setOf(parts.get("permClass", Class.class)), valuesOf("permissions", parts), parts));
        level(OF_ALL, -4023755556366636806L, set).extending(collection).fields("all_allowed:Z").blank(() -> setOf(null))
                .writes((it, parts) -> parts.put("all_allowed", it.elements().hasMoreElements()))
                .builds(parts -> filled(setOf(AllPermission.class),
                        parts.is("all_allowed") ? new Object[] {new AllPermission()} : new Object[0], parts));
        level(OF_OTHERS, -8491988220802933440L, set).extending(collection).withData().fields("perms:" + TABLE)
                .blank(() -> setOf(null)).writes((it, parts) -> parts.put("perms", tableOf(it, member -> member)))
                .builds(PermissionForms::buildOthers);
    }

    private static PermissionCollection ofProperties() {
        return new PropertyPermission("*", "read").newPermissionCollection();
    }

    @SuppressWarnings("deprecation")
    private static Permission forFile(String path, String actions) {
        return new java.io.FilePermission(path, actions);
    }

    private static PermissionCollection setOf(Class<?> type) {
        return Inside.set(new AllPermission().newPermissionCollection(), "type", type);
    }

    private static String variantOf(PermissionCollection set) {
        Class<?> type = Inside.get(set, "type");
        return type == AllPermission.class ? OF_ALL : BasicPermission.class.isAssignableFrom(type) ? OF_BASIC
                : OF_OTHERS;
    }

    private static void takeApartNamed(PermissionCollection collection, Parts parts) {
        Map<Object, Object> table =
                tableOf(collection, member -> member.getName().equals("exitVM") ? "exitVM.*" : member.getName());
        parts.put("all_allowed", table.containsKey("*")).put("permissions", table);
    }

    private static void takeApartMixed(Permissions permissions, Parts parts) {
        Map<?, ?> byClass = Inside.get(permissions, "byClass");
        parts.put("allPermission", byClass.get(AllPermission.class)).put("perms", tableOf(byClass));
    }

    private static Map<Object, Object> tableOf(PermissionCollection collection, Function<Permission, Object> key) {
        Map<Object, Object> members = new ConcurrentHashMap<>();
        for (Permission member : Collections.list(collection.elements())) {
            members.put(key.apply(member), member);
        }
        return tableOf(members);
    }

    /** It has the capacity that HotSpot's streams show. */
    private static Map<Object, Object> tableOf(Map<?, ?> members) {
        Map<Object, Object> table = new Hashtable<>(2 * members.size());
        table.putAll(members);
        return table;
    }

    private static Object[] valuesOf(String field, Parts parts) throws IOException {
        Hashtable<?, ?> table = parts.get(field, Hashtable.class);
        Object[] values = table.values().toArray();
        parts.spend(values.length);
        return values;
    }

    private static Object buildOthers(Parts parts) throws IOException {
        Object[] members = valuesOf("perms", parts);
        return filled(setOf(members.length == 0 ? Permission.class : members[0].getClass()), members, parts);
    }

    private static Object buildMixed(Parts parts) throws IOException {
        List<Object> members = new ArrayList<>();
        for (Object kind : valuesOf("perms", parts)) {
            if (!(kind instanceof PermissionCollection)) {
                throw new InvalidObjectException("Permissions holds something that is no PermissionCollection");
            }
            List<Permission> ofKind = Collections.list(((PermissionCollection) kind).elements());
            parts.spend(ofKind.size());
            members.addAll(ofKind);
        }
        return filled(new Permissions(), members.toArray(), parts);
    }

    private static Object filled(PermissionCollection collection, Object[] members, Parts parts) throws IOException {
        for (Object member : members) {
            if (!(member instanceof Permission)) {
                throw new InvalidObjectException("A PermissionCollection holds something that is no Permission");
            }
            collection.add((Permission) member);
        }
        if (parts.is("readOnly")) {
            collection.setReadOnly();
        }
        return collection;
    }
}
