package java.lang.module;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Some modules, with all that they require. */
public final class Configuration {
    private static final Configuration EMPTY = new Configuration(List.of());

    private final List<Configuration> parents;
    private final Map<String, ResolvedModule> modules = new LinkedHashMap<>();

    private Configuration(List<Configuration> parents) {
        this.parents = parents;
    }

    public static Configuration empty() {
        return EMPTY;
    }

    public Configuration resolve(ModuleFinder before, ModuleFinder after, Collection<String> roots) {
        return resolve(before, List.of(this), after, roots);
    }

    public static Configuration resolve(
            ModuleFinder before, List<Configuration> parents, ModuleFinder after, Collection<String> roots) {
        if (parents.isEmpty()) {
            throw new IllegalArgumentException("'parents' is empty");
        }
        Configuration made = new Configuration(List.copyOf(parents));
        for (String root : roots) {
            made.add(root, before, after, new ArrayList<>());
        }
        return made;
    }

    /** @param chain those that have led to this one, each requiring the next */
    private void add(String name, ModuleFinder before, ModuleFinder after, List<String> chain) {
        if (chain.contains(name)) {
            throw new ResolutionException("Cycle detected: " + String.join(" -> ", chain) + " -> " + name);
        }
        Optional<ModuleReference> found = modules.containsKey(name) ? Optional.empty() : before.find(name);
        if (!found.isPresent() && findModule(name).isPresent()) {
            return;
        }
        ModuleReference module = found.or(() -> after.find(name)).orElseThrow(() -> new FindException(
                "Module " + name + " not found" + (chain.isEmpty() ? "" : ", required by " + chain.getLast())));
        if (module.descriptor().isAutomatic()) {
            throw new UnsupportedOperationException("kvm does not resolve automatic modules, such as " + name);
        }
        modules.put(name, new ResolvedModule(this, module));
        chain.add(name);
        for (ModuleDescriptor.Requires dependence : module.descriptor().requires()) {
            if (!dependence.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC)) {
                add(dependence.name(), before, after, chain);
            }
        }
        chain.removeLast();
    }

    public List<Configuration> parents() {
        return parents;
    }

    public Set<ResolvedModule> modules() {
        return Set.copyOf(modules.values());
    }

    public Optional<ResolvedModule> findModule(String name) {
        return Optional.ofNullable(modules.get(Objects.requireNonNull(name)))
                .or(() -> parents.stream().flatMap(parent -> parent.findModule(name).stream()).findFirst());
    }

    public String toString() {
        return String.join(", ", modules.keySet());
    }
}
