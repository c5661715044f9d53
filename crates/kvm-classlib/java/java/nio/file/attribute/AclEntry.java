package java.nio.file.attribute;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** An entry of an access control list. */
public final class AclEntry {
    private final Builder parts;

    private AclEntry(Builder parts) {
        this.parts = parts;
    }

    /** Makes an entry. It never changes a set that it holds, so copies share them. */
    public static final class Builder {
        private AclEntryType type;
        private UserPrincipal principal;
        private Set<AclEntryPermission> permissions = Collections.emptySet();
        private Set<AclEntryFlag> flags = Collections.emptySet();

        private Builder() {}

        private Builder copy() {
            return new Builder().setType(type).setPrincipal(principal).setPermissions(permissions).setFlags(flags);
        }

        public AclEntry build() {
            if (type == null || principal == null) {
                throw new IllegalStateException(type == null ? "Missing type component" : "Missing who component");
            }
            return new AclEntry(copy());
        }

        public Builder setType(AclEntryType type) {
            this.type = Objects.requireNonNull(type);
            return this;
        }

        public Builder setPrincipal(UserPrincipal who) {
            principal = Objects.requireNonNull(who);
            return this;
        }

        public Builder setPermissions(Set<AclEntryPermission> permissions) {
            return setPermissions(permissions.toArray(new AclEntryPermission[0]));
        }

        public Builder setPermissions(AclEntryPermission... permissions) {
            this.permissions = new LinkedHashSet<>(new TreeSet<>(List.of(permissions)));
            return this;
        }

        public Builder setFlags(Set<AclEntryFlag> flags) {
            return setFlags(flags.toArray(new AclEntryFlag[0]));
        }

        public Builder setFlags(AclEntryFlag... flags) {
            this.flags = new LinkedHashSet<>(new TreeSet<>(List.of(flags)));
            return this;
        }
    }

    public static Builder newBuilder() {
        return new Builder();
    }

    public static Builder newBuilder(AclEntry entry) {
        return entry.parts.copy();
    }

    public AclEntryType type() {
        return parts.type;
    }

    public UserPrincipal principal() {
        return parts.principal;
    }

    public Set<AclEntryPermission> permissions() {
        return new HashSet<>(parts.permissions);
    }

    public Set<AclEntryFlag> flags() {
        return new HashSet<>(parts.flags);
    }

    private List<Object> values() {
        return List.of(parts.type, parts.principal, parts.permissions, parts.flags);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AclEntry && values().equals(((AclEntry) other).values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    private static String joined(Set<? extends Enum<?>> constants) {
        StringJoiner names = new StringJoiner("/", "", ":").setEmptyValue("");
        constants.forEach(constant -> names.add(constant.name()));
        return names.toString();
    }

    @Override
    public String toString() {
        return parts.principal.getName() + ":" + joined(parts.permissions) + joined(parts.flags) + parts.type;
    }
}
