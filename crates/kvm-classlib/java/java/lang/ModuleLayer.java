package java.lang;

import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The boot layer, which has the library's modules, or the empty one. Programs cannot define others. */
public final class ModuleLayer {
    private static final ModuleLayer EMPTY = new ModuleLayer(Collections.emptyList(), Collections.emptyList());
    private static final ModuleLayer BOOT = new ModuleLayer(Collections.singletonList(EMPTY), LibraryModules.ALL);

    private final List<ModuleLayer> parents;
    private final Set<Module> modules;
    private Configuration configuration;

    private ModuleLayer(List<ModuleLayer> parents, List<Module> modules) {
        this.parents = parents;
        this.modules = Collections.unmodifiableSet(new LinkedHashSet<>(modules));
    }

    public static ModuleLayer empty() {
        return EMPTY;
    }

    public static ModuleLayer boot() {
        return BOOT;
    }

    public List<ModuleLayer> parents() {
        return parents;
    }

    public synchronized Configuration configuration() {
        if (configuration == null) {
            configuration = this == EMPTY ? Configuration.empty() : Configuration.empty().resolve(
                    ModuleFinder.ofSystem(), ModuleFinder.compose(), modules.stream().map(Module::getName).toList());
        }
        return configuration;
    }

    public Set<Module> modules() {
        return modules;
    }

    public Optional<Module> findModule(String name) {
        Objects.requireNonNull(name);
        for (Module module : modules) {
            if (module.getName().equals(name)) {
                return Optional.of(module);
            }
        }
        return Optional.empty();
    }

    public ClassLoader findLoader(String name) {
        Optional<Module> module = findModule(name);
        if (!module.isPresent()) {
            throw new IllegalArgumentException("Module " + name + " not known to this layer");
        }
        return module.get().getClassLoader();
    }

    @Override
    public String toString() {
        StringJoiner names = new StringJoiner(", ");
        for (Module module : modules) {
            names.add(module.getName());
        }
        return names.toString();
    }
}
