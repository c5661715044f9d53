package java.lang.module;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.AccessFlag;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the declaration of a module says. */
public final class ModuleDescriptor implements Comparable<ModuleDescriptor> {
    /** What kind of module it is. */
    public enum Modifier {
        OPEN, AUTOMATIC, SYNTHETIC, MANDATED
    }

    private final String name;
    private final String version;
    private final String mainClass;
    private final Set<Modifier> modifiers;
    private final Set<Requires> requires;
    private final Set<Exports> exports;
    private final Set<Opens> opens;
    private final Set<Provides> provides;
    private final Set<String> uses;
    private final Set<String> packages;

    private ModuleDescriptor(Builder parts) {
        name = parts.name;
        version = parts.version;
        mainClass = parts.mainClass;
        modifiers = Set.copyOf(parts.modifiers);
        requires = Set.copyOf(parts.requires.values());
        exports = Set.copyOf(parts.exports.values());
        opens = Set.copyOf(parts.opens.values());
        provides = Set.copyOf(parts.provides.values());
        uses = Set.copyOf(parts.uses);
        packages = Set.copyOf(parts.packages);
    }

    public static Builder newModule(String name, Set<Modifier> modifiers) {
        if (modifiers.contains(Modifier.AUTOMATIC) && modifiers.size() > 1) {
            throw new IllegalArgumentException("AUTOMATIC cannot be used with other modifiers");
        }
        return new Builder(Names.check(name, "module name"), modifiers);
    }

    public static Builder newModule(String name) {
        return newModule(name, Set.of());
    }

    public static Builder newOpenModule(String name) {
        return newModule(name, Set.of(Modifier.OPEN));
    }

    public static Builder newAutomaticModule(String name) {
        return newModule(name, Set.of(Modifier.AUTOMATIC));
    }

    public static ModuleDescriptor read(InputStream in) throws IOException {
        return read(in, Set::of);
    }

    public static ModuleDescriptor read(InputStream in, Supplier<Set<String>> packages) throws IOException {
        return read(ByteBuffer.wrap(in.readAllBytes()), packages);
    }

    public static ModuleDescriptor read(ByteBuffer bytes) {
        return read(bytes, Set::of);
    }

    public static ModuleDescriptor read(ByteBuffer bytes, Supplier<Set<String>> packages) {
        return new DescriptorFile(bytes).read(Objects.requireNonNull(packages));
    }

    public String name() {
        return name;
    }

    public Set<Modifier> modifiers() {
        return modifiers;
    }

    public Set<Requires> requires() {
        return requires;
    }

    public Set<Exports> exports() {
        return exports;
    }

    public Set<Opens> opens() {
        return opens;
    }

    public Set<Provides> provides() {
        return provides;
    }

    public Set<String> uses() {
        return uses;
    }

    public Set<String> packages() {
        return packages;
    }

    public Set<AccessFlag> accessFlags() {
        return Names.flagsOf(modifiers);
    }

    public boolean isOpen() {
        return modifiers.contains(Modifier.OPEN);
    }

    public boolean isAutomatic() {
        return modifiers.contains(Modifier.AUTOMATIC);
    }

    public Optional<Version> version() {
        return Version.ifValid(version);
    }

    public Optional<String> rawVersion() {
        return Optional.ofNullable(version);
    }

    public Optional<String> mainClass() {
        return Optional.ofNullable(mainClass);
    }

    public String toNameAndVersion() {
        return version().isPresent() ? name + "@" + version : name;
    }

    private List<Object> parts() {
        return Arrays.asList(name, version().orElse(null), version, Names.bitsOf(modifiers), requires, packages,
                exports, opens, uses, provides, mainClass);
    }

    public int compareTo(ModuleDescriptor other) {
        return Names.compare(parts(), other.parts());
    }

    public boolean equals(Object other) {
        return other instanceof ModuleDescriptor && parts().equals(((ModuleDescriptor) other).parts());
    }

    public int hashCode() {
        return parts().hashCode();
    }

    public String toString() {
        return (isOpen() ? "open " : "") + "module { name: " + toNameAndVersion() + listed("", requires)
                + listed("uses: ", uses) + listed("exports: ", exports) + listed("opens: ", opens)
                + listed("provides: ", provides) + " }";
    }

    private static String listed(String label, Set<?> members) {
        return members.isEmpty() ? "" : ", " + label + members;
    }

    /** A dependence on another module. */
    public static final class Requires implements Comparable<Requires> {
        /** What kind of dependence it is. */
        public enum Modifier {
            TRANSITIVE, STATIC, SYNTHETIC, MANDATED
        }

        private final Set<Modifier> modifiers;
        private final String name;
        private final String version;

        Requires(Set<Modifier> modifiers, String name, String version) {
            this.modifiers = Set.copyOf(modifiers);
            this.name = name;
            this.version = version;
        }

        public Set<Modifier> modifiers() {
            return modifiers;
        }

        public Set<AccessFlag> accessFlags() {
            return Names.flagsOf(modifiers);
        }

        public String name() {
            return name;
        }

        public Optional<String> rawCompiledVersion() {
            return Optional.ofNullable(version);
        }

        public Optional<Version> compiledVersion() {
            return Version.ifValid(version);
        }

        public String toString() {
            return Names.declaration(modifiers, version == null ? name : name + " (@" + version + ")");
        }

        private List<Object> parts() {
            return Arrays.asList(name, Names.bitsOf(modifiers), compiledVersion().orElse(null), version);
        }

        public int compareTo(Requires other) {
            return Names.compare(parts(), other.parts());
        }

        public boolean equals(Object other) {
            return other instanceof Requires && parts().equals(((Requires) other).parts());
        }

        public int hashCode() {
            return parts().hashCode();
        }
    }

    /** A package that other modules may use. */
    public static final class Exports implements Comparable<Exports> {
        /** Why the source does not declare it. */
        public enum Modifier {
            SYNTHETIC, MANDATED
        }

        private final Set<Modifier> modifiers;
        private final String source;
        private final Set<String> targets;

        Exports(Set<Modifier> modifiers, String source, Set<String> targets) {
            this.modifiers = Set.copyOf(modifiers);
            this.source = source;
            this.targets = Set.copyOf(targets);
        }

        public Set<Modifier> modifiers() {
            return modifiers;
        }

        public Set<AccessFlag> accessFlags() {
            return Names.flagsOf(modifiers);
        }

        public String source() {
            return source;
        }

        public Set<String> targets() {
            return targets;
        }

        public boolean isQualified() {
            return !targets.isEmpty();
        }

        public String toString() {
            return Names.declaration(modifiers, isQualified() ? source + " to " + targets : source);
        }

        private List<Object> parts() {
            return Arrays.asList(source, Names.bitsOf(modifiers), targets);
        }

        public int compareTo(Exports other) {
            return Names.compare(parts(), other.parts());
        }

        public boolean equals(Object other) {
            return other instanceof Exports && parts().equals(((Exports) other).parts());
        }

        public int hashCode() {
            return parts().hashCode();
        }
    }

    /** A package that other modules may reflect on. */
    public static final class Opens implements Comparable<Opens> {
        /** Why the source does not declare it. */
        public enum Modifier {
            SYNTHETIC, MANDATED
        }

        private final Set<Modifier> modifiers;
        private final String source;
        private final Set<String> targets;

        Opens(Set<Modifier> modifiers, String source, Set<String> targets) {
            this.modifiers = Set.copyOf(modifiers);
            this.source = source;
            this.targets = Set.copyOf(targets);
        }

        public Set<Modifier> modifiers() {
            return modifiers;
        }

        public Set<AccessFlag> accessFlags() {
            return Names.flagsOf(modifiers);
        }

        public String source() {
            return source;
        }

        public Set<String> targets() {
            return targets;
        }

        public boolean isQualified() {
            return !targets.isEmpty();
        }

        public String toString() {
            return Names.declaration(modifiers, isQualified() ? source + " to " + targets : source);
        }

        private List<Object> parts() {
            return Arrays.asList(source, Names.bitsOf(modifiers), targets);
        }

        public int compareTo(Opens other) {
            return Names.compare(parts(), other.parts());
        }

        public boolean equals(Object other) {
            return other instanceof Opens && parts().equals(((Opens) other).parts());
        }

        public int hashCode() {
            return parts().hashCode();
        }
    }

    /** A service, and the classes that implement it. */
    public static final class Provides implements Comparable<Provides> {
        private final String service;
        private final List<String> providers;

        Provides(String service, List<String> providers) {
            this.service = service;
            this.providers = List.copyOf(providers);
        }

        public String service() {
            return service;
        }

        public List<String> providers() {
            return providers;
        }

        public String toString() {
            return service + " with " + providers;
        }

        private List<Object> parts() {
            return Arrays.asList(service, providers);
        }

        public int compareTo(Provides other) {
            return Names.compare(parts(), other.parts());
        }

        public boolean equals(Object other) {
            return other instanceof Provides && parts().equals(((Provides) other).parts());
        }

        public int hashCode() {
            return parts().hashCode();
        }
    }

    /** Numbers and words, then optionally those of a pre-release after a hyphen, and those of a build after a plus. */
    public static final class Version implements Comparable<Version> {
        private final String text;
        private final List<Object> release;
        private final List<Object> preRelease;
        private final List<Object> build;

        private Version(String text) {
            this.text = text;
            String[] rest = text.split("[-+]", 2);
            String[] later = rest.length < 2 ? new String[] {""} : rest[1].split("\\+", 2);
            if (rest.length == 2 && rest[1].isEmpty() || later.length == 2 && later[1].isEmpty()) {
                throw new IllegalArgumentException(text + ": Empty pre-release");
            }
            release = tokensOf(rest[0]);
            preRelease = tokensOf(later[0]);
            build = tokensOf(later.length < 2 ? "" : later[1]);
        }

        public static Version parse(String text) {
            if (text == null || text.isEmpty()) {
                throw new IllegalArgumentException((text == null ? "Null" : "Empty") + " version string");
            }
            if (text.charAt(0) < '0' || text.charAt(0) > '9') {
                throw new IllegalArgumentException(text + ": Version string does not start with a number");
            }
            return new Version(text);
        }

        static Optional<Version> ifValid(String text) {
            try {
                return Optional.ofNullable(text).map(Version::parse);
            } catch (IllegalArgumentException malformed) {
                return Optional.empty();
            }
        }

        private static List<Object> tokensOf(String part) {
            List<Object> tokens = new ArrayList<>();
            for (Matcher token = Pattern.compile("(\\d+)|[^-+.\\d]+").matcher(part); token.find();) {
                tokens.add(token.group(1) != null ? new BigInteger(token.group()) : token.group());
            }
            return tokens;
        }

        /** Zeros at the end do not count. */
        private static int compare(List<Object> first, List<Object> second) {
            for (int i = 0; i < first.size() || i < second.size(); i++) {
                Object one = i < first.size() ? first.get(i) : null;
                Object other = i < second.size() ? second.get(i) : null;
                int order = one == null || other == null
                        ? BigInteger.ZERO.equals(one == null ? other : one) ? 0 : first.size() - second.size()
                        : one.getClass() == other.getClass() ? Names.compare(one, other)
                        : one.toString().compareTo(other.toString());
                if (order != 0) {
                    return order;
                }
            }
            return 0;
        }

        public int compareTo(Version other) {
            int order = compare(release, other.release);
            order = order != 0 ? order : Boolean.compare(preRelease.isEmpty(), other.preRelease.isEmpty());
            order = order != 0 ? order : compare(preRelease, other.preRelease);
            return order != 0 ? order : compare(build, other.build);
        }

        public boolean equals(Object other) {
            return other instanceof Version && compareTo((Version) other) == 0;
        }

        public int hashCode() {
            return release.get(0).hashCode();
        }

        public String toString() {
            return text;
        }
    }

    /** Gathers the parts of a descriptor, and refuses those that a declaration could not have. */
    public static final class Builder {
        final String name;
        final Set<Modifier> modifiers;
        final Map<String, Requires> requires = new HashMap<>();
        final Map<String, Exports> exports = new HashMap<>();
        final Map<String, Opens> opens = new HashMap<>();
        final Map<String, Provides> provides = new HashMap<>();
        final Set<String> uses = new HashSet<>();
        final Set<String> packages = new HashSet<>();
        String version;
        String mainClass;

        Builder(String name, Set<Modifier> modifiers) {
            this.name = name;
            this.modifiers = Set.copyOf(modifiers);
        }

        private void refuseIf(Modifier modifier, String what) {
            if (modifiers.contains(modifier)) {
                throw new IllegalStateException(
                        (modifier == Modifier.OPEN ? "Open" : "Automatic") + " modules cannot declare " + what);
            }
        }

        private <T> Builder declare(Map<String, T> all, String key, T directive, String what) {
            if (all.putIfAbsent(key, directive) != null) {
                throw new IllegalStateException(what + " " + key + " already declared");
            }
            return this;
        }

        public Builder requires(Requires dependence) {
            refuseIf(Modifier.AUTOMATIC, "dependences");
            if (dependence.name().equals(name)) {
                throw new IllegalArgumentException("Dependence on self");
            }
            return declare(requires, dependence.name(), dependence, "Dependence upon");
        }

        public Builder requires(Set<Requires.Modifier> kinds, String module, Version compiled) {
            return requires(new Requires(kinds, Names.check(module, "module name"), compiled.toString()));
        }

        public Builder requires(Set<Requires.Modifier> kinds, String module) {
            return requires(new Requires(kinds, Names.check(module, "module name"), null));
        }

        public Builder requires(String module) {
            return requires(Set.of(), module);
        }

        public Builder exports(Exports directive) {
            refuseIf(Modifier.AUTOMATIC, "exported packages");
            packages.add(directive.source());
            return declare(exports, directive.source(), directive, "Exported package");
        }

        public Builder exports(Set<Exports.Modifier> kinds, String source, Set<String> targets) {
            if (targets.isEmpty()) {
                throw new IllegalArgumentException("Empty target set");
            }
            targets.forEach(target -> Names.check(target, "module name"));
            return exports(new Exports(kinds, Names.check(source, "package name"), targets));
        }

        public Builder exports(Set<Exports.Modifier> kinds, String source) {
            return exports(new Exports(kinds, Names.check(source, "package name"), Set.of()));
        }

        public Builder exports(String source, Set<String> targets) {
            return exports(Set.of(), source, targets);
        }

        public Builder exports(String source) {
            return exports(Set.of(), source);
        }

        public Builder opens(Opens directive) {
            refuseIf(Modifier.AUTOMATIC, "open packages");
            refuseIf(Modifier.OPEN, "open packages");
            packages.add(directive.source());
            return declare(opens, directive.source(), directive, "Open package");
        }

        public Builder opens(Set<Opens.Modifier> kinds, String source, Set<String> targets) {
            if (targets.isEmpty()) {
                throw new IllegalArgumentException("Empty target set");
            }
            targets.forEach(target -> Names.check(target, "module name"));
            return opens(new Opens(kinds, Names.check(source, "package name"), targets));
        }

        public Builder opens(Set<Opens.Modifier> kinds, String source) {
            return opens(new Opens(kinds, Names.check(source, "package name"), Set.of()));
        }

        public Builder opens(String source, Set<String> targets) {
            return opens(Set.of(), source, targets);
        }

        public Builder opens(String source) {
            return opens(Set.of(), source);
        }

        public Builder uses(String service) {
            refuseIf(Modifier.AUTOMATIC, "service dependences");
            Names.packageOf(service, "service type name");
            if (!uses.add(service)) {
                throw new IllegalStateException("Dependence upon service " + service + " already declared");
            }
            return this;
        }

        public Builder provides(Provides directive) {
            directive.providers().forEach(provider -> packages.add(Names.packageOf(provider, "service provider name")));
            return declare(provides, directive.service(), directive, "Providers of service");
        }

        public Builder provides(String service, List<String> providers) {
            if (providers.isEmpty()) {
                throw new IllegalArgumentException("Empty providers set");
            }
            Names.packageOf(service, "service type name");
            return provides(new Provides(service, providers));
        }

        public Builder packages(Set<String> names) {
            names.forEach(added -> packages.add(Names.check(added, "package name")));
            return this;
        }

        public Builder version(Version given) {
            version = given.toString();
            return this;
        }

        public Builder version(String text) {
            return version(Version.parse(text));
        }

        public Builder mainClass(String className) {
            packages.add(Names.packageOf(className, "main class name"));
            mainClass = className;
            return this;
        }

        public ModuleDescriptor build() {
            if (!name.equals("java.base")) {
                requires.putIfAbsent("java.base", new Requires(Set.of(Requires.Modifier.MANDATED), "java.base", null));
            }
            return new ModuleDescriptor(this);
        }
    }
}
