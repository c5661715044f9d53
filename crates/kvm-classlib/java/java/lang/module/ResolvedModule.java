package java.lang.module;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** A module in a configuration. */
public final class ResolvedModule {
    private final Configuration configuration;
    private final ModuleReference reference;

    ResolvedModule(Configuration configuration, ModuleReference reference) {
        this.configuration = configuration;
        this.reference = reference;
    }

    public Configuration configuration() {
        return configuration;
    }

    public ModuleReference reference() {
        return reference;
    }

    public String name() {
        return reference.descriptor().name();
    }

    /** Those that it requires, and those that they require transitively. */
    public Set<ResolvedModule> reads() {
        Set<ResolvedModule> read = new HashSet<>();
        addRequired(read, false);
        return Collections.unmodifiableSet(read);
    }

    private void addRequired(Set<ResolvedModule> read, boolean mustBeTransitive) {
        for (ModuleDescriptor.Requires dependence : reference.descriptor().requires()) {
            if (!mustBeTransitive || dependence.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE)) {
                configuration.findModule(dependence.name()).filter(read::add)
                        .ifPresent(module -> module.addRequired(read, true));
            }
        }
    }

    @Override
    public String toString() {
        return System.identityHashCode(configuration) + "/" + name();
    }
}
